"""Choosing the order in which the count visits the junctions, which decides what it costs."""

from collections.abc import Iterable, Iterator

from .budget import Budget, OverBudgetError
from .junctions import Graph

MAX_WIDTH = 40  # no budget could pay for a frontier this wide
GROWTH = 1.9  # about how many times the states multiply with each vertex on the frontier
BRANCHING = 1.3  # a vertex with several edges still to come counts as this many
COST_PER_VERTEX = 40  # of trying one order
SAMPLE_STARTS = 24  # vertices from which growth is tried, beside the ends and the extremes


def best_order(graph: Graph, ends: tuple[int, int], stride: int, budget: Budget) -> list[int]:
    """Return the vertices in the cheapest order found. The search stops when it no longer pays."""
    best: list[int] = []
    lowest, spent = float(budget.left), 0  # the guess errs low, so any dearer order is hopeless
    for candidate in candidates(graph, ends, stride):
        order, cost = appraise(graph, candidate, lowest)
        spent += COST_PER_VERTEX * len(order)
        budget.spend(COST_PER_VERTEX * len(order))
        if len(order) == len(graph):
            best, lowest = order, cost
        if lowest < 2 * spent or spent > budget.left // 4:
            break
    if not best:
        raise OverBudgetError
    return best


def candidates(graph: Graph, ends: tuple[int, int], stride: int) -> Iterator[Iterable[int]]:
    """Yield orders worth trying: sweeps suit rooms, and greedy growth suits winding mazes."""
    by_rows = sorted(graph)
    by_cols = sorted(by_rows, key=lambda vertex: vertex % stride)
    yield from (grow(graph, end) for end in ends)
    yield from (by_rows, by_cols, by_rows[::-1], by_cols[::-1])
    extremes = [by_rows[0], by_rows[-1], by_cols[0], by_cols[-1]]
    firsts = extremes + by_rows[:: len(graph) // SAMPLE_STARTS + 1]
    yield from (grow(graph, first) for first in firsts)


def grow(graph: Graph, first: int) -> Iterator[int]:
    """Yield the vertices from `first` on, each time the one that widens the frontier least."""
    open_edges: dict[int, int] = {}  # for each vertex already yielded
    fringe = {first: None}  # a dict, so that the oldest wins a tie

    def widening(vertex: int) -> tuple[int, int]:
        behind = [open_edges[other] for other in graph[vertex] if other in open_edges]
        joins = 1 if len(behind) < len(graph[vertex]) else 0  # if it has edges still to come
        leave = behind.count(1)  # those for which it is the last neighbour
        return joins - leave, -len(behind)

    while 0 < len(fringe) <= 4 * MAX_WIDTH:
        vertex = min(fringe, key=widening)
        del fringe[vertex]
        close_edges(graph, vertex, open_edges)
        fringe.update((other, None) for other in graph[vertex] if other not in open_edges)
        yield vertex


def appraise(graph: Graph, vertices: Iterable[int], ceiling: float) -> tuple[list[int], float]:
    """Return the order and a guess at its cost. The order is cut short if it is too dear."""
    order: list[int] = []
    open_edges: dict[int, int] = {}
    width = cost = 0.0
    for vertex in vertices:
        width += close_edges(graph, vertex, open_edges)
        cost += GROWTH**width
        if width > MAX_WIDTH or cost >= ceiling:
            break
        order.append(vertex)
    return order, cost


def close_edges(graph: Graph, vertex: int, open_edges: dict[int, int]) -> float:
    """Add `vertex` to the visited ones; return by how much the frontier widens."""
    ahead, narrowing = 0, 0.0
    for other in graph[vertex]:
        if other in open_edges:
            open_edges[other] -= 1
            if open_edges[other] == 0:
                narrowing += 1
            elif open_edges[other] == 1:
                narrowing += BRANCHING - 1
        else:
            ahead += 1
    open_edges[vertex] = ahead
    return min(ahead, BRANCHING) - narrowing
