"""Array literals, as in JSON, Python, C or Java: a run of bracketed or quoted rows."""

import re
from collections.abc import Collection, Iterator
from itertools import chain, islice

from ..errors import MazeError, Place
from ..maze import MAX_CELLS, TOO_LARGE
from .dialect import Dialect, guess_dialect, tally, tokens
from .sheet import Sheet, split_rows
from .symbols import Splitter
from .text import Line, lines_down, sample_lines

OPENING, CLOSING = "[{(", "]})"
MAX_RUNS = 2000

# What source code has around and between rows, and which can be blanked out wherever it is.
NOISE = re.compile(
    r"//.*|/\*[\s\S]{0,2000}?\*/|\n[ \t]*#.*[\[{(].*|new \w+ ?\[\]|vec!|\.toCharArray\(\)"
)
# Elsewhere `#` may be a wall. If a lone quote follows it, it is a row that has lost the other.
COMMENT = r"""#(?![^"'\n]*+["'],?\n).*"""
GAP = rf"(?:[\s,]++|{COMMENT})*+"
BRACKETED = r"[\[{(][^\[\]{}()]++[\]})]"
QUOTED = r"""(?!["']\d+[.,]\d+["'])(?:"[^"\n]{2,}+"|'[^'\n]{2,}+')(?!:)"""
# For each kind of row: its pattern, what must come before the first, and its delimiters.
ROW_KINDS = [
    (BRACKETED, "", OPENING + CLOSING),
    (QUOTED, r"(?:^|[\[{(=])[ \t]*+", "\"'"),
]


def blanked(found: re.Match[str]) -> str:
    """Return as many spaces as `found` has characters, keeping its line ends."""
    return "\n".join(" " * len(line) for line in found[0].split("\n"))


class Run:
    """Rows of one kind with only commas and comments between them."""

    def __init__(self, text: str, row_pattern: str, start: int, stop: int) -> None:
        self.text, self.start, self.stop = text, start, stop
        self.pattern = re.compile(f"{GAP}({row_pattern})")

    def rows(self) -> Iterator[Line]:
        """Yield what is inside each row's brackets or quotes; for a flat array, its lines."""
        for found in self.pattern.finditer(self.text, self.start, self.stop):
            inside = Line(found.start(1) + 1, found[1][1:-1])
            if found.span(1) != (self.start, self.stop) or self.is_nested():
                yield inside._replace(text=inside.text.replace("\n", " "))
            elif "\n" in inside.text.strip() and not re.match(GAP + QUOTED, inside.text):
                yield from lines_down(self.text, inside.offset, inside.end, most=len(inside.text))

    def neighbours(self) -> tuple[Line, Line]:
        """Return the line that ends where the run starts, and the one that follows its end."""
        lead = self.text[max(0, self.start - 2000) : self.start]
        if not lead.rstrip().endswith(tuple(OPENING)):
            lead = re.sub(COMMENT, blanked, lead)
        before = lead.rstrip(" \t\n,").rpartition("\n")[2]
        end = next(re.compile(GAP).finditer(self.text, self.stop)).end()
        after = self.text[end : end + 2000].partition("\n")[0]
        return Line(self.start - len(lead) + lead.rfind(before), before), Line(end, after)

    def is_nested(self) -> bool:
        return self.neighbours()[0].text.endswith(tuple(OPENING))

    def dialect(self, named: Collection[str]) -> Dialect | None:
        """Return how the rows are written, if at least half of them look like a maze's."""
        head = [row.text for row in islice(self.rows(), 40) if tokens(row.text)]
        dialect = guess_dialect(head, named)
        return dialect if dialect and 2 * dialect.support >= len(head) else None


def find_runs(text: str) -> list[Run]:
    """Return the runs of rows in `text`, the longest first."""
    if not any(char in text for *_, delimiters in ROW_KINDS for char in delimiters):
        return []
    if any(char in text for char in "/#nv"):
        text = NOISE.sub(blanked, f"\n{text}")[1:]
    runs = []
    for row, lead, delimiters in ROW_KINDS:
        if present := [char for char in delimiters if char in text]:
            start = text.rfind("\n", 0, min(map(text.find, present))) + 1
            stop = max(map(text.rfind, present)) + 1
            pattern = re.compile(f"{lead}({row}(?:(?=[\\s,#]){GAP}{row})*+)", re.MULTILINE)
            matches = islice(pattern.finditer(text, start, stop), MAX_RUNS)
            runs += [Run(text, row, *found.span(1)) for found in matches]
    return sorted(runs, key=lambda run: run.start - run.stop)


def read_array(text: str, named: Collection[str]) -> Sheet | None:
    """Return the array in `text`, unless more of the text is a plain grid."""
    if len(text) > 2 * MAX_CELLS:  # a comma between two rows parts two cells as well
        row_breaks = sum(text.count(f"{bracket},") for bracket in CLOSING)
        if row_breaks > 1 and text.count(",") - text.count(",]") - text.count(",}") > MAX_CELLS:
            raise MazeError(TOO_LARGE)
    candidates = [(run, its) for run in find_runs(text)[:20] if (its := run.dialect(named))]
    if not candidates:
        return None
    # The largest, but a table of directions is only two wide.
    run, dialect = max(
        candidates, key=lambda c: (c[1].width > 2 < c[1].support, c[1].support * c[1].width)
    )
    outside = sample_lines(text, 0, run.start) + sample_lines(text, run.stop, len(text))
    rival = guess_dialect([line for line in outside if not re.search(r"[\[\]{}()]", line)], named)
    if rival and rival.support * rival.width >= dialect.support * dialect.width:
        return None
    check_whole(run, dialect, candidates)

    def offset(row: int, col: int) -> int:
        line = next(islice(run.rows(), row, None))
        return line.offset + splitter.column(line.text, col)

    splitter = Splitter(text, dialect.separator, dialect.digits)
    lines = (row.text for row in run.rows())
    rows = split_rows(iter(lambda: list(islice(lines, 200)), []), splitter)
    sheet = Sheet(text, "array", rows, offset, splitter.names, dialect.digits, exact=True)
    sheet.separated = bool(dialect.separator)
    around = lines_down(text, 0, run.start), lines_down(text, run.stop, len(text))
    sheet.above, sheet.below = ([x for x in side if re.search(r"\w", x.text)] for side in around)
    return sheet


def check_whole(run: Run, dialect: Dialect, candidates: list[tuple[Run, Dialect]]) -> None:
    """Refuse a run that is only part of the maze, or one of several mazes."""
    before, after = run.neighbours()
    opened, closed = run.is_nested(), after.text.startswith(tuple(CLOSING))
    if opened and not after.text:
        raise MazeError("the file ends before the array does", Place.at(run.text, run.stop))
    for line, enclosed in (before, opened), (after, closed):
        known, unknown, _ = tally(tokens(line.text), dialect.vocabulary)
        holds_cells = known > unknown + 1 and (not enclosed or 2 * known > dialect.width)
        if holds_cells or (opened != closed and not enclosed):
            problem = "a bracket or a quote is missing or out of place in this line"
            raise MazeError(problem, Place.at(run.text, line.offset))
    for line in chain(
        lines_down(run.text, 0, run.start), lines_down(run.text, run.stop, len(run.text))
    ):
        stray = re.fullmatch(rf"\s*({BRACKETED})[\s,]*", line.text)
        if stray and dialect.width > 2 and dialect.starts_with_row(stray[1][1:-1]):
            raise MazeError("this row lies outside the array", Place.at(run.text, line.offset))
    for other, its in candidates:
        apart = other.stop <= run.start or other.start >= run.stop
        if apart and its.width > 2 and (its.width == dialect.width or its.support > 2):
            place = Place.at(run.text, max(run.start, other.start))
            raise MazeError("a second array of rows starts here: a file holds one maze", place)
