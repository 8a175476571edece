"""What a search works on: a board to mark, and a log to tell what it does.

The board is the search's own copy of the maze, and a cell is an index into its squares. A mark is
written over the square, and holds the way by which the search came to it: so the board is the
came-from map too.
"""

from array import array

from .._native.buffers import breathe
from ..maze import EXIT, MUD, MUD_COST, OUTSIDE, WALL, Maze, recode
from .codes import DONE, FLOOR, IMPROVE, JOIN, LEAVE, SOLID, pack
from .containers import Stack

NOWHERE = 0  # a corner of the ring, where no search can be
STEPS_A_BREATH = 1_000_000

# The bits that a search adds to a square.
REACHED = 4
BLOCKED = 8  # set in WALL and OUTSIDE too, so that one test tells whether a search may enter
MARKED = REACHED + BLOCKED
WAY_SHIFT = 4  # above those is the way into the square

Ways = int  # a list of ways, in order: bit 0 is set if it holds way 0, and so on. Empty, it is 0
# The lowest bit of each number from 15 down to 0: a table that needs no look at memory.
LOWEST_BITS = 0b00_01_00_10_00_01_00_11_00_01_00_10_00_01_00_00


def first(ways: Ways) -> int:
    """Return the first of `ways`, which is its lowest bit."""
    return (LOWEST_BITS >> 2 * ways) % 4


def rest(ways: Ways) -> Ways:
    """Return `ways` without the first: taking 1 away clears the lowest bit."""
    return ways & (ways - 1)


class Board:
    """A search's own copy of the maze, with its marks. A cell is an index, and a way is 0 to 3."""

    def __init__(self, maze: Maze, order: str) -> None:
        self.maze = maze
        self.entrance = maze.start
        self.size = len(maze.squares)
        self.original = maze.squares
        # One buffer: `scratch` is the Python object, and `squares` the compiled build's view of it.
        self.squares = self.scratch = bytearray(maze.squares)
        self.first_exit, self.last_exit = maze.squares.find(EXIT), maze.squares.rfind(EXIT)
        # A way that the order lacks leads back to the same cell, which is marked.
        self.offsets = (*maze.offsets(order), 0, 0, 0)[:4]

    def neighbour(self, cell: int, way: int) -> int:
        return cell + self.offsets[way]

    def is_open(self, cell: int) -> bool:
        """Return whether a search may enter `cell`: it is no wall, and has no mark."""
        return self.squares[cell] & BLOCKED == 0

    def is_exit(self, cell: int) -> bool:
        # For nearly every cell the first test settles it, with no look at memory.
        return self.first_exit <= cell <= self.last_exit and self.original[cell] == EXIT

    def is_wall(self, cell: int) -> bool:
        return self.original[cell] >= WALL

    def is_inside(self, cell: int) -> bool:
        return self.original[cell] != OUTSIDE

    def was_reached(self, cell: int) -> bool:
        """Return whether the search has been to `cell`, even if the mark has gone since."""
        return self.squares[cell] & REACHED != 0

    def open_ways(self, cell: int) -> Ways:
        """Return the ways from `cell` to its open neighbours, in order."""
        # As one sum this compiles to no branch. A processor cannot predict a maze, so with four
        # tests in its loop a search would take half as long again.
        return (
            (0 if self.squares[cell + self.offsets[0]] & BLOCKED else 0b0001)
            + (0 if self.squares[cell + self.offsets[1]] & BLOCKED else 0b0010)
            + (0 if self.squares[cell + self.offsets[2]] & BLOCKED else 0b0100)
            + (0 if self.squares[cell + self.offsets[3]] & BLOCKED else 0b1000)
        )

    def ways_to_walls(self, cell: int) -> list[int]:
        return [way for way in range(4) if self.is_wall(self.neighbour(cell, way))]

    def mark(self, cell: int, way: int) -> None:
        """Mark `cell` as reached by a move in direction `way`."""
        self.squares[cell] = MARKED + (way << WAY_SHIFT)

    def unmark(self, cell: int) -> None:
        """Let the search enter `cell` again. That it was reached, and by which way, is kept."""
        self.squares[cell] &= ~BLOCKED

    def reach(self, cell: int, way: int) -> None:
        """Note that `cell` was reached by `way`, but leave it open to a better way."""
        self.squares[cell] = (self.squares[cell] & MUD) + REACHED + (way << WAY_SHIFT)

    def close(self, cell: int) -> None:
        """Mark a cell that `reach` left open, and keep the way into it."""
        self.squares[cell] |= BLOCKED

    def cost_into(self, cell: int) -> int:
        return MUD_COST if self.squares[cell] & MUD else 1

    def way_into(self, cell: int) -> int:
        return self.squares[cell] >> WAY_SHIFT

    def came_from(self, cell: int) -> int:
        return cell - self.offsets[self.way_into(cell)]

    def path_to(self, cell: int) -> "array[int]":
        """Return the cells from the entrance to `cell`, by following the marks back."""
        if cell == NOWHERE:
            return array("i")
        stack = Stack()
        stack.push(cell)
        while cell != self.entrance:
            cell = self.came_from(cell)
            stack.push(cell)
        cells = path = array("i", [0]) * stack.size
        for at in range(len(cells)):
            cells[at] = stack.pop()
        return path


def marks_of(scratch: bytearray) -> bytearray:
    """Return the marks for a map that shows every cell that a search reached as DONE."""
    reached = {code: DONE for code in range(256) if code & REACHED}
    return recode(scratch, {WALL: SOLID, **reached}, FLOOR)


class Log:
    """What a search has done. A plain solve only counts the steps; a recording keeps them."""

    def __init__(self, board: Board, steps: memoryview | None) -> None:
        self.board = board
        self.joins = 0
        self.leaves = 0
        self.others = 0
        self.is_recording = steps is not None
        if steps is not None:
            self.steps = steps

    def joined(self, cell: int) -> None:
        """The cell was pushed, added or walked onto."""
        self.joins += 1
        if self.is_recording:
            self.keep(JOIN, cell, self.board.way_into(cell))

    def left(self, cell: int) -> None:
        """The cell was popped or taken."""
        self.leaves += 1
        if self.is_recording:
            self.keep(LEAVE, cell, self.board.way_into(cell))

    def added(self, cell: int, is_new: bool) -> None:
        """The cell joined, or else a cheaper way to it turned up while it was waiting."""
        self.joins += is_new
        self.others += not is_new
        if self.is_recording:
            self.keep(JOIN if is_new else IMPROVE, cell, self.board.way_into(cell))

    def note(self, action: int, cell: int, way: int) -> None:
        """A walk came to the cell once more, or turned on the spot."""
        self.others += 1
        if self.is_recording:
            self.keep(action, cell, way)

    def length(self) -> int:
        return self.joins + self.leaves + self.others

    def keep(self, action: int, cell: int, way: int) -> None:
        self.steps[self.length() - 1] = pack(action, cell, way)
        if self.length() % STEPS_A_BREATH == 0:
            breathe()
