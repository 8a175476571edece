"""Finding the maze printed again in a program's output, with a path marked on it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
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
FLOORS = [" ", "0", ".", "-", "_", "·", "1"]  # the first of these on the floor is the floor
PATH_MARKS = "*+#@oO.•xX2"  # by how surely each is the path, where there are several
ARROWS = set("^>v<↑→↓←")
SEPARATED = re.compile(r"[^\s,;\[\]'\"]+")


class Map(NamedTuple):
    lines: range
    marks: list[set[Cell]]  # the cells under each symbol that may be the path, the likeliest first


Cells = list[str]


def maps_in(text: str, maze: Maze) -> list[Map]:
    """Return each picture of the maze, with or without its outer wall."""
    if text.count("\n") + 3 < maze.rows:
        return []
    lines = without_index(text).expandtabs().split("\n")
    walls = recode(maze.squares, {WALL: 1, OUTSIDE: 2}, 0).replace(b"\2", b"")
    found = []
    top = 0
    while top < len(lines):
        for margin, cells in pictures_at(lines, top, maze):
            shown = walls if not margin else without_border(walls, maze.cols)
            if (wall := wall_symbol(cells, shown)) is not None:
                height = maze.rows - 2 * margin
                found.append(
                    Map(range(top, top + height), marks_on(cells, wall, shown, maze, margin))
                )
                top += height - 1
                break
        top += 1
    return found


def without_border(walls: bytearray, cols: int) -> bytearray:
    rows = (walls[at + 1 : at + cols - 1] for at in range(cols, len(walls) - cols, cols))
    return bytearray().join(rows)


def pictures_at(lines: list[str], top: int, maze: Maze) -> Iterator[tuple[int, Cells]]:
    """Yield the cells, row after row, of each way in which lines from `top` on may be the maze."""
    for margin in 0, 1:
        rows, cols = maze.rows - 2 * margin, maze.cols - 2 * margin
        block = lines[top : top + rows]
        if min(rows, cols) < 1 + 2 * margin or len(block) < rows or not block[0].strip():
            continue
        if not all(might_be_a_row(line, cols) for line in block if line.strip()):
            continue
        separated = list(map(SEPARATED.findall, block))
        if all(len(row) == cols for row in separated):
            yield margin, [cell for row in separated for cell in row]
            continue
        with suppress(MazeError):
            if (
                maze.has_thin_walls
                and (sheet := sheet_of_drawing(Block(block, {})))
                and sheet.cols == cols
            ):
                yield margin, list(sheet.cells)
                continue
        indent = min(indent_of(line) for line in block if line.strip())
        block = [line[indent:].rstrip() for line in block]
        pitch = -(-max(map(len, block)) // cols)
        full_lines = sum(2 * len(line) > pitch * cols for line in block)
        if (
            pitch <= WIDEST_CELL
            and pitch * (cols - 1) < max(map(len, block))
            and 2 * full_lines > rows
        ):
            starts = range(0, pitch * cols, pitch)
            yield (
                margin,
                [line[at : at + pitch].strip()[:1] or " " for line in block for at in starts],
            )


def might_be_a_row(line: str, cols: int) -> bool:
    """Return whether a line is neither prose nor a few numbers."""
    if re.fullmatch(r"[\d\s,;()\[\]]+", line):
        return sum(map(str.isdigit, line)) >= cols
    return not any(len(set(word)) > 3 for word in re.findall(r"[a-z]{4,}", line))


def wall_symbol(cells: Cells, walls: bytearray) -> str | None:
    """Return the symbol on the maze's walls, if these cells are a picture of it."""
    on_walls = Counter(compress(cells, walls)) or Counter(cells)  # a room has only its floor
    [(symbol, count)] = on_walls.most_common(1)
    is_unfamiliar = symbol == " " or len(set(cells)) > max(8, len(cells) // 2)
    return symbol if count >= SAME_WALL * on_walls.total() and not is_unfamiliar else None


def marks_on(cells: Cells, wall: str, walls: bytearray, maze: Maze, margin: int) -> list[set[Cell]]:
    cols, ends = maze.cols - 2 * margin, {maze.entrance, *maze.exits}
    under: dict[str, set[Cell]] = {}
    for at, symbol in enumerate(cells):
        cell = at // cols + margin, at % cols + margin
        if (symbol != wall or not walls[at]) and cell not in ends:
            under.setdefault(symbol, set()).add(cell)
    floor = next((symbol for symbol in [wall, *FLOORS] if symbol in under), None)
    commonest = max(under, key=lambda symbol: len(under[symbol]), default="")
    under.pop(floor or (commonest if commonest not in PATH_MARKS else ""), None)

    def all_of(is_one: Callable[[str], bool]) -> set[Cell]:
        return {cell for symbol in under if is_one(symbol) for cell in under[symbol]}

    are_steps = sum(map(str.isdigit, under)) > 2  # the path is numbered
    if are_steps or len(ARROWS & under.keys()) > 1:
        return [all_of(str.isdigit if are_steps else ARROWS.__contains__)]
    symbols = sorted(under, key=lambda symbol: (PATH_MARKS + symbol).index(symbol))
    return [under[symbol] for symbol in symbols]
