"""What all the mazes on which a program fails have, and none of the others has.

Such a trait often names the bug: a program that fails just where every path goes north probably
never goes north. The report states the fact, and leaves the cause to the student.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from ...maze import WALL, Maze
from ...solver.solve import COMPASS, DIRECTION_NAMES, solve
from .variations import has_a_way_out, loops_in

LEAST_MAZES = 3  # that fail, and that do not. Fewer could share a trait by chance


class Trait(NamedTuple):
    words: str  # that can follow "mazes"
    holds_for: Callable[[Maze], bool]


def shared_trait(
    failing: list[Maze], passing: list[Maze], margin: int, wants_the_shortest: bool
) -> str | None:
    """Return a sentence on what tells the failing mazes from the passing ones, if anything does.

    `margin` is the thickness of the outer wall.
    """
    with_a_way_out = list(filter(has_a_way_out, failing))
    if with_a_way_out:  # what it does with no way out is another matter
        failing, passing = with_a_way_out, list(filter(has_a_way_out, passing))
        traits = list(traits_of_a_way_out(failing[0], margin, wants_the_shortest))
        others = f"the other {len(passing)} that have a way out"
    else:
        traits = [Trait("with no way out", lambda maze: not has_a_way_out(maze))]
        others = f"the other {len(passing)}"
    if min(len(failing), len(passing)) < LEAST_MAZES:
        return None
    for words, holds_for in traits:
        if all(map(holds_for, failing)) and not any(map(holds_for, passing)):
            return f"It fails on all {len(failing)} mazes {words}, and on none of {others}."
    return None


def traits_of_a_way_out(sample: Maze, margin: int, wants_the_shortest: bool) -> Iterator[Trait]:
    """Yield the traits to try, for mazes with the size and the ends of `sample`."""
    yield Trait("with a loop", lambda maze: loops_in(maze) > 0)

    def is_needed(maze: Maze, directions: str, closed: Collection[int]) -> bool:
        """Return whether no path that the task accepts is left, with only these moves and cells."""
        moves = fewest_moves(maze, directions, closed)
        return moves is None or (wants_the_shortest and moves != solve(maze, "bfs").moves)

    every_path = f"in which every {'shortest path' if wants_the_shortest else 'path'}"
    for letter in COMPASS:
        without_it = partial(is_needed, directions=COMPASS.replace(letter, ""), closed=())
        yield Trait(f"{every_path} goes {DIRECTION_NAMES[letter]}", without_it)
    for name, edge in edges_of(sample, margin).items():
        without_it = partial(is_needed, directions=COMPASS, closed=edge)
        yield Trait(f"{every_path} enters {name}", without_it)


def edges_of(maze: Maze, margin: int) -> dict[str, set[int]]:
    """Return the squares of the first and last row and col inside the outer wall, less the ends."""
    rows, cols = range(margin, maze.rows - margin), range(margin, maze.cols - margin)
    edges = {f"row {row}": [(row, col) for col in cols] for row in (rows[0], rows[-1])}
    edges |= {f"col {col}": [(row, col) for row in rows] for col in (cols[0], cols[-1])}
    ends = {maze.entrance, *maze.exits}
    return {name: set(map(maze.index, set(cells) - ends)) for name, cells in edges.items()}


def fewest_moves(maze: Maze, directions: str, closed: Collection[int]) -> int | None:
    """Search breadth first, in only these directions, and round the `closed` squares."""
    offsets = maze.offsets(directions)
    exits = set(map(maze.index, maze.exits))
    moves_to = {maze.start: 0}
    queue = deque([maze.start])
    while queue:
        square = queue.popleft()
        if square in exits:
            return moves_to[square]
        for offset in offsets:
            beside = square + offset
            if maze.squares[beside] < WALL and beside not in moves_to and beside not in closed:
                moves_to[beside] = moves_to[square] + 1
                queue.append(beside)
    return None
