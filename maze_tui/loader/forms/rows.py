"""A file's lines, each with its cells and its kind."""

import re
from itertools import compress, islice

from ...errors import MazeError, Place
from ...maze import MAX_CELLS, check_size
from ..sheet import Block, Doubt, Sheet, usual_width
from ..text import GLANCE, Line, chunks_of_lines, sample_lines
from .art import is_solid, sheet_of_typed_rows, space_is_floor
from .delimiters import Dialect, is_heading, is_table_rule, learn, without_index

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


class Listing:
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


# Which lines of a page belong to the same maze.

DOUBLE_SPACED = re.compile(r"(?<![Rr])[Rr](?:_[Rr]){2,}+(?![Rr])")
RUN = re.compile(r"[Rr](?:~*[Rr])*+")
LEAST_ROWS = 3  # of a second maze; fewer are a banner or a stray line
MOST_MAZES = 10_000


class Blocks:
    """The runs of rows on a page, joined across empty lines where they make one maze."""

    def __init__(self, page: Listing) -> None:
        self.page, self.kinds = page, page.kinds
        if ROW not in self.kinds:  # a maze so small that its ends outnumber its floor
            self.kinds = self.kinds.replace(LIKE_A_ROW, ROW)
        first_rows = self.rows(range(len(page.lines)), ROW)[:GLANCE]
        self.space_is_floor = space_is_floor(first_rows)
        self.kinds = DOUBLE_SPACED.sub(self.single_spaced, self.kinds)

    def rows(self, lines: range, kinds: str = ROW + LIKE_A_ROW) -> list[str]:
        """Return the cells of those `lines` that are of these kinds."""
        wanted = map(kinds.__contains__, self.kinds[lines.start : lines.stop])
        chosen = compress(self.page.lines[lines.start : lines.stop], wanted)
        return list(map(self.page.cells.__getitem__, chosen))

    def cells(self, line: int) -> str:
        return self.page.cells[self.page.lines[line]]

    def single_spaced(self, found: re.Match[str]) -> str:
        """Hide the empty lines, unless they may be rows of floor in art with no outer wall."""
        first_row = self.cells(found.start() + max(0, found[0].find(ROW)))
        is_walled = self.page.dialect.is_drawn or is_solid(first_row.strip())
        if self.space_is_floor and not is_walled:
            return found[0]
        return found[0].replace(BLANK, RULER)

    def mazes(self) -> list[range]:
        """Return the lines of each maze."""
        blocks: list[range] = []
        for found in RUN.finditer(self.kinds):
            run = range(*found.span())
            if blocks and self.belong_together(blocks[-1], run):
                run = range(blocks.pop().start, run.stop)
            blocks.append(run)
            if len(blocks) > MOST_MAZES:
                raise MazeError(f"the file is past the limit of {MOST_MAZES:,} mazes")
        blocks = [self.fitted(block) for block in blocks if self.rows(block, ROW)]
        mazes = [block for block in blocks if len(block) >= LEAST_ROWS and self.has_floor(block)]
        return mazes or sorted(blocks, key=lambda block: (self.has_floor(block), len(block)))[-1:]

    def has_floor(self, lines: range) -> bool:
        return len(set("".join(self.rows(lines[:GLANCE])).strip())) > 1

    def belong_together(self, upper: range, lower: range) -> bool:
        """Return whether two runs of rows are one maze with stray empty lines in it."""
        gap = range(upper.stop, lower.start)
        if self.kinds[gap.start : gap.stop].strip(BLANK):
            return False
        above, below = self.rows(upper[-GLANCE:]), self.rows(lower[:GLANCE])
        has_floor = self.has_floor(upper) or self.has_floor(lower)
        if has_floor and is_solid(above[-1].strip()) and is_solid(below[0].strip()):
            return False
        vocabulary = self.page.dialect.vocabulary | {" "}
        marks_above, marks_below = (set("".join(rows)) - vocabulary for rows in (above, below))
        if marks_above & marks_below:
            return False
        if self.space_is_floor:
            return True
        has_side_wall = len({row.lstrip()[0] for row in above + below}) == 1
        is_as_wide = len(above[-1].strip()) == len(below[0].strip())
        return is_as_wide and bool(has_side_wall or marks_above or marks_below)

    def fitted(self, block: range) -> range:
        """Return `block` without the lines at its edges that are only like rows, and do not fit."""
        width = usual_width([row.rstrip() for row in self.rows(block, ROW)[:GLANCE]])
        while len(block) > 1 and not self.fits(block[0], width):
            block = block[1:]
        while len(block) > 1 and not self.fits(block[-1], width):
            block = block[:-1]
        return self.with_rows_of_spaces(block, width) if self.space_is_floor else block

    def fits(self, line: int, width: int) -> bool:
        cells = self.cells(line).rstrip()
        if self.kinds[line] != LIKE_A_ROW:
            is_a_comment = cells == "#" and self.page.lines[line - 1].startswith("# ")
            return self.kinds[line] == ROW and not (is_a_comment and self.kinds[line - 1] == TEXT)
        marks = [cell for cell in cells if cell not in self.page.dialect.vocabulary | {" "}]
        if len(set(marks)) > 2:  # more than the ends
            return len(cells) == width and 2 * len(marks) < len(cells)
        return len(cells) == width or self.space_is_floor

    def with_rows_of_spaces(self, block: range, width: int) -> range:
        def is_row(line: int) -> bool:
            is_blank = 0 <= line < len(self.kinds) and self.kinds[line] == BLANK
            return is_blank and len(self.cells(line)) >= width

        return range(block.start - is_row(block.start - 1), block.stop + is_row(block.stop))


# The form with one row to a line, whether its cells touch or are separated.

CLEARLY_OVER = 1.1  # an estimate of the size may be this much too high
LONGEST_SAMPLE = 100_000  # characters of a line


def read_rows(text: str) -> list[Sheet]:
    text = without_index(text)
    sample = sample_lines(text)
    if not (dialect := learn(sample)):
        return []
    refuse_if_huge(len(text), sample, dialect)
    blocks = Blocks(Listing(text, dialect))
    mazes = blocks.mazes()
    sheets: list[Sheet] = []
    for number, lines in enumerate(mazes):
        try:
            sheet = sheet_of_lines(blocks, lines)
        except MazeError as damage:
            if not sheets or len(lines) > len(mazes[0]):
                raise
            cause = "this may be a damaged maze, below the one that is taken"
            sheets[0].doubts.append(Doubt(cause, damage.place))
            continue
        top = mazes[number - 1].stop if number else 0
        sheet.above = skipped(blocks, range(top, lines.start))
        if number + 1 == len(mazes):
            sheet.below = skipped(blocks, range(lines.stop, len(blocks.kinds)))
        else:  # the last line before the next maze is that one's title or size
            sheet.below = skipped(blocks, range(lines.stop, mazes[number + 1].start))[:-1]
        sheets.append(sheet)
    return sheets


def refuse_if_huge(length: int, sample: list[str], dialect: Dialect) -> None:
    """Refuse, from the sample alone, a text that is clearly past the size limit."""
    sample = [line[:LONGEST_SAMPLE] for line in sample]
    rows = "".join(map(dialect.splitter.split, sample))
    cells = sum(map(rows.count, dialect.vocabulary - {" "}))
    cells_a_character = cells / sum(len(line) + 1 for line in sample)
    check_size(int(length * cells_a_character / CLEARLY_OVER))


def skipped(blocks: Blocks, lines: range) -> list[Line]:
    kinds = blocks.kinds[lines.start : lines.stop]
    said = compress(lines, map({BLANK, RULER}.isdisjoint, kinds))
    return list(map(blocks.page.line, said))


def sheet_of_lines(blocks: Blocks, lines: range) -> Sheet:
    page, kinds, doubts = blocks.page, ROW + LIKE_A_ROW, []
    empty_line = blocks.kinds.find(BLANK, lines.start, lines.stop)
    if blocks.space_is_floor and empty_line >= 0:
        has_side_wall = len({row.lstrip()[0] for row in blocks.rows(lines)}) == 1
        is_inside = lines.start < empty_line < lines.stop - 1
        if has_side_wall and is_inside and blocks.has_floor(lines) and not blocks.cells(empty_line):
            cause = "this empty line is skipped, but it may be a row of floor"
            doubts.append(Doubt(cause, page.line(empty_line).place()))
        else:
            kinds += BLANK

    def locate(row: int, col: int) -> Place:
        numbers = (line for line in lines if blocks.kinds[line] in kinds)
        return page.place(next(islice(numbers, max(0, row), None), lines[-1]), max(0, col))

    block = Block(blocks.rows(lines, kinds), page.dialect.splitter.names, locate)
    sheet = sheet_of_typed_rows(block, page.dialect.is_compact)
    sheet.doubts += doubts
    return sheet
