"""Array literals, as in JSON, Python, C or Java. A row is a list or a string."""

import re
from dataclasses import dataclass

from ...errors import MazeError, Place
from ...maze import check_size
from ..text import SAMPLE_SIZE, Line, blanked, lines_between
from ..words import EXIT_WORD
from .art import sheet_of_typed_rows, space_is_floor
from .dialect import Dialect, learn
from .drawing import sheet_of_drawing
from .folding import folded
from .literals import Span, gap_between, runs_of_rows, without_block_comments
from .sheet import Block, Sheet
from .splitting import unescaped

OPENING, CLOSING = ("[", "{", "("), ("]", "}", ")")
PAIR = re.compile(r"\W\s*-?\d+\s*,\s*-?\d+\s*\W")
RIVAL = 1 / 4  # of the largest array's size; anything smaller is the program's own business
MOST_TRIED = 50  # runs, the longest first


@dataclass
class Array:
    text: str
    spans: list[Span]
    dialect: Dialect

    @property
    def size(self) -> int:
        return len(self.spans) * self.dialect.width

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def stop(self) -> int:
        return self.spans[-1][1]

    def locate(self, row: int, col: int) -> Place:
        span = self.spans[row]
        column = self.dialect.splitter.column(row_text(self.text, span), col)
        return Place.at(self.text, span[0] + 1 + column)

    def sheet(self) -> Sheet:
        self.refuse_if_unclosed()
        splitter = self.dialect.splitter
        rows = [splitter.split(row_text(self.text, span)) for span in self.spans]
        block = Block(rows, splitter.names, self.locate)
        if self.dialect.is_compact:
            return sheet_of_drawing(block) or folded(block).sheet()
        return block.sheet() if space_is_floor(rows) else sheet_of_typed_rows(block, False)

    def refuse_if_unclosed(self) -> None:
        text, spans = self.text, self.spans
        is_bare = len(spans) > 1 and not gap_between(text, spans[0][1], spans[1][0])
        is_opened = text[max(0, self.start - 100) : self.start].rstrip().endswith(OPENING)
        after = gap_between(text, self.stop, len(text))
        if is_bare and is_opened and not after.startswith(CLOSING):
            problem = "the array breaks off here: a bracket, a quote or the rest is missing"
            raise MazeError(problem, Place.at(text, self.stop))


def row_text(text: str, span: Span) -> str:
    inside = text[span[0] + 1 : span[1] - 1]
    if text[span[0]] in OPENING:
        return inside.rstrip().removesuffix(",")
    return unescaped(inside).removesuffix("\n")


def read(text: str) -> list[Sheet]:
    text = without_block_comments(text)
    runs = sorted(runs_of_rows(text), key=lambda run: run[0][0] - run[-1][1])[:MOST_TRIED]
    arrays = [array for run in runs if (array := array_of(text, run))]
    mazes = mazes_among(arrays)
    if not mazes:
        return []
    first = mazes[0]
    check_size(len(first.spans), len(first.dialect.splitter.split(row_text(text, first.spans[0]))))
    sheets = [array.sheet() for array in mazes]
    pairs = [run for run in runs if is_a_list_of_pairs(text, run)]
    for number, (array, sheet) in enumerate(zip(mazes, sheets, strict=True)):
        top = mazes[number - 1].stop if number else 0
        bottom = mazes[number + 1].start if number + 1 < len(mazes) else len(text)
        sheet.above = lines_outside(text, top, array.start, pairs)
        sheet.below = lines_outside(text, array.stop, bottom, pairs)
        sheet.notes.insert(0, "array")
    return sheets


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
    wide = [array for array in arrays if array.dialect.width > 2] or arrays
    mazes: list[Array] = []
    for array in sorted(wide, key=lambda array: -array.size):
        is_apart = all(array.stop <= other.start or other.stop <= array.start for other in mazes)
        is_rival = mazes and array.size >= RIVAL * mazes[0].size and has_walls(array)
        if not mazes or (is_apart and is_rival):
            mazes.append(array)
    return sorted(mazes, key=lambda array: array.start)


def has_walls(array: Array) -> bool:
    """Return whether an array holds more than the one value that a table of visits starts with."""
    rows = (row_text(array.text, span) for span in array.spans[:SAMPLE_SIZE])
    return len(set("".join(map(array.dialect.splitter.split, rows)))) > 1


def is_a_list_of_pairs(text: str, run: list[Span]) -> bool:
    """Return whether a run is a table of moves or a route, which gives no ends."""
    start = run[0][0]
    is_exits = re.search(rf"(?i:{EXIT_WORD})s?\W+$", text[max(0, start - 50) : start])
    return len(run) > 2 and bool(PAIR.fullmatch(text, *run[0])) and not is_exits


def lines_outside(text: str, start: int, stop: int, hidden: list[list[Span]]) -> list[Line]:
    """Return the lines between two offsets that say something, less the `hidden` runs."""
    for run in hidden:
        first, last = run[0][0], run[-1][1]
        if start <= first < stop:
            text = text[:first] + blanked(text[first:last]) + text[last:]
    if not re.compile(r"[^\s,;\[\]{}()]").search(text, start, stop):
        return []
    return lines_between(text, start, stop)
