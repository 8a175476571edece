"""Checking paths, for `--check` and for menu item 10."""

from collections.abc import Sequence
from dataclasses import replace

from ..files.paths.verdicts import Verdict, check_file
from ..files.reading import STANDARD_INPUT, Source
from ..maze import Cell
from ..render import checking, palette
from ..render.palette import BAD, GOOD
from ..render.phrases import capitalised, solver_name
from ..solver.checking import Judge, Match, first_parting
from ..solver.orders import spelled
from ..solver.table import SOLVERS
from .session import Session

BREAK = replace(palette.BREACH, label="breaks here")
PARTING = replace(palette.CURRENT, label="parts here")


def check_files(
    session: Session, files: Sequence[str | Source], as_json: bool = False
) -> list[Verdict]:
    """Print the verdict on each file: in full for one, and as a table for several."""
    judge, verdicts = Judge(session.maze), []
    with session.terminal.working("Checking") as progress:
        for file in files:
            verdicts.append(check_file(judge, file))
            progress(len(verdicts) / len(files))
    names = [file if isinstance(file, str) else STANDARD_INPUT for file in files]
    named = list(zip(names, verdicts, strict=True))
    if as_json:
        session.terminal.write(checking.verdicts_json(named))
    elif len(verdicts) == 1:
        show_verdict(session, verdicts[0], judge.fewest_moves)
    else:
        show_table(session, named, judge.fewest_moves)
    return verdicts


def cell_of_note(session: Session, verdict: Verdict) -> Cell | None:
    """Return where a path breaks; or else the last cell that it shares with the solver in use."""
    if fault := verdict.fault:
        return fault.cell if session.maze.holds(fault.cell) else verdict.path[fault.move - 1]
    move = first_parting(verdict.path, session.solution.path)
    return verdict.path[move - 1] if move else None


def show_verdict(session: Session, verdict: Verdict, fewest_moves: int | None) -> None:
    terminal, solution = session.terminal, session.solution
    if verdict.path and not terminal.plain:
        draw(session, verdict)
    judgement = capitalised(checking.judgement(verdict, fewest_moves))
    terminal.say(f"{judgement}.", GOOD if verdict.valid else BAD)
    for sentence in checking.sentences(verdict, fewest_moves):
        terminal.say(sentence)
    if verdict.valid and (move := first_parting(verdict.path, solution.path)):
        name, path = solver_name(solution), verdict.path
        goes = f"move {move:,} goes to {path[move]}, not to {solution.path[move]}"
        terminal.say(f"It parts from {name} at {path[move - 1]}: {goes}.")


def draw(session: Session, verdict: Verdict) -> None:
    from ..render.scene import path_scene
    from .views import print_scene  # it needs rich, which JSON and plain text do without

    maze = session.maze
    inside = [maze.index(cell) for cell in verdict.path if maze.holds(cell)]
    scene = path_scene(maze, maze.cells(inside))
    scene.cursor = cell_of_note(session, verdict)
    if scene.cursor:
        scene.cursor_look = BREAK if verdict.fault else PARTING
    print_scene(session.terminal, scene)


def show_table(
    session: Session, named: list[tuple[str, Verdict]], fewest_moves: int | None
) -> None:
    from ..render.check_table import table_lines  # it needs rich too

    terminal, solution = session.terminal, session.solution
    order = spelled(solution.order) if SOLVERS[solution.solver].takes_order else None
    width = None if terminal.plain else terminal.console.width
    for line, style in table_lines(named, fewest_moves, Match(solution.solver, order), width):
        terminal.say(line, style)
