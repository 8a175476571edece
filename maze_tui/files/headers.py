"""What the lines around a grid say: its size, and perhaps its ends."""

import re
from typing import NamedTuple

from ..errors import MazeError, Place
from ..maze import Cell, Grid
from .dialect import FEW_NUMBERS
from .sheet import THIN_WALLS, Sheet
from .text import Line, line_at

END_WORD = r"\b(?:start|entrance|entry|end|exit|goal|finish)"
MAY_GIVE_ENDS = re.compile(
    r"^[\s,;\"]*+\d[\d\s,;\"]*+$"  # only numbers
    r"|[\[{(]\s*\d+\s*[,;]\s*\d+\s*[\]})]"  # a bracketed pair
    rf"|^(?=.*{END_WORD}).*\d[\s,;]+\d"  # a pair, and a word for an end
    r"|^\s*[SEGFTAB]\W+\d+\W+\d+\s*$"  # a marker and a pair
    rf"|\"{END_WORD}\w*\"\s*:",  # a key in JSON
    re.IGNORECASE,
)


class Headers(NamedTuple):
    """`ends` if the file gives them for certain, or else a `hint`: a line that may give them."""

    ends: tuple[Cell, Cell] | None = None
    hint: Place | None = None
    wrong_size: tuple[str, Place] | None = None


def numbers_in(line: Line) -> tuple[int, ...]:
    found = FEW_NUMBERS.fullmatch(line.text)
    return tuple(int(number) for number in found.groups() if number) if found else ()


def read_headers(sheet: Sheet, grid: Grid, has_markers: bool) -> Headers:
    sizes = [(grid.rows, grid.cols)]
    if sheet.form == THIN_WALLS:
        sizes.append((grid.rows // 2, grid.cols // 2))
    numeric = [line for line in sheet.above if numbers_in(line)]
    accepted: set[tuple[int, ...]] = {*sizes, *(size[::-1] for size in sizes)}
    accepted |= {size[:1] for size in (accepted if len(numeric) > 1 else sizes)}
    candidates = numeric[:1] or [line for line in sheet.below if numbers_in(line)][:1]
    used = [line for line in candidates if numbers_in(line) in accepted]
    ends, wrong_size = None, None

    if numeric and not used and numeric[0] == sheet.above[0]:
        given = " × ".join(map(str, numbers_in(numeric[0])))
        wrong_size = f"the size line says {given}", Place.at(sheet.text, numeric[0].offset)
        # One long number made of 0 and 1 is rather a damaged row, which no option can excuse.
        is_row = numeric[0] in sheet.doubtful and set(given) <= set("01")
        used = [] if is_row and not sheet.separated and len(given) > 2 else numeric[:3]
    elif used and [len(numbers_in(line)) for line in numeric] == [2, 2, 2]:
        used = numeric
        size, (a, b), (c, d) = map(numbers_in, numeric)
        order_matters = grid.rows == grid.cols and (a != b or c != d)
        if order_matters or size not in (sizes[0], sizes[0][::-1]):
            return Headers(hint=Place.at(sheet.text, numeric[1].offset))
        ends = ((a, b), (c, d)) if size == sizes[0] else ((b, a), (d, c))

    for line in sheet.doubtful:
        if line not in used and (has_markers or len(numbers_in(line)) == 1):  # else it is a hint
            problem = f"this row is not as wide as the others, which have {grid.cols} cells"
            raise MazeError(problem, Place.at(sheet.text, line.offset))
    others = [line for line in sheet.above + sheet.below if line not in used]
    hints = (line for line in others if MAY_GIVE_ENDS.search(line.text[:1000]))
    hint = next((Place.at(sheet.text, line.offset) for line in hints), None)
    return Headers(ends, hint, wrong_size)


def describe_skipped(sheet: Sheet) -> str:
    """Return the numbers of the skipped lines, as in `skipped lines 1-3 and 14`."""
    text, spans = sheet.text, []
    for side in sheet.above, sheet.below:
        # The line on which an array starts or ends has not been skipped.
        lines = [line for line in side if line == line_at(text, line.offset, 0, len(text))]
        if lines:
            first, last = (Place.at(text, line.offset).line for line in (lines[0], lines[-1]))
            spans.append(str(first) if first == last else f"{first}-{last}")
    numbers = " and ".join(spans)
    return numbers and f"skipped line{'s' * (not numbers.isdigit())} {numbers}"
