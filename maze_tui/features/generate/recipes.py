"""New mazes from a size, a style and a seed."""

from collections.abc import Callable
from operator import index
from random import Random
from typing import NamedTuple

from ...errors import MazeError
from ...maze import EXIT, OPEN, WALL, Cell, Grid, Maze, check_size
from ...progress import Progress, no_progress
from . import carving


class Style(NamedTuple):
    """A way to carve a maze, and how the menu describes its look."""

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
    mud: float = 0,
    *,
    progress: Progress = no_progress,
) -> Maze:
    """Return a new maze. The size counts squares, outer wall included, and is rounded up to odd.

    `loops` is the percentage of the walls between rooms to knock out afterwards, and `mud` that
    of the floor to turn into mud.
    """
    if style.lower() not in STYLES:
        raise MazeError(f"there is no style '{style}': choose from {', '.join(STYLES)}")
    carve = STYLES[style.lower()].carve
    for name, percentage in ("loops", loops), ("mud", mud):
        if not 0 <= percentage <= 100:
            raise MazeError(f"{name} is a percentage from 0 to 100, not {percentage:g}")
    # NumPy's integers would overflow, and Random does not take them.
    rows, cols = odd_size(index(rows), index(cols))
    loops = float(loops)
    seed = None if seed is None else index(seed)
    solid = Grid.from_flat(bytes([WALL]) * (rows * cols), cols)
    squares = bytearray(solid.squares)
    random = Random(seed).random
    carve(solid, squares, random, progress)
    if loops:
        carving.add_loops(solid, squares, random, loops / 100)
    entrance, exit = usual_ends(solid)
    squares[solid.index(exit)] = EXIT
    if mud:
        squares[solid.index(entrance)] = WALL  # for a moment, to keep it dry
        carving.lay_mud(solid, squares, random, float(mud) / 100)
        squares[solid.index(entrance)] = OPEN
    return Maze(rows, cols, bytes(squares), entrance)


class Recipe(NamedTuple):
    """What makes a generated maze again."""

    size: tuple[int, int]
    style: str
    loops: float | None  # None if the user did not say
    seed: int
    mud: float = 0

    def make(self, progress: Progress = no_progress) -> Maze:
        size, style, loops, seed, mud = self
        return generate(*size, style, loops or 0, seed, mud, progress=progress)


def command_for(recipe: Recipe, maze: Maze) -> str:
    """Return the command that makes `maze` again."""
    entrance, exit = usual_ends(maze)
    words = [f"maze-tui --generate {maze.rows}x{maze.cols}"]
    if recipe.style != DEFAULT_STYLE:
        words.append(f"--style {recipe.style}")
    if recipe.loops:
        words.append(f"--loops {recipe.loops:.15g}")
    if recipe.mud:
        words.append(f"--mud {recipe.mud:.15g}")
    words.append(f"--seed {recipe.seed}")
    if maze.entrance != entrance:
        words.append("--entrance {},{}".format(*maze.entrance))
    if maze.exits != [exit]:
        words += [f"--exit {row},{col}" for row, col in maze.exits]
    return " ".join(words)


def made_from(recipe: Recipe, model: Maze) -> Maze:
    """Return the recipe's maze with the ends of `model`, or refuse if a wall is in their place."""
    return Maze.on(recipe.make(), model.entrance, *model.exits)
