"""Menu item 4: have the user choose a maze, and open it. If that fails, the maze in hand stays."""

import os
from typing import TYPE_CHECKING

from ...errors import MazeError, printable
from ...loader.file import Source, resolve, with_any_suffix
from ...loader.interpret import Answers
from ...render.tables import columns_of
from ...render.theme import MUTED
from ...saver import is_same
from ..answers import parse_path
from ..open import open_document
from ..prompts import BackToMenu, Pasted, Question
from ..session import Document, Session
from ..views import show_new_maze
from .listing import Entry, Group, near_misses, numbered_list, review_entry

if TYPE_CHECKING:
    from ...render.page import Page

WHICH = Question(
    "Which maze do you want? You can also paste one.",
    "Number, name or path",
    completes_files=True,
    takes_paste=True,
)


def choose_maze(session: Session) -> "Page | None":
    """Where there is a screen to fill, ask until a maze opens or the user goes back."""
    terminal = session.terminal
    if not terminal.can_fill_screen:
        return load(session, choose_from_a_plain_list(session))
    from .picker import Picker

    picker = Picker(terminal, document_in(session))
    if not session.has_maze:  # the file that was named at the start did not open
        picker.complaint = terminal.last_report
    while True:
        picker.run()
        if not picker.choice:
            raise BackToMenu
        terminal.last_report = ""
        if document := open_choice(session, picker.choice):
            session.document = document
            return show_new_maze(session)
        picker.complaint = terminal.last_report


def load(session: Session, choice: Entry | Source) -> "Page | None":
    if not (document := open_choice(session, choice)):
        return None
    session.document = document
    return show_new_maze(session)


def document_in(session: Session) -> Document | None:
    return session.document if session.has_maze else None


def open_choice(session: Session, choice: Entry | Source) -> Document | None:
    terminal, in_hand = session.terminal, document_in(session)
    if isinstance(choice, Source):
        return open_document(terminal, choice, Answers(), nameless="pasted maze")
    if choice.group is Group.REVIEW and in_hand and in_hand.source:
        source, answers = in_hand.source, in_hand.answers
        return open_document(terminal, source, answers, review=True, nameless=in_hand.name)
    answers = in_hand.answers_for(choice.path) if in_hand else Answers()
    return open_document(terminal, choice.path, answers)


def choose_from_a_plain_list(session: Session) -> Entry | Source:
    """Print the mazes of the current folder, and ask for one: for a pipe or a dumb terminal."""
    in_hand = document_in(session)
    entries, count = numbered_list("", in_hand.path if in_hand else None)
    listed = entries[:count]
    unlisted = sum(entry.group is Group.MAZE for entry in entries[count:])
    if in_hand and in_hand.source and session.terminal.can_ask:
        listed.append(review_entry(in_hand.name))
    print_list(session, listed, unlisted)
    by_key = {entry.key: entry for entry in listed}

    def parse(answer: str) -> Entry:
        if answer.lower() in by_key:
            return by_key[answer.lower()]
        if answer.isdecimal() and not os.path.exists(answer):
            raise MazeError(f"the list goes from 1 to {count}")
        path = resolve(parse_path(answer))
        if not os.path.exists(path):
            raise MazeError(f"{path}: there is no such file{offer_for(path, entries)}")
        return Entry(Group.MAZE, os.path.basename(path), path)

    try:
        return session.prompter.ask(WHICH, parse)
    except Pasted as paste:
        return paste.source


def print_list(session: Session, entries: list[Entry], unlisted: int) -> None:
    console, in_hand = session.terminal.console, document_in(session)
    headings = {Group.BUNDLED: "Bundled mazes", Group.MAZE: "Your files", Group.REVIEW: "Or"}
    for group, heading in headings.items():
        items = []
        for entry in entries:
            if entry.group is group:
                names = {Group.BUNDLED: os.path.basename(entry.path), Group.MAZE: entry.path}
                again = " (reload)" if in_hand and is_same(entry.path, in_hand.path) else ""
                items.append((f"{entry.key:>2}", printable(names.get(group, entry.name)) + again))
        if items:
            console.print(heading, style="bold")
            console.print(*columns_of(items, console.width), sep="\n")
    if unlisted:
        console.print(f"… and {unlisted:,} more: type the name", style=MUTED)


def offer_for(name: str, entries: list[Entry]) -> str:
    """Return a question on what a name may mean that no file has, if anything is like it."""
    alike = with_any_suffix(name) or [entry.name for entry in near_misses(entries, name)]
    return f". Did you mean {' or '.join(alike)}?" if alike else ""
