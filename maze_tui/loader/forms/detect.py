"""The table of forms, by which a text, or rows that a program holds, become sheets."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from ...errors import MazeError, Place
from ...maze import check_size
from ..sheet import Block, Doubt, Sheet
from ..text import tidy
from .arrays import find_arrays, find_joined
from .art import read_blank_floor, read_symbols
from .delimiters import Alphabet, learn
from .rows import find_lines
from .saved import read_answer
from .standard import read_hex_walls, read_moving_ai, read_num, read_pyamaze
from .thin_walls import sheet_of_drawing

# In each table, the first that fits is taken, and those with the surest signs come first.
FILE_FORMS = [read_answer, read_moving_ai, read_pyamaze, read_num, read_hex_walls]
ROW_FINDERS = [find_arrays, find_joined, find_lines]  # for any other file: a block for each maze
ROW_FORMS = [sheet_of_drawing, read_blank_floor, read_symbols]  # of what is in a block


def find_sheets(text: str) -> list[Sheet]:
    """Return a sheet for each maze in a text that is not in the form that the app saves."""
    passed_over: list[Sheet] = []
    whole_files = ([sheet] for read in FILE_FORMS if (sheet := read(text)))
    found_rows = (sheets_of(blocks) for find in ROW_FINDERS if (blocks := find(text)))
    for sheets in chain(whole_files, found_rows):
        if not skips_a_larger_grid(sheets):
            return sheets
        if not passed_over or largest_of(sheets) > largest_of(passed_over):
            passed_over = sheets  # on a tie, the form with the surer signs stays
    if not passed_over:
        raise MazeError("this does not look like a maze: no lines are rows of walls and floor")
    passed_over[0].doubts.append(Doubt("the lines that are skipped may hold a larger maze"))
    return passed_over


def sheets_of(blocks: list[Block]) -> list[Sheet]:
    sheets: list[Sheet] = []
    for block in blocks:
        try:
            sheet = next(filter(None, (read(block) for read in ROW_FORMS)))
        except MazeError as damage:
            if not sheets or len(block.rows) > len(blocks[0].rows):
                raise
            cause = "this may be a damaged maze, below the one that is taken"
            sheets[0].doubts.append(Doubt(cause, damage.place))
            continue
        sheet.notes = [*block.notes, *sheet.notes]
        sheet.above, sheet.below = list(block.above), list(block.below)
        sheets.append(sheet)
    return sheets


def largest_of(sheets: list[Sheet]) -> int:
    return max(len(sheet.cells) for sheet in sheets)


def skips_a_larger_grid(sheets: list[Sheet]) -> bool:
    """Return whether a form has taken a header, such as a list of ends, for the maze."""
    skipped = [line.text for line in sheets[0].above + sheets[-1].below]
    largest = largest_of(sheets)
    if sum(map(len, skipped)) <= largest:
        return False
    dialect = learn(skipped)
    return dialect is not None and dialect.rows > 1 and dialect.rows * dialect.width > largest


def sheets_of_rows(rows: Iterable[Any]) -> list[Sheet]:
    """Return the sheets for rows that a program holds: strings, lists or a NumPy array."""
    alphabet = Alphabet()
    cells = []
    count = 0
    try:
        rows = list(rows)
        if rows and all(isinstance(row, str) for row in rows):
            return find_sheets(tidy("\n".join(row.rstrip("\r\n") for row in rows)))
        for row in rows:
            count += len(row)
            check_size(count)
            values = row.tolist() if hasattr(row, "tolist") else row  # far quicker, for NumPy
            cells.append("".join(map(alphabet.__getitem__, values)))
    except TypeError:
        raise MazeError("a maze is text, or rows of single values such as 0 and 1") from None

    def locate(row: int, col: int) -> Place:
        return Place(row + 1, col + 1, "", "")

    return sheets_of([Block(cells, alphabet.names, locate, is_compact=False)])
