"""The forms that other programs follow in a whole file."""

import re
from collections.abc import Sequence
from itertools import product

from ...errors import MazeError, Place
from ...maze import Cell, check_size
from ..border import is_solid
from ..sheet import Block, Role, Sheet, StatedEnds
from ..text import TOP_REACH, Line, lines_between
from .kinds import is_mostly
from .thin_walls import WALL, thin_walled, woven

# The maps of the Moving AI benchmarks: a header with the size, then a character a cell.
HEADER = re.compile(
    r"type +\w+\s+(height|width) +(\d{1,9})\s+(?:width|height) +(\d{1,9})\s+map *\n"
)
TERRAIN: dict[str, Role] = {
    **dict.fromkeys(".GS", "open"),  # ground and swamp
    **dict.fromkeys("@OTW", "wall"),  # out of bounds, trees and water
}

# A hex digit a cell, and below an empty line the entrance and the exit as `x,y`.
HEX_DIGITS = "0123456789ABCDEF"
BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
WALL_TO_THE = {
    side: str.maketrans({digit: WALL if int(digit, 16) & bit else " " for digit in HEX_DIGITS})
    for side, bit in BITS.items()
}
TOP_LEFT = re.compile(r"^ *[89A-F3][0-9A-F]+ *$", re.IGNORECASE | re.MULTILINE)  # it has a wall
ROWS = re.compile(r"(?: *[0-9A-F]{2,}(?:\s*\n| *\Z)){2,}+", re.IGNORECASE)
PAIR = re.compile(r"\D*(\d{1,9}) *[, ] *(\d{1,9})\W*")
DAMAGE = 0.25  # of the cells; if more disagree about their walls, the digits mean something else
ART_SYMBOLS = 4  # wall, floor and two ends

# A line a cell, with its four walls: the CSV of pyamaze, and the `.num` files of micromouse.
PYAMAZE_HEADING = re.compile(r"\bcell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*?\n")
CELL = re.compile(r"\W*(\d{1,8})\W+(\d{1,8})\W+([01])\W+([01])\W+([01])\W+([01])\W*")
WHOLE = 0.9  # of the cells must be there, once each; the rest is damage
FIRST_CELL = re.compile(r"^ *0 +0(?: +[01]){4}\s+(?:0 +1|1 +0)(?: +[01]){4} *$", re.MULTILINE)

Walls = dict[Cell, tuple[int, Line]]  # for each cell, its bits and the line that gave them


def read_moving_ai(text: str) -> Sheet | None:
    if not (header := HEADER.search(text, 0, TOP_REACH)):
        return None
    height, width = int(header[2]), int(header[3])
    if header[1] == "width":
        height, width = width, height
    check_size(height, width)
    lines = lines_between(text, header.end(), len(text))
    below = []
    while lines and not is_mostly(lines[-1].text.strip(), TERRAIN):
        below.append(lines.pop())

    sheet = Block.of_lines(lines).sheet()
    if (sheet.rows, sheet.cols) != (height, width):
        problem = f"the header gives {height} × {width}, but the map is {sheet.rows} × {sheet.cols}"
        raise MazeError(problem, Place.at(text, header.start(1)))
    sheet.roles = TERRAIN
    sheet.notes = ["Moving AI map"]
    sheet.below = below[::-1]
    sheet.has_size = True
    return sheet


def read_hex_walls(text: str) -> Sheet | None:
    top = TOP_LEFT.search(text, 0, TOP_REACH)
    if not top or not (found := ROWS.match(text, top.start())):
        return None
    block = Block.of_lines(lines_between(text, *found.span()))
    rows = [row.upper() for row in block.rows]
    if not has_outer_walls(rows):
        return None
    cells = "".join(rows)
    faults = len(disagreements(rows))
    if faults and (faults > DAMAGE * len(cells) + 1 or len(set(cells)) <= ART_SYMBOLS):
        return None

    sheet = sheet_of_cells(block._replace(rows=rows))
    sheet.above = lines_between(text, 0, found.start())
    sheet.below = lines_between(text, found.end(), len(text))
    sheet.ends = stated_ends(sheet.below)
    return sheet


def stated_ends(lines: list[Line]) -> StatedEnds | None:
    pairs = [(line, found) for line in lines if (found := PAIR.fullmatch(line.text))]
    if len(pairs) != 2:
        return None
    if re.search(r"exit|goal|end", pairs[0][0].text, re.IGNORECASE):
        pairs.reverse()
    entrance, exit = ((int(found[1]), int(found[2])) for _, found in pairs)
    return StatedEnds([entrance], [exit], pairs[0][0].place(), orders=("x-y",))


def read_pyamaze(text: str) -> Sheet | None:
    """Cells are `"(row, col)"` from 1, and 1 is open."""
    if not (heading := PYAMAZE_HEADING.search(text, 0, TOP_REACH)):
        return None
    walls: Walls = {}
    for line in lines_between(text, heading.end(), len(text)):
        if found := CELL.fullmatch(line.text):
            bits = bits_of(heading.groups(), found.groups()[2:], closed="0")
            walls[int(found[1]) - 1, int(found[2]) - 1] = bits, line
    if not walls:
        return None
    sheet = sheet_of_cells(block_of(walls))
    doubt = "the file gives no ends; pyamaze goes from bottom right to top left"
    sheet.ends = StatedEnds([max(walls)], [(0, 0)], orders=("row-col",), doubt=doubt)
    return sheet


def read_num(text: str) -> Sheet | None:
    """Lines are `x y N E S W`, y goes up, and 1 is a wall."""
    if not FIRST_CELL.search(text, 0, TOP_REACH):
        return None
    lines = lines_between(text, 0, len(text))
    cells = [(line, found) for line in lines if (found := CELL.fullmatch(line.text))]
    if not cells:
        return None
    top = max(int(found[2]) for _, found in cells)
    walls: Walls = {}
    for line, found in cells:
        walls[top - int(found[2]), int(found[1])] = bits_of("NESW", found.groups()[2:], "1"), line
    expected = (top + 1) * (1 + max(col for _, col in walls))
    if len(walls) < WHOLE * max(len(cells), expected):
        return None  # it is a grid six wide
    sheet = sheet_of_cells(block_of(walls))
    rows, cols = sheet.rows // 2, sheet.cols // 2
    middle = {(row // 2, col // 2) for row in (rows - 1, rows) for col in (cols - 1, cols)}
    doubt = "the file gives no ends; a micromouse goes from bottom left to the middle"
    exits = sorted(middle - {(top, 0)})
    sheet.ends = StatedEnds([(top, 0)], exits, orders=("row-col",), doubt=doubt)
    return sheet


def bits_of(sides: Sequence[str], flags: Sequence[str], closed: str) -> int:
    return sum(BITS[side] for side, flag in zip(sides, flags, strict=True) if flag == closed)


def block_of(walls: Walls) -> Block:
    height, width = (1 + max(axis) for axis in zip(*walls, strict=True))
    check_size(2 * height + 1, 2 * width + 1)
    rows = [""] * height
    _, line = next(iter(walls.values()))  # the latest that was read, for an error to point at
    for row, col in product(range(height), range(width)):
        if (row, col) not in walls:
            problem = "the line for a cell next to this one is missing or damaged"
            raise MazeError(problem, line.place())
        bits, line = walls[row, col]
        rows[row] += HEX_DIGITS[bits]
    return Block(rows, {}, lambda row, col: walls[row, col][1].place())


def has_outer_walls(rows: list[str]) -> bool:
    """Return whether the outer wall is there, which no other grid of digits shows."""
    edges = {"N": rows[0], "S": rows[-1]}
    edges |= {"W": "".join(row[0] for row in rows), "E": "".join(row[-1] for row in rows)}
    outline = "".join(edge.translate(WALL_TO_THE[side]) for side, edge in edges.items())
    return is_solid(outline, WALL)


def disagreements(rows: list[str]) -> list[tuple[int, int, str]]:
    """Return each (row, col, side) at which a cell and its neighbour differ about a wall."""
    found = []
    for at, row in enumerate(rows):
        north, east, west = (row.translate(WALL_TO_THE[side]) for side in "NEW")
        above = rows[at - 1].translate(WALL_TO_THE["S"]) if at else north
        for side, mine, theirs in ("west", west, west[0] + east[:-1]), ("north", north, above):
            if mine != theirs:
                pairs = enumerate(zip(mine, theirs, strict=False))
                found += [(at, col, side) for col, (a, b) in pairs if a != b]
    return found


def sheet_of_cells(block: Block) -> Sheet:
    cols = block.sheet().cols
    check_size(2 * len(block.rows) + 1, 2 * cols + 1)
    if faults := disagreements(block.rows):
        at, col, side = faults[0]
        problem = f"this cell and its neighbour to the {side} disagree about the wall between them"
        raise MazeError(problem, block.locate(at, col))
    posts, floor = WALL * (cols + 1), " " * cols
    squares = [woven(posts, block.rows[0].translate(WALL_TO_THE["N"]))]
    for row in block.rows:
        uprights = row[0].translate(WALL_TO_THE["W"]) + row.translate(WALL_TO_THE["E"])
        squares += woven(uprights, floor), woven(posts, row.translate(WALL_TO_THE["S"]))
    return thin_walled(Block(squares, {}))
