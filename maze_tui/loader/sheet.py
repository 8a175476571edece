"""What every form is read into: a finished rectangle of symbols, and what the file says of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from ..errors import MazeError, Place
from ..maze import Cell, check_size
from .text import Line, indent_of
from .text import Role as Role

Locate = Callable[[int, int], Place | None]  # from a row and a col to their place in the file
Order = Literal["row-col", "x-y"]

ROLES: tuple[Role, ...] = get_args(Role)
ORDERS: tuple[Order, ...] = get_args(Order)
ENDS: tuple[Role, Role] = ("entrance", "exit")
OUTSIDE_THE_WALL = "this seems to mark an end, but it stands outside the wall"
SAMPLED_CELLS = 1000  # enough to meet every common symbol


class Doubt(NamedTuple):
    """A reason why the proposed reading may not be the one that was meant."""

    cause: str
    place: Place | None = None
    ends: Sequence[Role] = ()  # those that would settle it, if the user gave them
    option: str = ""  # any other option of the command line that would
    is_about_a_role: bool = False  # which that option leaves for the user to fill in

    def __str__(self) -> str:
        return str(MazeError(self.cause, self.place))

    @property
    def options(self) -> list[str]:
        return [self.option] if self.option else [f"--{end} ROW,COL" for end in self.ends]


class StatedEnds(NamedTuple):
    """Ends that a file gives as pairs of numbers."""

    entrance: list[Cell]  # one, or none
    exits: list[Cell]
    place: Place | None = None
    orders: tuple[Order, ...] = ORDERS  # those that the pairs may be in
    origins: tuple[int, ...] = (0,)  # the numbers that they may count from
    doubt: str = ""  # why they may not be the ends at all
    may_be_swapped: bool = False  # if so, it is a doubt where the other order fits too
    is_loose: bool = False  # in prose or code, where they count only if they lie on the floor


class Placement(NamedTuple):
    """Where the squares lie in a picture, in pixels."""

    xs: list[float]  # of the middle of each col
    ys: list[float]
    side: int
    spots: list[Cell]  # the squares with a dot or a letter on them


def nowhere(row: int, col: int) -> None:
    """Locate a cell that stands in no file."""


@dataclass
class Sheet:
    """A rectangle of symbols. Which of them is the wall may still be open."""

    cells: str  # one ASCII character a square, row after row
    cols: int
    names: dict[str, str] = field(default_factory=dict)  # the symbol that a character stands for
    roles: dict[str, Role] = field(default_factory=dict)  # by character, where the form fixes them
    notes: list[str] = field(default_factory=list)  # how it was read, a few words each
    doubts: list[Doubt] = field(default_factory=list)
    has_thin_walls: bool = False  # if so, cell (r, c) of the drawing is square (2r + 1, 2c + 1)
    has_size: bool = False  # in a header, so that no row can be missing
    is_saved: bool = False  # by this app, so that it is read as saved, whatever else may fit
    is_traced: bool = False  # from a picture, where a wall or an end can be mistaken
    placement: Placement | None = None  # in that picture, so that a path can be drawn on it
    ends: StatedEnds | None = None
    above: list[Line] = field(default_factory=list)  # the lines that were skipped
    below: list[Line] = field(default_factory=list)
    locate: Locate = nowhere

    @property
    def rows(self) -> int:
        return len(self.cells) // self.cols

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each character occurs."""
        # Counter alone would take a Python step for each of millions of cells.
        counts: Counter[str] = Counter()
        rest = self.cells.encode()
        for char in sorted(set(self.cells[:: len(self.cells) // SAMPLED_CELLS | 1])):
            before, rest = rest, rest.translate(None, char.encode())
            counts[char] = len(before) - len(rest)
        return counts + Counter(rest.decode())

    def symbol(self, char: str) -> str:
        """Return how the file spells the cell that `char` stands for."""
        return self.names.get(char, char)

    def place_of(self, char: str) -> Place | None:
        """Return where the first `char` stands."""
        return self.locate(*divmod(self.cells.index(char), self.cols))


class Block(NamedTuple):
    """Rows of one character a cell, as they were typed."""

    rows: list[str]
    names: dict[str, str]  # the symbol for each character that stands in for a longer one
    locate: Locate = nowhere
    is_compact: bool = True  # whether the cells touch, or were separated
    is_typed: bool = False  # as bare lines, with no brackets or quotes to show where a row ends
    notes: Sequence[str] = ()  # these and the rest go to the sheet
    above: Sequence[Line] = ()
    below: Sequence[Line] = ()

    @staticmethod
    def of_lines(lines: list[Line]) -> "Block":
        """Return the block with a row for each line, less the spaces around it."""

        def locate(row: int, col: int) -> Place:
            return lines[row].place(indent_of(lines[row].text) + col)

        return Block([line.text.strip() for line in lines], {}, locate)

    def shifted(self, rows: list[str], top: int = 0, left: int = 0, pitch: int = 1) -> "Block":
        """Return the block of `rows`, which start at `top` and `left` in this one."""
        old = self.locate
        return self._replace(rows=rows, locate=lambda row, col: old(top + row, left + pitch * col))

    def sheet(self) -> Sheet:
        """Return the rows as a sheet, if they make a rectangle within the size limit."""
        rows, cols = self.rows, usual_width(self.rows)
        check_size(len(rows), cols)
        if len(set(map(len, rows))) > 1:
            at, row = next((at, row) for at, row in enumerate(rows) if len(row) != cols)
            raise MazeError(unequal_row(len(row), cols), self.locate(at, min(len(row), cols)))
        if not cols:
            raise MazeError("this does not look like a maze: its rows are empty")
        cells, names = in_ascii("".join(rows), self.names)
        return Sheet(cells, cols, names, locate=self.locate)

    def padded(self) -> "Block":
        """Return the block with floor at the end of each short row."""
        cols = max(map(len, self.rows))
        check_size(len(self.rows), cols)
        return self._replace(rows=[row.ljust(cols) for row in self.rows])


def unequal_row(width: int, usual: int) -> str:
    cells = "1 cell" if width == 1 else f"{width} cells"
    return f"this row has {cells}, but the others have {usual}"


def usual_width(rows: list[str]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def in_ascii(cells: str, names: dict[str, str]) -> tuple[str, dict[str, str]]:
    """Return `cells` with unused ASCII for other characters, and the symbol for each stand-in."""
    unused = (char for char in map(chr, range(1, 128)) if not char.isspace() and char not in cells)
    stand_ins = {}
    while not cells.isascii():
        try:
            cells.encode("ascii")
        except UnicodeEncodeError as error:  # the quickest way to find the first of them
            char = cells[error.start]
        if not (stand_in := next(unused, "")):
            raise MazeError("this does not look like a maze: it has too many different symbols")
        cells = cells.replace(char, stand_in)
        stand_ins[stand_in] = names.get(char, char)
    return cells, stand_ins


class Remarks(NamedTuple):
    """What the skipped lines say about a sheet, and the doubts that they raise."""

    legend: dict[str, Role]  # by character
    ends: StatedEnds | None
    has_size: bool  # a size line counts the rows, so none can be missing
    wrong_size: Doubt | None
    short_of_square: Doubt | None  # the size line gives the width, or else a square that was cut
    stray_line: Doubt | None
