"""What every text form is read into: rows of symbols that can be traced back to the file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat

from ..errors import MazeError, Place
from ..maze import MAX_CELLS, TOO_LARGE
from .symbols import Splitter
from .text import Line

THIN_WALLS = "thin walls"


@dataclass
class Sheet:
    text: str
    form: str  # for the note on how the file was read; empty for a plain grid
    rows: list[str]  # one ASCII character a cell
    offset: Callable[[int, int], int]  # from a row and a column in `rows` to the place in `text`
    names: dict[str, str]  # the symbol for which each stand-in character stands
    digits: bool = False  # or else art
    separated: bool = False  # if so, a space in `rows` is a cell, never a separator
    exact: bool = False  # if so, no space in `rows` is mere indentation or padding
    roles: dict[str, str] = field(default_factory=dict)  # where the form itself fixes them
    above: list[Line] = field(default_factory=list)  # the skipped lines
    below: list[Line] = field(default_factory=list)
    doubtful: list[Line] = field(default_factory=list)  # skipped, but rows if not a header

    def place(self, row: int, col: int) -> Place:
        return Place.at(self.text, self.offset(row, col))

    def find(self, char: str) -> tuple[int, int]:
        """Return the row and the column of the first `char`."""
        return next((at, row.index(char)) for at, row in enumerate(self.rows) if char in row)


def split_rows(blocks: Iterable[list[str]], splitter: Splitter) -> list[str]:
    """Return the cells of every line, stopping as soon as there are too many."""
    split = lru_cache(maxsize=4096)(splitter.split)  # a tall narrow maze repeats its lines
    rows: list[str] = []
    cells = looked_at = 0
    for block in blocks:
        block = list(map(split, block))
        rows += block
        cells += sum(map(len, block))
        if cells > MAX_CELLS:  # then look closer, as spaces may only be spacing
            cells -= sum(map(str.count, rows[looked_at:], repeat(" ")))
            looked_at = len(rows)
        if max(cells, len(rows)) > MAX_CELLS:
            raise MazeError(TOO_LARGE)
    return rows
