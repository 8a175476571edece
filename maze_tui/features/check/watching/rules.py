"""Following a program's run by the rule of a search: take a waiting cell of the lowest priority.

Any tie will do. For `bfs` the priority is the number of moves, so a run may take each level of the
maze in any order.
"""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from ....maze import MUD_COST, Cell, Maze
from ....solver.solve import Solver
from ..cells import cells_around
from ..judging.traces import Trace

# Which waiting cell a search must take to keep its promise.
Discipline = Literal["oldest", "lowest g", "lowest f"]

ROUNDING = 1e-6  # two priorities that differ by less are a tie


class Rule(NamedTuple):
    """How a search ranks its waiting cells: by g, the cost so far, plus an estimate h."""

    estimate: Callable[[int, int], float] = lambda down, across: 0
    mud_cost: int = MUD_COST
    improves: bool = True  # whether a cheaper way to a waiting cell lowers its g

    def h(self, maze: Maze, cell: Cell) -> float:
        """Return the estimate from a cell to the box that holds the exits."""
        top, left, bottom, right = maze.exit_box
        row, col = cell
        return self.estimate(max(0, top - row, row - bottom), max(0, left - col, col - right))


MANHATTAN = Rule(lambda down, across: down + across)
USUAL_FOR_ASTAR = [MANHATTAN, Rule(math.hypot), Rule(max), Rule()]


class Take(NamedTuple):
    """A step at which a run takes a cell, beside the cell that the rule would take."""

    step: int  # from 1
    cell: Cell
    g: int
    f: float
    due: Cell  # a waiting cell of the lowest priority
    lowest: float
    lowered: dict[Cell, int]  # the new g of the cells beside it


def followed(trace: Trace, rule: Rule, to_the_end: bool = False) -> Iterator[Take]:
    """Yield each cell that a run takes, as long as it is one that a search could have reached."""
    maze = trace.judge.maze
    taken: set[Cell] = set()
    g: dict[Cell, int] = {maze.entrance: 0}
    waiting: list[tuple[float, Cell]] = []
    for step, cell in [(0, maze.entrance), *trace.takes]:  # it need not print how it starts
        if cell not in g or not (to_the_end or step <= len(trace.until_the_exit)):
            return
        while waiting and waiting[0][1] in taken:
            heappop(waiting)
        f = g[cell] + rule.h(maze, cell)
        lowest, due = waiting[0] if waiting and cell not in taken else (f, cell)
        taken.add(cell)
        lowered = {}
        for other in cells_around(cell):
            cost = g[cell] + (rule.mud_cost if maze.is_mud(other) else 1)
            is_better = other not in g or (rule.improves and cost < g[other])
            if is_better and not maze.is_wall(other):
                g[other] = lowered[other] = cost
                heappush(waiting, (cost + rule.h(maze, other), other))
        yield Take(step, cell, g[cell], f, due, lowest, lowered)


def first_breach(trace: Trace, rule: Rule) -> Take | None:
    """Return the first step that takes a cell while one of a lower priority waits."""
    return next((take for take in followed(trace, rule) if take.f > take.lowest + ROUNDING), None)


def discipline_of(solver: Solver) -> Discipline | None:
    """Return None if it promises nothing, or keeps its promise in some other way."""
    if solver.finds_cheapest and solver.priority:
        return "lowest f" if "h" in solver.priority.formula else "lowest g"
    if solver.finds_shortest and solver.container == "queue":
        return "oldest"
    return None


def rule_of(trace: Trace) -> Rule:
    """Return the rule of the solver in use. For `astar`, the usual estimate that fits longest."""
    solver = trace.judge.solver
    if discipline_of(solver) != "lowest f":
        return Rule(mud_cost=MUD_COST if solver.finds_cheapest else 1)
    breaches = {rule: first_breach(trace, rule) for rule in USUAL_FOR_ASTAR}
    kept = {rule: breach.step if breach else math.inf for rule, breach in breaches.items()}
    return max(kept, key=kept.__getitem__)
