"""The one renderable that draws a maze. It reads only the squares in its window."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from ..maze import Cell, Maze
from . import palette
from .palette import Look, paint
from .scene import Scene
from .viewport import Viewport

RULER = Style.parse(palette.MUTED)
HALF_BLOCKS = {(palette.WALL, palette.FLOOR): ("▀", '"'), (palette.FLOOR, palette.WALL): ("▄", ",")}


def has_colour(console: Console) -> bool:
    return console.color_system is not None and not console.no_color


class GridView:
    """A scene through a viewport, with rulers."""

    def __init__(self, scene: Scene, viewport: Viewport) -> None:
        self.scene, self.zoom, self.margin = scene, viewport.zoom, viewport.margin
        self.rows, self.cols = viewport.window
        self.width = viewport.width

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines(has_colour(console), options.ascii_only):
            yield from line
            yield Segment.line()

    def lines(self, colour: bool, ascii_only: bool) -> Iterator[list[Segment]]:
        yield [Segment(self.column_ruler(), RULER)]
        points = self.points()
        for line, row in enumerate(self.rows):
            if self.zoom:
                upper, lower = self.shrunk(row), self.shrunk(row + self.zoom)
                glyphs = [
                    self.block(*pair, colour, ascii_only) for pair in zip(upper, lower, strict=True)
                ]
            else:
                start = self.scene.grid.index((row, self.cols.start))
                looks, marks = (
                    self.scene.square_looks,
                    self.scene.marks[start : start + len(self.cols)],
                )
                glyphs = [square(looks[mark], ascii_only) for mark in marks]
            for at, look in points.get(line, {}).items():
                glyphs[at] = Segment(look.text(ascii_only)[: 1 if self.zoom else 2], look.style)
            yield [
                Segment(f"{row:>{self.margin - 1}} ", RULER),
                *(
                    Segment(text * len(list(run)), style)
                    for (text, style, _), run in groupby(glyphs)
                ),
            ]

    def column_ruler(self) -> str:
        """Return labels that each start over the column that they name."""
        glyph_width = 1 if self.zoom else 2
        every = next(n for n in (1, 2, 5, 10) if n * glyph_width > len(str(self.cols[-1])))
        ruler = ""
        for at, col in enumerate(self.cols):
            start = self.margin + at * glyph_width
            if col // self.cols.step % every == 0 and start + len(str(col)) <= self.width:
                ruler = ruler.ljust(start) + str(col)
        return ruler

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

    def block(self, upper: int, lower: int, colour: bool, ascii_only: bool) -> Segment:
        looks = self.scene.block_looks
        below = looks[lower] if lower else None  # nothing, under an odd last row
        return half_blocks(looks[upper], below, looks[upper | lower], colour, ascii_only)

    def points(self) -> dict[int, dict[int, Look]]:
        """Return the ends and the cursor that are in view, by line and by place in the line."""
        scene, grid = self.scene, self.scene.grid
        points: dict[int, dict[int, Look]] = {}

        def put(cell: Cell, look: Look) -> None:
            line = (cell[0] - self.rows.start) // self.rows.step
            at = (cell[1] - self.cols.start) // self.cols.step
            if not (0 <= line < len(self.rows) and 0 <= at < len(self.cols)):
                return
            taken = points.setdefault(line, {})
            if self.zoom:
                if taken.get(at) is palette.ENTRANCE and look is palette.EXIT:  # so that both show
                    at += 1 if at + 1 < len(self.cols) else -min(at, 1)
                taken.setdefault(at, look)
            elif look is scene.cursor_look:
                under = taken.get(at) or scene.square_looks[scene.marks[grid.index(cell)]]
                taken[at] = look.over(under)
            else:
                taken[at] = look

        if isinstance(grid, Maze):
            put(grid.entrance, palette.ENTRANCE)
            first, last = (
                bisect_left(grid.exits, (row, 0)) for row in (self.rows.start, self.rows.stop)
            )
            for cell in grid.exits[first:last]:
                put(cell, palette.EXIT)
        if scene.cursor and scene.cursor_look:
            put(scene.cursor, scene.cursor_look)
        return points


@cache
def square(look: Look, ascii_only: bool) -> Segment:
    return Segment(look.text(ascii_only), look.style)


@cache
def half_blocks(
    upper: Look, lower: Look | None, both: Look, colour: bool, ascii_only: bool
) -> Segment:
    """Return one character for two blocks, one above the other."""
    if colour and not ascii_only:
        return Segment("▀", paint(upper.colour, lower.colour if lower else None))
    halves = HALF_BLOCKS.get((upper, lower or palette.FLOOR))
    return Segment(halves[ascii_only] if halves else both.text(ascii_only)[0], both.style)


def legend(scene: Scene, zoom: int, console: Console) -> Text:
    """Return one line that names the looks. If it is too long, the first and plainest go."""
    ascii_only, colour = console.options.ascii_only, has_colour(console)
    entries = []
    for look in scene.legend(zoom):
        is_point = look in (palette.ENTRANCE, palette.EXIT, scene.cursor_look)
        only_colour = zoom and colour and not ascii_only and not is_point
        swatch = "  " if only_colour else look.text(ascii_only)
        if colour or swatch.strip():
            entries.append(Text.assemble((swatch, look.style), (f" {look.label}", palette.MUTED)))
    while len(entries) > 1 and sum(len(entry) + 2 for entry in entries) - 2 > console.width:
        del entries[0]
    return Text("  ").join(entries)
