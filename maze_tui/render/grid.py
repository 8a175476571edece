"""The one renderable that draws a maze, and its legend. Start with `GridView.lines`.

To rich, a *renderable* is an object that yields *segments*, each a piece of text in one style. A
character is about twice as high as it is wide, so a square is a segment of two characters.

The `Scene` says what is on each square, and the `Viewport` which squares are in view. Only those
are read, so even a huge maze is drawn at once. The zoom decides which method draws a row:

- at 0, `squares` gives each square its two characters;
- below 0, `large_squares` gives each several lines, with room for a number;
- above 0, `blocks` packs many squares into each half of a character.
"""

import os
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from operator import or_
from typing import NamedTuple

from rich.color import Color
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text

from ..maze import MUD, Cell, Maze
from . import theme
from .scene import Scene
from .tables import BETWEEN, Line
from .theme import Colour, Look
from .viewport import Viewport

COLOURS = {None: 0, "standard": 16, "windows": 16, "256": 256, "truecolor": 256}

# Some terminals draw the first of each pair twice as wide, which would shear the walls. Where
# there is colour to tell squares apart, the second stands in: it is narrow everywhere.
NARROW = str.maketrans("█↑→↓←×·•╳", " ▴▸▾◂✕∙◦X")
WIDE_LANGUAGES = ("ja", "ko", "zh")  # there it is likely, so half blocks are avoided too

# For an upper and a lower block, where there is no colour: a glyph, and its stand-in in ASCII.
HALF_WALLS = {(theme.WALL, theme.FLOOR): ("▀", '"'), (theme.FLOOR, theme.WALL): ("▄", ",")}
SHARED_LABELS = {theme.WAITING.glyph: "waiting", theme.EXPLORED.glyph: "explored"}
DOTS = theme.EXPLORED.ascii[0], theme.WAITING.ascii[0]
RULER = Style.parse(theme.MUTED)

Points = dict[int, Look]  # the ends and the cursor in one line, by their place in it


class Pen(NamedTuple):
    """What a terminal can draw a map with, and so what each look becomes there."""

    colours: int  # 256, 16 or 0
    ascii_only: bool

    @classmethod
    def of(cls, console: Console) -> "Pen":
        colours = 0 if console.no_color else COLOURS[console.color_system]
        locale = os.getenv("LC_ALL") or os.getenv("LC_CTYPE") or os.getenv("LANG", "")
        is_wide = locale.partition("_")[0] in WIDE_LANGUAGES
        return cls(colours, console.options.ascii_only or is_wide)

    @property
    def paints_halves(self) -> bool:
        """Whether the two halves of a character can each have a colour."""
        return self.colours > 0 and not self.ascii_only

    def text(self, look: Look) -> str:
        if self.ascii_only:
            return look.ascii
        return look.glyph.translate(NARROW) if self.colours else look.glyph

    def number_of(self, colour: Colour) -> int:
        """Return the number by which this terminal knows a colour."""
        return colour.basic if self.colours == 16 else colour.full

    def style(self, look: Look) -> Style:
        ink, colour = self.number_of(look.ink), self.number_of(look.colour)
        if self.colours == 16:
            return paint(ink, colour)  # not bold, which would turn black into grey
        return paint(ink, colour, bold=ink != colour)


@cache
def paint(ink: int, colour: int | None, bold: bool = False) -> Style:
    """Return the style with `ink` for the text and `colour` behind it."""
    background = None if colour is None else Color.from_ansi(colour)
    return Style(color=Color.from_ansi(ink), bgcolor=background, bold=bold or None)


@lru_cache(maxsize=256)
def square(pen: Pen, look: Look, width: int = 2) -> Segment:
    """Return a square of one line."""
    return Segment(pen.text(look)[:width], pen.style(look))


@lru_cache(maxsize=4096)
def large_square(pen: Pen, look: Look, number: str, height: int, width: int) -> Line:
    """Return the lines of a square: its glyph, above its number if it has one."""
    glyph, style = pen.text(look), pen.style(look)
    if look.ink == look.colour:  # a wall
        return [Segment(glyph[0] * width, style)] * height
    symbol = glyph.strip(f" {theme.RIPPLE}")
    if len(number) >= width:  # it would run into its neighbour
        number = ""
    number = look.caption or number  # so that the 3 and the 4 are not taken for such numbers
    if number and pen.colours and look.ascii[0] in DOTS:
        symbol = ""  # a dot adds nothing to the colour
    texts = [""] * height
    middle = height // 2
    if number:
        texts[middle - 1] = symbol
        texts[middle] = number
    else:
        texts[(height - 1) // 2] = symbol
    lines = [text.center(width) for text in texts]
    if look.is_muddy:
        line = -1 if height > 2 else 0  # never the number's
        lines[line] = texts[line].center(width, theme.RIPPLE)
    return [Segment(line, style) for line in lines]


@cache
def half_blocks(pen: Pen, upper: Look, lower: Look | None, both: Look) -> Segment:
    """Return one character for two blocks, one above the other.

    The glyph ▀ fills the top half with its ink, and leaves the background to colour the bottom.
    Where that cannot be done, the character has the look of `both` blocks together.
    """
    if pen.paints_halves:
        below = pen.number_of(lower.colour) if lower else None
        return Segment("▀", paint(pen.number_of(upper.colour), below))
    if halves := HALF_WALLS.get((upper, lower or theme.FLOOR)):
        style = paint(pen.number_of(theme.WALL.colour), pen.number_of(theme.FLOOR.colour))
        glyph, in_ascii = halves
        return Segment(in_ascii if pen.ascii_only else glyph, style)
    return Segment(pen.text(both)[0], pen.style(both))


class GridView:
    """A scene through a viewport, with rulers."""

    def __init__(self, scene: Scene, viewport: Viewport) -> None:
        self.scene = scene
        self.viewport = viewport
        self.zoom = viewport.zoom
        self.rows, self.cols = viewport.window

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield SegmentLines(self.lines(Pen.of(console)), new_lines=True)

    def lines(self, pen: Pen) -> Iterator[Line]:
        """Yield the ruler of cols, and then each line of the map after its row's number."""
        yield [Segment(self.column_ruler(), RULER)]
        if self.zoom > 0:
            draw = self.blocks
        elif self.zoom < 0:
            draw = self.large_squares
        else:
            draw = self.squares
        points = self.points()
        margin = self.viewport.margin
        middle = (self.viewport.scale - 1) // 2  # of the lines of a large square
        for line, row in enumerate(self.rows):
            for at, glyphs in enumerate(draw(pen, row, points.get(line, {}))):
                label = str(row) if at == middle else ""
                yield [Segment(f"{label} ".rjust(margin), RULER), *merged(glyphs)]

    def column_ruler(self) -> str:
        """Return labels that each start over the column that they name, or are centred on it."""
        viewport = self.viewport
        digits = len(str(self.cols[-1]))
        every = next(n for n in (1, 2, 5, 10) if n * viewport.glyph_width > digits)
        ruler = ""
        for at, col in enumerate(self.cols):
            label = str(col).center(viewport.glyph_width).rstrip() if self.zoom < 0 else str(col)
            start = viewport.margin + at * viewport.glyph_width
            if col // self.cols.step % every == 0 and start + len(label) <= viewport.width:
                ruler = ruler.ljust(start) + label
        return ruler

    def looks(self, row: int, points: Points) -> list[Look]:
        """Return the look of each square in view in one row."""
        grid, looks = self.scene.grid, self.scene.square_looks
        start = grid.index((row, self.cols.start))
        in_view = slice(start, start + len(self.cols))
        found = [looks[mark] for mark in self.scene.marks[in_view]]
        if grid.has_mud:
            found = muddied(found, grid.squares[in_view])
        for at, look in points.items():
            found[at] = look
        return found

    def squares(self, pen: Pen, row: int, points: Points) -> list[Line]:
        width = self.viewport.glyph_width
        return [[square(pen, look, width) for look in self.looks(row, points)]]

    def large_squares(self, pen: Pen, row: int, points: Points) -> list[Line]:
        height, width = self.viewport.scale, self.viewport.glyph_width
        squares = []
        for col, look in zip(self.cols, self.looks(row, points), strict=True):
            if look is theme.FLOOR and (row + col) % 2 == 1:
                look = theme.SHADED_FLOOR
            number = self.scene.number((row, col))
            squares.append(large_square(pen, look, number, height, width))
        # The top line of every square, then the second line of every square, and so on.
        return [list(line) for line in zip(*squares, strict=True)]

    def blocks(self, pen: Pen, row: int, points: Points) -> list[Line]:
        """Return the zoomed-out line that starts at `row`: two rows of blocks, half a line each."""
        scene = self.scene
        halves = [
            [scene.block_looks[mark] for mark in marks] for marks in self.halves(scene.marks, row)
        ]
        if scene.grid.has_mud:
            halves = list(map(muddied, halves, self.halves(scene.grid.squares, row)))
        upper, lower, both = halves
        if row + self.zoom >= scene.grid.rows:  # the grid ends in the upper half
            glyphs = [half_blocks(pen, look, None, look) for look in upper]
        else:
            glyphs = [half_blocks(pen, *looks) for looks in zip(upper, lower, both, strict=True)]
        for at, look in points.items():
            glyphs[at] = Segment(pen.text(look)[0], pen.style(look))
        return [glyphs]

    def halves(self, layer: bytes | bytearray, row: int) -> tuple[bytes, bytes, bytes]:
        """Return the upper blocks of the line from `row`, the lower ones, and the two as one."""
        upper = self.shrunk(layer, row)
        lower = self.shrunk(layer, row + self.zoom)
        return upper, lower, bytes(map(or_, upper, lower))

    def shrunk(self, layer: bytes | bytearray, top: int) -> bytes:
        """Return the OR of `layer` in each block of `zoom` × `zoom` squares from row `top` down.

        A row of bytes read as one huge integer is ORed in a single operation.
        """
        grid, zoom, left = self.scene.grid, self.zoom, self.cols.start
        width = min(self.cols.stop, grid.cols) - left
        squares = memoryview(layer)
        band = 0
        for row in range(top, min(top + zoom, grid.rows)):
            start = grid.index((row, left))
            band |= int.from_bytes(squares[start : start + width], "little")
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
        """Yield what must show at any zoom: the entrance, the exits and the cursor."""
        scene, grid = self.scene, self.scene.grid
        if isinstance(grid, Maze):
            yield grid.entrance, theme.ENTRANCE
            for row in self.rows:
                for cell in self.exits_in(grid, row):
                    yield cell, theme.EXIT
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
        """Put a landmark at place `at` of a line, where another may be already."""
        scene = self.scene
        if self.zoom > 0:
            if taken.get(at) is theme.ENTRANCE and look is theme.EXIT:  # so that both show
                at = at + 1 if at + 1 < len(self.cols) else max(0, at - 1)
            taken.setdefault(at, look)
        elif look is scene.cursor_look:
            under = taken.get(at) or scene.square_looks[scene.marks[scene.grid.index(cell)]]
            taken[at] = look.over(under.in_mud if scene.grid.is_mud(cell) else under)
        else:
            taken[at] = look


def muddied(looks: list[Look], squares: bytes) -> list[Look]:
    """Return `looks` with the mud of `squares`, each of which may be an OR of several."""
    pairs = zip(looks, squares, strict=True)
    return [look.in_mud if square & MUD else look for look, square in pairs]


def merged(glyphs: Line) -> Iterator[Segment]:
    """Yield each run of equal glyphs as one segment, which is quicker to print."""
    for (text, style, _), run in groupby(glyphs):
        yield Segment(text * len(list(run)), style)


def legend(scenes: list[Scene], zoom: int, pen: Pen, width: int) -> Text:
    """Return one line for all of `scenes`. If it is too long, the first and plainest looks go."""
    entries = legend_entries(scenes, zoom, pen, {})
    while len(entries) > 1 and len(Text(BETWEEN).join(entries)) > width:
        del entries[0]
    return Text(BETWEEN).join(entries)


def legend_entries(
    scenes: list[Scene], zoom: int, pen: Pen, labels: Mapping[Look, str]
) -> list[Text]:
    """Return a swatch and a label for each look. Any of `labels` replaces the look's own."""
    looks: dict[tuple[str, theme.Colour], Look] = {}
    for scene in scenes:
        for look in scene.legend(zoom):
            known = looks.setdefault((look.glyph, look.colour), look)
            if known.label != look.label:  # such as a stack, and its rival's queue
                looks[look.glyph, look.colour] = replace(look, label=SHARED_LABELS[look.glyph])
    cursors = [scene.cursor_look for scene in scenes]
    numbered = [scene.numbers for scene in scenes if scene.numbers and zoom < 0]
    meanings = dict.fromkeys(numbers.meaning for numbers in numbered)
    entries = []
    for look in looks.values():
        swatch = pen.text(look)
        is_point = look in (theme.ENTRANCE, theme.EXIT, *cursors)
        if zoom > 0 and pen.paints_halves and not is_point:
            swatch = "  "
        if pen.colours or swatch.strip():
            label = f" {labels.get(look, look.label)}"
            entries.append(Text.assemble((swatch, pen.style(look)), (label, theme.MUTED)))
    if meanings:
        entries.append(Text(f"numbers: {' / '.join(meanings)}", theme.MUTED))
    return entries
