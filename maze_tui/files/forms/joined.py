"""A whole maze on one line, as in `"###\\nS E\\n###"` or `[1 1 1; 3 0 4; 1 1 1]`."""

import re
from itertools import accumulate

from ...maze import check_size
from ..text import SAMPLE_SIZE
from .arrays import Array, lines_outside
from .dialect import learn
from .literals import Span
from .sheet import Sheet

JOINTS = ["\\r\\n", "\\n", ";", "/"]
FENCES = "\n\"'[]{}"  # the rows end where their line, string or array does
LEAST = 3  # rows, and cells in a row; with fewer, the joint may only separate cells
MOST_ROWS = 100_000
REACH = 100_000  # characters in which the first row ends, so that other forms pay for no search


def read(text: str) -> list[Sheet]:
    for joint in JOINTS:
        if joint in text[:REACH] and (array := array_joined_by(joint, text)):
            sheet = array.sheet()
            sheet.above = lines_outside(text, 0, array.start + 1, [])
            sheet.below = lines_outside(text, array.stop - 1, len(text), [])
            sheet.notes.insert(0, f"rows joined by {joint}")
            return [sheet]
    return []


def array_joined_by(joint: str, text: str) -> Array | None:
    start, stop = fenced_around(text.find(joint), text)
    is_on_later_lines = joint in text[stop : stop + REACH].partition("\n")[2]  # as in a table
    if is_on_later_lines or text.count(joint, start, stop) > MOST_ROWS:
        return None
    rows = text[start:stop].removesuffix(joint).split(joint)
    dialect = learn(rows[:SAMPLE_SIZE])
    if not dialect or min(dialect.rows, dialect.width) < LEAST:
        return None
    check_size(len(rows), len(dialect.splitter.split(rows[0])))
    if len({len(dialect.splitter.split(row)) for row in rows}) > 1:
        return None  # a date, a file's path or a message
    starts = accumulate((len(row) + len(joint) for row in rows), initial=start)
    # A span reaches one further each way, where an array's row has its brackets.
    spans = [(at - 1, at + len(row) + 1) for at, row in zip(starts, rows, strict=False)]
    return Array(text, spans, dialect)


def fenced_around(at: int, text: str) -> Span:
    """Return the stretch around an offset that no fence crosses."""
    start = max(text.rfind(fence, 0, at) for fence in FENCES) + 1
    fence = re.compile(f"[{re.escape(FENCES)}]").search(text, at)
    return start, fence.start() if fence else len(text)
