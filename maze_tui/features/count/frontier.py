"""Counting the paths through a graph of junctions, within a budget of operations."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ...progress import Progress
from .floods import Graph


class OverBudgetError(Exception):
    """An exact count would cost too much."""


class Budget:
    """A limit on work, counted in operations and not in seconds, so that an answer repeats.

    One unit is about what it costs to carry one state of the count across one edge.
    """

    def __init__(self, units: int, progress: Progress) -> None:
        self.units = self.left = units
        self.progress = progress

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OverBudgetError
        self.progress(1 - self.left / max(self.units, 1))


# Counting paths without listing them: the frontier method, after Knuth's Simpath.
#
# We decide edge by edge whether the path uses it. What is chosen so far is a set of pieces of
# path, and all that matters later is what they look like at the frontier: the vertices that
# still have undecided edges. Choices that look the same there are one state, with a count.
#
# A state is an integer with a slot of BITS bits for each frontier vertex.

BITS = 6
SLOT = (1 << BITS) - 1

# What a slot says of its vertex.
FREE = 0  # no chosen edge touches it
FULL = 1  # it can take no more edges
ANCHORED = 2  # a piece ends here, and its other end is the entrance or the exit
MATE = 3  # plus a slot: a piece ends here, and its other end is in that slot

MAX_LOAD = 1_200_000  # states at once, weighted by the size of their counts; bounds the memory
BITS_PER_LOAD = 2048  # a count of this size weighs as much as its state
WORD_BITS = 64
COST_PER_EDGE = 25


class Side(NamedTuple):
    """One end of an edge."""

    slot: int
    edges_left: int  # after this one; 2 stands for any more


class Effects(dict[int, tuple[int | None, int | None]]):
    """For the two slots of an edge: what to XOR into a state to skip the edge, and to take it.

    None means that no path can come of it. Entries are worked out when first asked for.
    """

    def __init__(self, one: Side, other: Side) -> None:
        self.sides = one, other
        self.mask = SLOT << BITS * one.slot | SLOT << BITS * other.slot

    def __missing__(self, masked: int) -> tuple[int | None, int | None]:
        (a, _), (b, _) = self.sides
        before = {slot: masked >> BITS * slot & SLOT for slot in (a, b)}
        skip = self.change(before, dict(before))
        take = None
        if FULL not in before.values() and before[a] != MATE + b:  # else a fork, or a loop
            after = {a: FULL, b: FULL}
            far = {slot: before[slot] or MATE + slot for slot in (a, b)}
            for near, across in (a, b), (b, a):
                if far[near] >= MATE:  # the far ends of the two pieces become each other's mates
                    before.setdefault(far[near] - MATE, MATE + near)
                    after[far[near] - MATE] = far[across]
            take = self.change(before, after)
        self[masked] = skip, take
        return skip, take

    def change(self, before: dict[int, int], after: dict[int, int]) -> int | None:
        for slot, edges_left in self.sides:
            if edges_left == 0:
                if after[slot] >= ANCHORED:
                    return None  # a piece would be left dangling
                after[slot] = FREE  # ready for the next vertex
            elif edges_left == 1 and after[slot] == FREE:
                after[slot] = FULL  # one edge cannot lead both in and out, so the states can merge
        return sum((before[slot] ^ value) << BITS * slot for slot, value in after.items())


def schedule(
    graph: Graph, order: list[int], ends: tuple[int, int]
) -> Iterator[tuple[Side, Side, int]]:
    """Yield each edge's two sides and its weight. The `ends` start in slots 0 and 1."""
    position = {vertex: at for at, vertex in enumerate(order)}
    edges_left = {vertex: len(edges) for vertex, edges in graph.items()}
    slots = {ends[0]: 0, ends[1]: 1}
    free_slots = list(range(2, SLOT - MATE))
    for vertex in order:
        earlier = [other for other in graph[vertex] if position[other] < position[vertex]]
        for other in sorted(earlier, key=edges_left.__getitem__):
            sides = []
            for end in vertex, other:
                if end not in slots:
                    slots[end] = heappop(free_slots)
                edges_left[end] -= 1
                sides.append(Side(slots[end], min(edges_left[end], 2)))
            yield sides[0], sides[1], graph[vertex][other]
            for end in vertex, other:
                if edges_left[end] == 0:
                    heappush(free_slots, slots.pop(end))


def count_in_order(graph: Graph, order: list[int], ends: tuple[int, int], budget: Budget) -> int:
    """Return the number of paths between `ends`, each weighted by the product of its edges."""
    states = {ANCHORED | ANCHORED << BITS: 1}
    known: dict[tuple[Side, Side], Effects] = {}
    for one, other, weight in schedule(graph, order, ends):
        size = next(reversed(states.values()), 0).bit_length()
        load = len(states) * (1 + size // BITS_PER_LOAD)
        if load > MAX_LOAD:
            raise OverBudgetError
        budget.spend(COST_PER_EDGE + load * (1 + weight.bit_length() // WORD_BITS))

        if (one, other) not in known:
            known[one, other] = Effects(one, other)
        effects = known[one, other]
        mask = effects.mask
        following: dict[int, int] = {}
        count_of = following.get
        for state, count in states.items():
            skip, take = effects[state & mask]
            if skip is not None:
                skip ^= state
                following[skip] = count_of(skip, 0) + count
            if take is not None:
                take ^= state
                following[take] = count_of(take, 0) + count * weight
        states = following
    return states.get(0, 0)


# Choosing the order in which the count visits the junctions, which decides what it costs.

MAX_WIDTH = 40  # no budget could pay for a frontier this wide
GROWTH = 1.9  # about how many times the states multiply with each vertex on the frontier
BRANCHING = 1.3  # a vertex with several edges still to come counts as this many
COST_PER_VERTEX = 40  # of trying one order
SAMPLE_STARTS = 24  # vertices from which growth is tried, beside the ends and the extremes


def best_order(graph: Graph, ends: tuple[int, int], stride: int, budget: Budget) -> list[int]:
    """Return the vertices in the cheapest order found. The search stops when it no longer pays."""
    best: list[int] = []
    lowest = float(budget.left)  # the guess errs low, so any dearer order is hopeless
    spent = 0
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
