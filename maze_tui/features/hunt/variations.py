"""Other walls for a student's maze, of the kinds in which the usual bugs show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice, product
from random import Random

from ...maze import MUD, OPEN, WALL, Maze
from ...solver.solve import solve
from ..generate.recipes import generate
from .template import Template

CORRIDORS, FEW_LOOPS, MANY_LOOPS = "winding corridors", "a few loops", "many loops"
ROOM, SHUT = "open rooms", "no way out"
KINDS = [CORRIDORS, ROOM, SHUT, MANY_LOOPS, FEW_LOOPS]
QUICK_KINDS = [CORRIDORS, SHUT, FEW_LOOPS]  # in which even backtracking is quick
TRIES = 5  # for each maze that is wanted: one may repeat, or not join the ends
FEW, MANY = 3, 40  # walls that are opened in corridors; and per cent of the doors
OBSTACLES, MUDDY = (0, 0.1, 0.2, 0.3), (0.1, 0.3, 0.5)  # shares of the squares


def with_squares(maze: Maze, indices: Iterable[int], square: int) -> Maze:
    squares = bytearray(maze.squares)
    for index in indices:
        squares[index] = square
    return replace(maze, squares=bytes(squares))


def variations(template: Template, seed: int, count: int) -> Iterator[tuple[str, Maze]]:
    """Yield up to `count` different mazes, each after its kind. A tiny maze has fewer."""
    dice, seen = Random(seed), {template.maze}
    for kind in islice(cycle(KINDS), count):
        for maze in (one_like(template, kind, dice) for _ in range(TRIES)):
            if maze not in seen and bool(solve(maze, "bfs").path) != (kind == SHUT):
                seen.add(maze)
                yield kind, maze
                break


def one_like(template: Template, kind: str, dice: Random) -> Maze:
    free = list(template.spans)
    if kind == ROOM:
        walls = dice.sample(free, int(len(free) * dice.choice(OBSTACLES)))
    else:
        walls = carved_walls(template, MANY if kind == MANY_LOOPS else 0, dice)
        walls = dice.sample(walls, len(walls))[0 if kind == CORRIDORS else FEW :]
    maze = with_squares(template.maze, free, OPEN)
    if MUD in template.spellings:
        maze = with_squares(maze, dice.sample(free, int(len(free) * dice.choice(MUDDY))), MUD)
    maze = with_squares(maze, walls, WALL)
    while kind == SHUT and (way := template.spans.keys() & solve(maze, "bfs").path.indices):
        maze = with_squares(maze, [dice.choice(sorted(way))], WALL)
    return maze


def carved_walls(template: Template, loops: int, dice: Random) -> list[int]:
    """Return the walls of a generated maze, stretched over all that is inside any outer wall."""
    maze, margin = template.maze, template.margin
    rows, cols = (stretched(side - 2 * margin, dice) for side in (maze.rows, maze.cols))
    height, width = max(5, rows[-1] + 2), max(5, cols[-1] + 2)  # the least that has a wall inside
    carved = generate(height, width, "backtracker", loops, dice.getrandbits(32))
    starts = [(maze.index((at, 0)), carved.index((row, 0))) for at, row in enumerate(rows, margin)]
    squares = product(starts, enumerate(cols, margin))
    walls = (to + at for (to, row), (at, col) in squares if carved.squares[row + col] == WALL)
    return [index for index in walls if index in template.spans]


def stretched(count: int, dice: Random) -> list[int]:
    """Return `count` rows or cols of a generated maze. It has an odd number, so one may repeat."""
    lines = list(range(1, count + count % 2))
    if count % 2 == 0:
        lines.append(dice.choice(lines[1::2] or [1]))  # a line of walls, with its doors
    return sorted(lines)
