"""The form with one row to a line, whether its cells touch or are separated."""

from itertools import compress, islice

from ...errors import MazeError, Place
from ...maze import check_size
from ..text import Line, sample_lines
from .art import sheet_of_typed_rows
from .blocks import Blocks
from .dialect import Dialect, learn
from .page import BLANK, LIKE_A_ROW, ROW, RULER, Page
from .rulers import without_index
from .sheet import Block, Doubt, Sheet

CLEARLY_OVER = 1.1  # an estimate of the size may be this much too high
LONGEST_SAMPLE = 100_000  # characters of a line


def read(text: str) -> list[Sheet]:
    text = without_index(text)
    sample = sample_lines(text)
    if not (dialect := learn(sample)):
        return []
    refuse_if_huge(len(text), sample, dialect)
    blocks = Blocks(Page(text, dialect))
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
