"""Menu item 4: picking a file or pasting a maze."""

import os

from rich.text import Text

from ...errors import MazeError, printable
from ...files import finding
from ...files.attempt import Answers
from ...files.reading import Source
from ...render.palette import KEY, MUTED
from ...render.reports import choices
from ..documents import Document
from ..opening import open_document
from ..parsing import parse_path
from ..prompts import Pasted, Prompter
from ..session import Session
from ..views import fits, print_grid

MOST_LISTED = 30
REVIEW = "r"


def choose_maze(session: Session, prompter: Prompter) -> None:
    """Load what the user picks. If that fails, the maze in hand stays."""
    terminal = session.terminal
    held = session.document if session.has_maze else None
    reviewable = held.source if held and terminal.can_ask else None
    numbered = list_files(prompter, held.path if held else None)
    if held and reviewable:
        terminal.console.print(
            Text.assemble((f" {REVIEW}  ", KEY), f"Review how {held.name} was read")
        )

    def parse(answer: str) -> str:
        if answer.isdecimal() and answer not in numbered and not os.path.exists(answer):
            raise MazeError(f"the list goes from 1 to {len(numbered)}")
        return numbered.get(answer) or finding.resolve(parse_path(answer))

    try:
        path = prompter.ask("Number or path, or paste a maze", parse, paths=True, takes_paste=True)
    except Pasted as paste:
        load_paste(session, paste.source)
        return
    if held and reviewable and path.lower() == REVIEW:
        document = open_document(
            terminal, reviewable, held.answers, review=True, nameless=held.name
        )
    elif held and is_same(path, held.path):  # the file may have changed, and with it the ends
        document = open_document(terminal, path, held.answers._replace(entrance=None, exits=()))
    else:
        document = open_document(terminal, path, Answers())
    take(session, document)


def load_paste(session: Session, source: Source) -> None:
    take(session, open_document(session.terminal, source, Answers(), nameless="pasted maze"))


def take(session: Session, document: Document | None) -> None:
    if document:
        session.document = document
        show_if_it_fits(session)


def list_files(prompter: Prompter, current: str | None) -> dict[str, str]:
    """Print the files to choose from; return their paths by number."""
    here, bundled = finding.likely_files("."), finding.bundled()
    here.sort(key=finding.is_rescued, reverse=True)  # unsaved edits come first
    unlisted, here = len(here[MOST_LISTED:]), here[:MOST_LISTED]
    beside = [current, *finding.rescued_beside(current)] if current else []
    here += [path for path in beside if not any(is_same(path, other) for other in bundled + here)]

    console = prompter.terminal.console
    numbered: dict[str, str] = {}
    for heading, paths in {"Bundled mazes": bundled, "Your files": here}.items():
        items = []
        for path in paths:
            number = str(len(numbered) + 1)
            numbered[number] = path
            label = printable(os.path.basename(path) if path in bundled else path)
            items.append((f"{number:>2}", f"{label} (reload)" if is_same(path, current) else label))
        if items:
            console.print(Text(heading, "bold"), choices(items, console.width), sep="\n")
    if unlisted:
        console.print(f"… and {unlisted:,} more: type the name", style=MUTED)
    return numbered


def is_same(path: str, other: str | None) -> bool:
    return other is not None and os.path.abspath(path) == os.path.abspath(other)


def show_if_it_fits(session: Session) -> None:
    if fits(session.terminal, session.maze):
        print_grid(session.terminal, session.maze)
