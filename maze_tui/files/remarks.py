"""What the lines around a grid say: its size, its ends, a legend; or that they are rows."""

import re
from itertools import takewhile
from typing import NamedTuple

from ..maze import Cell
from .forms.sheet import Doubt, Order, Role, Sheet, StatedEnds
from .labelled_ends import labelled_ends
from .text import Line
from .words import ENTRANCE_WORD, EXIT_WORD, FLOOR_WORD, WALL_WORD

LONGEST = 1000  # characters of a line that are looked at
WHOLE_ROW = 0.8  # of a row's cells, whatever else is on the line
LEAST_CELLS = 5  # since any sentence may hold a few
ROW_SHARE = 0.6  # of a line's visible characters; with more wall and floor it is nearly a row

ONLY_NUMBERS = re.compile(r"[\d\s,;:x×\"()\[\]{}]*\d[\d\s,;:x×\"()\[\]{}]*(?:(?://|#).*)?")
LABELLED_PAIR = re.compile(r"[^\d]{1,30}[:=(\[]\W*(\d{1,9})[ ,;]{1,3}(\d{1,9})\W*")
COMMENTED_OUT = re.compile(r"\s*(?://|# ).*[\[{]")
ROLE_WORDS: dict[Role, str] = {
    "wall": WALL_WORD,
    "open": FLOOR_WORD,
    "entrance": ENTRANCE_WORD,
    "exit": EXIT_WORD,
}
MEANS = r"(?:[=:]|-+>?|=>|is|are|means?|represents?|for|as)"


class Remarks(NamedTuple):
    legend: dict[str, Role]  # by character
    ends: StatedEnds | None
    wrong_size: Doubt | None
    stray_row: Doubt | None


Numeric = list[tuple[Line, list[int]]]


def read_remarks(sheet: Sheet) -> Remarks:
    lines = sheet.above + sheet.below
    ends, explained = labelled_ends(lines)
    above, below = (numeric_lines(side, explained, sheet) for side in (sheet.above, sheet.below))
    size_lines = lines_of_size(above or below[:1], sheet)
    wrong_size = None if size_lines or not above else doubt_about_size(*above[0], sheet)
    explained += [above[0][0]] if wrong_size else size_lines

    rest = [(line, numbers) for line, numbers in above + below if line not in explained]
    if rest and not ends:
        is_header = size_lines and [len(numbers) for _, numbers in above] == [2, 2, 2]
        ends = bare_ends(rest, above[0][1] if is_header else None, sheet)
        explained += [line for line, numbers in rest if ends.exits and len(numbers) == 2]
    strays = (line for line in lines if is_nearly_a_row(line.text, sheet) and line not in explained)
    cause = "this line is skipped, but it may be a row"
    stray_row = next((Doubt(cause, line.place()) for line in strays if not sheet.ends), None)
    return Remarks(legend_in(lines, sheet), sheet.ends or ends, wrong_size, stray_row)


def numeric_lines(lines: list[Line], explained: list[Line], sheet: Sheet) -> Numeric:
    found = ((line, numbers_in(line, sheet)) for line in lines)
    return [(line, numbers) for line, numbers in found if numbers and line not in explained]


def doubt_about_size(line: Line, numbers: list[int], sheet: Sheet) -> Doubt | None:
    if len(numbers) > 2 or not ONLY_NUMBERS.fullmatch(line.text):
        return None
    said = " × ".join(map(str, numbers))
    cause = f"the size line says {said}, but the grid is {sheet.rows} × {sheet.cols}"
    return Doubt(cause, line.place(), "--entrance ROW,COL --exit ROW,COL")


def numbers_in(line: Line, sheet: Sheet) -> list[int]:
    """Return the numbers of a line that has nothing else, or only a label for one small pair."""
    text = line.text[:LONGEST]
    if ONLY_NUMBERS.fullmatch(text):
        return [int(number[:9]) for number in re.findall(r"\d+", re.split("//|#", text)[0])]
    if pair := LABELLED_PAIR.fullmatch(text):
        numbers = [int(pair[1]), int(pair[2])]
        return numbers if max(numbers) <= max(sheet.rows, sheet.cols) else []
    return []


def lines_of_size(numeric: Numeric, sheet: Sheet) -> list[Line]:
    """Return the lines that give the size, and any count of mazes before them."""
    sizes = [[sheet.rows, sheet.cols], [sheet.rows // 2, sheet.cols // 2]]
    sizes += [size[::-1] for size in sizes]
    lines = [line for line, _ in numeric]
    singles = [found[0] for _, found in takewhile(lambda item: len(item[1]) == 1, numeric)]
    if singles[-2:] in sizes:
        return lines[: len(singles)]
    if numeric[len(singles) :] and numeric[len(singles)][1] in sizes:
        return lines[: len(singles) + 1]
    if singles[-1:] in (size[:1] for size in sizes[:2]):
        return lines[: len(singles)]
    return []


def bare_ends(numeric: Numeric, size: list[int] | None, sheet: Sheet) -> StatedEnds:
    """Return the last four numbers as ends. Only below a `size` line is their meaning sure."""
    line, numbers = numeric[0][0], [number for _, numbers in numeric for number in numbers]
    doubt = "this may give the ends, but it does not say so, or in which order"
    pairs: list[Cell] = list(zip(numbers[-4::2], numbers[-3::2], strict=False))
    if len(numbers) not in (4, 6):
        entrance = (numbers[0], numbers[1]) if len(numbers) == 2 else None
        return StatedEnds(entrance, [], line.place(), doubt=doubt)
    ends = StatedEnds(pairs[0], pairs[1:], line.place(), doubt=doubt)
    if size is None or (size[0] == size[1] and any(a != b for a, b in pairs)):
        return ends
    order: Order = "row-col" if size[0] in (sheet.rows, sheet.rows // 2) else "x-y"
    return ends._replace(orders=(order,), doubt="")


def legend_in(lines: list[Line], sheet: Sheet) -> dict[str, Role]:
    """Return the roles that lines such as `0 = wall` or `WALL = 1` give."""
    text = "\n".join(line.text[:LONGEST] for line in lines)
    legend: dict[str, Role] = {}
    for role, word in ROLE_WORDS.items():
        forward = rf"(?<![^\s,;(])[\"'`]?([^\s,;]+?)[\"'`]? *{MEANS} *(?:an? |the )?(?i:{word})s?\b"
        backward = (
            rf"\b(?i:{word})s?[\"']? *(?:[=:]|is|are) *[\"'`]?([^\s,;]+?)[\"'`]?(?=[\s,;)}}]|$)"
        )
        symbols = re.findall(forward, text) or re.findall(
            rf"{backward}(?![, ]+\d+\W*$)", text, re.M
        )
        for char in sheet.counts:
            if sheet.symbol(char) in symbols:
                legend.setdefault(char, role)
    return legend


def is_nearly_a_row(line: str, sheet: Sheet) -> bool:
    if COMMENTED_OUT.match(line):
        return False
    symbols = [sheet.symbol(char) for char, _ in sheet.counts.most_common(2) if char != " "]
    visible = re.sub(r"[\s,;\"'\[\]{}()]", "", line[:LONGEST])
    cells = sum(map(visible.count, symbols))
    if len(set(visible)) == 1 and not visible.isdigit():  # a banner, unless it is as wide
        return cells > 1 and abs(len(line.strip()) - sheet.cols) <= 1
    is_mostly_cells = sum(visible.count(s) * len(s) for s in symbols) >= ROW_SHARE * len(visible)
    holds_a_whole_row = cells >= max(WHOLE_ROW * sheet.cols, LEAST_CELLS)
    if len(visible) == sheet.cols and set(visible) <= set(map(sheet.symbol, sheet.counts)):
        return True
    return (cells > 1 and is_mostly_cells) or holds_a_whole_row


def skipped_lines(sheet: Sheet) -> str:
    """Return the numbers of the skipped lines, as in `skipped lines 1-3 and 14`."""
    spans = []
    for lines in filter(None, [sheet.above, sheet.below]):
        first, last = lines[0].number, lines[-1].number
        spans.append(str(first) if first == last else f"{first}-{last}")
    numbers = " and ".join(spans)
    if not numbers:
        return ""
    return f"skipped line {numbers}" if numbers.isdigit() else f"skipped lines {numbers}"
