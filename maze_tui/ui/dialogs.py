"""The menu items that ask a few questions and then act: choose a solver (5), and save (9)."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from .. import saver
from ..errors import MazeError
from ..loader.file import bundled
from ..progress import no_progress
from ..render.descriptions import description_of
from ..render.messages import capitalised, headline
from ..saver import WouldReplaceError, is_same, suffix_of
from ..solver.solve import OTHER_NAMES, SOLVERS, parse_order, usual_rival
from .answers import parse_choice, parse_path
from .prompts import Question, numbered
from .save import MAZE, Kind, Members, Request, save_as
from .session import Session
from .views import show_comparison

if TYPE_CHECKING:
    from rich.text import Text

    from ..render.page import Page

RACE = "race"

ORDER = Question(
    "In which order should {} try a cell's neighbours?",
    "Order",
    explanation="N is north (up), E is east (right), S is south (down) and W is west (left). "
    "So ESWN tries east first, and north last. Press Enter to choose this solver with the order "
    "in brackets.",
)
UNSAVED = Question(
    "The maze has unsaved edits. Do you want to save them?",
    "Save or discard",
    "save",
    choices=[("s", "Save them, and go on"), ("d", "Discard them, and go on")],
)


def choose_solver(session: Session) -> "Page | None":
    """Item 5. Below the table of results, the question describes the solver that is typed."""
    can_race = session.terminal.can_fill_screen

    def parse(text: str) -> str:
        return RACE if can_race and RACE.startswith(text.lower()) else parse_solver_choice(text)

    question = Question(
        "Which solver? Type a number to read about it, and Enter to choose it.",
        "Solver",
        session.solver,
        partial(about_solver, session.solver),
        [("r", "Race two solvers")] if can_race else [],
        show_comparison(session),
    )
    name = session.prompter.ask(question, parse)
    if name == RACE:
        race(session)
        return None
    order = session.order
    if SOLVERS[name].takes_order:
        title = ORDER.title.format(description_of(name).name)
        question = ORDER._replace(title=title, default=order or SOLVERS[name].order)
        order = session.prompter.ask(question, parse_order)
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
    """Ask for a rival to the solver in use, and open the player on the two."""
    from .player import play

    name = description_of(session.solver).name

    def parse(text: str) -> str:
        if (rival := parse_solver_choice(text)) == session.solver:
            raise MazeError(f"{capitalised(name)} is in the race already. Choose another solver.")
        return rival

    default = usual_rival(session.solver)
    title = f"Which solver should race against {name}?"
    play(
        session,
        session.prompter.ask(
            Question(title, "Rival", default, partial(about_solver, default)), parse
        ),
    )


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
    session: Session,
    kind: Kind,
    members: Members,
    complaint: MazeError | None = None,
    page: "Page | None" = None,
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
        page=page,
        completes_files=True,
        takes_q=True,
    )
    session.prompter.ask_and_do(question, parse_name, save, complaint)


def save_asking(session: Session, save: Callable[[bool], None], is_harmless: bool = False) -> None:
    """Save, with force only if the user agrees. If that `is_harmless`, Enter agrees."""
    try:
        save(False)
    except WouldReplaceError as error:
        yes, no = "Replace", "Keep, and save under another name"
        default = "yes" if is_harmless else "no"
        if not session.prompter.confirm(error.question, yes, no, default, f"{error}."):
            raise MazeError(f"Nothing was saved: {error}.") from None
        save(True)


def save_maze(session: Session, page: "Page | None" = None) -> None:
    """Save the maze in its own file. If none can take it, ask for a name, below any `page`."""
    complaint = None
    if path := session.document.own_file:
        try:
            save_as(session, MAZE, path, force=True, members=[])
            return
        except MazeError as error:
            complaint = error
    save_under_a_name(session, MAZE, [], complaint, page)


def settle_unsaved_edits(session: Session) -> None:
    """Before the maze is put aside, have the user save or discard its edits, or else go back."""
    if not session.document.has_unsaved_edits:
        return
    if session.prompter.ask(UNSAVED, parse_save_or_discard) == "save":
        save_maze(session)


def parse_save_or_discard(text: str) -> str:
    try:
        return parse_choice(text, ["save", "discard"])
    except MazeError:
        raise MazeError("Type s to save the edits, or d to discard them.") from None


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
        # With no members, a set has no files: saving it again adds to those that it has.
        files = kind.output(Request(session, name, [], no_progress)).files
        return not any(map(os.path.lexists, files))

    return next(filter(is_free, saver.numbered_names(stem + kind.tag, suffix)))
