"""Finding the maze printed again in a program's output, and putting the marks on it in order."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, groupby, pairwise
from typing import NamedTuple

from ...maze import OUTSIDE, WALL, Cell, Maze, recode
from .judge import Judge, cells_around, moves_apart

SAME_WALL = 0.8  # of the maze's walls show one symbol; a wrong path may cross the rest
MOST_ABOVE = 2  # lines of a ruler or a frame
WIDEST_CELL = 4  # characters
NARROW = 3  # cols; a list of cells can look like a map that is no wider
FLOORS = [" ", "0", ".", "-", "_", "·", "1"]  # the first of these on the floor is the floor
SURE_MARKS = ("*", "+")
MARKS = "*+#@PoO.•2xX"  # by how surely each is the path
ARROWS = set("^>v<↑→↓←")
SPELLED_OUT = {"True": "1", "False": "0", "' '": "'.'", "[ ]": "[.]"}

INDEX = re.compile(r" *(?:[Rr]ow *)?\[?(\d+)(?:\]:?| *[:|]| )")
PROSE = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|\(-?\d")
ONLY_NUMBERS = re.compile(r"[\s\[]*\d[\d\s,;:\[\]]*")
FRAME = re.compile(r"^ *[|│]|[|│] *$")
SYMBOL = re.compile(r"[^\s,;|\[\]'\"]+")
THIN_WALL = re.compile(r"[-+|\u2500-\u257f]")


class Map(NamedTuple):
    lines: range
    marks: set[Cell]  # none for a mere echo
    is_sure: bool = False  # whether its path has a symbol that can mean nothing else


def maps_in(lines: list[str], maze: Maze) -> Iterator[Map]:
    """Yield each picture of the maze: as it is, without its outer wall, or with one added."""
    hex_row = re.compile(rf"(?=.*\d)[\dA-F]{{{maze.cols // 2}}}")  # its D and E are no directions
    stop = 0
    for are_rows, run in groupby(lines, key=cache(lambda line: may_be_a_row(line, maze.cols))):
        top, stop = stop, stop + len(list(run))
        while are_rows and top < stop:
            if not lines[top].strip():
                top += 1
            elif maze.has_thin_walls and hex_row.fullmatch(lines[top]):
                yield Map(range(top, top + 1), set())
                top += 1
            elif found := map_near(lines, range(top, stop), maze):
                yield found
                top = found.lines.stop
            else:
                ahead = range(top, min(stop, top + maze.rows))
                top = next((at for at in ahead if not lines[at].strip()), ahead.stop)


def may_be_a_row(line: str, cols: int) -> bool:
    if ONLY_NUMBERS.fullmatch(line):
        return sum(map(str.isdigit, line)) >= cols - 2
    return not PROSE.search(re.sub("True|False|^ *[Rr]ow", "", line))


def map_near(lines: list[str], run: range, maze: Maze) -> Map | None:
    """Return the picture at the top of a run of lines that shows most of the maze's walls."""
    best, most_walls = None, -1
    for margin in 0, 1, -1:
        rows, cols = maze.rows - 2 * margin, maze.cols - 2 * margin
        if margin == 1 and min(rows, cols) < NARROW:
            continue
        for top in range(run.start, min(run.stop - rows, run.start + MOST_ABOVE) + 1):
            beside = lines[top - 1 : top] + lines[top + rows : top + rows + 1]
            is_a_list = cols <= NARROW and any(map(ONLY_NUMBERS.fullmatch, beside))
            symbols = symbols_in(lines[top : top + rows], cols, maze.has_thin_walls)
            if is_a_list or not symbols:
                continue
            walls = walls_within(maze, margin)
            on_walls = Counter(compress(symbols, walls))
            [(wall, count)] = on_walls.most_common(1) or [("", 0)]
            if wall != " " and count >= SAME_WALL * on_walls.total() and count > most_walls:
                under: dict[str, set[Cell]] = defaultdict(set)
                for at, symbol in enumerate(symbols):
                    if symbol != wall or not walls[at]:
                        under[symbol].add((at // cols + margin, at % cols + margin))
                best, most_walls = (
                    Map(range(top, top + rows), *path_marks(under, wall, maze)),
                    count,
                )
    return best


def walls_within(maze: Maze, margin: int) -> bytes:
    """Return a 1 for each wall and a 0 for each other square, less a margin all round."""
    walls = recode(maze.squares, {WALL: 1, OUTSIDE: 1}, 0)
    starts = (maze.index((row, margin)) for row in range(margin, maze.rows - margin))
    return b"".join(walls[start : start + maze.cols - 2 * margin] for start in starts)


def symbols_in(block: list[str], cols: int, has_thin_walls: bool) -> list[str] | None:
    """Return the symbols of these lines, row after row, if they can be a grid this wide."""
    for spelling, symbol in SPELLED_OUT.items():
        block = [line.replace(spelling, symbol) for line in block]
    block = [line.expandtabs() for line in block]
    indexes = [found for line in block if (found := INDEX.match(line))]
    numbers = [int(found[1]) for found in indexes]
    if len(block) > 2 and numbers in (list(range(len(block))), list(range(1, len(block) + 1))):
        block = [" " * found.end() + found.string[found.end() :] for found in indexes]
    is_drawn = has_thin_walls and ("-" in block[0] or "─" in block[0])
    if not is_drawn:
        block = [FRAME.sub("", line) for line in block]
        for rows in [line.split("|") for line in block], list(map(SYMBOL.findall, block)):
            if all(len(row) == cols for row in rows):
                return [symbol.strip() or " " for row in rows for symbol in row]

    indent = min((len(line) - len(line.lstrip()) for line in block if line.strip()), default=0)
    block = [line[indent:].rstrip() for line in block]
    width = max(map(len, block))
    if is_drawn and (pitch := (width - 1) // (cols // 2)) > 1:
        edges = [col // 2 * pitch + col % 2 for col in range(cols + 1)]
        pieces = [line[a:b].strip()[:1] or " " for line in block for a, b in pairwise(edges)]
        return [THIN_WALL.sub("#", piece) for piece in pieces]
    pitch = math.ceil(width / cols)
    is_ragged = 2 * sum(2 * len(line) > width for line in block) <= len(block)
    is_a_table = len({len(line.split()) for line in block}) == 1 < len(block[0].split())
    if pitch > WIDEST_CELL or width <= pitch * (cols - 1) or is_ragged or is_a_table:
        return None
    starts = range(0, pitch * cols, pitch)
    return [line[at : at + pitch].strip()[:1] or " " for line in block for at in starts]


def path_marks(under: dict[str, set[Cell]], wall: str, maze: Maze) -> tuple[set[Cell], bool]:
    """Return the marks, which are the symbols that the maze itself lacks, and if they are sure."""
    ends = {maze.entrance, *maze.exits}
    under = {symbol: cells - ends for symbol, cells in under.items() if cells - ends}
    for symbol, cells in list(under.items()):
        if symbol != "*" and all(map(maze.is_mud, cells)):
            del under[symbol]
            if symbol == "+":  # the path through mud, in the app's saved answer
                under["*"] = under.get("*", set()) | cells
    floor = next((symbol for symbol in [wall, *FLOORS] if symbol in under), "")
    under.pop(floor, None)
    for family in set(filter(str.isdigit, under)), ARROWS & under.keys():
        if len(family) > 2 or (len(family) > 1 and family <= ARROWS):  # numbered steps, or arrows
            return set().union(*(under[symbol] for symbol in family)), False
    for symbol in SURE_MARKS:
        if symbol in under:
            return under[symbol], True
    if len(under) < (1 if floor else 2):  # one of them is the floor
        return set(), False

    def rank(symbol: str) -> tuple[bool, int, int]:
        line = under[symbol] | ends
        misses_an_end = not all(under[symbol].intersection(cells_around(end)) for end in ends)
        loose = sum(len(line.intersection(cells_around(cell))) != 2 for cell in under[symbol])
        return misses_an_end, (MARKS + symbol).index(symbol), loose

    return under[min(under, key=rank)], False


def threaded(judge: Judge, marks: set[Cell]) -> list[Cell] | None:
    """Return the marks in order from the entrance, or None if they fork or flood."""
    maze = judge.maze
    left = set(marks)
    if maze.has_thin_walls and all(row % 2 and col % 2 for row, col in marks):
        cells = {*marks, maze.entrance, *maze.exits}  # people mark only these, and not the doors
        doors = {door for cell in cells for door in cells_around(cell) if not maze.is_wall(door)}
        left |= {door for door in doors - cells if len(cells.intersection(cells_around(door))) == 2}
    path = [maze.entrance]
    while left:
        ways = left.intersection(cells_around(path[-1]))
        if len(ways) > 1:  # a search's own path may touch itself
            return judge.path_through(marks)
        if not ways:  # a gap, beyond which their order is only a guess
            return path + sorted(left, key=lambda mark: (moves_apart(mark, path[-1]), mark))
        path.append(ways.pop())
        left.remove(path[-1])
    return path
