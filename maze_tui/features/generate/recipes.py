"""New mazes from a size, a style and a seed."""

import re
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import index
from random import Random
from typing import NamedTuple

from ..._native.buffers import Progress, no_progress
from ...errors import MazeError
from ...maze import EXIT, OPEN, WALL, Cell, Grid, Maze, check_size
from ...ui.parsing import parse_pair, quoted
from ...ui.session import Document, Session
from ...ui.terminal import Terminal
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
SEEDS = 1_000_000  # a seed that the app picks is short enough to copy by hand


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
    carve = STYLES[parse_style(style)].carve
    for name, percentage in ("loops", loops), ("mud", mud):
        if not 0 <= percentage <= 100:
            raise MazeError(f"{name} is a percentage from 0 to 100, not {percentage:g}")
    # NumPy's integers would overflow, and Random does not take them.
    rows, cols = odd_size(index(rows), index(cols))
    loops, seed = float(loops), None if seed is None else index(seed)
    solid = Grid.from_flat(bytes([WALL]) * (rows * cols), cols)
    squares, random = bytearray(solid.squares), Random(seed).random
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
    loops: float
    seed: int
    mud: float = 0

    def make(self, progress: Progress = no_progress) -> Maze:
        return generate(*self.size, self.style, self.loops, self.seed, self.mud, progress=progress)


@dataclass(kw_only=True)
class Generated(Document):
    recipe: Recipe


def random_seed() -> int:
    return Random().randrange(SEEDS)


def generate_document(terminal: Terminal, recipe: Recipe) -> Generated:
    with terminal.working("Generating") as progress:
        maze = recipe.make(progress)
    size, style, loops, seed, mud = recipe
    name = style if style == "blank" and not mud else f"{style}, seed {seed}"
    rounded = f" (rounded up from {size[0]} × {size[1]})" if odd_size(*size) != size else ""
    looped = f", {loops:g}% loops" if style != "blank" else ""
    muddy = f", {mud:g}% mud" if mud else ""
    terminal.note(f"Generated {maze.size}{rounded}, {style}{looped}{muddy}, seed {seed}")
    return Generated(maze, name, recipe=recipe)


def generate_as_asked(session: Session, options: Namespace) -> Generated:
    if options.file is not None or options.symbol or options.maze:
        raise MazeError("--generate makes a new maze, so it takes no FILE, --symbol or --maze")
    seed = random_seed() if options.seed is None else options.seed
    recipe = Recipe(
        options.generate, options.style or DEFAULT_STYLE, options.loops or 0, seed, options.mud or 0
    )
    document = generate_document(session.terminal, recipe)
    maze = Maze.on(document.maze, options.entrance or document.maze.entrance, *options.exit)
    return replace(document, maze=maze)


def parse_style(text: str) -> str:
    if text not in STYLES:
        raise MazeError(f"there is no style {quoted(text)}: choose from {', '.join(STYLES)}")
    return text


def parse_size(text: str) -> tuple[int, int]:
    if text.isdecimal():  # one number is a square
        text = f"{text}x{text}"
    size = parse_pair(text, "21x41 for 21 rows and 41 cols")
    odd_size(*size)  # it refuses a size that is too small or too large
    return size


def parse_percentage(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percentage := float(text.removesuffix("%").replace(",", "."))) <= 100:
            return percentage
    raise MazeError(f"{quoted(text)} is not a percentage from 0 to 100")


def parse_seed(text: str) -> int:
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    raise MazeError(f"{quoted(text)} is not a whole number of up to 30 digits")
