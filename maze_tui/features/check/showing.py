"""Printing verdicts: one in full, with its path on the map, or several as a table."""

from dataclasses import replace

from ...render import theme
from ...render.messages import solver_name
from ...render.scene import part_within, path_scene
from ...solver.solve import first_parting
from ...ui.session import Session
from ...ui.terminal import Terminal
from ...ui.views import print_scene
from . import report
from .advice import Advice, advice_on
from .judge import Judge
from .report import STYLES, Row
from .verdicts import Verdict

PARTING = replace(theme.CURRENT, label="parts here")


def show_rows(session: Session, rows: list[Row]) -> None:
    """Print the verdict in full for one output of the maze in hand, and else as a table."""
    terminal = session.terminal
    if len(rows) == 1 and session.has_maze:
        show_verdict(session, rows[0].verdict)
        return
    lines = report.table_lines(rows, None if terminal.plain else terminal.console.width)
    styles = ["bold", *("" if row.verdict.valid else STYLES[row.verdict.verdict] for row in rows)]
    for line, style in zip(lines, styles, strict=True):
        terminal.say(line, style)
    terminal.say(report.tally(rows), "bold")


def show_verdict(session: Session, verdict: Verdict) -> None:
    terminal, path, solution = session.terminal, verdict.path, session.solution
    judge = verdict.judge or Judge(session.maze, session.solver, session.order)
    is_one_of_many = verdict.valid and not judge.solver.wants_the_best
    parting = first_parting(path, solution.path) if is_one_of_many else None
    if path and not terminal.plain:
        draw_path(session, verdict, parting)
    with terminal.working("Comparing"):
        advice = advice_on(verdict, judge)
    say_verdict(terminal, verdict, advice)
    if parting:
        goes = f"move {parting:,} goes to {path[parting]}, not to {solution.path[parting]}"
        terminal.say(f"It parts from {solver_name(solution)} at {path[parting - 1]}: {goes}.")


def draw_path(session: Session, verdict: Verdict, parting: int | None = None) -> None:
    maze, path = session.maze, verdict.path
    scene = path_scene(maze, part_within(maze, path))
    if fault := verdict.fault:
        scene.cursor = fault.cell if maze.holds(fault.cell) else path[fault.move - 1]
        scene.cursor_look = theme.BREAK
    elif parting:
        scene.cursor, scene.cursor_look = path[parting - 1], PARTING
    print_scene(session.terminal, scene)


def say_verdict(terminal: Terminal, verdict: Verdict, advice: Advice | None) -> None:
    terminal.say(report.judgement(verdict), STYLES[verdict.verdict])
    with terminal.working("Comparing"):
        sentences = list(report.sentences(verdict))
    for sentence in sentences:
        terminal.say(sentence)
    if advice:
        place = f"At step {advice.step:,}: " if verdict.trace or verdict.path else ""
        terminal.say(place + advice.sentence, theme.WARNING)
