"""The table of solvers, the orders in which they try directions, and `solve`."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import permutations
from typing import Literal, NamedTuple

from .._native.buffers import integers
from ..errors import MazeError
from ..maze import WALL, Cells, Maze
from . import searches
from .board import marks_of
from .scans import cost_of, directions_along
from .searches import Priority, run_search, through_fewest_walls

Container = Literal["stack", "queue", "priority queue", "walk"]

COMPASS = "NESW"
SCREEN = "URDL"  # the same four directions: up, right, down, left
ORDERS = ["".join(order) for order in permutations(COMPASS)]  # in which a search can try them
MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}  # down and across
DIRECTION_NAMES = {"N": "north", "E": "east", "S": "south", "W": "west"}
DIRECTION_NAMES |= {"U": "up", "R": "right", "D": "down", "L": "left"}


def parse_order(text: str) -> str:
    """Return an order such as `e, s, w, n` as `ESWN`, and `u d l r` as `UDLR`."""
    order = "".join(text.upper().replace(",", " ").split())
    if sorted(order) not in (sorted(COMPASS), sorted(SCREEN)):
        advice = "Type each of the four directions once, as in ESWN for east, south, west, north"
        raise MazeError(f"'{text}' is not an order. {advice}")
    return order


def letters_of(order: str) -> str:
    """Return the four letters in which an order is written, clockwise from the top."""
    return SCREEN if order[0] in SCREEN else COMPASS


def spelled(directions: str, letters: str = COMPASS) -> str:
    """Return directions, written in either set of letters, in `letters`."""
    return directions.translate(str.maketrans(COMPASS + SCREEN, letters + letters))


class Solver(NamedTuple):
    """What the app knows about a solver. What it says about one is in `render/pseudocode.py`."""

    search: searches.Search
    order: str  # its own
    container: Container  # in which its cells wait
    has_frontier: bool = False  # it takes a waiting cell, and then adds that cell's neighbours
    takes_order: bool = True  # whether the user may choose another
    counts_backtracks: bool = False
    clears_marks: bool = False  # a cell that leaves loses its mark
    finds_shortest: bool = False
    finds_cheapest: bool = False
    priority: Priority | None = None  # of a best-first search

    @property
    def wants_the_best(self) -> bool:
        return self.finds_shortest or self.finds_cheapest

    def would_take(self, is_shortest: bool, is_cheapest: bool) -> bool:
        """Return whether this solver could end with such a path."""
        if self.finds_cheapest:
            return is_cheapest
        if self.finds_shortest:
            return is_shortest
        return True


def lowest_first(priority: Priority, finds_cheapest: bool = False) -> Solver:
    """Return the row of `SOLVERS` for a best-first search by `priority`."""
    return Solver(
        partial(searches.best_first, priority),
        "ESWN",
        "priority queue",
        has_frontier=True,
        finds_cheapest=finds_cheapest,
        priority=priority,
    )


SOLVERS = {
    "stack": Solver(searches.stack_search, "ESWN", "stack", counts_backtracks=True),
    "backtrack": Solver(
        searches.backtracking, "NESW", "stack", counts_backtracks=True, clears_marks=True
    ),
    "down-right": Solver(
        searches.down_or_right, "SE", "walk", takes_order=False, counts_backtracks=True
    ),
    "bfs": Solver(searches.breadth_first, "ESWN", "queue", has_frontier=True, finds_shortest=True),
    "astar": lowest_first(searches.AStar(), finds_cheapest=True),
    "dfs": Solver(searches.depth_first, "ESWN", "stack", has_frontier=True),
    "wall-follower": Solver(searches.follow_wall, "NESW", "walk", takes_order=False),
    "greedy": lowest_first(searches.Greedy()),
    "dijkstra": lowest_first(searches.Dijkstra(), finds_cheapest=True),
}
OTHER_NAMES = {"a*": "astar", "ucs": "dijkstra"}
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
    backtracks: int | None  # None for a solver that has no such count
    expanded: int | None  # the cells taken from a frontier, if it has one
    step_count: int = field(repr=False)
    _scratch: bytearray = field(repr=False)

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    @cached_property
    def cost(self) -> int | None:
        """What the moves cost, which without mud is their number."""
        return cost_of(self.maze, self.path) if self.path else None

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
        searches.run_search(SOLVERS[self.solver].search, self.maze, spelled(self.order), steps)
        return steps


def usual_rival(solver: str) -> str:
    """Return one of the pair that every lecture on search compares."""
    return "dfs" if solver == "bfs" else "bfs"


def parse_solver(text: str) -> str:
    """Return the key in `SOLVERS` for a name as a user types it."""
    name = OTHER_NAMES.get(text.lower(), text.lower())
    if name not in SOLVERS:
        raise MazeError(f"there is no solver '{text}': choose from {', '.join(SOLVERS)}")
    return name


def solve(maze: Maze, solver: str = DEFAULT_SOLVER, order: str | None = None) -> Solution:
    """Return what `solver` finds, trying neighbours in `order` or else in its own."""
    solver = parse_solver(solver)
    row = SOLVERS[solver]
    order = parse_order(order) if order else row.order
    if not row.takes_order:  # then only the letters count
        order = spelled(row.order, letters_of(order))
    result = searches.run_search(row.search, maze, spelled(order))
    return Solution(
        maze,
        solver,
        order,
        result.status,
        path=Cells(result.path, maze.stride),
        visited=result.joins,
        backtracks=result.leaves if row.counts_backtracks else None,
        expanded=result.leaves if row.has_frontier else None,
        step_count=result.step_count,
        _scratch=result.scratch,
    )


class Outcome:
    """A solution, set against what is true of the maze."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.maze = solution.maze
        solver = SOLVERS[solution.solver]
        is_shortest = solver.finds_shortest or (solver.finds_cheapest and not self.maze.has_mud)
        conclusive = is_shortest or solution.status == "no-path"
        # Either a shortest path, or a search that has been everywhere.
        self.truth = solution if conclusive else solve(self.maze, "bfs")
        self.has_path = self.truth.status == "solved"

    @cached_property
    def least_cost(self) -> int | None:
        """The cost of a cheapest path, or None if there is no path. It may take one more search."""
        if not self.maze.has_mud or not self.has_path:
            return self.truth.moves
        if SOLVERS[self.solution.solver].finds_cheapest:
            return self.solution.cost
        return solve(self.maze, "dijkstra").cost

    @cached_property
    def cells_between_walls(self) -> int:
        """The path's length in a maze of thin walls, whose cells have an odd row and col."""
        return sum(1 for row, col in self.solution.path if row % 2 == 1 and col % 2 == 1)

    @cached_property
    def walls_to_remove(self) -> Cells:
        """A smallest set of walls whose removal opens a path, nearest the entrance first."""
        route = run_search(through_fewest_walls, self.maze, COMPASS).path
        return self.maze.cells(cell for cell in route if self.maze.squares[cell] == WALL)
