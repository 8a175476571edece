"""Finding the maze printed again in a program's output, with a path marked on it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from ...errors import MazeError
from ...maze import OUTSIDE, WALL, Cell, Maze, recode
from ..forms.drawing import sheet_of_drawing
from ..forms.rulers import without_index
from ..forms.sheet import Block
from ..text import indent_of

SAME_WALL = 0.8  # of the maze's walls show one symbol; a wrong path may cross the rest
WIDEST_CELL = 4  # characters
LEAST_INSIDE = 3  # rows and cols; fewer could be anything
FLOORS = [" ", "0", ".", "-", "_", "·", "1"]  # the first of these on the floor is the floor
PATH_MARKS = "*+#@oO.•xX2"  # by how surely each is the path, where there are several
ARROWS = set("^>v<↑→↓←")
SEPARATED = re.compile(r"[^\s,;\[\]'\"]+")
FRAME = re.compile(r"^ *[|│]|[|│] *$", re.MULTILINE)
ONLY_NUMBERS = re.compile(r"[\d\s,;()\[\]]+")
WORD = re.compile(r"[a-z]{4,}")


class Map(NamedTuple):
    lines: range
    heading: str  # the line above
    marks: list[set[Cell]]  # the cells under each symbol that may be the path, the likeliest first


class Shape(NamedTuple):
    """The part of a maze that a picture shows."""

    margin: int  # 1 if it leaves out the outer wall
    rows: int
    cols: int
    walls: bytearray  # 1 for each wall


Cells = list[str]


def maps_in(text: str, maze: Maze) -> list[Map]:
    """Return each picture of the maze, with or without its outer wall."""
    if text.count("\n") + 3 < maze.rows:
        return []
    text = without_index(text).replace("True", "1").replace("False", "0")
    lines = (text if maze.has_thin_walls else FRAME.sub("", text)).expandtabs().split("\n")
    walls = recode(maze.squares, {WALL: 1, OUTSIDE: 2}, 0).replace(b"\2", b"")
    shapes = [Shape(0, maze.rows, maze.cols, walls)]
    if min(maze.rows, maze.cols) >= LEAST_INSIDE + 2:
        shapes.append(Shape(1, maze.rows - 2, maze.cols - 2, without_border(walls, maze.cols)))
    found = []
    for shape in shapes:
        kinds = "".join("R" if might_be_a_row(line, shape.cols) else "T" for line in lines)
        top = 0
        while (top := kinds.find("R" * shape.rows, top)) >= 0:
            block = lines[top : top + shape.rows]
            cells = cells_of(block, shape.cols, maze.has_thin_walls)
            if cells and (wall := wall_symbol(cells, shape.walls)):
                heading = lines[top - 1].lower() if top else ""
                marks = marks_on(cells, wall, shape, maze)
                found.append(Map(range(top, top + shape.rows), heading, marks))
                top += shape.rows - 1
            top += 1
        if found:
            break
    return found


def without_border(walls: bytearray, cols: int) -> bytearray:
    rows = (walls[at + 1 : at + cols - 1] for at in range(cols, len(walls) - cols, cols))
    return bytearray().join(rows)


def cells_of(block: list[str], cols: int, has_thin_walls: bool) -> Cells | None:
    """Return the cells of these lines, row after row, if they can be a grid this wide."""
    if not block[0].strip() or max(map(len, block)) < cols:
        return None
    separated = list(map(SEPARATED.findall, block))
    if all(line.count("|") == cols - 1 > 0 for line in block):
        separated = [[cell.strip() or " " for cell in line.split("|")] for line in block]
    if all(len(row) == cols for row in separated):
        return [cell for row in separated for cell in row]
    with suppress(MazeError):
        if has_thin_walls and (sheet := sheet_of_drawing(Block(block, {}))):
            return list(sheet.cells) if (sheet.rows, sheet.cols) == (len(block), cols) else None

    indent = min(indent_of(line) for line in block if line.strip())
    block = [line[indent:].rstrip() for line in block]
    width = max(map(len, block))
    pitch = math.ceil(width / cols)
    full_lines = sum(2 * len(line) > width for line in block)
    if pitch > WIDEST_CELL or width <= pitch * (cols - 1) or 2 * full_lines <= len(block):
        return None
    if pitch == 1:
        return list("".join(line.ljust(cols) for line in block))
    starts = range(0, pitch * cols, pitch)
    return [line[at : at + pitch].strip()[:1] or " " for line in block for at in starts]


def might_be_a_row(line: str, cols: int) -> bool:
    """Return whether a line is neither prose nor a few numbers."""
    if line.strip() and ONLY_NUMBERS.fullmatch(line):
        return sum(map(str.isdigit, line)) >= cols
    return not any(len(set(word)) > 3 for word in WORD.findall(line))


def wall_symbol(cells: Cells, walls: bytearray) -> str | None:
    """Return the symbol on the maze's walls, if these cells are a picture of it."""
    on_walls = Counter(compress(cells, walls)) or Counter(cells)  # a room has only its floor
    [(symbol, count)] = on_walls.most_common(1)
    is_unfamiliar = symbol == " " or len(set(cells)) > max(8, len(cells) // 2)
    return symbol if count >= SAME_WALL * on_walls.total() and not is_unfamiliar else None


def marks_on(cells: Cells, wall: str, shape: Shape, maze: Maze) -> list[set[Cell]]:
    margin, _, cols, walls = shape
    ends = {maze.entrance, *maze.exits}
    under: dict[str, set[Cell]] = defaultdict(set)
    for at, symbol in enumerate(cells):
        if symbol == wall and walls[at]:
            continue
        cell = at // cols + margin, at % cols + margin
        if cell not in ends:
            under[symbol].add(cell)
    floors = [symbol for symbol in [wall, *FLOORS] if symbol in under]
    if floors or (len(under) == 1 and under.keys().isdisjoint(PATH_MARKS)):
        del under[next(iter(floors or under))]

    def all_of(is_one: Callable[[str], bool]) -> set[Cell]:
        return {cell for symbol in under if is_one(symbol) for cell in under[symbol]}

    are_steps = sum(map(str.isdigit, under)) > 2  # the path is numbered
    if are_steps or len(ARROWS & under.keys()) > 1:
        return [all_of(str.isdigit if are_steps else ARROWS.__contains__)]
    symbols = sorted(under, key=lambda symbol: (PATH_MARKS + symbol).index(symbol))
    return [under[symbol] for symbol in symbols]
