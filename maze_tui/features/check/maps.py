"""Finding the maze printed again in a program's output, and putting the marks on it in order."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, groupby, pairwise
from typing import NamedTuple

from ...loader.text import indent_of
from ...maze import OUTSIDE, WALL, Cell, Maze, recode
from .judge import Judge, cells_around, moves_apart, walked
from .phrasings import ARROWS

SAME_WALL = 0.8  # of the maze's walls show one symbol; a wrong path may cross the rest
MOST_ABOVE = 2  # lines of a ruler or a frame
WIDEST_CELL = 4  # characters
NARROW = 3  # cols; a list of cells can look like a map that is no wider
FLOORS = " 0.-_·1"  # the first of these on the floor is the floor

INDEX = re.compile(r"^ *(?:[Rr]ow *)?\[?(\d+)(?:\]:?| *[:|]| )")
PROSE = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|\(-?\d")
ONLY_NUMBERS = re.compile(r"[\s\[]*\d[\d\s,;:\[\]]*")
FRAME = re.compile(r"^ *[|│]|[|│] *$")
SYMBOL = re.compile(r"(?<=' |\[ )(?='|\])|[^\s,;|\[\]'\"]+")  # a space is one in quotes or a box
THIN_WALL = re.compile(r"[-+|\u2500-\u257f]")


class Map(NamedTuple):
    lines: range
    marks: dict[str, set[Cell]]  # the cells under each symbol that the maze lacks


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
                yield Map(range(top, top + 1), {})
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
    if maze.cols <= NARROW and len(run) > maze.rows and ONLY_NUMBERS.fullmatch(lines[run[0]]):
        return None
    best, most_walls = None, -1
    for margin in [0, 1, -1] if maze.cols - 2 > NARROW < maze.rows else [0, -1]:
        rows, cols = maze.rows - 2 * margin, maze.cols - 2 * margin
        for top in range(run.start, min(run.stop - rows, run.start + MOST_ABOVE) + 1):
            for symbols in grids_in(lines[top : top + rows], cols, maze.has_thin_walls):
                on_walls = Counter(compress(symbols, walls_within(maze, margin)))
                [(wall, count)] = on_walls.most_common(1) or [("", 0)]
                if wall != " " and count >= SAME_WALL * on_walls.total() and count > most_walls:
                    marks = marks_among(symbols, wall, maze, margin)
                    best, most_walls = Map(range(top, top + rows), marks), count
    return best


def walls_within(maze: Maze, margin: int) -> bytes:
    """Return a 1 for each wall and a 0 for each other square, less a margin all round."""
    walls = recode(maze.squares, {WALL: 1, OUTSIDE: 1}, 0)
    starts = (maze.index((row, margin)) for row in range(margin, maze.rows - margin))
    return b"".join(walls[start : start + maze.cols - 2 * margin] for start in starts)


def grids_in(block: list[str], cols: int, has_thin_walls: bool) -> Iterator[list[str]]:
    """Yield each way to cut these lines into a grid this wide, as its symbols row after row."""
    numbers = [int(found[1]) for line in block if (found := INDEX.match(line))]
    if len(block) > 2 and numbers in (list(range(len(block))), list(range(1, len(block) + 1))):
        block = [INDEX.sub(lambda index: " " * len(index[0]), line) for line in block]
    if has_thin_walls and re.search("[-─]", block[0]):
        pitch = max(2, (len(block[0].strip()) - 1) // (cols // 2))
        edges = [indent_of(block[0]) + col // 2 * pitch + col % 2 for col in range(cols + 1)]
        yield [THIN_WALL.sub("#", symbol) for symbol in cut_at(edges, block)]
        return
    block = [FRAME.sub("", line).expandtabs(WIDEST_CELL) for line in block]
    rows = list(map(SYMBOL.findall, block))
    if all(len(row) == cols for row in rows):
        yield [symbol or " " for row in rows for symbol in row]
    elif len(rows[0]) == 1 or len(set(map(len, rows))) > 1:  # else it is some other table
        for indent in {0, min(map(indent_of, block))}:
            pitch = math.ceil((max(len(line.rstrip()) for line in block) - indent) / cols)
            if 0 < pitch <= WIDEST_CELL and max(map(len, block)) - indent > pitch * (cols - 1):
                yield cut_at([indent + col * pitch for col in range(cols + 1)], block)


def cut_at(edges: list[int], block: list[str]) -> list[str]:
    return [line[a:b].strip()[:1] or " " for line in block for a, b in pairwise(edges)]


def marks_among(symbols: list[str], wall: str, maze: Maze, margin: int) -> dict[str, set[Cell]]:
    """Return the cells under each symbol, but for the maze's own: walls, floor, mud and ends."""
    cols, ends = maze.cols - 2 * margin, {maze.entrance, *maze.exits}
    marks: dict[str, set[Cell]] = defaultdict(set)
    for at, (symbol, is_wall) in enumerate(zip(symbols, walls_within(maze, margin), strict=True)):
        cell = at // cols + margin, at % cols + margin
        if cell not in ends and not (is_wall and symbol == wall):
            is_muddy_path = symbol == "+" and maze.is_mud(cell)  # as in the app's saved answer
            marks["*" if is_muddy_path else symbol].add(cell)
    own = [symbol for symbol in marks if symbol != "*" and all(map(maze.is_mud, marks[symbol]))]
    floors = [symbol for symbol in [wall, *FLOORS] if symbol in marks]
    if floors and len(marks.get("*", ())) > len(marks[floors[0]]) and floors[0] not in (wall, " "):
        floors = []  # the stars may be the floor
    if floors:
        own.append(floors[0])
    elif len(marks) == len(own) + 1 and "*" not in marks:
        return {}  # the one symbol that is left is the floor
    return {symbol: cells for symbol, cells in marks.items() if symbol not in own}


def paths_on(marks: dict[str, set[Cell]], judge: Judge) -> list[tuple[set[Cell], list[Cell]]]:
    """Return each mark that may be the path: its cells, and its line if they make one.

    Arrows are one mark, and so are numbers. `*` or `+` is the path, unless only another is.
    """
    arrows = {symbol for symbol in marks if symbol.translate(ARROWS) != symbol}
    numbers = set(filter(str.isdigit, marks))
    if len(arrows) > 1:
        ways = {cell: arrow.translate(ARROWS) for arrow in arrows for cell in marks[arrow]}
        path = threaded(judge, set(ways))
        lines = [(set(ways), path if points_along(path, ways) else [])]
    elif len(numbers) > 2:
        cells = {cell for number in numbers for cell in marks[number]}
        lines = [(cells, threaded(judge, cells))]
    else:
        lines = [(cells, threaded(judge, cells)) for cells in marks.values()]
    if not (starred := marks.get("*") or marks.get("+")):
        return lines
    lines.insert(0, (starred, threaded(judge, starred)))
    whole = (line for line in lines if line[1] and judge.maze.is_exit(line[1][-1]))
    return [next(whole, lines[0])]


def points_along(path: list[Cell], ways: dict[Cell, str]) -> bool:
    moves = list(pairwise(path))
    show_leaving = all(walked(a, ways[a]) == [a, b] for a, b in moves if a in ways)
    return show_leaving or all(walked(a, ways[b]) == [a, b] for a, b in moves if b in ways)


def threaded(judge: Judge, marks: set[Cell]) -> list[Cell]:
    """Return the marks in order from the entrance, or nothing if they fork or flood."""
    maze, left = judge.maze, set(marks)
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
    return path + list(filter(maze.is_exit, cells_around(path[-1])))[:1]
