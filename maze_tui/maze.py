"""The vocabulary: cells, grids and mazes.

People name a place by its *cell*, a pair (row, col). A search names it by its *index*, a single
number, because a grid keeps all its squares in one long row of bytes. A ring of OUTSIDE squares,
shown here as dots, lies round the grid. These are the indices of a grid of 2 rows and 3 cols:

     .   .   .   .   .
     .   6   7   8   .
     .  11  12  13   .
     .   .   .   .   .

Cell (0, 0) has index 6. A move east adds 1, and a move south adds 5, which is this grid's *stride*.
A move off the edge lands on the ring, which stops a search as a wall does. So no search has to
ask whether it is still inside the grid.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, overload

from .errors import MazeError

Cell = tuple[int, int]  # (row, col), from 0 at the top left

MAX_CELLS = 25_000_000
TALL = 100  # rows a col; a taller grid is quicker to copy by columns

# What a square holds. Anything below WALL can be entered.
OPEN, EXIT, MUD, WALL, OUTSIDE = 0, 1, 2, 8, 9
MUD_COST = 5  # of a move into mud; any other move costs 1


def check_size(rows: int, cols: int = 1) -> None:
    """Raise MazeError for a size, or a count of cells, that is past the limit."""
    if rows * cols > MAX_CELLS:
        size = f": it is {rows:,} × {cols:,}" if cols > 1 else ""
        raise MazeError(f"the maze is past the limit of {MAX_CELLS:,} cells{size}")


def recode(squares: bytes | bytearray, codes: dict[int, int], other: int) -> bytearray:
    """Return `squares` with each value replaced by its entry in `codes`, or else by `other`."""
    table = bytearray([other]) * 256
    for value, code in codes.items():
        table[value] = code
    return bytearray(squares.translate(table))


class Cells(Sequence[Cell]):
    """A list of cells, such as a path. It holds indices, and hands each one out as (row, col).

    A path can have millions of cells, and an index takes far less memory than a pair.
    """

    def __init__(self, indices: "array[int]", stride: int) -> None:
        self.indices = indices
        self.stride = stride

    def __len__(self) -> int:
        return len(self.indices)

    def __iter__(self) -> Iterator[Cell]:
        stride = self.stride
        origin = stride + 1  # the index of (0, 0), inside the ring
        return (divmod(index - origin, stride) for index in self.indices)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> "Cells": ...
    def __getitem__(self, at: int | slice) -> "Cell | Cells":
        if isinstance(at, slice):
            return Cells(self.indices[at], self.stride)
        return divmod(self.indices[at] - self.stride - 1, self.stride)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


@dataclass(frozen=True)
class Grid:
    """A rectangle of squares, with no entrance yet.

    `rows` and `cols` leave out the ring of OUTSIDE, and `squares` includes it.
    """

    rows: int
    cols: int
    squares: bytes = field(repr=False)
    # Whether it was drawn as cells with walls between: cell (r, c) is then square (2r + 1, 2c + 1).
    has_thin_walls: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        if min(self.rows, self.cols) < 1 or len(self.squares) != (self.rows + 2) * self.stride:
            raise MazeError(f"these squares do not make a grid of {self.size}")
        squares, stride = self.squares, self.stride
        ring = squares[:stride] + squares[-stride:]  # the top and the bottom
        ring += squares[::stride] + squares[stride - 1 :: stride]  # the left and the right
        if ring.count(OUTSIDE) != len(ring):
            raise MazeError("the squares of a grid lie inside a ring of OUTSIDE")

    @staticmethod
    def from_flat(flat: bytes | bytearray, cols: int, has_thin_walls: bool = False) -> "Grid":
        """Return the grid whose squares, row after row and without the ring, are `flat`."""
        rows = len(flat) // cols
        stride = cols + 2
        squares = bytearray([OUTSIDE]) * ((rows + 2) * stride)
        first = stride + 1  # the index of (0, 0)
        if rows <= cols * TALL:
            for row in range(rows):
                start = first + row * stride
                squares[start : start + cols] = flat[row * cols : (row + 1) * cols]
        else:
            for col in range(cols):
                squares[first + col : first + rows * stride : stride] = flat[col::cols]
        return Grid(rows, cols, bytes(squares), has_thin_walls=has_thin_walls)

    @property
    def stride(self) -> int:
        """The length of a row with the ring at both ends: what a move south adds to an index."""
        return self.cols + 2

    @property
    def size(self) -> str:
        """The size in words, such as `10 rows × 10 cols`."""
        rows = "1 row" if self.rows == 1 else f"{self.rows} rows"
        cols = "1 col" if self.cols == 1 else f"{self.cols} cols"
        return f"{rows} × {cols}"

    def index(self, cell: Cell) -> int:
        """Return where in `squares` a cell is. `cell` does the opposite."""
        row, col = int(cell[0]), int(cell[1])  # one of NumPy's small integers would overflow
        return (row + 1) * self.stride + col + 1

    def cell(self, index: int) -> Cell:
        return divmod(index - self.stride - 1, self.stride)

    def cells(self, indices: Iterable[int]) -> Cells:
        return Cells(array("i", indices), self.stride)

    def offsets(self, order: str = "NESW") -> tuple[int, ...]:
        """Return what to add to an index to move in each direction of `order`."""
        offset = {"N": -self.stride, "E": 1, "S": self.stride, "W": -1}
        return tuple(offset[direction] for direction in order)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def nearest(self, cell: Cell) -> Cell:
        """Return the cell of this grid that is nearest to `cell`, which may lie outside it."""
        row = max(0, min(cell[0], self.rows - 1))
        col = max(0, min(cell[1], self.cols - 1))
        return row, col

    def is_wall(self, cell: Cell) -> bool:
        """A cell outside the grid counts as a wall too."""
        return not self.holds(cell) or self.squares[self.index(cell)] == WALL

    def is_exit(self, cell: Cell) -> bool:
        return self.holds(cell) and self.squares[self.index(cell)] == EXIT

    def is_mud(self, cell: Cell) -> bool:
        return self.holds(cell) and self.squares[self.index(cell)] == MUD

    @cached_property
    def has_mud(self) -> bool:
        return MUD in self.squares

    def without_exits(self) -> bytes:
        """Return the squares as walls, floor and mud alone."""
        return self.squares.replace(bytes([EXIT]), bytes([OPEN]))

    def objection(self, end: str, cell: Cell) -> str | None:
        """Return why `cell` cannot be this `end`, "entrance" or "exit"; or None if it can."""
        if not self.holds(cell):
            return f"the {end} {cell} is outside the grid of {self.size}"
        return f"the {end} {cell} is on a wall" if self.is_wall(cell) else None


@dataclass(frozen=True)
class Maze(Grid):
    """A grid with an entrance and at least one EXIT square.

    It never changes: an edit makes a new maze. So a solution stays true of the maze that it holds.
    """

    entrance: Cell

    def __post_init__(self) -> None:
        super().__post_init__()
        if objection := self.objection("entrance", self.entrance):
            raise MazeError(objection)
        if self.is_exit(self.entrance):
            raise MazeError(f"the entrance and the exit are both at {self.entrance}")
        if EXIT not in self.squares:
            raise MazeError("a maze needs an exit")

    @classmethod
    def on(cls, grid: Grid, entrance: Cell, *exits: Cell) -> Self:
        """Return the maze on `grid`. Any `exits` take the place of those that the grid has."""
        squares = grid.squares
        if exits:
            changed = bytearray(grid.without_exits())
            for exit in exits:
                if objection := grid.objection("exit", exit):
                    raise MazeError(objection)
                changed[grid.index(exit)] = EXIT
            squares = bytes(changed)
        if grid.is_mud(entrance):  # a file has one symbol a square, so an end is never muddy
            at = grid.index(entrance)
            squares = squares[:at] + bytes([OPEN]) + squares[at + 1 :]
        return cls(grid.rows, grid.cols, squares, entrance, has_thin_walls=grid.has_thin_walls)

    @property
    def start(self) -> int:
        """The entrance as an index, for a search. `entrance` is the same place as a cell."""
        return self.index(self.entrance)

    @cached_property
    def exits(self) -> Cells:
        """The exits, in reading order."""
        first, last = self.squares.find(EXIT), self.squares.rfind(EXIT)  # quicker than a pattern
        exits = re.compile(bytes([EXIT])).finditer(self.squares, first, last + 1)
        return self.cells(found.start() for found in exits)

    @cached_property
    def exit_box(self) -> tuple[int, int, int, int]:
        """The top, left, bottom and right of the smallest rectangle that holds every exit."""
        left = min(col for _, col in self.exits)
        right = max(col for _, col in self.exits)
        top, bottom = self.exits[0][0], self.exits[-1][0]
        return top, left, bottom, right
