"""The forms with one row to a line: compact or separated cells, and Moving AI maps."""

import re
from collections.abc import Callable

from ..errors import MazeError, Place
from .dialect import Dialect
from .sheet import Sheet, split_rows
from .symbols import Splitter
from .text import Line, line_at, lines_down, lines_up, nth_line, split_blocks

NO_GRID = "this does not look like a maze: no line is a row of walls and floor"
MOVING_AI = re.compile(
    r"^ *type +\w+\s+(height|width) +(\d{1,9})\s+(?:width|height) +(\d{1,9})\s+map *$", re.MULTILINE
)
MOVING_AI_ROLES = dict.fromkeys(".GS", "open") | dict.fromkeys("@OTW", "wall")


def find_grid(text: str, is_row: Callable[[Line], bool]) -> tuple[list[Line], int, int, list[Line]]:
    """Return the lines above the grid, where it starts and stops, and the lines below it."""
    above: list[Line] = []
    for first in lines_down(text, 0, len(text)):
        if is_row(first):
            break
        above.append(first)
    else:
        raise MazeError(NO_GRID)
    below: list[Line] = []
    for last in lines_up(text, first.offset, len(text)):
        if is_row(last):
            return above, first.offset, last.end, below[::-1]
        below.append(last)
    raise MazeError("too many lines below the maze are not rows of it", Place.at(text, last.offset))


def sheet_of_lines(text: str, start: int, stop: int, splitter: Splitter) -> Sheet:
    def offset(row: int, col: int) -> int:
        line = nth_line(text, start, row)
        return line.offset + splitter.column(line.text, col)

    rows = split_rows(split_blocks(text, "\n", start, stop), splitter)
    return Sheet(text, "", rows, offset, splitter.names, splitter.digits, bool(splitter.separator))


def read_lines(text: str, dialect: Dialect) -> Sheet:
    def is_row(line: Line) -> bool:
        if line.text.strip() == "#":  # an empty line of a comment, if one is next to it
            beside = (
                line_at(text, at, 0, len(text)) for at in (max(0, line.offset - 1), line.end + 1)
            )
            if any(x.text.lstrip().startswith("# ") and not dialect.is_row(x.text) for x in beside):
                return False
        return dialect.is_row(line.text) and not dialect.is_header(line.text)

    above, start, stop, below = find_grid(text, is_row)
    sheet = sheet_of_lines(text, start, stop, Splitter(text, dialect.separator, dialect.digits))
    sheet.above, sheet.below = above, below
    sheet.doubtful = [
        line for line in above + below if dialect.is_header(line.text) and dialect.is_row(line.text)
    ]
    return sheet


def is_map_row(line: str) -> bool:
    return 2 * sum(map(line.count, MOVING_AI_ROLES)) > len(line.strip())


def read_moving_ai(text: str) -> Sheet | None:
    if not (header := MOVING_AI.search(text, 0, 2000)):
        return None
    body = (line for line in lines_up(text, header.end(), len(text)) if is_map_row(line.text))
    start, stop = header.end() + 1, next(body, Line(header.end() + 1, "")).end
    splitter = Splitter(text, "", digits=True)  # as among digits, a space is never a cell
    sheet = sheet_of_lines(text, start, stop, splitter)
    sheet.form, sheet.roles = "Moving AI map", MOVING_AI_ROLES
    sheet.below = list(lines_down(text, stop, len(text)))
    height, width = map(int, header.group(2, 3) if header[1] == "height" else header.group(3, 2))
    rows = [row for row in sheet.rows if row]
    if len(rows) != height or width not in map(len, rows):
        size = f"{len(rows)} rows × {max(map(len, rows), default=0)} cols"
        problem = f"the header gives height {height} and width {width}, but the map has {size}"
        raise MazeError(problem, Place.at(text, header.start(1)))
    return sheet
