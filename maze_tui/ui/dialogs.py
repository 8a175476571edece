"""The menu items that ask a few questions and then act: load (4), choose a solver (5), save (9)."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from .. import saver
from ..errors import MazeError, printable
from ..loader.file import Source, bundled, likely_files, resolve
from ..loader.interpret import Answers
from ..progress import no_progress
from ..render.messages import headline
from ..saver import WouldReplaceError, is_same, suffix_of
from ..solver.solve import OTHER_NAMES, SOLVERS, parse_order
from .answers import parse_choice, parse_path, parse_yes
from .open import open_document
from .prompts import Pasted, Question, numbered
from .rescue import RESCUED, rescued_beside
from .save import MAZE, Kind, Members, Request, save_as
from .session import Document, Session
from .views import show_comparison, show_new_maze

if TYPE_CHECKING:
    from rich.text import Text

    from ..render.page import Page

MOST_LISTED = 30
REVIEW, RACE = "r", "race"

ORDER = Question(
    "In which order should it try a cell's neighbours?",
    "Order",
    explanation="N is north (up), E is east (right), S is south (down) and W is west (left). "
    "So ESWN tries east first, and north last. Press Enter to keep the order in brackets.",
)
UNSAVED = Question(
    "The maze has unsaved edits. Do you want to save them?",
    "Save or discard",
    "save",
    choices=[("s", "Save them, and go on"), ("d", "Discard them, and go on")],
)


def choose_maze(session: Session) -> "Page | None":
    """Load what the user picks. If that fails, the maze in hand stays."""
    terminal = session.terminal
    held = session.document if session.has_maze else None
    source = held.source if held and terminal.can_ask else None  # which can be reviewed
    files = list_files(held.path if held else None)
    choices = [(key, printable(os.path.basename(path))) for key, path in files.items()]
    if held and source:
        choices.append((REVIEW, f"Review how {held.name} was read"))

    def parse(answer: str) -> str:
        if answer.isdecimal() and answer not in files and not os.path.exists(answer):
            raise MazeError(f"the list goes from 1 to {len(files)}")
        if source and answer.lower() == REVIEW:
            return REVIEW
        path = files.get(answer) or resolve(parse_path(answer))
        if not os.path.exists(path):
            raise MazeError(f"{path}: there is no such file")
        return path

    question = Question(
        "Which maze?",
        "Number or path, or paste a maze",
        choices=choices,
        completes_files=True,
        takes_paste=True,
    )
    try:
        path = session.prompter.ask(question, parse)
    except Pasted as paste:
        return load_paste(session, paste.source)
    if held and source and path == REVIEW:
        document = open_document(terminal, source, held.answers, review=True, nameless=held.name)
    elif held and is_same(path, held.path):  # the file may have changed, and with it the ends
        document = open_document(terminal, path, held.answers._replace(entrance=None, exits=()))
    else:
        document = open_document(terminal, path, Answers())
    return take(session, document)


def load_paste(session: Session, source: Source) -> "Page | None":
    return take(session, open_document(session.terminal, source, Answers(), nameless="pasted maze"))


def take(session: Session, document: Document | None) -> "Page | None":
    """Make a document the one in hand. With none, as after a failed load, the old one stays."""
    if not document:
        return None
    session.document = document
    return show_new_maze(session)


def list_files(current: str | None) -> dict[str, str]:
    """Return the files to choose from, by their numbers."""
    ours = bundled()
    here = likely_files(".")
    here.sort(key=lambda name: RESCUED not in name)  # unsaved edits come first
    here = here[:MOST_LISTED]
    beside = [current, *rescued_beside(current)] if current else []
    beside += rescued_beside(os.path.expanduser("~/"))  # if no nearer folder could be written to
    for path in beside:
        if not any(is_same(path, other) for other in ours + here):
            here.append(path)
    return {str(number): path for number, path in enumerate(ours + here, 1)}


def choose_solver(session: Session) -> "Page | None":
    """Item 5. Below the table of results, the question describes the solver that is typed."""
    can_race = session.terminal.can_fill_screen

    def parse(text: str) -> str:
        return RACE if can_race and RACE.startswith(text.lower()) else parse_solver_choice(text)

    question = Question(
        "Which solver do you want? Type its number to read about it.",
        "Solver",
        session.solver,
        partial(about_solver, session.solver),
        [("r", "Race two of them")] if can_race else [],
        show_comparison(session),
    )
    name = session.prompter.ask(question, parse)
    if name == RACE:
        race(session)
        return None
    order = session.order
    if SOLVERS[name].takes_order:
        order = session.prompter.ask(
            ORDER._replace(default=order or SOLVERS[name].order), parse_order
        )
    session.choose(name, order)
    if session.terminal.plain:
        return None
    from ..render.pages import solver_page

    return solver_page(session.bare_scene, name)


def parse_solver_choice(text: str) -> str:
    return parse_choice(OTHER_NAMES.get(text.lower(), text), SOLVERS)


def about_solver(default: str, typed: str) -> "Text":
    """Return what the solver is that has been typed so far, or else the default one."""
    from ..render.pages import solver_text

    solver = default
    with suppress(MazeError):
        solver = parse_solver_choice(typed)
    return solver_text(solver)


def race(session: Session) -> None:
    from .player import play

    play(session, races=True)


def choose_what_to_save(session: Session, kinds: list[Kind]) -> None:
    """Item 9."""
    by_name = {kind.name: kind for kind in kinds}
    summaries = {kind.name: f"{kind.summary} ({' or '.join(kind.suffixes)})" for kind in kinds}

    def save(kind: Kind) -> None:
        if kind.needs_path and session.solution.status != "solved":
            raise MazeError(f"There is no path to save. {headline(session.outcome)}")
        save_under_a_name(session, kind, kind.ask_for_set(session) if kind.ask_for_set else [])

    question = Question(
        "What do you want to save?", "Save what", "maze", choices=numbered(summaries)
    )
    session.prompter.ask_and_do(question, lambda text: by_name[parse_choice(text, by_name)], save)


def save_under_a_name(
    session: Session, kind: Kind, members: Members, complaint: MazeError | None = None
) -> None:
    default = default_name(session, kind)

    def parse_name(text: str) -> str:
        saver.check_characters(text)
        path = parse_path(text)
        if os.path.isdir(path):
            raise MazeError(f"{path} is a folder: add the name of a file")
        if not suffix_of(path):
            path += suffix_of(default)
        saver.check_suffix(path, kind.name, kind.suffixes)
        return path

    def save(path: str) -> None:
        is_own_file = kind.is_the_maze and is_same(path, session.document.own_file)
        save_asking(session, partial(save_as, session, kind, path, members=members), is_own_file)

    question = Question(
        f"Which file should the {kind.name} go in?",
        "File name",
        default,
        "Type a name, or press Enter to take the one in brackets.",
        completes_files=True,
        takes_q=True,
    )
    session.prompter.ask_and_do(question, parse_name, save, complaint)


def save_asking(session: Session, save: Callable[[bool], None], is_harmless: bool = False) -> None:
    """Save, with force only if the user agrees. If that `is_harmless`, Enter agrees."""
    try:
        save(False)
    except WouldReplaceError as error:
        question = Question(
            error.question,
            "Yes or no",
            "yes" if is_harmless else "no",
            f"{error}.",
            [("y", "Replace"), ("n", "Keep, and save under another name")],
        )
        if not session.prompter.ask(question, parse_yes):
            raise MazeError(f"Nothing was saved: {error}.") from None
        save(True)


def save_maze(session: Session) -> None:
    """Save the maze in its own file, or ask for a name if it has none that can take it."""
    complaint = None
    if path := session.document.own_file:
        try:
            save_as(session, MAZE, path, force=True, members=[])
            return
        except MazeError as error:
            complaint = error
    save_under_a_name(session, MAZE, [], complaint)


def settle_unsaved_edits(session: Session) -> None:
    """Before the maze is put aside, have the user save or discard its edits, or else go back."""
    if not session.document.has_unsaved_edits:
        return
    if (
        session.prompter.ask(UNSAVED, lambda text: parse_choice(text, ["save", "discard"]))
        == "save"
    ):
        save_maze(session)


def default_name(session: Session, kind: Kind) -> str:
    """Return the maze's own file if saving there loses nothing, or else a name that is free."""
    document, path = session.document, session.document.path
    if kind.is_the_maze and (own_file := document.own_file):
        return own_file
    if path is None:
        stem, suffix = re.sub(r"\W+", "-", document.name), ""
    else:
        stem, suffix = os.path.splitext(os.path.basename(path) if path in bundled() else path)
    if not kind.is_the_maze or suffix.lower() not in kind.suffixes:
        suffix = kind.suffixes[0]

    def is_free(name: str) -> bool:
        # With no members, a set's own mazes are not in the way: saving it again adds to them.
        files = kind.output(Request(session, name, [], no_progress)).files
        return not any(map(os.path.lexists, files))

    return next(filter(is_free, saver.numbered_names(stem + kind.tag, suffix)))
