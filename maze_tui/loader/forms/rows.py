"""Finding the mazes that have one row to a line, whether their cells touch or are separated."""

import re
from itertools import compress, islice

from ...errors import MazeError, Place
from ...maze import MAX_CELLS, check_size
from ..border import is_solid
from ..sheet import Block, usual_width
from ..symbols import GOALS
from ..text import ENTRANCE_WORD, EXIT_WORD, GLANCE, Line, chunks_of_lines, indent_of, sample_lines
from .art import without_margin
from .delimiters import TABLE_RULE, Dialect, is_heading, learn, without_index
from .kinds import BLANK, LIKE_A_ROW, ROW, RULER, TEXT, kind_of

MAX_TEXT_LINES = 10_000
MOST_MAZES = 10_000
LEAST_ROWS = 3  # of a second maze; fewer are a banner or a stray line
CLEARLY_OVER = 1.1  # an estimate of the size may be this much too high
LONGEST_SAMPLE = 100_000  # characters of a line
MANY = {*GOALS, "5"}  # exits and mud, of which a single maze may have several

END_LABEL = f"(?i:{ENTRANCE_WORD}|{EXIT_WORD}) ?[:=]"
NUMBERS = re.compile(rf'(?:{END_LABEL})?[\s,;"]*+(?:(?:0|[1-9]\d*)\b[\s,;"]*+){{1,6}}')
LABEL = re.compile(r"""\s*(?:[^\W\d][^=:]{0,60}[=:] ?)?(?:\w?(?:"{3}|'{3})|[`"\[{(]+)?""")
TAIL = re.compile(r"""(?:"{3}|'{3}|[`"\]})]+)[;,)]*\s*$|\s+(?://|#\s+[^\W\d]{3}|<-|--\s).*""")

# Patterns over the kinds of a page's lines.
RUN = re.compile(f"{ROW}(?:[{LIKE_A_ROW}{RULER}]*+{ROW})*+")
DOUBLE_SPACED = re.compile(r"(?<![Rr])[Rr](?:_[Rr]){2,}+(?![Rr])")


def find_lines(text: str) -> list[Block]:
    text = without_index(text)
    sample = sample_lines(text)
    if not (dialect := learn(sample)):
        return []
    refuse_if_huge(len(text), sample, dialect)
    page = TextPage(text, dialect)
    mazes = page.mazes()
    blocks = []
    for number, lines in enumerate(mazes):
        above = page.skipped(mazes[number - 1].stop if number else 0, lines.start)
        if number + 1 == len(mazes):
            below = page.skipped(lines.stop, len(page.lines))
        else:  # the last line before the next maze is that one's title or size
            below = page.skipped(lines.stop, mazes[number + 1].start)[:-1]
        blocks.append(without_margin(page.block(lines))._replace(above=above, below=below))
    return blocks


def refuse_if_huge(length: int, sample: list[str], dialect: Dialect) -> None:
    """Refuse at once a text that, to judge by a sample, is past the limit."""
    if length > MAX_CELLS:
        sample = [line[:LONGEST_SAMPLE] for line in sample]
        rows = "".join(map(dialect.splitter.split, sample))
        cells = sum(map(rows.count, dialect.vocabulary - {" "}))
        cells_a_character = cells / sum(len(line) + 1 for line in sample)
        check_size(int(length * cells_a_character / CLEARLY_OVER))


class TextPage:
    """A file's lines, each with its cells and its kind."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.dialect = dialect
        self.lines: list[str] = []
        self.cells: dict[str, str] = {}  # by line, since a tall narrow maze repeats its lines
        self.label_widths: dict[str, int] = {}
        self.kinds = ""
        kinds: dict[str, str] = {}
        shared: dict[str, str] = {}
        for chunk in chunks_of_lines(text):
            kinds |= {line: self.read(line) for line in set(chunk).difference(kinds)}
            self.lines += map(shared.setdefault, chunk, chunk)
            self.kinds += "".join(map(kinds.__getitem__, chunk))
            check_size(len(self.lines))
            if self.kinds.count(TEXT) + self.kinds.count(LIKE_A_ROW) > MAX_TEXT_LINES:
                raise MazeError(f"the text is past the limit of {MAX_TEXT_LINES:,} other lines")
        self.kinds = DOUBLE_SPACED.sub(self.single_spaced, self.kinds)

    def read(self, line: str) -> str:
        """Keep the cells of a line, and return its kind."""
        dialect = self.dialect
        cells = self.cells[line] = dialect.splitter.split(line)
        if len(line) > MAX_CELLS:
            check_size(len(cells) - cells.count(" "))
        if not cells.strip():
            return BLANK
        if self.is_a_header(line, cells) or line.lstrip().startswith("```"):
            return TEXT
        if dialect.vocabulary.issuperset(cells[:GLANCE] + cells[-GLANCE:]):
            return ROW  # as `kind_of` would find, but this is most lines
        if is_heading(line) or (dialect.splitter.separator == "|" and TABLE_RULE.fullmatch(line)):
            return RULER
        self.drop_label_and_tail(line)
        glance = self.cells[line].strip()[:GLANCE]
        kind = kind_of(glance, dialect.vocabulary, dialect.width, dialect.is_compact)
        is_labelled = kind == TEXT and dialect.is_drawn and "|" in cells  # as with "Start" at a gap
        return LIKE_A_ROW if is_labelled else kind

    def is_a_header(self, line: str, cells: str) -> bool:
        """Return whether a line is a size or a cell, even if it is spelled in 0 and 1."""
        dialect = self.dialect
        if len(line) > GLANCE or not NUMBERS.fullmatch(line):
            return False
        numbers = re.findall(r"\d+", line)
        if dialect.is_compact and max(map(len, numbers)) > max(3, dialect.width // 2):
            return False  # too long for a size
        if dialect.is_compact and len(numbers) > 1 and not dialect.space_is_floor:
            return True
        is_short = len(numbers) <= 2 or not dialect.vocabulary.issuperset(cells)
        return is_short and len(cells.strip()) != dialect.width

    def drop_label_and_tail(self, line: str) -> None:
        """If a line is a whole row with a label before it or a comment after it, keep the row."""
        label = LABEL.match(line)
        start = label.end() if label and label[0].strip() else 0
        tail = TAIL.search(line, max(start, len(line) - GLANCE))
        if not start and not tail:
            return
        inner = line[start : tail.start() if tail else None]
        bare = self.dialect.splitter.split(inner)
        glance, width = bare.strip()[:GLANCE], self.dialect.width
        is_a_row = len(glance) == width and kind_of(glance, self.dialect.vocabulary, width) == ROW
        is_cleaner = len(self.spelled(bare)) < len(self.spelled(self.cells[line]))
        if is_a_row and is_cleaner and not self.is_a_header(inner, bare):
            self.cells[line], self.label_widths[line] = bare, start

    def spelled(self, cells: str) -> str:
        return "".join(self.dialect.splitter.names.get(char, char) for char in cells)

    def rows(self, lines: range, kinds: str = ROW + LIKE_A_ROW) -> list[str]:
        """Return the cells of those `lines` that are of these kinds."""
        wanted = map(kinds.__contains__, self.kinds[lines.start : lines.stop])
        chosen = compress(self.lines[lines.start : lines.stop], wanted)
        return list(map(self.cells.__getitem__, chosen))

    def skipped(self, start: int, stop: int) -> list[Line]:
        said = map({BLANK, RULER}.isdisjoint, self.kinds[start:stop])
        return [Line(at + 1, self.lines[at]) for at in compress(range(start, stop), said)]

    def single_spaced(self, found: re.Match[str]) -> str:
        """Hide the empty lines, unless they may be rows of floor in art with no outer wall."""
        first_row = self.cells[self.lines[found.start() + max(0, found[0].find(ROW))]]
        is_walled = self.dialect.is_drawn or is_solid(first_row.strip())
        may_be_floor = self.dialect.space_is_floor and not is_walled
        return found[0] if may_be_floor else found[0].replace(BLANK, RULER)

    def mazes(self) -> list[range]:
        """Return the lines of each maze: runs of rows, joined across stray empty lines."""
        runs: list[range] = []
        for found in RUN.finditer(self.kinds):
            run = range(*found.span())
            if runs and self.belong_together(runs[-1], run):
                run = range(runs.pop().start, run.stop)
            runs.append(run)
            if len(runs) > MOST_MAZES:
                raise MazeError(f"the file is past the limit of {MOST_MAZES:,} mazes")
        if self.dialect.space_is_floor:
            runs = list(map(self.with_rows_of_spaces, runs))
        mazes = [run for run in runs if len(run) >= LEAST_ROWS and self.has_floor(run)]
        return mazes or sorted(runs, key=lambda run: (self.has_floor(run), len(run)))[-1:]

    def has_floor(self, lines: range) -> bool:
        return len(set("".join(self.rows(lines[:GLANCE])).strip())) > 1

    def belong_together(self, upper: range, lower: range) -> bool:
        """Return whether the empty lines between two runs are a slip, or the end of a maze."""
        if self.kinds[upper.stop : lower.start].strip(BLANK):
            return False
        above, below = self.rows(upper[-GLANCE:]), self.rows(lower[:GLANCE])
        last, first = above[-1].strip(), below[0].strip()
        common = self.dialect.vocabulary | {" "}
        marks_above, marks_below = (set("".join(rows)) - common for rows in (above, below))
        has_floor = self.has_floor(upper) or self.has_floor(lower)
        is_short = min(len(upper), len(lower)) < LEAST_ROWS
        walls_meet = is_a_wall(last) and is_a_wall(first) and not (is_short and first[0] in "0.")
        has_an_end_each = len(marks_above) == len(marks_below) == 1
        if (marks_above & marks_below) - MANY or (has_floor and walls_meet and not has_an_end_each):
            return False
        is_a_part = is_short or marks_above or marks_below or has_left_wall(above + below)
        return self.dialect.space_is_floor or bool(is_a_part and len(last) == len(first))

    def with_rows_of_spaces(self, run: range) -> range:
        """Return a run with the line on either side, if that is a whole row of blank floor."""

        def is_floor(at: int) -> bool:
            is_blank = 0 <= at < len(self.kinds) and self.kinds[at] == BLANK
            return is_blank and len(self.cells[self.lines[at]]) >= width

        width = usual_width([row.rstrip() for row in self.rows(run[:GLANCE])])
        start = run.start - 1 if is_floor(run.start - 1) else run.start
        stop = run.stop + 1 if is_floor(run.stop) else run.stop
        return range(start, stop)

    def block(self, lines: range) -> Block:
        kinds = ROW + LIKE_A_ROW
        has_empty_lines = BLANK in self.kinds[lines.start + 1 : lines.stop - 1]
        # A row of blank floor would break the outer wall on both sides.
        are_slips = has_empty_lines and has_left_wall(self.rows(lines)) and self.has_floor(lines)
        if self.dialect.space_is_floor and not are_slips:
            kinds += BLANK

        def locate(row: int, col: int) -> Place:
            numbers = (at for at in lines if self.kinds[at] in kinds)
            at = next(islice(numbers, max(0, row), None), lines[-1])
            line = self.lines[at]
            start = self.label_widths.get(line, 0)
            column = self.dialect.splitter.column(line[start:], max(0, col))
            return Line(at + 1, line).place(start + column)

        names, is_compact = self.dialect.splitter.names, self.dialect.is_compact
        return Block(self.rows(lines, kinds), names, locate, is_compact, is_typed=True)


def is_a_wall(row: str) -> bool:
    """A corridor is mostly one symbol too, but not the symbol at its ends."""
    return is_solid(row, row[0]) or is_solid(row, row[-1])


def has_left_wall(rows: list[str]) -> bool:
    left = min(map(indent_of, rows))
    return is_solid("".join(row[left] for row in rows))
