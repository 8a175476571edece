"""The vocabulary: cells, directions, grids and mazes."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import Self, overload

from .errors import MazeError

Cell = tuple[int, int]  # (row, col), from 0 at the top left
Box = tuple[int, int, int, int]  # top, left, bottom, right, all inclusive

DIRECTIONS = {"N": "north", "E": "east", "S": "south", "W": "west"}
MAX_CELLS = 25_000_000
TOO_LARGE = f"the maze is past the limit of {MAX_CELLS:,} cells"

# What a square holds. Anything below WALL can be entered.
OPEN, EXIT, WALL, OUTSIDE = 0, 1, 8, 9


def check_size(rows: int, cols: int) -> None:
    """Refuse a size past the limit."""
    if rows * cols > MAX_CELLS:
        raise MazeError(f"{TOO_LARGE}: it is {rows:,} × {cols:,}")


def recode(squares: bytes | bytearray, codes: dict[int, int], other: int) -> bytearray:
    """Return `squares` with each value replaced by its entry in `codes`, or else by `other`."""
    table = bytearray([other]) * 256
    for value, code in codes.items():
        table[value] = code
    return bytearray(squares.translate(table))


class Cells(Sequence[Cell]):
    """A sequence of (row, col), kept as flat indices until someone reads it."""

    def __init__(self, indices: "array[int]", stride: int) -> None:
        self.indices = indices
        self.stride = stride

    def __len__(self) -> int:
        return len(self.indices)

    def __iter__(self) -> Iterator[Cell]:
        # Taking away the index of (0, 0) undoes the ring.
        return map(divmod, map((-self.stride - 1).__add__, self.indices), repeat(self.stride))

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
    """Squares, row after row in one buffer, inside a ring of OUTSIDE.

    Thanks to the ring every cell has four neighbours, each a fixed offset away.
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
        ring = (
            squares[:stride] + squares[-stride:] + squares[::stride] + squares[stride - 1 :: stride]
        )
        if ring.count(OUTSIDE) != len(ring):
            raise MazeError("the squares of a grid lie inside a ring of OUTSIDE")

    @staticmethod
    def from_flat(flat: bytes | bytearray, cols: int) -> "Grid":
        """Return the grid whose squares, without the ring, are `flat`."""
        side = bytes([OUTSIDE])
        squares, between_rows = bytearray(side * (cols + 3)), side * 2
        for start in range(0, len(flat), cols):
            squares += flat[start : start + cols] + between_rows
        squares += side * (cols + 1)
        return Grid(len(flat) // cols, cols, bytes(squares))

    @property
    def stride(self) -> int:
        return self.cols + 2

    @property
    def size(self) -> str:
        return f"{self.rows} row{'s' * (self.rows != 1)} × {self.cols} col{'s' * (self.cols != 1)}"

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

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
        return max(0, min(cell[0], self.rows - 1)), max(0, min(cell[1], self.cols - 1))

    def is_wall(self, cell: Cell) -> bool:
        return not self.holds(cell) or self.squares[self.index(cell)] == WALL

    def objection(self, end: str, cell: Cell) -> str | None:
        """Return why `cell` cannot be the entrance or an exit, if it cannot."""
        if not self.holds(cell):
            return f"the {end} {cell} is outside the grid of {self.size}"
        return f"the {end} {cell} is on a wall" if self.is_wall(cell) else None


@dataclass(frozen=True)
class Maze(Grid):
    """A grid with an entrance and at least one EXIT square. It never changes."""

    entrance: Cell

    def __post_init__(self) -> None:
        super().__post_init__()
        if objection := self.objection("entrance", self.entrance):
            raise MazeError(objection)
        if self.squares[self.start] == EXIT:
            raise MazeError(f"the entrance and the exit are both at {self.entrance}")
        if EXIT not in self.squares:
            raise MazeError("a maze needs an exit")

    @classmethod
    def on(cls, grid: Grid, entrance: Cell, exit: Cell | None = None) -> Self:
        """Return the maze on `grid`. An `exit` takes the place of those that the grid has."""
        if exit is None:
            return cls(grid.rows, grid.cols, grid.squares, entrance)
        if objection := grid.objection("exit", exit):
            raise MazeError(objection)
        squares = bytearray(grid.squares.replace(bytes([EXIT]), bytes([OPEN])))
        squares[grid.index(exit)] = EXIT
        return cls(grid.rows, grid.cols, bytes(squares), entrance)

    @property
    def start(self) -> int:
        """The index of the entrance."""
        return self.index(self.entrance)

    @cached_property
    def exits(self) -> Cells:
        """The exits, in reading order."""
        return self.cells(found.start() for found in re.finditer(bytes([EXIT]), self.squares))

    @cached_property
    def exit_box(self) -> Box:
        """The smallest rectangle that holds every exit."""
        cols = {col for _, col in self.exits}
        return self.exits[0][0], min(cols), self.exits[-1][0], max(cols)
