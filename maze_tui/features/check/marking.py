"""Checking paths, for `--check` and for menu item 10."""

import glob
import os
import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT, Source, likely_files
from ...maze import Cell
from ...render import theme
from ...render.messages import capitalised, solver_name
from ...render.scene import path_scene
from ...render.tables import choices
from ...render.theme import BAD, GOOD
from ...solver.solve import SOLVERS, first_parting, spelled
from ...ui.dialogs import MOST_LISTED, is_same
from ...ui.open import open_as_asked
from ...ui.parsing import parse_path
from ...ui.prompts import Pasted, Prompter, source_of
from ...ui.session import Session
from ...ui.views import print_scene
from .. import Item
from . import report
from .judge import Judge, Match
from .report import table_lines
from .spellings import holds_only_a_path
from .verdicts import Verdict, check_file

BREAK = replace(theme.BREACH, label="breaks here")
PARTING = replace(theme.CURRENT, label="parts here")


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
        session.terminal.write(report.verdicts_json(named))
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
    judgement = capitalised(report.judgement(verdict, fewest_moves))
    terminal.say(f"{judgement}.", GOOD if verdict.valid else BAD)
    for sentence in report.sentences(verdict, fewest_moves):
        terminal.say(sentence)
    if verdict.valid and (move := first_parting(verdict.path, solution.path)):
        name, path = solver_name(solution), verdict.path
        goes = f"move {move:,} goes to {path[move]}, not to {solution.path[move]}"
        terminal.say(f"It parts from {name} at {path[move - 1]}: {goes}.")


def draw(session: Session, verdict: Verdict) -> None:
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
    terminal, solution = session.terminal, session.solution
    order = spelled(solution.order) if SOLVERS[solution.solver].takes_order else None
    width = None if terminal.plain else terminal.console.width
    for line, style in table_lines(named, fewest_moves, Match(solution.solver, order), width):
        terminal.say(line, style)


# Menu item 10: a path that is typed, pasted or picked from the files.

ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line
OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")


def check_path(session: Session) -> None:
    terminal, prompter = session.terminal, session.prompter
    here = likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    numbered = {str(number): name for number, name in enumerate(here, 1)}
    if numbered:
        items = [(number, printable(name)) for number, name in numbered.items()]
        terminal.console.print(choices(items, terminal.console.width))

    def parse(answer: str) -> list[str | Source]:
        path = numbered.get(answer) or parse_path(answer)
        files = expanded([path])
        if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
            return [*files]
        return [source_of(with_further_lines(answer, prompter))]

    try:
        files = prompter.ask(
            "Type or paste a path, or name files", parse, paths=True, takes_paste=True
        )
    except Pasted as paste:
        files = [paste.source]
    show_check(session, files)


def with_further_lines(first: str, prompter: Prompter) -> str:
    """Return the whole of a path that is typed a cell to a line. A paste gives all the rest."""
    lines = [first]
    try:
        while ONE_STEP.fullmatch(lines[-1]):
            lines.append(prompter.read("Next, or Enter to end", takes_paste=True))
    except Pasted as paste:
        lines.append(paste.text)
    return "\n".join(lines)


def show_check(session: Session, files: list[str | Source]) -> None:
    check_files(session, files)


def expanded(names: list[str]) -> list[str]:
    """Return `names` with the files of each folder, and of each pattern that no shell expanded."""
    files = []
    for name in names:
        if os.path.isfile(name):
            files.append(name)
        else:
            pattern = os.path.join(glob.escape(name), "*") if os.path.isdir(name) else name
            files += sorted(filter(os.path.isfile, glob.glob(pattern))) or [name]
    return files


def item_for_paste(paste: Pasted) -> Item | None:
    if not holds_only_a_path(paste.text):
        return None
    return Item(10, "Check the paste", lambda session: show_check(session, [paste.source]))


def check_as_asked(session: Session, options: Namespace) -> int:
    if options.show or options.save is not None:
        raise MazeError("--check goes with --json, but not with --show or --save")
    if [options.file, *options.check].count(STANDARD_INPUT) > 1:
        raise MazeError("standard input can be read only once, so give - only once")
    open_as_asked(session, options, input_is_free=STANDARD_INPUT not in options.check)
    if not session.has_maze:
        return BAD_INPUT
    verdicts = check_files(session, expanded(options.check), options.json)
    return SUCCESS if all(verdict.valid for verdict in verdicts) else FAILURE
