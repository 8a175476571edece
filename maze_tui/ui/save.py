"""What can be saved, and saving it: for the menu and the command line alike."""

from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from .. import saver
from .._native.buffers import Progress
from ..errors import MazeError, printable
from ..features import FEATURES, MAP, SIMULATION, Kind
from ..render import messages
from ..render.plain import answer_text, path_csv, trace_csv
from ..saver import Content, WouldReplaceError
from .session import Session


class Output(NamedTuple):
    """Files to write. Their content is made only as it is written."""

    files: dict[str, Content]
    summary: str = ""  # completes "Saved ...", if there is more to say than the kind and the name


class Request(NamedTuple):
    session: Session
    name: str
    sheets: int | None
    progress: Progress


def one_file(content: Callable[[Request], Content]) -> Callable[[Request], Output]:
    """Turn a function that gives a file's content into the maker of a kind."""
    return lambda request: Output({request.name: content(request)})


@one_file
def maze_file(request: Request) -> Content:
    yield saver.saved_form(request.session.maze, request.name)


@one_file
def path_file(request: Request) -> Content:
    return path_csv(request.session.solution.path)


@one_file
def answer_file(request: Request) -> Content:
    return answer_text(request.session.maze, request.session.solution.path)


@one_file
def trace_file(request: Request) -> Content:
    return trace_csv(request.session.solution, request.progress)


# fmt: off
TEXT_KINDS = [
    Kind(1, "maze", "to load again", [".txt", ".csv"], "", MAP, maze_file),
    Kind(2, "path", "its rows and cols", [".csv", ".txt"], "-path", ["path"], path_file,
         needs_path=True),
    Kind(7, "answer", "the map as text, with the path", [".txt"], "-answer", SIMULATION,
         answer_file, needs_path=True),
    Kind(8, "trace", "every step of the search", [".csv"], "-trace", ["steps"], trace_file),
]
# fmt: on
FEATURE_KINDS = [kind for feature in FEATURES for kind in feature.kinds]
KINDS = {kind.name: kind for kind in sorted(TEXT_KINDS + FEATURE_KINDS)}


def save_as(session: Session, what: str, name: str, force: bool, sheets: int | None = None) -> None:
    """Save one of `KINDS`."""
    document = session.document
    with session.terminal.working("Saving") as progress:
        files, summary = KINDS[what].make(Request(session, name, sheets, progress))
        for file in files:
            if what != "maze" and document.lives_in(file):
                raise MazeError(f"cannot save the {what} as {file}: that is the maze's own file")
        try:
            saver.write_all(files, force)
        except WouldReplaceError as error:
            raise WouldReplaceError(error.names, document.loss_from_replacing(name)) from None
    if what == "maze":
        document.remember_saved(name)
    session.terminal.note(printable(f"Saved {summary or f'the {what} as {name}'}"))


def save_as_asked(session: Session, options: Namespace) -> None:
    """Do what `--save` asks for."""
    sheets = getattr(options, "sheets", None)
    what = kind_meant(options.save, options.show, sheets)
    if KINDS[what].needs_path and session.solution.status != "solved":
        session.terminal.note(f"Nothing was saved; {messages.verdict(session.outcome)}")
    else:
        save_as(session, what, options.save, options.force, sheets)


def kind_meant(name: str, view: str | None, sheets: int | None) -> str:
    """Return the one of `KINDS` that a file's ending stands for, with these options."""
    kinds = [kind for kind in KINDS.values() if kind.ask_for_sheets or not sheets]
    by_suffix: dict[str, str] = {}
    for kind in kinds:
        if view in kind.views:
            for suffix in kind.suffixes:
                by_suffix.setdefault(suffix, kind.name)
    suffix = saver.suffix_of(name)
    its_views = [kind.views[0] for kind in kinds if suffix in kind.suffixes]
    if suffix not in by_suffix and len(its_views) == 1 and its_views[0]:
        raise MazeError(f"cannot save as {name}: a {suffix} file goes with --show {its_views[0]}")
    file = "file for --sheets" if sheets else "file"
    saver.check_suffix(name, f"{file} for --show {view}" if view else file, by_suffix)
    return by_suffix[suffix]
