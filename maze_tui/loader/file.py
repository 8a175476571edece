"""The way in: which file a name stands for, and from a file, a text or rows to a maze."""

import operator
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, SupportsIndex

from ..errors import MazeError
from ..maze import Cell, Maze
from .forms.saved import read_saved
from .interpret import Answers, Proposal, propose
from .sheet import Role, Sheet
from .text import decode, tidy

MAX_BYTES = 128 << 20
STANDARD_INPUT = "-"
PICTURE_SUFFIXES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".pbm")
PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")  # for a picture with no name

Pair = Sequence[SupportsIndex]

# Which file a name stands for, and which files to offer.
LITTER = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__"}
TEXT_SUFFIXES = ".txt", ".csv", ".tsv", ".map", ".maze", ".maz", ".lay", ".json", ".dat", ".in"
MAZE_SUFFIXES = (*PICTURE_SUFFIXES, *TEXT_SUFFIXES, ".num")


class Source(NamedTuple):
    """A maze file's bytes. There is no path for standard input or a paste."""

    path: str | None
    data: bytes

    @property
    def is_picture(self) -> bool:
        has_suffix = (self.path or "").lower().endswith(PICTURE_SUFFIXES)
        return has_suffix or self.data.startswith(PICTURE_SIGNATURES)

    def sheets(self) -> list[Sheet]:
        try:
            if not self.is_picture:
                return sheets_in(decode(self.data))
            from .pictures.tracing import read_picture

            return [read_picture(self.data)]
        except MemoryError:
            raise MazeError("the file is too large for the memory that is free") from None


def read_file(path: str) -> Source:
    source = read_start(path, MAX_BYTES)
    if len(source.data) > MAX_BYTES:
        raise MazeError(f"the file is past the limit of {MAX_BYTES >> 20} MiB")
    return source


def sheets_in(text: str) -> list[Sheet]:
    """Return a sheet for each maze in a text. Plain digits need none of the other forms."""
    text = tidy(text)
    if sheet := read_saved(text):
        return [sheet]
    from .forms.detect import find_sheets

    return find_sheets(text)


def read_start(path: str, limit: int) -> Source:
    """Return a file's bytes, up to one more than `limit`."""
    try:
        if path == STANDARD_INPUT:
            return Source(None, sys.stdin.buffer.read(limit + 1))
        with open(path, "rb") as file:
            return Source(path, file.read(limit + 1))
    except FileNotFoundError:
        raise MazeError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise MazeError(f"cannot read it: {getattr(error, 'strerror', error)}".lower()) from None


def load(
    path: str | os.PathLike[str],
    *,
    entrance: Pair | None = None,
    exit: Pair | Iterable[Pair] | None = None,
    symbols: Mapping[str, Role] | None = None,
    maze: SupportsIndex | None = None,
    guess: bool = False,
) -> Maze:
    """Return the maze in a file. A doubt raises MazeError, unless the arguments settle it."""
    answers = answers_of(entrance, exit, symbols, maze)
    return accepted(propose(read_file(os.fspath(path)).sheets(), answers), guess)


def parse(
    source: str | Iterable[Any],
    *,
    entrance: Pair | None = None,
    exit: Pair | Iterable[Pair] | None = None,
    symbols: Mapping[str, Role] | None = None,
    maze: SupportsIndex | None = None,
    guess: bool = False,
) -> Maze:
    """As `load`, but from text, or from rows: strings, nested lists or a NumPy array."""
    from .forms.detect import sheets_of_rows

    answers = answers_of(entrance, exit, symbols, maze)
    sheets = sheets_in(source) if isinstance(source, str) else sheets_of_rows(source)
    return accepted(propose(sheets, answers), guess)


def answers_of(entrance: Any, exit: Any, symbols: Any, maze: Any) -> Answers:
    """Return the library's arguments as answers. `exit` is one pair, or several."""
    exits = []
    if exit is not None:
        exits = list(exit) if isinstance(exit, Iterable) else [as_cell(exit)]
    if exits and not isinstance(exits[0], Iterable):
        exits = [exits]
    entrance = None if entrance is None else as_cell(entrance)
    maze = None if maze is None else operator.index(maze)
    return Answers(entrance, list(map(as_cell, exits)), symbols or {}, maze)


def as_cell(pair: Any) -> Cell:
    """Return a pair as plain integers: one of NumPy's would overflow on its way to an index."""
    try:
        row, col = map(operator.index, pair)
    except (TypeError, ValueError):
        raise MazeError(f"a cell is a row and a col as whole numbers, not {pair!r:.60}") from None
    return row, col


def accepted(proposal: Proposal, guess: bool) -> Maze:
    if proposal.doubts and not guess:
        first, *others = proposal.doubts
        causes = "; ".join([first.cause, *map(str, others)])
        raise MazeError(f"{causes}. guess=True takes it as {proposal.note}", first.place)
    return proposal.maze


def is_litter(name: str) -> bool:
    """Return whether a system or an editor, and no person, made this file or folder."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in LITTER


def likely_files(folder: str, suffixes: tuple[str, ...] = MAZE_SUFFIXES) -> list[str]:
    """Return the names of the files in `folder` that have one of these endings."""
    try:
        entries = [entry.name for entry in os.scandir(folder) if entry.is_file()]
        entries = [name for name in entries if not is_litter(name)]
    except OSError:
        return []
    return sorted((name for name in entries if name.lower().endswith(suffixes)), key=str.lower)


@cache
def bundled() -> list[str]:
    """Return the paths of the mazes that come with the app."""
    folder = import_module("maze_tui.mazes").__path__[0]  # data, installed from the top level
    return [os.path.join(folder, name) for name in likely_files(folder)]


def resolve(name: str | None) -> str:
    """Return the path for `name`, or with no name the default maze.

    It is a file, else a bundled maze, else the one file that has this name before its suffix.
    """
    if name is None:
        return "map.txt" if os.path.exists("map.txt") else bundled_as("classic")
    if os.path.exists(name) and not os.path.isdir(name):
        return name
    if os.path.exists(path := bundled_as(name)):
        return path
    fitting = [] if os.path.isdir(name) else with_any_suffix(name)
    return fitting[0] if len(fitting) == 1 else name


def with_any_suffix(name: str) -> list[str]:
    """Return the maze files that `name` gives if a suffix is added to it."""
    folder, stem = os.path.split(name)
    names = likely_files(folder or os.curdir)
    return [os.path.join(folder, each) for each in names if os.path.splitext(each)[0] == stem]


def bundled_as(name: str) -> str:
    """Return the path of the bundled maze with this name, or else the name."""
    paths = {os.path.basename(path): path for path in bundled()}
    return paths.get(name) or paths.get(f"{name}.txt") or name
