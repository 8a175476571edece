"""Numbers around a grid that have no label: its size, and perhaps its ends."""

import re
from typing import NamedTuple

from ..maze import Cell
from .forms.sheet import BOTH_ENDS, Doubt, Order, Sheet, StatedEnds
from .text import Line

ENDS_AND_SIZE = 6  # numbers
LONGEST = 1000  # characters of a line that are looked at
ONLY_NUMBERS = re.compile(r"([\d\s,;:x×\"()\[\]{}-]*\d[\s,;\"()\[\]{}]*)(?:(?://|#).*)?")
# As in `1 5`, `(1,5)`, `[1][5]` or `sx = 1, sy = 5`, but not in arithmetic.
PAIR = re.compile(
    r"(?<![\w.<>+*/%-])(\d{1,4})"
    r"(?:[ ,;x-]{1,3}|\]\[|[,;\s]+(?:int )?\w{1,8} ?[=:] ?)"
    r"(\d{1,4})(?!\w|\.\d)"
)
MAY_BE_ENDS = "this may give the ends, but it does not say so, or in which order"


class Number(NamedTuple):
    value: int
    line: Line


class Header(NamedTuple):
    ends: StatedEnds | None
    wrong_size: Doubt | None
    explained: list[Line]  # the lines that surely hold a size or a cell


def read_header(above: list[Line], below: list[Line], sheet: Sheet) -> Header:
    """Return what the lines that hold only numbers say."""
    top, bottom = numbers_in(above), numbers_in(below)
    size, wrong_size = size_among(top or bottom, sheet), None
    first_line = [number for number in top if number.line == top[0].line]
    if top and not size and len(first_line) <= 2 and len(top) != len("xyxy"):
        size, said = first_line, " × ".join(str(number.value) for number in first_line)
        cause = f"the size line says {said}, but the grid is {sheet.rows} × {sheet.cols}"
        wrong_size = Doubt(cause, top[0].line.place(), BOTH_ENDS)
    explained = [number.line for number in size]
    rest = [number for number in top + bottom if not any(number is part for part in size)]
    if not rest:
        return Header(None, wrong_size, explained)

    values = [number.value for number in rest]
    pairs = list(zip(values[::2], values[1::2], strict=False))
    ends = StatedEnds(next(iter(pairs), None), pairs[1:2], rest[0].line.place(), doubt=MAY_BE_ENDS)
    lines = [number.line for number in rest]
    if len(rest) == len("xyxy") and len(set(lines)) > 1:
        explained += lines
    # Size, entrance and exit on a line each: the ends follow the order of the size.
    is_three_lines = top == size + rest and len(size) == len(set(lines)) == len(pairs) == 2
    is_square = sheet.rows == sheet.cols and any(first != second for first, second in pairs)
    if is_three_lines and not is_square and not wrong_size:
        order: Order = "row-col" if size[0].value in (sheet.rows, sheet.rows // 2) else "x-y"
        ends = ends._replace(orders=(order,), doubt="")
    return Header(ends, wrong_size, explained)


def numbers_in(lines: list[Line]) -> list[Number]:
    numbers = []
    for line in lines:
        if found := ONLY_NUMBERS.fullmatch(line.text[:LONGEST]):
            numbers += [Number(int(digits[:9]), line) for digits in re.findall(r"\d+", found[1])]
    return numbers


def sizes_of(sheet: Sheet) -> list[Cell]:
    """Return the sizes that a file may give: in squares or in cells, and either way round."""
    sizes = [(sheet.rows, sheet.cols), (sheet.rows // 2, sheet.cols // 2)]
    return sizes + [(cols, rows) for rows, cols in sizes]


def size_among(numbers: list[Number], sheet: Sheet) -> list[Number]:
    """Return the numbers that give the size, with any count of mazes before it."""
    values, sizes = tuple(number.value for number in numbers), sizes_of(sheet)
    stands_alone = len(numbers) == 1 or (len(numbers) > 1 and numbers[0].line != numbers[1].line)
    if values[:2] in sizes:
        return numbers[:2]
    if stands_alone and values[1:3] in sizes:
        return numbers[:3]
    if len(values) == ENDS_AND_SIZE and values[-2:] in sizes:
        return numbers[-2:]
    return numbers[:1] if stands_alone and values[0] in (sheet.rows, sheet.rows // 2) else []


def loose_pairs(lines: list[Line], sheet: Sheet) -> list[tuple[Cell, Line]]:
    """Return the pairs of numbers in prose or in code that may be cells."""
    text, pairs = "\n".join(line.text[:LONGEST] for line in lines), []
    at, line = 0, 0
    for found in PAIR.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        pair = int(found[1]), int(found[2])
        if max(pair) <= max(sheet.rows, sheet.cols) and pair not in sizes_of(sheet)[::2]:
            pairs.append((pair, lines[line]))
    return pairs
