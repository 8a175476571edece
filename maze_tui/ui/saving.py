"""Saving what the session holds, for the menu and the command line alike."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .._native.buffers import Progress
from ..errors import MazeError, printable
from ..files import saving
from ..files.attempt import Answers
from ..files.reading import Source
from ..files.saving import Content, WouldReplaceError
from ..render import phrases
from .documents import Document
from .session import Session

Files = dict[str, Content]


class Request(NamedTuple):
    """What a file's content is made from. Nothing is made until the file may be written."""

    session: Session
    name: str
    sheets: int | None
    progress: Progress


# Each of these imports its own drawing, as Pillow is optional, and most runs save nothing.


def maze_file(request: Request) -> Iterator[bytearray]:
    yield saving.saved_form(request.session.maze, request.name)


def path_file(request: Request) -> Content:
    from ..render.exports import path_csv

    return path_csv(request.session.solution.path)


def answer_file(request: Request) -> Content:
    from ..render.exports import answer_text

    return answer_text(request.session.maze, request.session.solution.path)


def trace_file(request: Request) -> Content:
    from ..render.exports import trace_csv

    return trace_csv(request.session.solution, request.progress)


def picture_file(request: Request) -> Iterator[bytes]:
    from ..render.paper.pictures import picture_of
    from ..render.scene import bare_scene

    yield picture_of(bare_scene(request.session.maze))


def solved_picture_file(request: Request) -> Iterator[bytes]:
    from ..render.paper.pictures import path_on_picture, picture_of
    from ..render.scene import outcome_scene

    session, picture = request.session, None
    source, as_read = session.document.source, session.document.as_read
    if source and source.is_picture and as_read and as_read.has_the_walls_of(session.maze):
        picture = path_on_picture(source.data, session.maze, session.solution.path)
    yield picture or picture_of(outcome_scene(session.outcome))


def animation_file(request: Request) -> Iterator[bytes]:
    from ..render.paper.animation import animation_of

    yield animation_of(request.session.outcome, request.progress)


def worksheet_files(request: Request) -> Files:
    from .worksheets import sheets_and_keys

    sheets, keys = sheets_and_keys(request.session, request.sheets, request.progress)
    return {request.name: sheets, key_name(request.name): keys}


def key_name(name: str) -> str:
    stem, suffix = os.path.splitext(name)
    return f"{stem}-key{suffix}"


def alone(content: Callable[[Request], Content]) -> Callable[[Request], Files]:
    return lambda request: {request.name: content(request)}


class Kind(NamedTuple):
    summary: str
    suffixes: list[str]  # the usual one first
    tag: str  # added to the maze's name for the default name
    views: list[str | None]  # the values of --show with which --save means this
    files: Callable[[Request], Files]
    needs_path: bool = False


MAP: list[str | None] = [None, "map"]
# fmt: off
KINDS = {
    "maze": Kind("to load again", [".txt", ".csv"], "", MAP, alone(maze_file)),
    "path": Kind("its rows and cols", [".csv", ".txt"], "-path", ["path"], alone(path_file), True),
    "picture": Kind("to print", [".png"], "", MAP, alone(picture_file)),
    "solved picture": Kind(
        "with the path drawn in", [".png"], "-solved", ["simulation"], alone(solved_picture_file),
        needs_path=True,
    ),
    "worksheet": Kind(
        "to trace by hand, and its key", [".pdf"], "", [*MAP, "simulation"], worksheet_files
    ),
    "animation": Kind(
        "the search, for slides", [".gif"], "", ["simulation"], alone(animation_file)
    ),
    "answer": Kind(
        "the map as text, with the path", [".txt"], "-answer", ["simulation"], alone(answer_file),
        needs_path=True,
    ),
    "trace": Kind("every step of the search", [".csv"], "-trace", ["steps"], alone(trace_file)),
}
# fmt: on


def save_as(session: Session, what: str, name: str, force: bool, sheets: int | None = None) -> None:
    """Save one of `KINDS`."""
    document = session.document
    with session.terminal.working("Saving") as progress:
        files = KINDS[what].files(Request(session, name, sheets, progress))
        for file in files:
            if what != "maze" and document.lives_in(file):
                raise MazeError(f"cannot save the {what} as {file}: that is the maze's own file")
        try:
            saving.write_all(files, force)
        except WouldReplaceError as error:
            raise WouldReplaceError(error.names, loss_from_replacing(document, name)) from None
    if what == "maze":
        remember_saved(document, name)
    saved = phrases.counted(sheets, what) if sheets else f"the {what}"
    session.terminal.note(printable(f"Saved {saved} as {', with the answers in '.join(files)}"))


def remember_saved(document: Document, name: str) -> None:
    document.saved = document.as_read = document.maze
    document.source = Source(name, bytes(saving.saved_form(document.maze, name)))
    document.path, document.name = name, printable(os.path.basename(name))
    document.answers = Answers()
    document.homes.append(name)


def loss_from_replacing(document: Document, name: str) -> str:
    """Return what would go if the maze were saved over its source: nothing, or a clause on it."""
    source, as_read = document.source, document.as_read
    with suppress(OSError):
        if source and source.path and as_read and os.path.samefile(source.path, name):
            with open(name, "rb") as file:
                if file.read(len(source.data) + 1) != source.data:
                    return ", and it has changed since it was loaded: those changes will go"
            if source.data != saving.saved_form(as_read, name):
                return ": only digits are saved, so its own symbols and any title or notes will go"
    return ""


def save_as_asked(session: Session, options: Namespace) -> None:
    """Do what `--save` asks for."""
    kinds = {
        suffix: what
        for what, kind in KINDS.items()
        for suffix in kind.suffixes
        if options.show in kind.views
    }
    if options.sheets:
        saving.check_suffix(options.save, "worksheets", KINDS["worksheet"].suffixes)
    suffix = saving.suffix_of(options.save)
    views = [kind.views[0] for kind in KINDS.values() if suffix in kind.suffixes]
    if suffix not in kinds and len(views) == 1 and views[0]:
        raise MazeError(
            f"cannot save as {options.save}: a {suffix} file goes with --show {views[0]}"
        )
    with_view = f"file for --show {options.show}" if options.show else "file"
    saving.check_suffix(options.save, with_view, kinds)
    what = kinds[suffix]
    if KINDS[what].needs_path and session.solution.status != "solved":
        session.terminal.note(f"Nothing was saved; {phrases.verdict(session.outcome)}")
    else:
        save_as(session, what, options.save, options.force, options.sheets)
