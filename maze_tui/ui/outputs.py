"""The table of all that can be saved, and what goes into each kind of file."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .._native.buffers import Progress
from ..files import saving
from ..files.saving import Content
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
SIMULATION: list[str | None] = ["simulation"]
# fmt: off
KINDS = {
    "maze": Kind("to load again", [".txt", ".csv"], "", MAP, alone(maze_file)),
    "path": Kind(
        "its rows and cols", [".csv", ".txt"], "-path", ["path"], alone(path_file), needs_path=True
    ),
    "picture": Kind("to print", [".png"], "", MAP, alone(picture_file)),
    "solved picture": Kind(
        "with the path drawn in", [".png"], "-solved", SIMULATION, alone(solved_picture_file),
        needs_path=True,
    ),
    "worksheet": Kind(
        "to trace by hand, and its key", [".pdf"], "", MAP + SIMULATION, worksheet_files
    ),
    "animation": Kind("the search, for slides", [".gif"], "", SIMULATION, alone(animation_file)),
    "answer": Kind(
        "the map as text, with the path", [".txt"], "-answer", SIMULATION, alone(answer_file),
        needs_path=True,
    ),
    "trace": Kind("every step of the search", [".csv"], "-trace", ["steps"], alone(trace_file)),
}
# fmt: on
