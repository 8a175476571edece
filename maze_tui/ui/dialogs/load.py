"""Menu item 4: picking a file, and asking about whatever it does not settle."""

import os

from rich.text import Text

from ...errors import MazeError, printable
from ...files import finding
from ...files.questions import UnknownEndsError, UnknownSymbolError
from ...files.reading import Answers, read_file
from ...files.symbols import ROLES
from ...maze import OPEN
from ...render.palette import BAD, MUTED, WARNING
from ...render.reports import choices
from ...render.scene import bare_scene
from ..documents import open_document
from ..parsing import parse_cell, parse_choice, parse_path
from ..prompts import Prompter
from ..session import Session
from ..views import fits, print_grid, print_scene

MOST_LISTED = 30


def pick_file(prompter: Prompter, current: str | None) -> str:
    """Return the path that the user picks from a list, or types."""
    here, bundled = finding.likely_files("."), finding.bundled()
    unlisted, here = len(here[MOST_LISTED:]), here[:MOST_LISTED]
    if current and not any(is_same(path, current) for path in bundled + here):
        here.append(current)
    groups = {"Bundled mazes": bundled, "Your files": here}

    console, numbered = prompter.terminal.console, dict[str, str]()
    for heading, paths in groups.items():
        items = []
        for path in paths:
            numbered[number := str(len(numbered) + 1)] = path
            label = printable(os.path.basename(path) if path in bundled else path)
            items.append((f"{number:>2}", label + " (reload)" * is_same(path, current)))
        if items:
            console.print(Text(heading, "bold"), choices(items, console.width), sep="\n")
    if unlisted:
        console.print(f"… and {unlisted:,} more: type the name", style=MUTED)

    def parse(answer: str) -> str:
        if answer.isdecimal() and answer not in numbered and not os.path.exists(answer):
            raise MazeError(f"the list goes from 1 to {len(numbered)}")
        return numbered.get(answer) or finding.resolve(parse_path(answer))

    return prompter.ask("Number or path (Tab completes)", parse, paths=True)


def is_same(path: str, other: str | None) -> bool:
    return other is not None and os.path.abspath(path) == os.path.abspath(other)


def load(session: Session, prompter: Prompter, path: str, answers: Answers) -> None:
    """Load `path`, asking what must be asked. If it fails, the maze in hand stays."""
    terminal, data = session.terminal, None
    while True:
        try:
            data = read_file(path) if data is None else data
            session.document = open_document(terminal, path, data, answers)
            break
        except MazeError as error:
            askable = terminal.can_ask and isinstance(error, UnknownSymbolError | UnknownEndsError)
            terminal.report(error, path, WARNING if askable else BAD)
            if askable and isinstance(error, UnknownSymbolError):
                answers = ask_symbol(prompter, error, answers)
            elif askable and isinstance(error, UnknownEndsError):
                answers = ask_ends(prompter, error, answers)
            else:
                if error.advice:
                    terminal.note(f"On the command line: {error.advice}")
                return
    show_if_it_fits(session)


def show_if_it_fits(session: Session) -> None:
    if fits(session.terminal, session.maze):
        print_grid(session.terminal, session.maze)


def ask_symbol(prompter: Prompter, error: UnknownSymbolError, answers: Answers) -> Answers:
    question = f"What is '{printable(error.symbol)}'? {', '.join(ROLES[:-1])} or {ROLES[-1]}"
    role = prompter.ask(question, lambda text: parse_choice(text, ROLES))
    return answers._replace(symbols={**answers.symbols, error.symbol: role})


def ask_ends(prompter: Prompter, error: UnknownEndsError, answers: Answers) -> Answers:
    terminal, grid = prompter.terminal, error.grid
    print_scene(terminal, bare_scene(grid))
    first, last = grid.cell(grid.squares.find(OPEN)), grid.cell(grid.squares.rfind(OPEN))
    terminal.note(f"The first open cell is {first} and the last is {last}.", MUTED)
    if error.may_be_inverted:
        terminal.note("If 1 is open and 0 is a wall in this file, answer swap.", MUTED)

    cells = {"entrance": answers.entrance, "exit": answers.exit}
    for end in error.ends:

        def parse(text: str, end: str = end) -> tuple[int, int] | None:
            if error.may_be_inverted and text.lower() == "swap":
                return None
            if objection := grid.objection(end, cell := parse_cell(text)):
                raise MazeError(objection)
            return cell

        cells[end] = prompter.ask(f"{end.capitalize()} as row, col", parse)
        if cells[end] is None:
            return answers._replace(symbols={"0": "wall", "1": "open"})
    return Answers(cells["entrance"], cells["exit"], answers.symbols)
