"""Judging a list of cells as a path through a maze, and finding the searches that give it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import permutations
from typing import Literal, NamedTuple

from ...maze import EXIT, WALL, Cell, Maze
from ...solver.solve import COMPASS, SOLVERS, solve

Reason = Literal["wall", "jump", "diagonal", "outside", "stops short", "passes the exit"]


class Fault(NamedTuple):
    move: int  # from 1
    cell: Cell  # where that move goes; for a path that stops short, where it stops
    reason: Reason


class Match(NamedTuple):
    solver: str
    order: str | None  # None for a solver that takes none


class Judge:
    """It keeps what it has worked out about its maze, for the next path."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.is_exit = maze, maze.is_exit
        self._orders_by_path: dict[str, dict[bytes, list[str | None]]] = {}

    @cached_property
    def fewest_moves(self) -> int | None:
        return solve(self.maze, "bfs").moves

    def first_fault(self, path: Sequence[Cell]) -> Fault | None:
        """Return what is first wrong with `path`, whose first cell is the entrance."""
        maze, squares, stride = self.maze, self.maze.squares, self.maze.stride
        reached_exit = 0  # the move that first did
        for move in range(1, len(path)):
            (last_row, last_col), (row, col) = path[move - 1], path[move]
            down, across = abs(row - last_row), abs(col - last_col)
            if not (0 <= row < maze.rows and 0 <= col < maze.cols):
                return Fault(move, path[move], "outside")
            if down + across != 1:
                return Fault(move, path[move], "diagonal" if down == across == 1 else "jump")
            square = squares[(row + 1) * stride + col + 1]  # `maze.index`, less the call
            if square == WALL:
                return Fault(move, path[move], "wall")
            if square == EXIT and not reached_exit:
                reached_exit = move
        if maze.is_exit(path[-1]):
            return None
        if reached_exit:
            return Fault(reached_exit + 1, path[reached_exit + 1], "passes the exit")
        return Fault(len(path), path[-1], "stops short")

    def matches(self, path: Sequence[Cell]) -> list[Match]:
        """Return each solver and order that gives exactly this valid path."""
        key = self.maze.cells(map(self.maze.index, path)).indices.tobytes()
        is_shortest = len(path) - 1 == self.fewest_moves
        return [
            Match(name, order)
            for name, solver in SOLVERS.items()
            if is_shortest or not solver.finds_shortest
            for order in self.orders_by_path(name).get(key, [])
        ]

    def orders_by_path(self, name: str) -> dict[bytes, list[str | None]]:
        """Return each path that a solver can find, as indices, with the orders that lead to it."""
        if name not in self._orders_by_path:
            found: dict[bytes, list[str | None]] = {}
            for order in orders_of(name):
                solution = solve(self.maze, name, order)
                if solution.status == "solved":
                    found.setdefault(solution.path.indices.tobytes(), []).append(order)
            self._orders_by_path[name] = found
        return self._orders_by_path[name]

    def path_through(self, cells: set[Cell]) -> list[Cell] | None:
        """Return a solver's path that is made of just these cells, if there is one."""
        size = len(cells) * self.maze.exits.indices.itemsize
        for name in SOLVERS:
            for indices in self.orders_by_path(name):
                if len(indices) == size:
                    path = list(self.maze.cells(memoryview(indices).cast("i")))
                    if cells.issuperset(path):
                        return path
        return None


def orders_of(name: str) -> list[str | None]:
    """Return every order that a solver can take, its own first."""
    solver = SOLVERS[name]
    if not solver.takes_order:
        return [None]
    others = ("".join(order) for order in permutations(COMPASS))
    return list(dict.fromkeys([solver.order, *others]))
