"""How many paths a maze has: exactly where the budget allows, and else a true lower bound."""

from contextlib import suppress
from typing import NamedTuple

from ..._native.buffers import Progress, no_progress
from ...maze import Maze
from ..table import solve
from .budget import Budget, OverBudgetError
from .junctions import Graph, around, junction_graph
from .simpath import count_in_order
from .sweeps import best_order

BUDGET = 20_000_000
EXACT_SHARE = 0.7  # of the budget; the rest goes to the lower bound
COST_PER_JUNCTION = 60
COST_PER_CELL = 8  # of a band
SQUARES_PER_UNIT = 100  # copied for each band
FIRST_BAND = 1000  # cells beside the path, at most


class PathCount(NamedTuple):
    paths: int
    exact: bool  # if not, there are at least this many

    def __repr__(self) -> str:
        return f"PathCount(paths={self.digits}, exact={self.exact})"

    @property
    def digits(self) -> str:
        from decimal import Decimal  # unlike int, it prints any number of digits

        return str(Decimal(self.paths))


def count_paths(maze: Maze, *, budget: int = BUDGET, progress: Progress = no_progress) -> PathCount:
    """Return the number of paths that repeat no cell and end at the first exit that they reach."""
    share = EXACT_SHARE
    with suppress(OverBudgetError):
        attempt = Budget(int(budget * share), lambda done: progress(done * share))
        return PathCount(count_exactly(maze, attempt)[0], exact=True)
    rest = Budget(int(budget * (1 - share)), lambda done: progress(share + done * (1 - share)))
    return PathCount(lower_bound(maze, rest), exact=False)


def lower_bound(maze: Maze, budget: Budget) -> int:
    """Return the exact count for the widest band around a shortest path that the budget allows."""
    path = solve(maze, "bfs").path.indices
    paths, extra = 1, min(len(path), FIRST_BAND)
    with suppress(OverBudgetError):
        while extra < len(maze.squares):
            paths, cells = count_exactly(around(maze, path, extra), budget)
            budget.spend(COST_PER_CELL * (cells + extra) + len(maze.squares) // SQUARES_PER_UNIT)
            extra += extra // 2 + 1
    return paths


def count_exactly(maze: Maze, budget: Budget) -> tuple[int, int]:
    """Return the number of paths, and the number of cells that they use."""
    graph, cells = junction_graph(maze, max(2, budget.left // COST_PER_JUNCTION))
    if graph is None:
        raise OverBudgetError
    budget.spend(COST_PER_JUNCTION * (len(graph) - 2))
    ends = maze.start, maze.exits.indices[0]
    contract(graph, ends)
    if len(graph) == 2:
        return graph[ends[0]].get(ends[1], 0), cells
    return count_in_order(graph, best_order(graph, ends, maze.stride, budget), ends, budget), cells


def contract(graph: Graph, ends: tuple[int, int]) -> None:
    """Replace routes in series by their product and routes in parallel by their sum."""
    pending = list(graph)
    while pending:
        vertex = pending.pop()
        if vertex in graph and vertex not in ends and len(graph[vertex]) == 2:
            (a, to_a), (b, to_b) = graph.pop(vertex).items()
            del graph[a][vertex], graph[b][vertex]
            graph[a][b] = graph[b][a] = graph[a].get(b, 0) + to_a * to_b
            pending += a, b
