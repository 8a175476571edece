"""Judging cells as a path through a maze, and finding the searches that give it."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from ....maze import Cell, Cells, Maze
from ....solver.scans import cost_of
from ....solver.solve import (
    DEFAULT_SOLVER,
    ORDERS,
    SOLVERS,
    Outcome,
    solve,
    spelled,
)
from ..cells import closing_move, moves_apart

Break = Literal["wall", "jump", "diagonal", "outside", "stops short", "passes the exit", "loop"]
FaultCode = Literal[Break, "not shortest", "not cheapest"]


class Fault(NamedTuple):
    """The first move at which a path goes wrong."""

    move: int  # from 1
    cell: Cell  # where that move goes; for a path that stops short, where it stops
    reason: FaultCode  # a code, whereas a verdict's reason is a sentence


class Method(NamedTuple):
    """A way to search: a solver, and the order in which it tries the neighbours."""

    solver: str
    order: str | None  # None for a solver that takes none


class Judge:
    """A maze, and the solver that says what the assignment is.

    It keeps what it has worked out about its maze, for the next text.
    """

    def __init__(self, maze: Maze, solver: str = DEFAULT_SOLVER, order: str | None = None) -> None:
        self.maze = maze
        self.solver = SOLVERS[solver]
        order = spelled(order or self.solver.order) if self.solver.takes_order else None
        self.in_use = Method(solver, order)
        self._paths: dict[Method, bytes] = {}

    @cached_property
    def best(self) -> Outcome:
        """A shortest path. Its least cost takes a second search only where there is mud."""
        return Outcome(solve(self.maze, "bfs"))

    @property
    def fewest_moves(self) -> int | None:
        """Those of a shortest path, or None if the maze has no way out."""
        return self.best.truth.moves

    def first_fault(self, path: Sequence[Cell]) -> Fault | None:
        """Return what is first wrong with `path`, whose first cell is the entrance."""
        maze = self.maze
        is_finished = maze.is_exit(path[-1])
        loop = None if is_finished else closing_move(path)
        at_exit = 0  # the move that first reached one
        for move, (before, cell) in enumerate(pairwise(path), 1):
            if not maze.holds(cell):
                return Fault(move, cell, "outside")
            if moves_apart(before, cell) != 1:
                is_diagonal = abs(before[0] - cell[0]) == abs(before[1] - cell[1]) == 1
                return Fault(move, cell, "diagonal" if is_diagonal else "jump")
            if maze.is_wall(cell):
                return Fault(move, cell, "wall")
            if not is_finished and not at_exit and maze.is_exit(cell):
                at_exit = move
            if move == loop and not at_exit:
                return Fault(move, cell, "loop")
        if at_exit:
            return Fault(at_exit + 1, path[at_exit + 1], "passes the exit")
        return None if is_finished else Fault(len(path), path[-1], "stops short")

    def best_from(self, cell: Cell) -> Cells:
        """Return a way from `cell` to an exit that is as good as the solver promises."""
        if self.maze.is_exit(cell):
            return self.maze.cells([self.maze.index(cell)])
        return solve(Maze.on(self.maze, cell), self.in_use.solver).path

    def first_detour(self, path: Cells) -> Fault:
        """Return the move by which a path that is not the best first loses its way."""
        is_by_cost = self.solver.finds_cheapest

        def best_after(move: int) -> int:
            halves = path[: move + 1], self.best_from(path[move])
            return sum(cost_of(self.maze, half) if is_by_cost else len(half) for half in halves)

        move = bisect_right(range(len(path)), best_after(0), key=best_after)
        return Fault(move, path[move], "not cheapest" if is_by_cost else "not shortest")

    @cached_property
    def searches(self) -> list[Method]:
        """Each solver in each order that it can take, its own first."""
        searches: list[Method] = []
        for name, solver in SOLVERS.items():
            own = dict.fromkeys([solver.order, *ORDERS]) if solver.takes_order else [None]
            searches += [Method(name, order) for order in own]
        return searches

    def path_of(self, search: Method) -> bytes:
        """Return the indices of the path that a search finds, or nothing if it finds none."""
        if search not in self._paths:
            solution = solve(self.maze, *search)
            is_solved = solution.status == "solved"
            self._paths[search] = solution.path.indices.tobytes() if is_solved else b""
        return self._paths[search]

    def matches(self, path: Cells) -> list[Method]:
        """Return each search that gives exactly this right path."""
        wanted = path.indices.tobytes()
        matches: list[Method] = []
        is_shortest = len(path) - 1 == self.fewest_moves
        is_cheapest = cost_of(self.maze, path) == self.best.least_cost
        for search in self.searches:
            solver = SOLVERS[search.solver]
            # Backtracking can take very long, and finds no other path than the stack search.
            is_hopeless = solver.clears_marks and ("stack", search.order) not in matches
            is_hopeless |= not solver.would_take(is_shortest, is_cheapest)
            if not is_hopeless and self.path_of(search) == wanted:
                matches.append(search)
        return matches

    def path_through(self, cells: set[Cell]) -> list[Cell]:
        """Return a search's path that has just these cells between its ends, if there is one."""
        for search in self.searches:
            if not SOLVERS[search.solver].clears_marks:
                indices = memoryview(self.path_of(search)).cast("i")
                if len(indices) == len(cells) + 2 and cells == set(self.maze.cells(indices[1:-1])):
                    return list(self.maze.cells(indices))
        return []

    def rank(self, search: Method) -> tuple[bool, bool, bool]:
        """Return how fit a search is to be named: the one in use, then a solver's own order."""
        has_its_own_order = search.order in (None, SOLVERS[search.solver].order)
        return search == self.in_use, search.solver == self.in_use.solver, has_its_own_order
