"""The menu items that ask a few questions and then act: load (4), choose a solver (5), save (9)."""

import os
import re
from collections.abc import Callable

from .. import saver
from ..errors import MazeError, printable
from ..loader.file import Source, bundled, likely_files, resolve
from ..loader.interpret import Answers
from ..progress import no_progress
from ..render.messages import verdict
from ..render.theme import MUTED, WARNING
from ..saver import WouldReplaceError, is_same, suffix_of
from ..solver.solve import OTHER_NAMES, SOLVERS, parse_order
from .open import open_document
from .prompts import Pasted, Prompter, parse_choice, parse_path
from .rescue import RESCUED, rescued_beside
from .save import Kind, Request, save_as
from .session import Document, Session
from .views import show_comparison, show_if_it_fits

MOST_LISTED = 30
REVIEW, RACE = "r", "race"


def choose_maze(session: Session) -> None:
    """Load what the user picks. If that fails, the maze in hand stays."""
    terminal, ask = session.terminal, session.prompter.ask
    held = session.document if session.has_maze else None
    source = held.source if held and terminal.can_ask else None  # which can be reviewed
    numbered = list_files(session.prompter, held.path if held else None)
    if held and source:
        session.prompter.offer([(f" {REVIEW}", f"Review how {held.name} was read")])

    def parse(answer: str) -> str:
        if answer.isdecimal() and answer not in numbered and not os.path.exists(answer):
            raise MazeError(f"the list goes from 1 to {len(numbered)}")
        if source and answer.lower() == REVIEW:
            return REVIEW
        path = numbered.get(answer) or resolve(parse_path(answer))
        if not os.path.exists(path):
            raise MazeError(f"{path}: there is no such file")
        return path

    try:
        path = ask("Number or path, or paste a maze", parse, paths=True, takes_paste=True)
    except Pasted as paste:
        load_paste(session, paste.source)
        return
    if held and source and path == REVIEW:
        document = open_document(terminal, source, held.answers, review=True, nameless=held.name)
    elif held and is_same(path, held.path):  # the file may have changed, and with it the ends
        document = open_document(terminal, path, held.answers._replace(entrance=None, exits=()))
    else:
        document = open_document(terminal, path, Answers())
    take(session, document)


def load_paste(session: Session, source: Source) -> None:
    take(session, open_document(session.terminal, source, Answers(), nameless="pasted maze"))


def take(session: Session, document: Document | None) -> None:
    """Make a document the one in hand. With none, as after a failed load, the old one stays."""
    if document:
        session.document = document
        show_if_it_fits(session)


def list_files(prompter: Prompter, current: str | None) -> dict[str, str]:
    """Print the files to choose from; return their paths by number."""
    ours = bundled()
    here = likely_files(".")
    here.sort(key=lambda name: RESCUED not in name)  # unsaved edits come first
    unlisted = len(here[MOST_LISTED:])
    here = here[:MOST_LISTED]
    beside = [current, *rescued_beside(current)] if current else []
    beside += rescued_beside(os.path.expanduser("~/"))  # if no nearer folder could be written to
    for path in beside:
        if not any(is_same(path, other) for other in ours + here):
            here.append(path)

    console = prompter.terminal.console
    numbered: dict[str, str] = {}
    for heading, paths in {"Bundled mazes": ours, "Your files": here}.items():
        items = []
        for path in paths:
            number = str(len(numbered) + 1)
            numbered[number] = path
            label = printable(os.path.basename(path) if path in ours else path)
            items.append((f"{number:>2}", f"{label} (reload)" if is_same(path, current) else label))
        if items:
            console.print(heading, style="bold")
            prompter.offer(items)
    if unlisted:
        console.print(f"… and {unlisted:,} more: type the name", style=MUTED)
    return numbered


def choose_solver(session: Session) -> None:
    show_comparison(session)
    can_race = session.terminal.can_fill_screen
    if can_race:
        session.prompter.offer([("r", "Watch two of them race")])

    def parse(text: str) -> str:
        if can_race and RACE.startswith(text.lower()):
            return RACE
        return parse_choice(OTHER_NAMES.get(text.lower(), text), SOLVERS)

    name = session.prompter.ask("Solver", parse, session.solver)
    if name == RACE:
        from .player import play

        play(session, races=True)
        return
    order = session.order
    if SOLVERS[name].takes_order:
        order = session.prompter.ask("Direction order", parse_order, order or SOLVERS[name].order)
    session.choose(name, order)


def choose_what_to_save(session: Session, kinds: list[Kind]) -> None:
    summaries = {kind.name: f"{kind.summary} ({' or '.join(kind.suffixes)})" for kind in kinds}
    what = session.prompter.pick("Save what", summaries, "maze")
    [kind] = [kind for kind in kinds if kind.name == what]
    if kind.needs_path and session.solution.status != "solved":
        raise MazeError(f"there is no path to save; {verdict(session.outcome)}")
    members = kind.ask_for_set(session) if kind.ask_for_set else []
    default = default_name(session, kind)

    def parse_name(text: str) -> str:
        saver.check_characters(text)
        path = parse_path(text)
        if os.path.isdir(path):
            raise MazeError(f"{path} is a folder: add the name of a file")
        if not suffix_of(path):
            path += suffix_of(default)
        saver.check_suffix(path, what, kind.suffixes)
        return path

    path = session.prompter.ask("File name", parse_name, default, paths=True)
    save_asking(session, lambda force: save_as(session, kind, path, force, members))


def save_asking(session: Session, save: Callable[[bool], None]) -> bool:
    """Save, with force only if the user agrees to it; return whether it was done."""
    try:
        save(False)
    except WouldReplaceError as error:
        session.terminal.note(f"{error}.", WARNING)
        if not session.prompter.confirm(error.question):
            session.terminal.note("Nothing was saved.")
            return False
        save(True)
    return True


def default_name(session: Session, kind: Kind) -> str:
    """Return the maze's own file if saving there loses nothing, or else a name that is free."""
    document, path = session.document, session.document.path
    if path is None:
        stem, suffix = re.sub(r"\W+", "-", document.name), ""
    else:
        stem, suffix = os.path.splitext(os.path.basename(path) if path in bundled() else path)
    if not kind.is_the_maze or suffix.lower() not in kind.suffixes:
        suffix = kind.suffixes[0]
    if kind.is_the_maze and stem + suffix == path and not document.loss_from_replacing(path):
        return path

    def is_free(name: str) -> bool:
        # With no members, a set's own mazes are not in the way: saving it again adds to them.
        files = kind.output(Request(session, name, [], no_progress)).files
        return not any(map(os.path.lexists, files))

    return next(filter(is_free, saver.numbered_names(stem + kind.tag, suffix)))
