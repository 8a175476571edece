"""Which lines of a page belong to the same maze."""

import re
from itertools import compress

from ...errors import MazeError
from ..text import GLANCE
from .art import is_solid, space_is_floor
from .page import BLANK, LIKE_A_ROW, ROW, RULER, TEXT, Page
from .sheet import usual_width

DOUBLE_SPACED = re.compile(r"(?<![Rr])[Rr](?:_[Rr]){2,}+(?![Rr])")
RUN = re.compile(r"[Rr](?:~*[Rr])*+")
LEAST_ROWS = 3  # of a second maze; fewer are a banner or a stray line
MOST_MAZES = 10_000


class Blocks:
    """The runs of rows on a page, joined across empty lines where they make one maze."""

    def __init__(self, page: Page) -> None:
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
