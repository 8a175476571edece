"""The containers in which cells wait. A cell is an integer, so they are arrays underneath.

Each has its array under two names: `room` is the Python object, and `items` is the same memory as
the compiled build sees it.
"""

from array import array

from .._native.buffers import BREATH, breathe

FIRST_CAPACITY = 256  # a power of two, as `Queue` needs


class Stack:
    """Last in, first out."""

    def __init__(self) -> None:
        self.items = self.room = array("I", [0]) * FIRST_CAPACITY
        self.size = 0

    def is_empty(self) -> bool:
        return self.size == 0

    def push(self, cell: int) -> None:
        if self.size == len(self.items):
            self.grow()
        self.items[self.size] = cell
        self.size += 1

    def top(self) -> int:
        return self.items[self.size - 1]

    def pop(self) -> int:
        self.size -= 1
        return self.items[self.size]

    def grow(self) -> None:
        self.items = self.room = self.room * 2


class Queue:
    """First in, first out. The cells go round and round a ring, which so stays small and quick."""

    def __init__(self) -> None:
        self.items = self.room = array("I", [0]) * FIRST_CAPACITY
        self.wrap = FIRST_CAPACITY - 1  # `& wrap` is a quick `% capacity`, for a power of two
        self.added = 0
        self.taken = 0

    def is_empty(self) -> bool:
        return self.taken == self.added

    def add(self, cell: int) -> None:
        if self.added - self.taken > self.wrap:
            self.grow()
        self.items[self.added & self.wrap] = cell
        self.added += 1

    def take(self) -> int:
        self.taken += 1
        return self.items[(self.taken - 1) & self.wrap]

    def grow(self) -> None:
        # With the old ring in both halves, each cell is in its new slot already.
        self.items = self.room = self.room * 2
        self.wrap = len(self.items) - 1


class PriorityQueue:
    """The lowest priority first, and the latest on a tie.

    In A* a move adds 1 to g and changes h by at most 1, so no cell waits with a priority more than
    2 above the lowest. Four stacks, one for each value of `priority % 4`, do the work of a heap.
    """

    def __init__(self, lowest: int) -> None:
        self.items = self.room = array("I", [0]) * FIRST_CAPACITY  # the stacks, interleaved
        self.heights = [0, 0, 0, 0]
        self.lowest = lowest  # the priority of the cell last taken
        self.size = 0

    def is_empty(self) -> bool:
        return self.size == 0

    def add(self, cell: int, priority: int) -> None:
        if not self.lowest <= priority < self.lowest + 4:
            raise ValueError("a priority must be from 0 to 3 above that of the cell last taken")
        stack = priority % 4
        at = 4 * self.heights[stack] + stack
        if at >= len(self.items):
            self.grow()
        self.items[at] = cell
        self.heights[stack] += 1
        self.size += 1

    def take(self) -> int:
        if self.is_empty():
            raise IndexError("no cell is waiting")
        while self.heights[self.lowest % 4] == 0:
            self.lowest += 1
        stack = self.lowest % 4
        self.heights[stack] -= 1
        self.size -= 1
        cell = self.items[4 * self.heights[stack] + stack]
        if cell & BREATH == 0:  # A* alone can take over a second
            breathe()
        return cell

    def grow(self) -> None:
        self.items = self.room = self.room * 2


class PoseSet:
    """A set of poses. A pose is a cell and a heading, and takes one bit."""

    def __init__(self, squares: int) -> None:
        self.headings = bytearray(squares)

    def add(self, cell: int, heading: int) -> None:
        self.headings[cell] |= 1 << heading

    def holds(self, cell: int, heading: int) -> bool:
        return self.headings[cell] & (1 << heading) != 0
