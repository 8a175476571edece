"""Other walls for a student's maze, of the kinds in which the usual bugs show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ...maze import MUD, OPEN, WALL, Maze
from ...solver.solve import solve
from ..generate.recipes import generate
from .template import Template

CORRIDORS, LOOPS, ROOM, SHUT = "winding corridors", "loops", "open rooms", "no way out"
TRIES = 5  # for each maze that is wanted: one may repeat, or not join the ends
FEW = 3  # walls that are opened in corridors, to give them loops
MANY_LOOPS = 40  # per cent
OBSTACLES = 0, 0.1, 0.2, 0.3  # shares of a room
MUDDY = 0.1, 0.3, 0.5  # shares of the floor


class Variation(NamedTuple):
    kind: str
    maze: Maze
    has_few_loops: bool  # so that even backtracking is quick


def with_squares(maze: Maze, indices: Iterable[int], square: int) -> Maze:
    squares = bytearray(maze.squares)
    for index in indices:
        squares[index] = square
    return replace(maze, squares=bytes(squares))


def variations(template: Template, seed: int, count: int) -> Iterator[Variation]:
    """Yield up to `count` different mazes, the kinds in turn. A tiny maze has fewer."""
    dice, seen = Random(seed), {template.maze.squares}
    for kind in islice(cycle([CORRIDORS, LOOPS, SHUT, ROOM, CORRIDORS]), count):
        for _ in range(TRIES):
            variation = one_like(template, kind, dice)
            has_path = solve(variation.maze, "bfs").status == "solved"
            if variation.maze.squares not in seen and has_path == (kind != SHUT):
                seen.add(variation.maze.squares)
                yield variation
                break


def one_like(template: Template, kind: str, dice: Random) -> Variation:
    free = list(template.spans)
    has_few_loops = kind in (CORRIDORS, SHUT) or (kind == LOOPS and dice.random() < 0.5)
    if kind == ROOM:
        walls = dice.sample(free, int(len(free) * dice.choice(OBSTACLES)))
    else:
        walls = carved_walls(template, 0 if has_few_loops else MANY_LOOPS, dice)
        for _ in range(0 if kind == CORRIDORS else min(FEW, len(walls))):
            walls.pop(dice.randrange(len(walls)))
    maze = with_squares(template.maze, free, OPEN)
    if MUD in template.spellings:
        maze = with_squares(maze, dice.sample(free, int(len(free) * dice.choice(MUDDY))), MUD)
    maze = with_squares(maze, walls, WALL)
    while kind == SHUT and (
        way := [at for at in solve(maze, "bfs").path.indices if at in template.spans]
    ):
        maze = with_squares(maze, [dice.choice(way)], WALL)
    return Variation(kind, maze, has_few_loops)


def carved_walls(template: Template, loops: int, dice: Random) -> list[int]:
    """Return the walls of a generated maze, stretched over all that is inside any outer wall."""
    maze, margin = template.maze, int(template.is_walled)
    rows, cols = (stretched(side - 2 * margin, dice) for side in (maze.rows, maze.cols))
    height, width = max(5, rows[-1] + 2), max(5, cols[-1] + 2)  # the least that has a wall inside
    carved = generate(height, width, "backtracker", loops, dice.getrandbits(32))
    walls = []
    for row, carved_row in enumerate(rows, margin):
        start, carved_start = maze.index((row, margin)), carved.index((carved_row, 0))
        walls += [
            start + at for at, col in enumerate(cols) if carved.squares[carved_start + col] == WALL
        ]
    return [index for index in walls if index in template.spans]


def stretched(count: int, dice: Random) -> list[int]:
    """Return `count` rows or cols of a generated maze. It has an odd number, so one may repeat."""
    lines = list(range(1, count + count % 2))
    if count % 2 == 0:
        lines.append(dice.choice(lines[1::2] or [1]))  # a line of walls, with its doors
    return sorted(lines)
