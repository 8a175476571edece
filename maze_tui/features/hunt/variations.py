"""Other walls for a student's maze, of the kinds in which the usual bugs show."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from ...maze import MUD, OPEN, WALL, Maze
from ...solver.solve import solve
from ..generate.recipes import generate
from .template import Template

CORRIDORS = "winding corridors"
SHUT = "no way out"
FEW_LOOPS = "a few loops"
ROOM = "open rooms"
MANY_LOOPS = "many loops"
KINDS = [CORRIDORS, SHUT, FEW_LOOPS, ROOM, MANY_LOOPS]  # first, those that any search does quickly

TRIES = 5  # for each maze that is wanted: one may repeat, or not join the ends
WALLS_OPENED = 3  # in corridors, to make a few loops
DOORS_OPENED = 40  # per cent, to make many
MOST_LOOPS = 6  # that still count as few. Each may double the work of backtracking
SMALLEST_SIDE = 5  # of a generated maze that has a wall inside
OBSTACLES = 0, 0.1, 0.2, 0.3  # shares of a room's squares
MUDDY = 0.1, 0.3, 0.5  # shares of the squares, in a file that has mud


def with_squares(maze: Maze, indices: Iterable[int], square: int) -> Maze:
    squares = bytearray(maze.squares)
    for index in indices:
        squares[index] = square
    return replace(maze, squares=bytes(squares))


def has_a_way_out(maze: Maze) -> bool:
    return solve(maze, "bfs").status == "solved"


def has_few_loops(maze: Maze) -> bool:
    """Return whether even backtracking is quick on a maze."""
    return loops_in(maze) <= MOST_LOOPS


def loops_in(maze: Maze) -> int:
    """Count the loops in the part that the entrance leads to."""
    reached = {maze.start}
    waiting = [maze.start]
    moves = 0  # between reached cells; each pair of neighbours gives one each way
    offsets = maze.offsets()
    while waiting:
        cell = waiting.pop()
        for offset in offsets:
            if maze.squares[cell + offset] < WALL:
                moves += 1
                if cell + offset not in reached:
                    reached.add(cell + offset)
                    waiting.append(cell + offset)
    # A tree has one pair fewer than it has cells, and each further pair closes a loop.
    return moves // 2 - (len(reached) - 1)


def variations(template: Template, seed: int, count: int) -> Iterator[tuple[str, Maze]]:
    """Yield up to `count` different mazes, each after its kind. A tiny maze has fewer.

    The first is the student's own with its exit sealed, so that only its answer differs.
    """
    dice = Random(seed)
    seen = {template.maze}
    sealed = shut(template, template.maze, choose=lambda way: way[-1])
    if sealed not in seen and not has_a_way_out(sealed):
        seen.add(sealed)
        yield SHUT, sealed
        count -= 1
    for kind in islice(cycle(KINDS), count):
        for _ in range(TRIES):
            maze = one_like(template, kind, dice)
            if maze not in seen and has_a_way_out(maze) != (kind == SHUT):
                seen.add(maze)
                yield kind, maze
                break


def one_like(template: Template, kind: str, dice: Random) -> Maze:
    free = list(template.spans)
    if kind == ROOM:
        walls = dice.sample(free, int(len(free) * dice.choice(OBSTACLES)))
    else:
        walls = carved_walls(template, DOORS_OPENED if kind == MANY_LOOPS else 0, dice)
        if kind != CORRIDORS:
            walls = dice.sample(walls, max(0, len(walls) - WALLS_OPENED))
    maze = with_squares(template.maze, free, OPEN)
    if MUD in template.spellings:
        maze = with_squares(maze, dice.sample(free, int(len(free) * dice.choice(MUDDY))), MUD)
    maze = with_squares(maze, [*walls, *template.beside_a_gap], WALL)
    return shut(template, maze, dice.choice) if kind == SHUT else maze


def shut(template: Template, maze: Maze, choose: Callable[[list[int]], int]) -> Maze:
    """Build a wall across each way out, on the one of its squares that `choose` picks."""
    while way := [index for index in solve(maze, "bfs").path.indices if index in template.spans]:
        maze = with_squares(maze, [choose(way)], WALL)
    return maze


def carved_walls(template: Template, loops: int, dice: Random) -> list[int]:
    """Return the walls of a generated maze, stretched over all that is inside any outer wall."""
    maze = template.maze
    margin = template.margin
    rows = stretched(maze.rows - 2 * margin, dice)
    cols = stretched(maze.cols - 2 * margin, dice)
    height = max(SMALLEST_SIDE, rows[-1] + 2)
    width = max(SMALLEST_SIDE, cols[-1] + 2)
    carved = generate(height, width, "backtracker", loops, dice.getrandbits(32))
    walls = []
    for row, carved_row in enumerate(rows, margin):
        start = maze.index((row, 0))
        carved_start = carved.index((carved_row, 0))
        for col, carved_col in enumerate(cols, margin):
            if carved.squares[carved_start + carved_col] == WALL and start + col in template.spans:
                walls.append(start + col)
    return walls


def stretched(count: int, dice: Random) -> list[int]:
    """Return `count` rows or cols of a generated maze. It has an odd number, so one may repeat."""
    lines = list(range(1, count + count % 2))
    if count % 2 == 0:
        lines.append(dice.choice(lines[1::2] or [1]))  # a line of walls, with its doors
    return sorted(lines)
