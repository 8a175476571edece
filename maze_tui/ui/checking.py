"""Checking paths, for `--check` and for menu item 10."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mode

from ..files.paths.verdicts import Verdict, check_file
from ..files.reading import Source
from ..maze import Cell
from ..render import marking, palette
from ..render.palette import BAD, GOOD, MUTED
from ..render.phrases import capitalised, solver_name
from ..solver.checking import Judge, Match, first_parting
from ..solver.orders import spelled
from ..solver.table import SOLVERS
from .session import Session

GAP = "  "
LONGEST_NAME = 20  # characters, on a terminal


def check_files(
    session: Session, files: Sequence[str | Source], as_json: bool = False
) -> list[Verdict]:
    """Print the verdict on each file: in full for one, and as a table for several."""
    judge, verdicts = Judge(session.maze), []
    with session.terminal.working("Checking") as progress:
        for file in files:
            verdicts.append(check_file(judge, file))
            progress(len(verdicts) / len(files))
    named = [
        (file if isinstance(file, str) else "-", v) for file, v in zip(files, verdicts, strict=True)
    ]
    if as_json:
        session.terminal.write(marking.verdicts_json(named))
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
    terminal.say(
        capitalised(marking.judgement(verdict, fewest_moves)) + ".", GOOD if verdict.valid else BAD
    )
    for sentence in marking.sentences(verdict, fewest_moves):
        terminal.say(sentence)
    if verdict.valid and (move := first_parting(verdict.path, solution.path)):
        name, path = solver_name(solution), verdict.path
        goes = f"move {move:,} goes to {path[move]}, not to {solution.path[move]}"
        terminal.say(f"It parts from {name} at {path[move - 1]}: {goes}.")


def draw(session: Session, verdict: Verdict) -> None:
    from ..render.scene import path_scene
    from .views import print_scene  # it needs rich, which JSON and plain text do without

    maze = session.maze
    scene = path_scene(maze, maze.cells(map(maze.index, filter(maze.holds, verdict.path))))
    if cell := cell_of_note(session, verdict):
        look, label = (
            (palette.BREACH, "breaks here") if verdict.fault else (palette.CURRENT, "parts here")
        )
        scene.cursor, scene.cursor_look = cell, replace(look, label=label)
    print_scene(session.terminal, scene)


def show_table(
    session: Session, named: list[tuple[str, Verdict]], fewest_moves: int | None
) -> None:
    from rich.cells import cell_len

    terminal, solution = session.terminal, session.solution
    order = spelled(solution.order) if SOLVERS[solution.solver].takes_order else None
    rows = [marking.table_row(*item, fewest_moves, Match(solution.solver, order)) for item in named]
    if not terminal.plain:  # the end of a name tells most
        for row in rows:
            row[0] = row[0] if len(row[0]) <= LONGEST_NAME else "…" + row[0][1 - LONGEST_NAME :]
    table = [marking.HEADINGS, *rows]
    # A row that says only why there is no path runs on into the empty columns beside it.
    widths = [max(cell_len(row[at]) for row in table if row[-1] or at == 0) for at in range(4)]
    is_narrow = not terminal.plain and sum(widths) + len(GAP) * 3 > terminal.console.width
    usual = (
        mode(row[-1] for row in rows if row[-1])
        if is_narrow and any(row[-1] for row in rows)
        else None
    )

    def line(row: Sequence[str]) -> str:
        padded = [
            text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)
        ]
        return GAP.join(padded[:-1] if is_narrow else padded).rstrip()

    terminal.say(line(marking.HEADINGS), "bold")
    for row, (_, verdict) in zip(rows, named, strict=True):
        terminal.say(line(row), "" if verdict.valid else BAD)
        if is_narrow and row[-1] not in ("", usual):
            terminal.say(f"{' ' * widths[0]}{GAP}read as {row[-1]}", MUTED)
    if usual:
        terminal.say(f"The others are read as {usual}.", MUTED)
    terminal.say(marking.tally([verdict for _, verdict in named], fewest_moves), "bold")
