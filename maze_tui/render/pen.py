"""What a terminal can draw a map with, and so what each look becomes there."""

import os
from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color
from rich.console import Console
from rich.segment import Segment
from rich.style import Style

from . import palette
from .palette import Colour, Look

COLOURS = {None: 0, "standard": 16, "windows": 16, "256": 256, "truecolor": 256}

# Some terminals draw the first of each pair twice as wide, which would shear the walls. Where
# there is colour to tell squares apart, the second stands in: it is narrow everywhere.
NARROW = str.maketrans("█↑→↓←×·•╳", " ▴▸▾◂✕∙◦X")
WIDE_LANGUAGES = ("ja", "ko", "zh")  # there it is likely, so half blocks are avoided too

HALF_WALLS = {(palette.WALL, palette.FLOOR): '▀"', (palette.FLOOR, palette.WALL): "▄,"}


class Pen(NamedTuple):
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
        return colour.basic if self.colours == 16 else colour.full

    def style(self, look: Look) -> Style:
        ink, colour = self.number_of(look.ink), self.number_of(look.colour)
        if self.colours == 16:
            return paint(ink, colour)  # not bold, which would turn black into grey
        return paint(ink, colour, bold=ink != colour)


@cache
def paint(ink: int, colour: int | None, bold: bool = False) -> Style:
    background = None if colour is None else Color.from_ansi(colour)
    return Style(color=Color.from_ansi(ink), bgcolor=background, bold=bold or None)


@lru_cache(maxsize=256)
def square(pen: Pen, look: Look) -> Segment:
    """Return a square of two characters."""
    return Segment(pen.text(look), pen.style(look))


@lru_cache(maxsize=4096)
def large_square(pen: Pen, look: Look, number: str, scale: int) -> list[Segment]:
    """Return the lines of a square that is `scale` lines high: its glyph, above its number."""
    width, glyph, style = 2 * scale, pen.text(look), pen.style(look)
    if look.ink == look.colour:  # a wall
        return [Segment(glyph * scale, style)] * scale
    if len(number) >= width:  # it would run into its neighbour
        number = ""
    symbol = look.word or glyph.strip()
    if number and pen.colours and look.glyph in (palette.EXPLORED.glyph, palette.WAITING.glyph):
        symbol = ""  # a dot adds nothing to the colour
    texts, middle = [""] * scale, scale // 2
    if number:
        texts[middle - 1], texts[middle] = symbol, number
    else:
        texts[(scale - 1) // 2] = symbol
    return [Segment(text.center(width), style) for text in texts]


@cache
def half_blocks(pen: Pen, upper: Look, lower: Look | None, both: Look) -> Segment:
    """Return one character for two blocks, one above the other."""
    if pen.paints_halves:
        below = pen.number_of(lower.colour) if lower else None
        return Segment("▀", paint(pen.number_of(upper.colour), below))
    if halves := HALF_WALLS.get((upper, lower or palette.FLOOR)):
        style = paint(pen.number_of(palette.WALL.colour), pen.number_of(palette.FLOOR.colour))
        return Segment(halves[1] if pen.ascii_only else halves[0], style)
    return Segment(pen.text(both)[0], pen.style(both))
