"""Counting paths without listing them: the frontier method, after Knuth's Simpath.

We decide edge by edge whether the path uses it. What has been chosen so far is a set of pieces of
path, and all that matters for the future is what they look like at the frontier: the vertices that
still have undecided edges. Choices that look the same there are one state, with a count.

A state is an integer with a slot of BITS bits for each frontier vertex.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from .budget import Budget, OverBudgetError
from .junctions import Graph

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
        skip, take = self.change(before, dict(before)), None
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
