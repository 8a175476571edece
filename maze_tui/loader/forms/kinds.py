"""What a row is. Nothing else decides that."""

import re
from collections.abc import Iterable

# The kinds of line, a character each, so that a pattern can find the grid among them.
ROW = "R"
LIKE_A_ROW = "r"  # a row if it lies between rows; if it is skipped, that is a doubt
BLANK = "_"
TEXT = "T"
RULER = "~"  # a table's heading or rule, which says nothing of the maze

MOSTLY = 2 / 3  # of a row is wall and floor, even with a marker in a row of three
MARKERS = 2  # the symbols that a row may have beside wall and floor, however short it is
ONLY_MARKERS = re.compile(r"[A-Za-z0-9@$*?!<>^]{1,2}")
NO_ROW = re.compile(r".*=.*|[-~*]+")  # a line of a program, or a rule
WORD = re.compile(r"[^\W\d_]{3,}")


def is_mostly(cells: str, symbols: Iterable[str]) -> bool:
    return sum(cells.count(symbol) * len(symbol) for symbol in symbols) >= MOSTLY * len(cells) > 0


def kind_of(cells: str, symbols: set[str], width: int, has_words: bool = True) -> str:
    """Return how like a row of this width, with these symbols for wall and floor, `cells` are."""
    visible = cells.replace(" ", "")
    is_as_wide = len(cells) == width
    if has_words and any(len(set(word) - symbols) > MARKERS for word in WORD.findall(cells)):
        return LIKE_A_ROW if is_as_wide and is_mostly(visible, symbols) else TEXT
    if is_mostly(visible, symbols):
        return ROW
    fits = is_as_wide or " " in symbols  # a row may end in blank floor
    known = sum(map(visible.count, symbols))
    if fits and (known or ONLY_MARKERS.fullmatch(visible)):
        has_few_others = len(set(visible) - symbols) <= MARKERS or 2 * known > len(visible)
        return ROW if has_few_others else LIKE_A_ROW
    return LIKE_A_ROW if is_as_wide and not NO_ROW.fullmatch(visible) else TEXT
