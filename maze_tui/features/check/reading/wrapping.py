"""Mending the cells that a line break has cut in two, as a terminal does with a long line.

The break moves to the end of its cell. So every later line keeps its number.
"""

import re

REACH = 40  # characters of a cell on either side of a break
INSIDE = rf"[^()\[\]{{}}\n]{{0,{REACH}}}"
# The start of a line that closes a bracket, and the end of the line above that opens it.
CLOSES = re.compile(rf"\n{INSIDE}[)\]}}]")
OPENS = re.compile(rf"[(\[{{]{INSIDE}\Z")
TWO_NUMBERS = re.compile(r"\D*\d+\D+\d+\D*")
# The same for cells with no brackets, as in `1,2 -> 1,3 -> 1,`.
GOES_ON = re.compile(r"\n(?:\d*,\d+|\d+)(?![\d,])")
BREAKS_OFF = re.compile(r"\d,\d+(?: *-+> *| +)(?P<start>\d+,?\d*)\Z")
BARE_CELL = re.compile(r"\d+,\d+")


def with_whole_cells(text: str) -> str:
    text = CLOSES.sub(cell_in_brackets, text)
    return GOES_ON.sub(bare_cell, text)


def end_of_the_line_above(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 2 * REACH) : found.start()]


def cell_in_brackets(found: re.Match[str]) -> str:
    """A break in `(9, 1` `9)` is inside a number. One in `(9` `19)` took the place of a space."""
    rest = found[0].removeprefix("\n")
    if start := OPENS.search(end_of_the_line_above(found)):
        for joint in "", " ":
            if TWO_NUMBERS.fullmatch(start[0] + joint + rest):
                return f"{joint}{rest}\n"
    return found[0]


def bare_cell(found: re.Match[str]) -> str:
    rest = found[0].removeprefix("\n")
    above = BREAKS_OFF.search(end_of_the_line_above(found))
    if not above or not BARE_CELL.fullmatch(above["start"] + rest):
        return found[0]
    stands_alone = not found.string.startswith((" ", "-"), found.end())
    if stands_alone and BARE_CELL.fullmatch(above["start"]):
        return found[0]  # below a whole cell, a lone number is the path's length
    return f"{rest}\n"
