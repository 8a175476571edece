"""Finding mazes in JSON or in a program: rows in brackets, in quotes, or on one line."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, pairwise

from ...errors import MazeError, Place
from ...maze import check_size
from ..sheet import Block
from ..text import EXIT_WORD, GLANCE, SAMPLE_SIZE, TOP_REACH, Line, blanked, lines_between
from .delimiters import Dialect, learn, unescaped

Span = tuple[int, int]  # of a row, with its brackets or quotes
Finder = Callable[[str, int], Span | None]

BRACKETS = ["[]", "{}", "()"]
STRING = re.compile(r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'""")
SINGLE_SYMBOLS = re.compile(r"""(?:[\s,]*+["'].["'])++""")
QUOTED_LINE = re.compile(r"""^\s*(?:- )?["'][^"',;]{2,}["'],?\s*$""", re.MULTILINE)
BLOCK_COMMENT = re.compile(r"/\*[\s\S]{0,5000}?\*/")
LINE_COMMENT = re.compile(r"(?://|#).*")
# What does not count between two rows: spacing, commas, and the numbers in `m[1]` or `row1`.
FILLER = re.compile(r"[\s,+]+|(?<=[A-Za-z_\[])\d+")
LONGEST_GAP = 300  # characters; rows further apart are not of one array

# A name and any earlier indices, such as `g[r]`, backwards: a pattern can only go forwards.
BEFORE_AN_INDEX = re.compile(r"(?:\][^\[\]\n]*\[)*\w*[A-Za-z_]")
EXPRESSION = re.compile(r"[a-z]\s*(?:[<>]=?|[=!]=|&&|\|\||[-+*])\s*\w")  # such as r > 0, or c + 1
NEXT_ARRAY = re.compile(r"[\]}].*=.*[\[{]")  # between two rows: one array ends, and another begins

OPENING, CLOSING = ("[", "{", "("), ("]", "}", ")")
PAIR = re.compile(r"\W\s*-?\d+\s*,\s*-?\d+\s*\W")
SHORTHAND = re.compile(r"\{\s*0\s*,?\s*\}")
RIVAL = 1 / 4  # of the largest array's size; anything smaller is the program's own business
MOST_TRIED = 50  # runs, the longest first

# A whole maze on one line, as in `"###\nS E\n###"` or `[1 1 1; 3 0 4; 1 1 1]`.
JOINTS = ["\\r\\n", "\\n", ";", "/"]
FENCES = "\n\"'[]{}"  # the rows end where their line, string or array does
LEAST = 3  # rows, and cells in a row; with fewer, the joint may only separate cells
MOST_ROWS = 100_000
REACH = 100_000  # characters in which the first row ends, so that other forms pay for no search


class Array:
    """A run of rows in a program's text, each of them a span in brackets or quotes."""

    def __init__(self, text: str, spans: list[Span], dialect: Dialect) -> None:
        self.text, self.spans, self.dialect = text, spans, dialect
        self.start, self.stop = spans[0][0], spans[-1][1]
        # The dialect's own width leaves out any blank floor at the ends of a row.
        first_row = dialect.splitter.split(row_text(text, spans[0])[:LONGEST_GAP])
        self.width = max(dialect.width, min(len(first_row), GLANCE))
        self.size = len(spans) * self.width

    def locate(self, row: int, col: int) -> Place:
        span = self.spans[row]
        column = self.dialect.splitter.column(row_text(self.text, span), col)
        return Place.at(self.text, span[0] + 1 + column)

    def block(self, note: str, above: list[Line], below: list[Line]) -> Block:
        self.refuse_if_unclosed()
        splitter = self.dialect.splitter
        rows = [splitter.split(row_text(self.text, span)) for span in self.spans]
        self.refuse_shorthand(rows)
        block = Block(rows, splitter.names, self.locate, self.dialect.is_compact)
        return block._replace(notes=[note], above=above, below=below)

    def refuse_shorthand(self, rows: list[str]) -> None:
        """C fills a row `{0}` with zeros, to a width that only its declaration gives."""
        for row, (start, stop) in zip(rows, self.spans, strict=True):
            if len(row) == 1 < self.dialect.width and SHORTHAND.fullmatch(self.text, start, stop):
                problem = "this row is written {0}: write it in full, with a 0 for each cell"
                raise MazeError(problem, Place.at(self.text, start))

    def refuse_if_unclosed(self) -> None:
        text, spans = self.text, self.spans
        is_bare = len(spans) > 1 and not gap_between(text, spans[0][1], spans[1][0])
        is_opened = text[max(0, self.start - 100) : self.start].rstrip().endswith(OPENING)
        after = gap_between(text, self.stop, len(text))
        if is_bare and is_opened and not after.startswith(CLOSING):
            problem = "the array breaks off here: a bracket, a quote or the rest is missing"
            raise MazeError(problem, Place.at(text, self.stop))


def find_arrays(text: str) -> list[Block]:
    text = BLOCK_COMMENT.sub(lambda found: blanked(found[0]), text) if "*" in text else text
    runs = sorted(runs_of_rows(text), key=lambda run: run[0][0] - run[-1][1])[:MOST_TRIED]
    arrays = [array for run in runs if (array := array_of(text, run))]
    mazes = mazes_among(arrays)
    if not mazes:
        return []
    first = mazes[0]
    check_size(len(first.spans), len(first.dialect.splitter.split(row_text(text, first.spans[0]))))
    for run in runs:
        if is_a_list_of_pairs(text, run) and all(run is not maze.spans for maze in mazes):
            text = text[: run[0][0]] + blanked(text[run[0][0] : run[-1][1]]) + text[run[-1][1] :]
    stops = [0, *(maze.stop for maze in mazes)]
    starts = [*(maze.start for maze in mazes), len(text)]
    between = [lines_outside(text, *span) for span in zip(stops, starts, strict=True)]
    return [maze.block("array", *between[at : at + 2]) for at, maze in enumerate(mazes)]


def find_joined(text: str) -> list[Block]:
    for joint in JOINTS:
        if joint in text[:REACH] and (array := array_joined_by(joint, text)):
            above = lines_outside(text, 0, array.start + 1)
            below = lines_outside(text, array.stop - 1, len(text))
            return [array.block(f"rows joined by {joint}", above, below)]
    return []


def runs_of_rows(text: str) -> Iterator[list[Span]]:
    """Yield each run of rows of one kind that have the same thing between them."""
    finders = [partial(next_brackets, *pair) for pair in BRACKETS if pair[0] in text]
    is_source = any(char in text for char in "[{(=") or QUOTED_LINE.search(text, 0, TOP_REACH)
    if is_source:
        finders += [partial(next_string, quote) for quote in "\"'" if quote in text]
    for find in finders:
        yield from runs_among(text, rows_found(text, find))


def next_brackets(opening: str, closing: str, text: str, at: int) -> Span | None:
    """Return the next pair of brackets with no others inside."""
    while (stop := text.find(closing, at)) >= 0:
        start, at = text.rfind(opening, at, stop), stop + 1
        if start < 0 or stop == start + 1:
            continue
        is_innermost = all(text.find(pair[0], start + 1, stop) < 0 for pair in BRACKETS)
        is_one_string = STRING.fullmatch(text, start + 1, stop)  # as in list("#.#")
        if is_innermost and not is_one_string and not is_code(text, start, at):
            return start, at
    return None


def is_code(text: str, start: int, stop: int) -> bool:
    """Return whether two brackets hold an index, as in `g[r][c]`, or an expression."""
    if start == 0 or text[start - 1] in ",[\n":  # as before nearly every row, so this is quick
        return False
    before = text[max(0, start - LONGEST_GAP) : start]
    if text[start] == "[":
        return bool(BEFORE_AN_INDEX.match(before[::-1]))
    return text[start] == "(" and bool(EXPRESSION.search(STRING.sub("", text[start:stop])))


def next_string(quote: str, text: str, at: int) -> Span | None:
    """Return the next string of two characters or more that is not a key."""
    while (start := text.find(quote, at)) >= 0:
        found = STRING.match(text, start)
        at = found.end() if found else start + 1
        if at - start > len('"#"') and not text.startswith(":", at):
            return start, at
        if symbols := SINGLE_SYMBOLS.match(text, at):  # there may be millions
            at = symbols.end()
    return None


def rows_found(text: str, find: Finder) -> list[Span]:
    """Return all that `find` finds outside comments."""
    spans: list[Span] = []
    at = 0
    while span := find(text, at):
        before = text[max(at, span[0] - LONGEST_GAP) : span[0]].rpartition("\n")[2]
        if LINE_COMMENT.search(STRING.sub("", before)):
            at = text.find("\n", span[0]) + 1 or len(text)
        else:
            spans.append(span)
            at = span[1]
    return spans


def gap_between(text: str, start: int, stop: int) -> str:
    """Return what stands between two offsets, less comments and filler."""
    return FILLER.sub("", LINE_COMMENT.sub("", text[start : min(stop, start + LONGEST_GAP)]))


def runs_among(text: str, spans: list[Span]) -> Iterator[list[Span]]:
    """Rows are joined by nothing but commas, or by a gap that repeats, such as `),list(`."""
    gaps = [gap_between(text, before[1], after[0]) for before, after in pairwise(spans)]
    run = spans[:1]
    for at, gap in enumerate(gaps):
        repeats = gap in gaps[max(0, at - 1) : at] + gaps[at + 1 : at + 2]
        if gap and (not repeats or NEXT_ARRAY.fullmatch(gap)):
            yield run
            run = []
        run.append(spans[at + 1])
    if run:
        yield run


def row_text(text: str, span: Span) -> str:
    inside = text[span[0] + 1 : span[1] - 1]
    if text[span[0]] in OPENING:
        return inside.rstrip().removesuffix(",")
    return unescaped(inside).removesuffix("\n")


def array_of(text: str, run: list[Span]) -> Array | None:
    """Return the run as an array, if most of its rows are like a maze's."""
    if len(run) == 1 and not re.fullmatch(r"\s*[\[{]\s*", text[: run[0][0]][-100:]):
        return None  # a flat list, or a remark in brackets
    if text[run[0][0]] not in OPENING and not is_a_list_of_strings(text, run):
        return None
    sample = [row_text(text, span) for span in run[:: len(run) // SAMPLE_SIZE + 1]]
    dialect = learn([row.replace("\n", " ") for row in sample])
    return Array(text, run, dialect) if dialect and 2 * dialect.rows >= len(sample) else None


def is_a_list_of_strings(text: str, run: list[Span]) -> bool:
    """Return whether the strings are rows, and not the quoted cells of a table."""
    if len(run) > 1 and "\n" in text[run[0][1] : run[1][0]]:
        return len(run) < 3 or "\n" in text[run[1][1] : run[2][0]]
    return text[max(0, run[0][0] - 100) : run[0][0]].rstrip().endswith(OPENING)


def mazes_among(arrays: list[Array]) -> list[Array]:
    """Return the largest array and its rivals, in the order of the text."""
    wide = [array for array in arrays if array.width > 2] or arrays
    mazes: list[Array] = []
    for array in sorted(wide, key=lambda array: -array.size):
        is_apart = all(array.stop <= other.start or other.stop <= array.start for other in mazes)
        is_rival = mazes and array.size >= RIVAL * mazes[0].size
        if not mazes or (is_apart and is_rival):
            mazes.append(array)
    return sorted(mazes, key=lambda array: array.start)


def is_a_list_of_pairs(text: str, run: list[Span]) -> bool:
    """Return whether a run is a table of moves or a route, which gives no ends."""
    start = run[0][0]
    is_exits = re.search(rf"(?i:{EXIT_WORD})s?\W+$", text[max(0, start - 50) : start])
    return len(run) > 2 and bool(PAIR.fullmatch(text, *run[0])) and not is_exits


def lines_outside(text: str, start: int, stop: int) -> list[Line]:
    """Return the lines between two offsets, if they say something."""
    if not re.compile(r"[^\s,;\[\]{}()]").search(text, start, stop):
        return []
    return lines_between(text, start, stop)


def array_joined_by(joint: str, text: str) -> Array | None:
    first = text.find(joint)
    start = max(text.rfind(fence, 0, first) for fence in FENCES) + 1
    fence = re.compile(f"[{re.escape(FENCES)}]").search(text, first)
    stop = fence.start() if fence else len(text)
    if text.count(joint, start, stop) > MOST_ROWS:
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
