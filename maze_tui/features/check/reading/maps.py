"""Finding the maze printed again in a program's output, and putting the marks on it in order."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, groupby, pairwise, takewhile
from typing import NamedTuple, Protocol

from ....loader.text import indent_of
from ....maze import OUTSIDE, WALL, Cell, Maze, recode
from ..cells import cells_around, moves_apart, walked
from .phrasings import ARROWS

SAME_WALL = 0.8  # of the maze's walls show one symbol; a wrong path may cross the rest
MOST_ABOVE = 2  # lines of a ruler or a frame
WIDEST_CELL = 4  # characters
NARROW = 3  # cols; a list of cells can look like a map that is no wider
BLANKS = " 0.-_·"  # symbols that look like floor, and are never taken for a path that fills it
FLOORS = BLANKS + "1"  # the first of these on the floor is the floor
LEAST_LETTERS = 3  # different ones, of a line of words; a map has fewer in most of its rows

INDEX = re.compile(r"^ *(?:[Rr]ow *)?\[?(\d+)(?:\]:?| *[:|]| )")
PROSE = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|\(-?\d")
ONLY_NUMBERS = re.compile(r"[\s\[]*\d[\d\s,;:\[\]]*")
ONE_CELL = re.compile(r"[\s\[]*\d+(?:[\s,;:]+\d+){1,2}[\s,;\]]*")  # 1 2   [1, 2, 3],
ROW_OF_BITS = re.compile(r"(?:\D*[01]){3}\D*")
FRAME = re.compile(r"^ *[|│]|[|│] *$")
SYMBOL = re.compile(r"(?<=' |\[ )(?='|\])|[^\s,;|\[\]'\"]+")  # a space is one in quotes or a box
THIN_WALL = re.compile(r"[-+|\u2500-\u257f]")


class KnowsTheMaze(Protocol):
    """All that reading needs of the judge: the maze, and the order of marks that touch."""

    maze: Maze

    def path_through(self, cells: set[Cell]) -> list[Cell]: ...


class Map(NamedTuple):
    """A picture of the maze in a program's output."""

    lines: range
    marks: dict[str, set[Cell]]  # the cells under each symbol that the maze lacks


def maps_in(lines: list[str], maze: Maze) -> Iterator[Map]:
    """Yield each picture of the maze: as it is, without its outer wall, or with one added."""
    hex_row = re.compile(rf"(?=.*\d)[\dA-F]{{{maze.cols // 2}}}")  # its D and E are no directions
    stop = 0
    for are_rows, run in groupby(lines, key=cache(lambda line: may_be_a_row(line, maze.cols))):
        start = top = stop
        stop += len(list(run))
        while are_rows and top < stop:
            if not lines[top].strip():
                top += 1
            elif maze.has_thin_walls and hex_row.fullmatch(lines[top]):
                yield Map(range(top, top + 1), {})
                top += 1
            elif found := map_near(lines, range(top, stop), maze, is_below_prose=top == start > 0):
                yield found
                top = found.lines.stop
            else:
                top = next_top(lines, range(top, min(stop, top + maze.rows)), maze.cols)


def may_be_a_row(line: str, cols: int) -> bool:
    """Return whether a line is neither plain prose nor too few numbers for a row of the maze."""
    if ONLY_NUMBERS.fullmatch(line):
        digits = list(filter(str.isdigit, line))
        is_art = len(set(digits)) == 1 and len(line) >= cols  # a digit for wall, a space for floor
        return is_art or len(digits) >= cols - 2
    return not PROSE.search(re.sub("True|False|^ *[Rr]ow", "", line))


def next_top(lines: list[str], ahead: range, cols: int) -> int:
    """Return where else a map may start: at an empty line, or where words of any script end."""
    for above, at in pairwise(ahead):
        if not lines[at].strip():
            return at
        is_wide_enough = len(lines[at]) >= cols - 2
        if is_wide_enough and has_words(lines[above]) and not has_words(lines[at]):
            return at
    return ahead.stop


def has_words(line: str) -> bool:
    return len(set(filter(str.isalpha, set(line)))) >= LEAST_LETTERS


def map_near(lines: list[str], run: range, maze: Maze, is_below_prose: bool) -> Map | None:
    """Return the picture at the top of a run of lines that shows most of the maze's walls."""
    if lists_cells(lines, run, maze):
        return None
    best = None
    most_walls = -1
    may_lack_its_wall = maze.cols - 2 > NARROW and maze.rows > NARROW
    margins = [0, 1, -1] if may_lack_its_wall else [0, -1]  # squares left out on each side
    for margin in margins:
        rows, cols = maze.rows - 2 * margin, maze.cols - 2 * margin
        for top, block in blocks_in(lines, run, rows, is_below_prose):
            for symbols in grids_in(block, cols, maze.has_thin_walls):
                on_walls = Counter(compress(symbols, walls_within(maze, margin)))
                [(wall, count)] = on_walls.most_common(1) or [("", 0)]
                if wall != " " and count >= SAME_WALL * on_walls.total() and count > most_walls:
                    marks = marks_among(symbols, wall, maze, margin)
                    best = Map(range(top, top + rows), marks)
                    most_walls = count
    return best


def lists_cells(lines: list[str], run: range, maze: Maze) -> bool:
    """Return whether these lines are a cell each, although a narrow maze is as wide as they are."""
    if maze.cols > NARROW or not ONE_CELL.fullmatch(lines[run.start]):
        return False
    if maze.cols < NARROW:
        return True
    block = list(takewhile(ONE_CELL.fullmatch, (lines[at] for at in run[: maze.rows + 1])))
    is_a_matrix = all(ROW_OF_BITS.fullmatch(line) for line in block)
    return len(block) > maze.rows and not is_a_matrix


def blocks_in(
    lines: list[str], run: range, rows: int, is_below_prose: bool
) -> Iterator[tuple[int, list[str]]]:
    """Yield each line on which a map may start, and the lines of that map.

    A prompt has no line break after it when the answer comes from a pipe. The first row is then
    the end of that line, as long as the second row.
    """
    last_top = min(run.stop - rows, run.start + MOST_ABOVE)
    for top in range(run.start, last_top + 1):
        yield top, lines[top : top + rows]
    if rows == 1:
        return
    first_top = run.start - 1 if is_below_prose else run.start
    for top in range(first_top, last_top + 1):
        first, *others = lines[top : top + rows]
        width = len(others[0])
        prompt, row = first[:-width], first[-width:]
        if has_words(prompt) and not PROSE.search(row):
            yield top, [row, *others]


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
    cols = maze.cols - 2 * margin
    ends = {maze.entrance, *maze.exits}
    marks: dict[str, set[Cell]] = defaultdict(set)
    on_the_ends: dict[Cell, str] = {}
    for at, (symbol, is_wall) in enumerate(zip(symbols, walls_within(maze, margin), strict=True)):
        cell = at // cols + margin, at % cols + margin
        if cell in ends:
            on_the_ends[cell] = symbol
        elif not (is_wall and symbol == wall):
            is_muddy_path = symbol == "+" and maze.is_mud(cell)  # as in the app's saved answer
            marks["*" if is_muddy_path else symbol].add(cell)
    # A symbol that covers both ends is the path's, though there be only mud between, or nothing.
    first = on_the_ends.pop(maze.entrance, wall)
    covered = {cell for cell, symbol in on_the_ends.items() if symbol == first}
    of_the_path = ["*", first] if covered and first not in (wall, *FLOORS) else ["*"]
    if first in of_the_path and not covered.isdisjoint(cells_around(maze.entrance)):
        marks.setdefault(first, set())
    own = [it for it in marks if it not in of_the_path and all(map(maze.is_mud, marks[it]))]
    drawn = [symbol for symbol in marks if symbol not in own]
    if len(drawn) == 1:  # it is the floor, unless it is a path that leaves no floor to see
        [symbol] = drawn
        is_a_path = symbol not in (wall, *BLANKS) and is_a_corridor(maze, marks[symbol])
        return {symbol: marks[symbol]} if is_a_path else {}
    floors = [symbol for symbol in [wall, *FLOORS] if symbol in marks]
    if floors and len(marks.get("*", ())) > len(marks[floors[0]]) and floors[0] not in (wall, " "):
        floors = []  # the stars may be the floor
    own += floors[:1]
    return {symbol: cells for symbol, cells in marks.items() if symbol not in own}


def is_a_corridor(maze: Maze, cells: set[Cell]) -> bool:
    """Return whether all these cells make one line from the entrance to an exit, with no choice."""
    line = line_from(maze.entrance, cells)
    return len(line) > len(cells) and any(map(maze.is_exit, cells_around(line[-1])))


def line_from(start: Cell, marks: set[Cell]) -> list[Cell]:
    """Return `start` and the marks that follow it, as far as there is just one way on."""
    line = [start]
    left = marks - {start}
    while len(ways := left.intersection(cells_around(line[-1]))) == 1:
        line.append(ways.pop())
        left.remove(line[-1])
    return line


def paths_on(
    marks: dict[str, set[Cell]], judge: KnowsTheMaze
) -> list[tuple[set[Cell], list[Cell]]]:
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
    """Return whether each arrow shows how its cell is left, or each how it is entered."""
    moves = list(pairwise(path))
    show_leaving = all(walked(a, ways[a]) == [a, b] for a, b in moves if a in ways)
    return show_leaving or all(walked(a, ways[b]) == [a, b] for a, b in moves if b in ways)


def threaded(judge: KnowsTheMaze, marks: set[Cell]) -> list[Cell]:
    """Return the marks in order from the entrance, or nothing if they fork or flood."""
    maze = judge.maze
    left = set(marks)
    if maze.has_thin_walls and all(row % 2 and col % 2 for row, col in marks):
        cells = {*marks, maze.entrance, *maze.exits}  # people mark only these, and not the doors
        doors = {door for cell in cells for door in cells_around(cell) if not maze.is_wall(door)}
        left |= {door for door in doors - cells if len(cells.intersection(cells_around(door))) == 2}
    path = line_from(maze.entrance, left)
    left.difference_update(path)
    if not left.isdisjoint(cells_around(path[-1])):  # a fork; a search's own path may touch itself
        return judge.path_through(marks)
    if left:  # a gap, beyond which their order is only a guess
        return path + sorted(left, key=lambda mark: (moves_apart(mark, path[-1]), mark))
    return path + list(filter(maze.is_exit, cells_around(path[-1])))[:1]
