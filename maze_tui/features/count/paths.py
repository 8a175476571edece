"""All the paths of a maze: counted, exactly or as a true lower bound, and listed one at a time."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ...maze import MUD, OPEN, Cells, Maze
from ...progress import Progress, no_progress
from ...render.messages import capitalised, plural
from ...render.plain import json_object, path_line
from ...solver.solve import SOLVERS, parse_order, solve, spelled
from ...ui.session import Session
from .floods import Graph, around, junction_graph, next_path
from .frontier import Budget, OverBudgetError, best_order, count_in_order

BUDGET = 20_000_000
EXACT_SHARE = 0.7  # of the budget; the rest goes to the lower bound
COST_PER_JUNCTION = 60
COST_PER_CELL = 8  # of a band
SQUARES_PER_UNIT = 100  # copied for each band
FIRST_BAND = 1000  # cells beside the path, at most
LONGEST_IN_FULL = 10**27  # a number that still fits in a line
MOST_JSON_DIGITS = 4300  # Python's own reader refuses a longer integer
BACKTRACK_ORDER = SOLVERS["backtrack"].order  # paths are listed as that solver would come to them


class PathCount(NamedTuple):
    """How many paths a maze has, or a lower bound where counting them all would take too long."""

    paths: int
    exact: bool  # if not, there are at least this many

    def __repr__(self) -> str:
        return f"PathCount(paths={self.digits}, exact={self.exact})"

    @property
    def digits(self) -> str:
        return str(Decimal(self.paths))  # unlike int, it prints any number of digits


def count_paths(maze: Maze, *, budget: int = BUDGET, progress: Progress = no_progress) -> PathCount:
    """Return the number of paths that repeat no cell and end at the first exit that they reach."""
    maze = replace(maze, squares=maze.squares.replace(bytes([MUD]), bytes([OPEN])))
    share = EXACT_SHARE
    with suppress(OverBudgetError):
        attempt = Budget(int(budget * share), lambda done: progress(done * share))
        return PathCount(count_exactly(maze, attempt)[0], exact=True)
    rest = Budget(int(budget * (1 - share)), lambda done: progress(share + done * (1 - share)))
    return PathCount(lower_bound(maze, rest), exact=False)


def lower_bound(maze: Maze, budget: Budget) -> int:
    """Return the exact count for the widest band around a shortest path that the budget allows."""
    path = solve(maze, "bfs").path.indices
    paths = 1
    extra = min(len(path), FIRST_BAND)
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
    order = best_order(graph, ends, maze.stride, budget)
    return count_in_order(graph, order, ends, budget), cells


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


def big_number(number: int) -> str:
    """Return a number in full, or if it is huge its first digits, never rounded up."""
    if number < LONGEST_IN_FULL:
        return f"{number:,}"
    dropped = int(math.log10(number)) - 5  # the logarithm may be out by one, so keep a few spare
    digits = str(number // 10**dropped)
    return f"{digits[0]}.{digits[1:4]} × 10^{dropped + len(digits) - 1}"


def path_total(count: PathCount) -> str:
    number = big_number(count.paths)
    if not count.exact:
        return f"at least {number}"
    return number if count.paths < LONGEST_IN_FULL else f"about {number}"


def count_with_progress(session: Session) -> PathCount:
    with session.terminal.working("Counting paths") as progress:
        return count_paths(session.maze, progress=progress)


def count_in_words(count: PathCount) -> str:
    sentence = f"{path_total(count)} {plural('path', count.paths)} from the entrance to an exit"
    excuse = "" if count.exact else "; an exact count is out of reach"
    return capitalised(f"{sentence}{excuse}.")


def show_count(session: Session) -> None:
    session.terminal.say(count_in_words(count_with_progress(session)))


def show_count_as_json(session: Session) -> None:
    count = count_with_progress(session)
    digits = count.digits
    paths = count.paths if len(digits) <= MOST_JSON_DIGITS else None
    session.terminal.write(json_object({"paths": paths, "exact": count.exact, "digits": digits}))


def show_paths(session: Session) -> None:
    path = None
    for path in all_paths(session.maze, session.order):
        session.terminal.write(path_line(path))
    if path is None:
        session.terminal.note("The maze has no path.")
