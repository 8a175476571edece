"""Every path, one at a time, in the order in which `backtrack` would come to them."""

from collections.abc import Iterator

from ...maze import Cells, Maze
from ..orders import parse_order, spelled
from ..table import SOLVERS, solve
from .branches import next_path

BACKTRACK_ORDER = SOLVERS["backtrack"].order


def path_after(maze: Maze, path: Cells, order: str) -> Cells | None:
    """Return the path after `path`. With the order reversed, that is the one before it."""
    following = next_path(maze, spelled(order), path.indices)
    return None if following is None else Cells(following, maze.stride)


def all_paths(maze: Maze, order: str | None = None) -> Iterator[Cells]:
    """Yield each path that repeats no cell and ends at the first exit that it reaches."""
    order = parse_order(order or BACKTRACK_ORDER)
    path: Cells | None = solve(maze, "stack", order).path
    while path:
        yield path
        path = path_after(maze, path, order)
