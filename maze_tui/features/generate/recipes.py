"""New mazes from a size, a style and a seed: one, or a set of different ones for a class."""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from operator import index
from random import Random
from typing import NamedTuple

from ..._native.buffers import Progress, no_progress
from ...errors import MazeError
from ...maze import EXIT, OPEN, WALL, Cell, Grid, Maze, check_size
from ...render.messages import counted, solver_name
from ...saver import saved_form
from ...solver.solve import Solution, solve
from ...ui.prompts import parse_choice, parse_count, parse_pair, quoted
from ...ui.save import Output, Request
from ...ui.session import Document, Session
from ...ui.terminal import Terminal
from . import carving

MOST_SHEETS = 500
TRIES = 100  # seeds for each maze, before one with no turning back will do
USUAL_CLASS = "30"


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


def parse_style(text: str) -> str:
    return parse_choice(text, STYLES)


def ask_for_set(session: Session) -> int:
    if not recipe_of(session):
        raise MazeError("a class set is made like a generated maze: make one with item 8 first")
    count: int = session.prompter.ask("How many different mazes", parse_count, USUAL_CLASS)
    return count


def set_files(request: Request) -> Output:
    session, name, count, progress = request
    names = names_in_set(name, count or 1)

    @cache
    def recipes() -> list[Recipe]:
        return like_it(session, len(names), progress)

    def content(at: int) -> Iterator[bytearray]:
        yield saved_form(made_from(recipes()[at], session.maze), name)

    span = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
    files = {file: content(at) for at, file in enumerate(names)}
    chosen = f"chosen for {solver_name(session.solution)}: give the worksheets the same options"
    return Output(dict(files), f"{counted(len(names), 'maze')} as {span}, {chosen}")


def names_in_set(name: str, count: int) -> list[str]:
    """Return `lab-01.txt` and so on for `lab.txt`. They are equally long, so they sort."""
    if count > MOST_SHEETS:
        raise MazeError(f"a set of {count:,} mazes is past the limit of {MOST_SHEETS}")
    stem, suffix = os.path.splitext(name)
    digits = max(2, len(str(count)))
    return [f"{stem}-{number:0{digits}}{suffix}" for number in range(1, count + 1)]


def recipe_of(session: Session) -> Recipe | None:
    return session.document.recipe if isinstance(session.document, Generated) else None


def made_from(recipe: Recipe, model: Maze) -> Maze:
    """Return the recipe's maze with the ends of `model`, or refuse if a wall is in their place."""
    return Maze.on(recipe.make(), model.entrance, *model.exits)


def like_it(session: Session, count: int, progress: Progress) -> list[Recipe]:
    """Return the recipes of different mazes like the one in hand, from its seed upwards."""
    first = recipe_of(session)
    assert first
    seen = set()
    chosen: list[Recipe] = []
    too_easy: list[Recipe] = []
    for seed in range(first.seed, first.seed + TRIES * count):
        progress(len(chosen) / count)
        recipe = first._replace(seed=seed)
        try:
            maze = made_from(recipe, session.maze)
        except MazeError:
            continue
        if (fingerprint := sha256(maze.squares).digest()) not in seen:
            seen.add(fingerprint)
            solution = solve(maze, session.solver, session.order)
            (chosen if turns_back(solution) else too_easy).append(recipe)
        if len(chosen) == count:
            break
    if len(seen) < count:
        found = counted(len(seen), "different maze")
        raise MazeError(f"this size and style gave only {found}: ask for fewer, or a larger size")
    return (chosen + too_easy)[:count]


def turns_back(solution: Solution) -> bool:
    """Return whether the solver works from any cell that is not on its path."""
    return (solution.expanded or solution.visited) > len(solution.path)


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
