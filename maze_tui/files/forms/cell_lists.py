"""A line a cell, with its four walls: the CSV of pyamaze, and the `.num` files of micromouse."""

import re
from collections.abc import Sequence

from ...errors import MazeError
from ...maze import Cell, check_size
from ..text import TOP_REACH, Line, lines_between
from .cells import BITS, HEX_DIGITS, sheet_of_cells
from .sheet import Block, Sheet, StatedEnds

PYAMAZE_HEADING = re.compile(r"\bcell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*?\n")
CELL = re.compile(r"\W*(\d{1,8})\W+(\d{1,8})\W+([01])\W+([01])\W+([01])\W+([01])\W*")
WHOLE = 0.9  # of the cells must be there, once each; the rest is damage
SMALLEST = 4  # cells, whose x and y are all 0 or 1
FIRST_CELL = re.compile(r"^ *0 +0(?: +[01]){4}\s+(?:0 +1|1 +0)(?: +[01]){4} *$", re.MULTILINE)

Walls = dict[Cell, tuple[int, Line]]  # for each cell, its bits and the line that gave them


def read(text: str) -> list[Sheet]:
    return read_pyamaze(text) or read_num(text)


def read_pyamaze(text: str) -> list[Sheet]:
    """Cells are `"(row, col)"` from 1, and 1 is open."""
    if not (heading := PYAMAZE_HEADING.search(text, 0, TOP_REACH)):
        return []
    walls: Walls = {}
    for line in lines_between(text, heading.end(), len(text)):
        if found := CELL.fullmatch(line.text):
            bits = bits_of(heading.groups(), found.groups()[2:], closed="0")
            walls[int(found[1]) - 1, int(found[2]) - 1] = bits, line
    if not walls:
        return []
    sheet = sheet_of_cells(block_of(walls))
    doubt = "the file gives no ends; pyamaze goes from bottom right to top left"
    sheet.ends = StatedEnds(max(walls), [(0, 0)], orders=("row-col",), doubt=doubt)
    return [sheet]


def read_num(text: str) -> list[Sheet]:
    """Lines are `x y N E S W`, y goes up, and 1 is a wall."""
    if not FIRST_CELL.search(text, 0, TOP_REACH):
        return []
    lines = [(line, CELL.fullmatch(line.text)) for line in lines_between(text, 0, len(text))]
    cells = [(line, found) for line, found in lines if found]
    if not cells:
        return []
    top = max(int(found[2]) for _, found in cells)
    walls: Walls = {}
    for line, found in cells:
        walls[top - int(found[2]), int(found[1])] = bits_of("NESW", found.groups()[2:], "1"), line
    expected = (top + 1) * (1 + max(col for _, col in walls))
    is_a_list = min(len(walls) / len(cells), len(walls) / expected) >= WHOLE
    has_outer_wall = all(bits & BITS["W"] for (_, col), (bits, _) in walls.items() if col == 0)
    if not is_a_list or len(walls) < SMALLEST or (len(walls) == SMALLEST and not has_outer_wall):
        return []  # it is a grid six wide
    sheet = sheet_of_cells(block_of(walls))
    rows, cols = sheet.rows // 2, sheet.cols // 2
    middle = {(row // 2, col // 2) for row in (rows - 1, rows) for col in (cols - 1, cols)}
    doubt = "the file gives no ends; a micromouse goes from bottom left to the middle"
    exits = sorted(middle - {(top, 0)})
    sheet.ends = StatedEnds((top, 0), exits, orders=("row-col",), doubt=doubt)
    return [sheet]


def bits_of(sides: Sequence[str], flags: Sequence[str], closed: str) -> int:
    return sum(BITS[side] for side, flag in zip(sides, flags, strict=True) if flag == closed)


def block_of(walls: Walls) -> Block:
    height, width = (1 + max(axis) for axis in zip(*walls, strict=True))
    check_size(2 * height + 1, 2 * width + 1)
    rows, line = [], next(iter(walls.values()))[1]
    for row in range(height):
        digits = []
        for col in range(width):
            if (row, col) not in walls:
                problem = "the line for a cell next to this one is missing or damaged"
                raise MazeError(problem, line.place())
            bits, line = walls[row, col]
            digits.append(HEX_DIGITS[bits])
        rows.append("".join(digits))
    return Block(rows, {}, lambda row, col: walls[row, col][1].place())
