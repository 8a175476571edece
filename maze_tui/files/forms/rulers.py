"""What tables put around their cells: a heading row, an index column and rules."""

import re
from itertools import pairwise

from ..text import blanked, sample_lines

INDEX = re.compile(
    r'^(?: *\|)? *"?(?:[^\W\d]{1,4} ?)?(?P<number>\d{1,8})(?:\.0)?"?(?: *[,;:=\t]| *(?=\|)| )',
    re.MULTILINE,
)
TABLE_RULE = re.compile(r"\s*[|+]?(?: ?:?[-=]{2,}:? ?[|+])+(?: ?:?[-=]{2,}:?)?\s*")
SURE_COUNT = 4  # a shorter count could be cells: 1 2 3 is a wall, an entrance and an exit
HEADING_GLANCE = 200  # characters
QUICKLY_SEARCHED = 10_000  # characters; a longer text must show an index in a sample of lines


def is_table_rule(line: str) -> bool:
    return bool(TABLE_RULE.fullmatch(line))


def counts_up(numbers: list[int]) -> bool:
    return numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))


def heading_length(line: str) -> int:
    """Return how many columns `line` numbers, as in `0,1,2`, `V1 V2 V3` or `0123`; or else 0."""
    numbers = re.findall(r"(\d+)(?:\.0\b)?", line[:HEADING_GLANCE])
    if len(numbers) == 1:
        numbers = list(numbers[0][:9])
    elif len(line) > HEADING_GLANCE:
        del numbers[-1:]  # it may be cut short
    return len(numbers) if counts_up([int(number) for number in numbers]) else 0


def is_heading(line: str) -> bool:
    return heading_length(line) >= SURE_COUNT


def without_index(text: str) -> str:
    """Return `text` with blanks for each column of row numbers, and for the heading above it."""
    if len(text) > QUICKLY_SEARCHED:
        firsts = {found["number"] for line in sample_lines(text) if (found := INDEX.match(line))}
        if len(firsts) <= SURE_COUNT:
            return text
    pieces: list[str] = []
    done = 0
    for column in counting_columns(text):
        top = text.rfind("\n", 0, max(0, column[0].start() - 1)) + 1
        heading = text[top : column[0].start()]
        has_corner = bool(re.match(r'""|[,;\t]| {2}', heading)) and heading_length(heading) > 1
        if len(column) < (2 if has_corner else SURE_COUNT):
            continue
        spans = [found.span() for found in column]
        if has_corner:
            spans.insert(0, (top, column[0].start()))
        for start, stop in spans:
            pieces += text[done:start], blanked(text[start:stop])
            done = stop
    return "".join([*pieces, text[done:]])


def counting_columns(text: str) -> list[list[re.Match[str]]]:
    """Return the runs of lines whose first numbers count up from 0 or 1."""
    columns: list[list[re.Match[str]]] = []
    for found in INDEX.finditer(text):
        number = int(found["number"])
        last = columns[-1][-1] if columns else None
        # There may be an empty line or a rule between two rows.
        is_next = last and number == int(last["number"]) + 1
        if last and is_next and text.count("\n", last.start(), found.start()) <= 2:
            columns[-1].append(found)
        elif number <= 1:
            columns.append([found])
    return columns
