"""The table of solvers, and `solve`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from .._native.buffers import integers
from ..errors import MazeError
from ..maze import Cells, Maze
from . import search
from .replay.steps import MAX_REPEATS


class Solver(NamedTuple):
    search: Callable[[Maze, str, search.Log], search.Found]
    keeps: Literal["stack", "walk", "queue", "frontier"]
    order: str
    summary: str

    @property
    def has_order(self) -> bool:
        return len(self.order) == 4

    @property
    def finds_shortest(self) -> bool:
        return self.keeps in ("queue", "frontier")


SOLVERS = {
    "stack": Solver(search.depth_first, "stack", "ESWN", "Dive; pop dead ends"),
    "backtrack": Solver(
        partial(search.depth_first, release=True), "stack", "NESW", "Pop and unmark"
    ),
    "down-right": Solver(search.walk, "walk", "SE", "Down, else right"),
    "bfs": Solver(search.breadth_first, "queue", "ESWN", "Queue: nearest first"),
    "astar": Solver(search.a_star, "frontier", "ESWN", "Lowest g + h first"),
}
DEFAULT_SOLVER = "stack"


@dataclass(frozen=True)
class Solution:
    """What one solver made of one maze."""

    maze: Maze = field(repr=False)
    solver: str
    order: str
    status: search.Status
    path: Cells = field(repr=False)
    visited: int
    backtracks: int | None
    state: bytearray = field(repr=False)  # the search's copy of the squares, as it left them

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    def steps(self) -> memoryview:
        """Return the log of the search. It runs again, so that a plain solve pays for no log."""
        # A cell joins, is improved and leaves at most once, but for the repeats of `backtrack`.
        log = integers(3 * len(self.maze.squares) + 2 * MAX_REPEATS, "q")
        SOLVERS[self.solver].search(self.maze, self.order, log)
        return log[1 : 1 + log[0]]


def parse_order(text: str) -> str:
    """Return an order such as `e, s, w, n` as `ESWN`."""
    order = "".join(text.upper().replace(",", " ").split())
    if sorted(order) != sorted("NESW"):
        raise MazeError(f"an order holds each of N, E, S and W once, which '{text}' does not")
    return order


def solve(maze: Maze, solver: str = DEFAULT_SOLVER, order: str | None = None) -> Solution:
    """Return what `solver` finds, trying neighbours in `order` or else in its own."""
    if solver not in SOLVERS:
        raise MazeError(f"there is no solver '{solver}': choose from {', '.join(SOLVERS)}")
    entry = SOLVERS[solver]
    order = parse_order(order) if order and entry.has_order else entry.order
    status, path, visited, backtracks, state = entry.search(maze, order, None)
    path_cells = Cells(path, maze.stride)
    return Solution(maze, solver, order, status, path_cells, visited, backtracks, state)
