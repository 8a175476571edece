"""A hex digit a cell, and below an empty line the entrance and the exit as `x,y`."""

import re

from ..text import TOP_REACH, Line, lines_between
from .cells import disagreements, is_enclosed, sheet_of_cells
from .sheet import Block, Sheet, StatedEnds

TOP_LEFT = re.compile(r"^ *[89A-F3][0-9A-F]+ *$", re.IGNORECASE | re.MULTILINE)  # it has a wall
ROWS = re.compile(r"(?: *[0-9A-F]{2,} *(?:\n\n?|\Z)){2,}+", re.IGNORECASE)
PAIR = re.compile(r"\D*(\d{1,9}) *[, ] *(\d{1,9})\W*")
DAMAGE = 0.25  # of the cells; if more disagree about their walls, the digits mean something else
ART_SYMBOLS = 4  # wall, floor and two ends


def read(text: str) -> list[Sheet]:
    top = TOP_LEFT.search(text, 0, TOP_REACH)
    if not top or not (found := ROWS.match(text, top.start())):
        return []
    block = Block.of_lines(lines_between(text, *found.span()))
    rows = [row.upper() for row in block.rows]
    if not is_enclosed(rows):
        return []
    cells, faults = "".join(rows), len(disagreements(rows))
    if faults and (faults > DAMAGE * len(cells) + 1 or len(set(cells)) <= ART_SYMBOLS):
        return []

    sheet = sheet_of_cells(block._replace(rows=rows))
    sheet.above = lines_between(text, 0, found.start())
    sheet.below = lines_between(text, found.end(), len(text))
    sheet.ends = stated_ends(sheet.below)
    return [sheet]


def stated_ends(lines: list[Line]) -> StatedEnds | None:
    pairs = [(line, found) for line in lines if (found := PAIR.fullmatch(line.text))]
    if len(pairs) != 2:
        return None
    if re.search(r"exit|goal|end", pairs[0][0].text, re.IGNORECASE):
        pairs.reverse()
    entrance, exit = ((int(found[1]), int(found[2])) for _, found in pairs)
    return StatedEnds(entrance, [exit], pairs[0][0].place(), orders=("x-y",))
