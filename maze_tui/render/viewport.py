"""Which part of a grid is in view, and at what zoom."""

from ..maze import Cell, Grid


class Viewport:
    """At zoom 0 a square is two characters. At zoom k, half a character is k × k squares."""

    def __init__(self, grid: Grid, width: int, height: int, centre: Cell = (0, 0)) -> None:
        self.grid, self.width, self.height = grid, width, height
        self.centre, self.zoom = centre, 0
        self.margin = len(str(grid.rows - 1)) + 1  # for the row ruler

    @classmethod
    def whole(cls, grid: Grid, width: int, height: int) -> "Viewport":
        viewport = cls(grid, width, height)
        viewport.zoom = viewport.whole_zoom
        return viewport

    @property
    def room(self) -> tuple[int, int]:
        """The lines and the characters that the rulers leave."""
        return max(1, self.height - 1), max(2, self.width - self.margin)

    @property
    def whole_zoom(self) -> int:
        """The closest zoom at which everything is in view."""
        (lines, chars), grid = self.room, self.grid
        if grid.rows <= lines and 2 * grid.cols <= chars:
            return 0
        return max(-(-grid.rows // (2 * lines)), -(-grid.cols // chars))

    @property
    def steps(self) -> tuple[int, int]:
        """The rows in a line, and the cols in a glyph."""
        return (2 * self.zoom, self.zoom) if self.zoom else (1, 1)

    @property
    def window(self) -> tuple[range, range]:
        """The first row of each line in view, and the first col of each glyph."""
        (lines, chars), (down, across) = self.room, self.steps
        glyphs = chars if self.zoom else chars // 2
        return (
            span(self.centre[0], self.grid.rows, lines, down),
            span(self.centre[1], self.grid.cols, glyphs, across),
        )

    def resize(self, width: int, height: int) -> None:
        was_whole = self.zoom >= self.whole_zoom
        self.width, self.height = width, height
        self.zoom = self.whole_zoom if was_whole and self.zoom else min(self.zoom, self.whole_zoom)

    def pan(self, down: int, right: int) -> None:
        """Move by a quarter of the window along each axis that is not 0."""
        row, col = (
            axis[len(axis) // 2] + sign * axis.step * max(1, len(axis) // 4) if sign else middle
            for axis, sign, middle in zip(self.window, (down, right), self.centre, strict=True)
        )
        self.centre = self.grid.nearest((row, col))

    def shows(self, cell: Cell) -> bool:
        return all(axis.start <= at < axis.stop for axis, at in zip(self.window, cell, strict=True))

    def follow(self, cell: Cell) -> None:
        """Centre on `cell` along each axis on which it has come near the edge."""
        row, col = (
            middle if axis[len(axis) // 6] <= at < axis.stop - len(axis) // 6 * axis.step else at
            for axis, at, middle in zip(self.window, cell, self.centre, strict=True)
        )
        self.centre = row, col

    def zoom_out(self) -> None:
        self.zoom = min(max(1, 2 * self.zoom), self.whole_zoom)

    def zoom_in(self) -> None:
        self.zoom = 1 << max(0, self.zoom - 1).bit_length() >> 1  # the power of two below


def span(middle: int, total: int, count: int, step: int) -> range:
    """Return at most `count` multiples of `step` below `total`, around `middle`."""
    available = -(-total // step)
    first = max(0, min(middle // step - count // 2, available - count))
    return range(first * step, min(first + count, available) * step, step)
