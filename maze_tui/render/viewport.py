"""Which part of a grid is in view, and at what zoom."""

import math

from ..maze import Cell, Grid

LARGEST_SCALE = 8  # to which squares grow in a window that has the room
READABLE_SCALE = 3  # to which any maze can be zoomed in, to read the numbers


class Viewport:
    """A window on a grid.

    At zoom 0 a square is two characters. At zoom k, half a character is k × k squares. Below 0
    the squares are large: at zoom -1 each is 2 lines high, at -2 it is 3, and so on.

    A square may be one character narrower, if that lets all the cols fit. At zoom 0 this halves
    it, so there it is done only with `may_squeeze`, for a map that shares its window.
    """

    may_squeeze = False

    def __init__(self, grid: Grid, width: int, height: int, centre: Cell = (0, 0)) -> None:
        self.grid = grid
        self.width, self.height = width, height
        self.centre = centre
        self.zoom = 0
        self.margin = len(str(grid.rows - 1)) + 1  # for the row ruler

    @property
    def room(self) -> tuple[int, int]:
        """The lines and the characters that the rulers leave."""
        return max(1, self.height - 1), max(2, self.width - self.margin)

    @property
    def fitting_zoom(self) -> int:
        """The closest zoom at which everything is in view."""
        lines, chars = self.room
        grid = self.grid
        across = chars // grid.cols  # characters for each square
        widest = (across + 1) // 2 if across > 1 or self.may_squeeze else 0
        scale = min(lines // grid.rows, widest, LARGEST_SCALE)
        if scale >= 1:
            return 1 - scale
        return max(math.ceil(grid.rows / (2 * lines)), math.ceil(grid.cols / chars))

    @property
    def whole_zoom(self) -> int:
        """The same, without large squares. There is nothing to gain by zooming further out."""
        return max(0, self.fitting_zoom)

    @property
    def shows_all(self) -> bool:
        return self.zoom >= self.fitting_zoom

    @property
    def scale(self) -> int:
        """The lines that a glyph takes."""
        return max(1, 1 - self.zoom)

    @property
    def glyph_width(self) -> int:
        if self.zoom > 0:
            return 1
        may_be_short = self.zoom < 0 or self.may_squeeze
        is_one_short = may_be_short and self.room[1] // self.grid.cols == 2 * self.scale - 1
        return 2 * self.scale - 1 if is_one_short else 2 * self.scale

    @property
    def clarity(self) -> tuple[int, bool]:
        """A measure by which to compare two views: the closer, and then the one not squeezed."""
        return -self.zoom, self.glyph_width > 1

    @property
    def window(self) -> tuple[range, range]:
        """The first row of each line of glyphs in view, and the first col of each glyph."""
        lines, chars = self.room
        down, across = (2 * self.zoom, self.zoom) if self.zoom > 0 else (1, 1)
        rows = span(self.centre[0], self.grid.rows, max(1, lines // self.scale), down)
        cols = span(self.centre[1], self.grid.cols, max(1, chars // self.glyph_width), across)
        return rows, cols

    def resize(self, width: int, height: int) -> None:
        was_overview = self.zoom > 0 and self.shows_all
        self.width, self.height = width, height
        self.zoom = self.whole_zoom if was_overview else min(self.zoom, self.whole_zoom)

    def pan(self, down: int, right: int) -> None:
        """Move by a quarter of the window along each axis that is not 0."""
        rows, cols = self.window
        row, col = self.centre
        self.centre = self.grid.nearest((panned(rows, row, down), panned(cols, col, right)))

    def shows(self, cell: Cell) -> bool:
        rows, cols = self.window
        return rows.start <= cell[0] < rows.stop and cols.start <= cell[1] < cols.stop

    def cell_at(self, line: int, char: int) -> Cell | None:
        """Return the cell that is drawn at a place in the view, rulers included."""
        rows, cols = self.window
        down = (line - 1) // self.scale
        across = (char - self.margin) // self.glyph_width
        is_on_the_map = 0 <= down < len(rows) and 0 <= across < len(cols)
        return (rows[down], cols[across]) if is_on_the_map else None

    def follow(self, cell: Cell) -> None:
        """Centre on `cell` along each axis on which it has come near the edge."""
        rows, cols = self.window
        row, col = self.centre
        if is_near_edge(rows, cell[0]):
            row = cell[0]
        if is_near_edge(cols, cell[1]):
            col = cell[1]
        self.centre = row, col

    def zoom_out(self) -> None:
        further = 2 * self.zoom if self.zoom > 0 else self.zoom + 1
        self.zoom = min(further, self.whole_zoom)

    def zoom_in(self) -> None:
        if self.zoom > 2:
            self.zoom = 2 ** (math.ceil(math.log2(self.zoom)) - 1)  # the power of two below
        elif self.zoom > min(self.fitting_zoom, 1 - READABLE_SCALE):
            self.zoom -= 1


def whole_view(grid: Grid, width: int, height: int, may_squeeze: bool = True) -> Viewport:
    """Return the closest view of all of `grid`."""
    viewport = Viewport(grid, width, height)
    viewport.may_squeeze = may_squeeze
    viewport.zoom = viewport.fitting_zoom
    return viewport


def span(middle: int, total: int, count: int, step: int) -> range:
    """Return at most `count` multiples of `step` below `total`, around `middle`."""
    available = math.ceil(total / step)
    first = max(0, min(middle // step - count // 2, available - count))
    return range(first * step, min(first + count, available) * step, step)


def panned(axis: range, middle: int, sign: int) -> int:
    """Return the middle of a window's `axis` after a pan back (-1), on (1) or not at all (0)."""
    if sign == 0:
        return middle
    return axis[len(axis) // 2] + sign * axis.step * max(1, len(axis) // 4)


def is_near_edge(axis: range, at: int) -> bool:
    border = len(axis) // 6 * axis.step
    return not axis.start + border <= at < axis.stop - border
