"""The containers in which cells wait. A cell is an integer, so they are arrays underneath.

Each has its array under two names: `room` is the Python object, and `items` is the same memory as
the compiled build sees it.
"""

from array import array

from .._native.buffers import BREATH, breathe

FIRST_CAPACITY = 256  # a power of two, as `Queue` needs
NODE = 2  # the items in a node of a linked list
BELOW = 1  # which of them is the link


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
    """The lowest priority first, and the latest on a tie. A priority is a whole number from 0 up.

    Each priority has a stack of its own, which is twice as quick as one heap for all. The stacks
    are linked lists. A node is two items, a cell and the node below it, and node 0 stands for none.
    """

    def __init__(self) -> None:
        self.tops = self.room_for_tops = array("I", [0]) * FIRST_CAPACITY  # by priority
        self.items = self.room = array("I", [0]) * FIRST_CAPACITY
        self.unused = NODE  # the first node that has never held a cell
        self.free = 0  # the top of a stack of the nodes that were given back
        self.lowest = 0  # no cell waits with a priority below this
        self.size = 0

    def is_empty(self) -> bool:
        return self.size == 0

    def add(self, cell: int, priority: int) -> None:
        if not 0 <= priority < len(self.tops):
            self.make_room_for(priority)
        node = self.new_node()
        self.items[node] = cell
        self.items[node + BELOW] = self.tops[priority]
        self.tops[priority] = node
        if priority < self.lowest:
            self.lowest = priority
        self.size += 1

    def take(self) -> int:
        while self.tops[self.lowest] == 0:
            self.lowest += 1
        node = self.tops[self.lowest]
        cell = self.items[node]
        self.tops[self.lowest] = self.items[node + BELOW]
        self.items[node + BELOW] = self.free
        self.free = node
        self.size -= 1
        if cell & BREATH == 0:  # only a best-first search can take over a second
            breathe()
        return cell

    def new_node(self) -> int:
        node = self.free
        if node:
            self.free = self.items[node + BELOW]
            return node
        if self.unused == len(self.items):
            self.grow()
        self.unused += NODE
        return self.unused - NODE

    def grow(self) -> None:
        self.items = self.room = self.room * 2

    def make_room_for(self, priority: int) -> None:
        if priority < 0:
            raise ValueError("a priority cannot be below 0")
        self.tops = self.room_for_tops = self.room_for_tops + array("I", [0]) * priority


class PoseSet:
    """A set of poses. A pose is a cell and a heading, and takes one bit."""

    def __init__(self, squares: int) -> None:
        self.headings = bytearray(squares)

    def add(self, cell: int, heading: int) -> None:
        self.headings[cell] |= 1 << heading

    def holds(self, cell: int, heading: int) -> bool:
        return self.headings[cell] & (1 << heading) != 0
