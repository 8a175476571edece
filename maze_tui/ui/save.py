"""What can be saved, and saving it: for the menu and the command line alike."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from .. import saver
from ..errors import MazeError, printable
from ..loader.forms.saved import answer_text
from ..progress import Progress
from ..render import messages
from ..render.plain import path_csv, trace_csv
from ..render.scene import bare_scene, outcome_scene
from ..render.theme import WARNING
from ..saver import Content, WouldReplaceError
from .session import Session

MAP, SIMULATION = (None, "map"), ("simulation",)  # values of --show

# For each maze of a set, its student's name, or else its number. With no set it is empty.
Members = Sequence[str]


class Output(NamedTuple):
    """Files to write, and what to say of them. Their content is made only as it is written."""

    files: dict[str, Content]
    summary: str = ""  # completes "Saved ...", if there is more to say than the kind and the name
    loss: str = ""  # completes "... exist already", if more would go than the files
    warnings: Sequence[str] = ()  # said once the files are saved
    updated: Sequence[str] = ()  # those of the files that are replaced unasked, as nothing is lost


class Request(NamedTuple):
    """What the user asked to save, as a kind of file is told it."""

    session: Session
    name: str
    members: Members
    progress: Progress


class Kind(NamedTuple):
    """Something that menu item 9 and `--save` can write."""

    number: int  # in item 9
    name: str
    summary: str
    suffixes: Sequence[str]  # the usual one first
    tag: str  # added to the maze's name for the default name
    views: Sequence[str | None]  # the values of --show with which --save means this
    make: Callable[[Request], Content | Output]  # for one file, its content is enough
    needs_path: bool = False
    ask_for_set: Callable[[Session], Members] | None = None  # for a kind that comes in sets
    is_the_maze: bool = False  # only that may replace the maze's own file

    def output(self, request: Request) -> Output:
        made = self.make(request)
        return made if isinstance(made, Output) else Output({request.name: made})


def maze_file(request: Request) -> Content:
    yield saver.saved_form(request.session.maze, request.name)


def picture_file(request: Request) -> Content:
    from ..render.pictures.png import picture_of

    yield picture_of(bare_scene(request.session.maze))


def solved_picture_file(request: Request) -> Content:
    """Draw the path on the user's own picture, unless the walls have been edited since."""
    from ..render.pictures.png import path_on_picture, picture_of

    session, document = request.session, request.session.document
    as_read = document.as_read
    has_its_walls = as_read and as_read.without_exits() == session.maze.without_exits()
    if document.source and document.placement and has_its_walls:
        yield path_on_picture(document.source.data, document.placement, session.solution)
    else:
        yield picture_of(outcome_scene(session.outcome))


MAZE = Kind(1, "maze", "to load again", [".txt", ".csv"], "", MAP, maze_file, is_the_maze=True)
# fmt: off
CORE_KINDS = [
    MAZE,
    Kind(2, "path", "its rows and cols", [".csv", ".txt"], "-path", ["path"],
         lambda request: path_csv(request.session.solution.path), needs_path=True),
    Kind(3, "picture", "to print", [".png"], "", MAP, picture_file),
    Kind(4, "solved picture", "with the path drawn in", [".png"], "-solved", SIMULATION,
         solved_picture_file, needs_path=True),
    Kind(7, "answer", "the map as text, with the path", [".txt"], "-answer", SIMULATION,
         lambda request: answer_text(request.session.maze, request.session.solution.path),
         needs_path=True),
    Kind(8, "trace", "every step of the search", [".csv"], "-trace", ["steps"],
         lambda request: trace_csv(request.session.solution, request.progress)),
]
# fmt: on


def save_as(session: Session, kind: Kind, name: str, force: bool, members: Members) -> None:
    """Write the files of a kind, all or none, and say so. Only `force` replaces a file."""
    document = session.document
    if kind.needs_path and session.solution.status != "solved":
        session.terminal.note(f"Nothing was saved; {messages.verdict(session.outcome)}")
        return
    with session.terminal.working("Saving") as progress:
        output = kind.output(Request(session, name, members, progress))
        if not kind.is_the_maze:
            for file in output.files:
                saver.refuse_to_replace(document.homes, file, "the maze's own file")
        try:
            with saver.new_folder(os.path.dirname(name)) if members else nullcontext():
                saver.write_all(output.files, force, output.updated)
        except WouldReplaceError as error:
            loss = output.loss or document.loss_from_replacing(name)
            raise WouldReplaceError(error.names, loss) from None
    if kind.is_the_maze:
        document.remember_saved(name)
    summary = output.summary or f"the {kind.name} as {name}"
    session.terminal.note(printable(f"Saved {summary}"))
    for warning in output.warnings:
        session.terminal.note(printable(warning), WARNING)


def kind_meant(name: str, view: str | None, is_a_set: bool, kinds: list[Kind]) -> Kind:
    """Return the one of `kinds` that a file's ending stands for, with these options."""
    kinds = [kind for kind in kinds if kind.ask_for_set or not is_a_set]
    by_suffix: dict[str, Kind] = {}
    for kind in kinds:
        if view in kind.views:
            for suffix in kind.suffixes:
                by_suffix.setdefault(suffix, kind)
    suffix = saver.suffix_of(name)
    its_views = [kind.views[0] for kind in kinds if suffix in kind.suffixes]
    if suffix not in by_suffix and len(its_views) == 1 and its_views[0]:
        raise MazeError(f"cannot save as {name}: a {suffix} file goes with --show {its_views[0]}")
    file = "file for a set" if is_a_set else "file"
    saver.check_suffix(name, f"{file} for --show {view}" if view else file, by_suffix)
    return by_suffix[suffix]
