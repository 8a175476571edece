"""Writing a maze, its path or its picture, without ever leaving half a file."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..errors import MazeError
from ..maze import EXIT, OUTSIDE, WALL, Cells, Grid, Maze, recode

MAZE_SEPARATORS = {".txt": " ", ".csv": ","}
SUFFIXES = {"maze": list(MAZE_SEPARATORS), "path": [".csv", ".txt"], "picture": [".png"]}
CHUNK = 50_000  # cells of a path that are written at once


class WouldReplaceError(MazeError):
    """Saving would replace a file, and nobody has agreed to that."""


def spaced(grid: Grid, symbols: bytearray, separator: str) -> bytearray:
    """Return the lines for `symbols`, which has a character for each square and 0 for the ring."""
    cells = symbols.translate(None, b"\0")
    lines = bytearray(separator.encode()) * (2 * len(cells))
    lines[::2] = cells
    lines[2 * grid.cols - 1 :: 2 * grid.cols] = b"\n" * grid.rows
    return lines


def digits(grid: Grid, separator: str = " ") -> bytearray:
    """Return the saved form of a maze: 0 open, 1 wall, 3 entrance and 4 exit."""
    symbols = recode(grid.squares, {WALL: ord("1"), EXIT: ord("4"), OUTSIDE: 0}, ord("0"))
    if isinstance(grid, Maze):
        symbols[grid.start] = ord("3")
    return spaced(grid, symbols, separator)


def format_cells(cells: Cells, template: str, between: str = "") -> Iterator[str]:
    """Yield, in chunks, each cell's row and col filled into a `template` such as `%d,%d`."""
    for start in range(0, len(cells), CHUNK):
        text = between.join(map(template.__mod__, cells[start : start + CHUNK]))
        yield between * (start > 0) + text


def suffix_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def check_suffix(name: str, kind: str) -> None:
    if suffix_of(name) not in SUFFIXES[kind]:
        endings = " or ".join(SUFFIXES[kind])
        raise MazeError(f"cannot save as {name}: the name of a {kind} ends in {endings}")


def save(maze: Maze, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write the maze (`.txt`, `.csv`) or its picture (`.png`). Only `force` replaces a file."""
    name = os.fspath(path)
    if suffix_of(name) == ".png":
        save_picture(maze, None, name, force=force)
    else:
        save_maze(maze, name, force=force)


def save_maze(maze: Maze, name: str, *, force: bool = False) -> None:
    check_suffix(name, "maze")
    write(name, [digits(maze, MAZE_SEPARATORS[suffix_of(name)])], force)


def save_path(path: Cells, name: str, *, force: bool = False) -> None:
    check_suffix(name, "path")
    write(name, [b"row,col\n", *map(str.encode, format_cells(path, "%d,%d\n"))], force)


def save_picture(maze: Maze, path: Cells | None, name: str, *, force: bool = False) -> None:
    check_suffix(name, "picture")
    from .pictures import picture_of

    write(name, [picture_of(maze, path)], force)


def write(name: str, chunks: Iterable[bytes | bytearray], force: bool) -> None:
    """Write a new file beside `name`, and move it into place only once it is whole."""
    try:
        target = os.path.realpath(name)  # a link stays a link
        exists = os.path.exists(target)
        if exists and not os.path.isfile(target):
            raise MazeError(f"cannot save as {name}: that is not an ordinary file")
        if exists and not os.access(target, os.W_OK):
            raise MazeError(f"cannot save as {name}: the file is read-only")
        if exists and not force:
            raise WouldReplaceError(f"{name} exists already", advice="Add --force to replace it.")
        draft = os.path.join(os.path.dirname(target), f".maze-tui-{os.urandom(6).hex()}")
        try:
            with open(draft, "xb") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            if exists:
                os.chmod(draft, os.stat(target).st_mode)
            os.replace(draft, target)
        finally:
            with suppress(OSError):
                os.remove(draft)
    except MazeError:
        raise
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).lower()
        raise MazeError(f"cannot save as {name}: {cause}") from None
