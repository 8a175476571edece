"""The one renderable that draws a maze. It reads only the squares in its window."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style

from ..maze import Cell, Maze
from . import palette
from .lines import Line
from .palette import Look
from .pen import Pen, half_blocks, large_square, square
from .scene import Scene
from .viewport import Viewport

RULER = Style.parse(palette.MUTED)
Points = dict[int, Look]  # the ends and the cursor in one line, by their place in it


class GridView:
    """A scene through a viewport, with rulers."""

    def __init__(self, scene: Scene, viewport: Viewport) -> None:
        self.scene, self.viewport, self.zoom = scene, viewport, viewport.zoom
        self.rows, self.cols = viewport.window

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines(Pen.of(console)):
            yield from line
            yield Segment.line()

    def lines(self, pen: Pen) -> Iterator[Line]:
        yield [Segment(self.column_ruler(), RULER)]
        points, margin, scale = self.points(), self.viewport.margin, self.viewport.scale
        if self.zoom > 0:
            draw = self.blocks
        elif self.zoom < 0:
            draw = self.large_squares
        else:
            draw = self.squares
        for line, row in enumerate(self.rows):
            for at, glyphs in enumerate(draw(pen, row, points.get(line, {}))):
                label = str(row) if at == (scale - 1) // 2 else ""
                yield [Segment(f"{label} ".rjust(margin), RULER), *merged(glyphs)]

    def column_ruler(self) -> str:
        """Return labels that each start over the column that they name, or are centred on it."""
        viewport, digits = self.viewport, len(str(self.cols[-1]))
        every = next(n for n in (1, 2, 5, 10) if n * viewport.glyph_width > digits)
        ruler = ""
        for at, col in enumerate(self.cols):
            label = str(col).center(viewport.glyph_width).rstrip() if self.zoom < 0 else str(col)
            start = viewport.margin + at * viewport.glyph_width
            if col // self.cols.step % every == 0 and start + len(label) <= viewport.width:
                ruler = ruler.ljust(start) + label
        return ruler

    def looks(self, row: int, points: Points) -> list[Look]:
        start, looks = self.scene.grid.index((row, self.cols.start)), self.scene.square_looks
        found = [looks[mark] for mark in self.scene.marks[start : start + len(self.cols)]]
        for at, look in points.items():
            found[at] = look
        return found

    def squares(self, pen: Pen, row: int, points: Points) -> list[Line]:
        return [[square(pen, look) for look in self.looks(row, points)]]

    def large_squares(self, pen: Pen, row: int, points: Points) -> list[Line]:
        scale, squares = self.viewport.scale, []
        for col, look in zip(self.cols, self.looks(row, points), strict=True):
            if look is palette.FLOOR and (row + col) % 2 == 1:
                look = palette.SHADED_FLOOR
            squares.append(large_square(pen, look, self.scene.number((row, col)), scale))
        return [list(line) for line in zip(*squares, strict=True)]

    def blocks(self, pen: Pen, row: int, points: Points) -> list[Line]:
        looks, glyphs = self.scene.block_looks, []
        for upper, lower in zip(self.shrunk(row), self.shrunk(row + self.zoom), strict=True):
            below = looks[lower] if lower else None  # nothing, under an odd last row
            glyphs.append(half_blocks(pen, looks[upper], below, looks[upper | lower]))
        for at, look in points.items():
            glyphs[at] = Segment(pen.text(look)[0], pen.style(look))
        return [glyphs]

    def shrunk(self, top: int) -> bytes:
        """Return the OR of the marks in each block of `zoom` × `zoom` squares from row `top` down.

        A row of marks read as one huge integer is ORed in a single operation.
        """
        grid, zoom, left = self.scene.grid, self.zoom, self.cols.start
        width = min(self.cols.stop, grid.cols) - left
        marks, band = memoryview(self.scene.marks), 0
        for row in range(top, min(top + zoom, grid.rows)):
            start = grid.index((row, left))
            band |= int.from_bytes(marks[start : start + width], "little")
        covered = 1
        while covered < zoom:  # each byte takes in its right-hand neighbours, twice as many a time
            reach = min(covered, zoom - covered)
            band |= band >> 8 * reach
            covered += reach
        return band.to_bytes(width, "little")[::zoom]

    def points(self) -> dict[int, Points]:
        """Return the ends and the cursor that are in view, by line."""
        points: dict[int, Points] = {}
        for cell, look in self.landmarks():
            line = (cell[0] - self.rows.start) // self.rows.step
            at = (cell[1] - self.cols.start) // self.cols.step
            if 0 <= line < len(self.rows) and 0 <= at < len(self.cols):
                self.place(points.setdefault(line, {}), at, cell, look)
        return points

    def landmarks(self) -> Iterator[tuple[Cell, Look]]:
        scene, grid = self.scene, self.scene.grid
        if isinstance(grid, Maze):
            yield grid.entrance, palette.ENTRANCE
            for row in self.rows:
                for cell in self.exits_in(grid, row):
                    yield cell, palette.EXIT
        if scene.cursor and scene.cursor_look:
            yield scene.cursor, scene.cursor_look

    def exits_in(self, maze: Maze, top: int) -> Iterator[Cell]:
        """Yield the exits in view in the line from row `top`. A maze can have millions."""
        exits = maze.exits.indices
        at = bisect_left(exits, maze.index((top, self.cols.start)))
        while at < len(exits):
            row, col = maze.cell(exits[at])
            if row >= top + self.rows.step:
                return
            yield row, col
            next_glyph = max(self.cols.start, col - col % self.cols.step + self.cols.step)
            is_in_view = next_glyph < min(self.cols.stop, maze.cols)
            onward = (row, next_glyph) if is_in_view else (row + 1, self.cols.start)
            at = bisect_left(exits, maze.index(onward), at + 1)

    def place(self, taken: Points, at: int, cell: Cell, look: Look) -> None:
        scene = self.scene
        if self.zoom > 0:
            if taken.get(at) is palette.ENTRANCE and look is palette.EXIT:  # so that both show
                at = at + 1 if at + 1 < len(self.cols) else max(0, at - 1)
            taken.setdefault(at, look)
        elif look is scene.cursor_look:
            under = taken.get(at) or scene.square_looks[scene.marks[scene.grid.index(cell)]]
            taken[at] = look.over(under)
        else:
            taken[at] = look


def merged(glyphs: Line) -> Iterator[Segment]:
    """Yield each run of equal glyphs as one segment."""
    for (text, style, _), run in groupby(glyphs):
        yield Segment(text * len(list(run)), style)
