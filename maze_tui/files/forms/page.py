"""A file's lines, each with its cells and its kind."""

import re

from ...errors import MazeError, Place
from ...maze import MAX_CELLS, check_size
from ..text import GLANCE, Line, chunks_of_lines
from .dialect import Dialect
from .rulers import is_heading, is_table_rule

# The kinds of line, a character each, so that a pattern can find the grid among them.
ROW = "R"
LIKE_A_ROW = "r"  # a row if it lies among rows, or fits beside them
BLANK = "_"
TEXT = "T"
RULER = "~"  # a table's heading or rule, which says nothing of the maze

MAX_TEXT_LINES = 10_000
NUMBERS = re.compile(r"[\s,;\"]*+(?:(?:0|[1-9]\d*)\b[\s,;\"]*+){1,6}")  # a size and two ends
FENCE = re.compile(r"\s*```[a-z]*\s*")
WORD = re.compile(r"[^\W\d_]{3,}")
ONLY_ENDS = re.compile(r"[A-Za-z0-9@$*?!<>^]{1,2}")
LABEL = re.compile(r"""\s*(?:[^\W\d][^=:]{0,60}[=:] ?)?(?:\w?(?:"{3}|'{3})|[`"\[{(]+)?""")
TAIL = re.compile(r"""(?:"{3}|'{3}|[`"\]})]+)[;,)]*\s*$|\s+(?://|#\s+[^\W\d]{3}|<-|--\s).*""")


class Page:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.dialect = dialect
        self.lines: list[str] = []
        self.cells: dict[str, str] = {}  # by line, since a tall narrow maze repeats its lines
        self.label_widths: dict[str, int] = {}
        kinds: dict[str, str] = {}
        shared: dict[str, str] = {}
        self.kinds = ""
        for chunk in chunks_of_lines(text):
            for line in set(chunk).difference(kinds):
                self.cells[line] = dialect.splitter.split(line)
                if len(line) > MAX_CELLS:
                    check_size(len(self.cells[line]) - self.cells[line].count(" "))
                kinds[line] = self.kind(line, self.cells[line])
            self.lines += map(shared.setdefault, chunk, chunk)
            self.kinds += "".join(map(kinds.__getitem__, chunk))
            check_size(len(self.lines))
            unsure = max(0, self.kinds.count(LIKE_A_ROW) - self.kinds.count(ROW))
            if self.kinds.count(TEXT) + unsure > MAX_TEXT_LINES:
                raise MazeError(f"the text is past the limit of {MAX_TEXT_LINES:,} other lines")

    def kind(self, line: str, cells: str) -> str:
        """Return what kind of line this is. Nothing else decides what a row is."""
        dialect = self.dialect
        visible = cells.lstrip()[:GLANCE].replace(" ", "")
        if not visible:
            return BLANK
        numbers = self.count_numbers(line, cells)
        is_plain = dialect.vocabulary.issuperset(visible + cells[-GLANCE:].replace(" ", ""))
        if 1 <= numbers <= 2:
            return TEXT  # a size or a cell, even if it is spelled in 0 and 1
        if FENCE.fullmatch(line):
            return TEXT
        if is_plain or self.take_row_out_of(line):
            return ROW
        if is_heading(line) or (dialect.splitter.separator == "|" and is_table_rule(line)):
            return RULER
        known = sum(map(visible.count, dialect.vocabulary))
        is_mostly_known = 2 * known > len(visible)
        if dialect.is_compact and self.has_word(cells):
            is_labelled = dialect.is_drawn and "|" in cells  # as with "Start" at a gap
            fits = is_mostly_known and len(cells) == dialect.width
            return LIKE_A_ROW if fits or is_labelled else TEXT
        if is_mostly_known and not numbers:
            return ROW
        is_as_wide = not dialect.is_compact and len(visible) == dialect.width
        return LIKE_A_ROW if known or is_as_wide or ONLY_ENDS.fullmatch(visible) else TEXT

    def count_numbers(self, line: str, cells: str) -> int:
        """Return how many numbers a line holds, if it is only a few numbers and unlike the rows."""
        dialect = self.dialect
        if len(line) > GLANCE or not NUMBERS.fullmatch(line):
            return 0
        numbers = re.findall(r"\d+", line)
        if dialect.is_compact:
            if any(len(number) > max(3, dialect.width // 2) for number in numbers):
                return 0  # too long for a size
            if len(numbers) > 1 and " " not in dialect.vocabulary:
                return len(numbers)
        return 0 if len(cells.strip()) == dialect.width else len(numbers)

    def has_word(self, cells: str) -> bool:
        words = WORD.findall(cells[: 4 * GLANCE])
        return any(len(set(word) - self.dialect.vocabulary) > 2 for word in words)

    def take_row_out_of(self, line: str) -> bool:
        """If a line is a whole row with a label before it or a comment after it, keep the row."""
        label = LABEL.match(line)
        start = label.end() if label and label[0].strip() else 0
        tail = TAIL.search(line, max(start, len(line) - GLANCE))
        bare = line[start : tail.start() if tail else None]
        if bare == line:
            return False
        cells = self.dialect.splitter.split(bare)
        glance = cells.strip()[:GLANCE]
        if len(glance) != self.dialect.width or self.count_numbers(bare, cells):
            return False
        strangers = self.strangers(cells)
        is_cleaner = len("".join(strangers)) < len("".join(self.strangers(self.cells[line])))
        if not is_cleaner or len(strangers) > max(2, len(glance) // 3):
            return False
        self.cells[line], self.label_widths[line] = cells, start
        return True

    def strangers(self, cells: str) -> list[str]:
        """Return the symbols near the ends of `cells` that are neither wall nor floor."""
        ends = cells if len(cells) <= GLANCE else cells[: GLANCE // 2] + cells[-GLANCE // 2 :]
        rest = ends.translate(dict.fromkeys(map(ord, self.dialect.vocabulary | {" "})))
        return [self.dialect.splitter.names.get(char, char) for char in rest]

    def line(self, at: int) -> Line:
        return Line(at + 1, self.lines[at])

    def place(self, at: int, col: int) -> Place:
        """Return where cell `col` of the line `at` stands."""
        line = self.lines[at]
        start = self.label_widths.get(line, 0)
        return self.line(at).place(start + self.dialect.splitter.column(line[start:], col))
