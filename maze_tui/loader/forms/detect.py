"""Finding the grids in a text, or in rows that a program already holds."""

from collections.abc import Iterable
from typing import Any

from ...errors import MazeError, Place
from ...maze import check_size
from ..sheet import Block, Doubt, Sheet
from ..text import tidy
from .arrays import read_arrays, read_joined
from .delimiters import Alphabet, learn
from .rows import read_rows
from .standard import read_answer, read_cell_list, read_hex_walls, read_moving_ai, read_saved
from .thin_walls import sheet_of_drawing

# Each returns a sheet for each maze in the text, or none if the text is not in that form. Those
# with the surest signs come first.
FORMS = [
    read_saved,
    read_answer,
    read_moving_ai,
    read_cell_list,
    read_hex_walls,
    read_arrays,
    read_joined,
    read_rows,
]


def find_sheets(text: str) -> list[Sheet]:
    passed_over: list[Sheet] = []
    for read in FORMS:
        sheets = read(text)
        if sheets and not skips_a_larger_grid(sheets):
            return sheets
        passed_over = sheets or passed_over
    if not passed_over:
        raise MazeError("this does not look like a maze: no lines are rows of walls and floor")
    passed_over[0].doubts.append(Doubt("the lines that are skipped may hold a larger maze"))
    return passed_over


def skips_a_larger_grid(sheets: list[Sheet]) -> bool:
    """Return whether a form has taken a header, such as a list of ends, for the maze."""
    skipped = [line.text for line in sheets[0].above + sheets[-1].below]
    largest = max(len(sheet.cells) for sheet in sheets)
    if sum(map(len, skipped)) <= largest:
        return False
    dialect = learn(skipped)
    return dialect is not None and dialect.rows > 1 and dialect.rows * dialect.width > largest


# Rows that a program already holds: strings, nested lists or a NumPy array.


class Spellings(dict[object, str]):
    """The character for each value."""

    def __init__(self) -> None:
        self.alphabet = Alphabet()

    def __missing__(self, value: object) -> str:
        self[value] = self.alphabet[str(value)]
        return self[value]


def sheets_of_rows(rows: Iterable[Any]) -> list[Sheet]:
    spellings, cells, count = Spellings(), [], 0
    try:
        rows = list(rows)
        if rows and all(isinstance(row, str) for row in rows):
            return find_sheets(tidy("\n".join(row.rstrip("\r\n") for row in rows)))
        for row in rows:
            check_size(count := count + len(row))
            values = row.tolist() if hasattr(row, "tolist") else row  # far quicker, for NumPy
            cells.append("".join(map(spellings.__getitem__, values)))
    except TypeError:
        raise MazeError("a maze is text, or rows of single values such as 0 and 1") from None

    def locate(row: int, col: int) -> Place:
        return Place(row + 1, col + 1, "", "")

    block = Block(cells, spellings.alphabet.names, locate)
    return [sheet_of_drawing(block) or block.sheet()]
