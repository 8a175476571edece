"""The marks of a class, as a table and as a spreadsheet."""

from collections.abc import Iterator

from ...render import theme
from ...render.messages import counted
from ...solver.solve import DEFAULT_SOLVER
from ...ui.session import Session
from ..check.report import COLUMNS, cells_of, csv_of, show_table, tally
from .marks import Mark


def show_marks(session: Session, marks: list[Mark], are_shared: bool) -> None:
    terminal = session.terminal
    named = [with_its_maze(mark) for mark in marks] if are_shared else marks
    show_table(terminal, "Student", [(one.student, one.verdict, one.row.verdict) for one in named])
    handed_in = [mark.row for mark in marks if not mark.is_missing]
    terminal.say(tally(handed_in, missing=len(marks) - len(handed_in)), "bold")
    verdicts = [mark.row.verdict for mark in marks]
    longer = sum(bool(one.valid and one.path and not one.shortest) for one in verdicts)
    if longer and session.solver == DEFAULT_SOLVER:
        paths = f"{counted(longer, 'right path')} {'is' if longer == 1 else 'are'}"
        advice = "If the lab asks for the shortest, add --solver bfs."
        terminal.say(f"{paths} not the shortest. {advice}", theme.WARNING)


def with_its_maze(mark: Mark) -> Mark:
    """Put a shared maze after the student's name, which does not tell which maze it is."""
    return mark._replace(student=f"{mark.student}, {mark.row.maze}") if mark.row.maze else mark


def marks_csv(marks: list[Mark]) -> Iterator[bytes]:
    records = (
        cells_of(mark.row) | {"student": mark.student, "verdict": mark.verdict, "id": mark.id}
        for mark in marks
    )
    return csv_of(["student", *COLUMNS, "id"], records)
