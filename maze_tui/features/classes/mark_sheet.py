"""The marks of a class, as a table and as a spreadsheet."""

from collections import Counter
from collections.abc import Iterator

from ...render import theme
from ...render.messages import counted
from ...solver.solve import DEFAULT_SOLVER
from ...ui.session import Session
from ..check.report import COLUMNS, cells_of, csv_of, show_table, tally
from .marks import Mark


def show_marks(session: Session, marks: list[Mark]) -> None:
    terminal = session.terminal
    named = with_shared_mazes_named(marks)
    show_table(terminal, "Student", [(one.student, one.verdict, one.row.verdict) for one in named])
    handed_in = [mark.row for mark in marks if not mark.is_missing]
    terminal.say(tally(handed_in, missing=len(marks) - len(handed_in)), "bold")
    verdicts = [mark.row.verdict for mark in marks]
    longer = sum(bool(one.valid and one.path and not one.shortest) for one in verdicts)
    if longer and session.solver == DEFAULT_SOLVER:
        paths = f"{counted(longer, 'right path')} {'is' if longer == 1 else 'are'}"
        advice = "If the lab asks for the shortest, add --solver bfs."
        terminal.say(f"{paths} not the shortest. {advice}", theme.WARNING)


def with_shared_mazes_named(marks: list[Mark]) -> list[Mark]:
    """Put the maze after the student's name, where that name does not tell which it is."""
    students_on = Counter(mark.row.maze for mark in marks)
    named = []
    for mark in marks:
        maze = mark.row.maze
        is_shared = maze and students_on[maze] > 1
        named.append(mark._replace(student=f"{mark.student}, {maze}") if is_shared else mark)
    return named


def marks_csv(marks: list[Mark]) -> Iterator[bytes]:
    records = (
        cells_of(one.row) | {"student": one.student, "verdict": one.verdict} for one in marks
    )
    return csv_of(["student", *COLUMNS], records)
