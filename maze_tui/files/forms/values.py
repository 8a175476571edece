"""Rows that a program already holds: strings, nested lists or a NumPy array."""

from collections.abc import Iterable
from typing import Any

from ...errors import MazeError, Place
from ...maze import check_size
from ..text import tidy
from .drawing import sheet_of_drawing
from .sheet import Block, Sheet
from .splitting import Alphabet
from .table import find_sheets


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
