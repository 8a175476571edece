"""The table of solvers, and `solve`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .._native.buffers import integers
from ..errors import MazeError
from ..maze import Cells, Maze
from . import searches
from .board import marks_of
from .orders import letters_of, parse_order, spelled
from .replay import waiting
from .replay.scans import directions_along


class Solver(NamedTuple):
    """All that the app knows about a solver. What it says about one is in `render/wording.py`."""

    search: searches.Search
    order: str  # its own
    list_waiting: waiting.Lister  # how a replay lists its stack, its queue or its walk
    takes_order: bool = True  # whether the user may choose another
    has_frontier: bool = False  # it takes a waiting cell, and then adds that cell's neighbours
    counts_backtracks: bool = False
    clears_marks: bool = False  # a cell that leaves loses its mark
    finds_shortest: bool = False


SOLVERS = {
    "stack": Solver(searches.stack_search, "ESWN", waiting.path, counts_backtracks=True),
    "backtrack": Solver(
        searches.backtracking, "NESW", waiting.path, counts_backtracks=True, clears_marks=True
    ),
    "down-right": Solver(
        searches.down_or_right, "SE", waiting.walk, takes_order=False, counts_backtracks=True
    ),
    "bfs": Solver(
        searches.breadth_first, "ESWN", waiting.queue, has_frontier=True, finds_shortest=True
    ),
    "astar": Solver(searches.a_star, "ESWN", waiting.best, has_frontier=True, finds_shortest=True),
    "dfs": Solver(searches.depth_first, "ESWN", waiting.stack, has_frontier=True),
    "wall-follower": Solver(searches.follow_wall, "NESW", waiting.walk, takes_order=False),
}
DEFAULT_SOLVER = "stack"


@dataclass(frozen=True)
class Solution:
    """What one solver made of one maze."""

    maze: Maze = field(repr=False)
    solver: str
    order: str  # in the letters that the user chose
    status: searches.Status
    path: Cells = field(repr=False)
    visited: int
    backtracks: int | None
    expanded: int | None
    step_count: int = field(repr=False)
    _scratch: bytearray = field(repr=False)

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    @property
    def directions(self) -> str:
        """A letter for each move of the path."""
        letters = bytes.maketrans(bytes(range(4)), letters_of(self.order).encode())
        return directions_along(self.path.indices, self.maze.stride).translate(letters).decode()

    def marks(self) -> bytearray:
        """Return marks that show each cell that the search reached as DONE."""
        return marks_of(self._scratch)

    def steps(self) -> memoryview:
        """Return the log of the search. It runs again, so that a plain solve pays for no log."""
        steps = integers(self.step_count, "I")
        searches.run(SOLVERS[self.solver].search, self.maze, spelled(self.order), steps)
        return steps


def solve(maze: Maze, solver: str = DEFAULT_SOLVER, order: str | None = None) -> Solution:
    """Return what `solver` finds, trying neighbours in `order` or else in its own."""
    if solver not in SOLVERS:
        raise MazeError(f"there is no solver '{solver}': choose from {', '.join(SOLVERS)}")
    record = SOLVERS[solver]
    order = parse_order(order) if order else record.order
    if not record.takes_order:  # then only the letters count
        order = spelled(record.order, letters_of(order))
    result = searches.run(record.search, maze, spelled(order))
    return Solution(
        maze,
        solver,
        order,
        result.status,
        Cells(result.path, maze.stride),
        visited=result.joins,
        backtracks=result.leaves if record.counts_backtracks else None,
        expanded=result.leaves if record.has_frontier else None,
        step_count=result.step_count,
        _scratch=result.scratch,
    )
