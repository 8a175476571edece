"""New mazes from a size, a style and a seed."""

from collections.abc import Callable
from operator import index
from typing import NamedTuple

from .._native.buffers import Progress, no_progress
from ..errors import MazeError
from ..maze import EXIT, WALL, Cell, Grid, Maze, check_size
from . import carving


class Style(NamedTuple):
    carve: Callable[[Grid, bytearray, carving.Random, Progress], None]
    summary: str


STYLES = {
    "backtracker": Style(carving.backtracker, "long winding corridors"),
    "prim": Style(carving.prim, "many short dead ends"),
    "wilson": Style(carving.wilson, "an even mix of both"),
    "blank": Style(carving.blank, "an empty room to draw in"),
}
DEFAULT_STYLE = "backtracker"


def odd_size(rows: int, cols: int) -> tuple[int, int]:
    """Return the size that a maze asked for as `rows` × `cols` gets, or refuse it."""
    if min(rows, cols) < 2 or max(rows, cols) < 4:
        raise MazeError(f"{rows} × {cols} has no room for both ends: the smallest size is 3 × 5")
    rows, cols = carving.odd(rows), carving.odd(cols)
    check_size(rows, cols)
    return rows, cols


def usual_ends(grid: Grid) -> tuple[Cell, Cell]:
    """Return the entrance and the exit of a new maze: opposite corners, inside the outer wall."""
    return (1, 1), (grid.rows - 2, grid.cols - 2)


def generate(
    rows: int,
    cols: int,
    style: str = DEFAULT_STYLE,
    loops: float = 0,
    seed: int | None = None,
    *,
    progress: Progress = no_progress,
) -> Maze:
    """Return a new maze. The size counts squares, outer wall included, and is rounded up to odd.

    `loops` is the percentage of the walls between rooms to knock out afterwards.
    """
    from random import Random  # here, because most runs generate nothing

    if style not in STYLES:
        raise MazeError(f"there is no style '{style}': choose from {', '.join(STYLES)}")
    if not 0 <= loops <= 100:
        raise MazeError(f"loops is a percentage from 0 to 100, not {loops:g}")
    # NumPy's integers would overflow, and Random does not take them.
    rows, cols = odd_size(index(rows), index(cols))
    loops, seed = float(loops), None if seed is None else index(seed)
    solid = Grid.from_flat(bytes([WALL]) * (rows * cols), cols)
    squares, random = bytearray(solid.squares), Random(seed).random
    STYLES[style].carve(solid, squares, random, progress)
    if loops:
        carving.add_loops(solid, squares, random, loops / 100)
    entrance, exit = usual_ends(solid)
    squares[solid.index(exit)] = EXIT
    return Maze(rows, cols, bytes(squares), entrance)
