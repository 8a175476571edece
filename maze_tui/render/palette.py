"""Every colour and glyph. The map paints its own floor, so it looks the same on any background."""

from dataclasses import dataclass, replace
from functools import cache

from rich.color import Color
from rich.style import Style

# Text colours: mid-tones from the 256-colour set, which read on dark and on light.
ACCENT = "color(32)"
KEY = "bold color(32)"
MUTED = "color(244)"
GOOD = "color(34)"
WARNING = "color(166)"
BAD = "color(197)"
STATUS_STYLES = {"solved": GOOD, "stuck": WARNING, "gave-up": WARNING, "no-path": BAD}

INK, PAPER, SLATE = 16, 254, 60


@dataclass(frozen=True, eq=False)
class Look:
    """How a square is drawn. Each look has its own glyph, so that colour is never needed."""

    label: str
    glyph: str  # two characters, since those make a square; zoomed out, the first alone
    ascii: str
    colour: int  # the background; zoomed out, the whole square
    ink: int = INK

    def text(self, ascii_only: bool) -> str:
        return self.ascii if ascii_only else self.glyph

    @property
    def style(self) -> Style:
        return paint(self.ink, self.colour, bold=self.ink != self.colour)

    def over(self, under: "Look") -> "Look":
        """Return this cursor with a wall or an end showing through its second half."""
        if under not in (WALL, ENTRANCE, EXIT, BREACH):
            return self
        return replace(
            self, glyph=self.glyph[0] + under.ascii[0], ascii=self.ascii[0] + under.ascii[0]
        )


@cache
def paint(ink: int, colour: int | None, bold: bool = False) -> Style:
    background = None if colour is None else Color.from_ansi(colour)
    return Style(color=Color.from_ansi(ink), bgcolor=background, bold=bold or None)


WALL = Look("wall", "██", "##", SLATE, ink=SLATE)
FLOOR = Look("floor", "  ", "  ", PAPER)
MIXED = Look("mixed", "░░", "::", 103, ink=103)
ENTRANCE = Look("entrance", "3 ", "3 ", 28, ink=231)
EXIT = Look("exit", "4 ", "4 ", 160, ink=231)

PATH = Look("path", "**", "**", 220)
PATH_END = Look("path", "+ ", "+ ", 220)
ARROWS = [
    Look("path", f"{glyph} ", f"{plain} ", 220) for glyph, plain in zip("↑→↓←", "^>v<", strict=True)
]
DEAD_END = Look("dead end", "× ", "x ", 217, ink=124)
EXPLORED = Look("explored", "· ", ". ", 152, ink=24)
REACHABLE = replace(EXPLORED, label="reachable")
BREACH = Look("wall to remove", "╳╳", "XX", 202)

WAITING = Look("on the stack", "• ", "o ", 39)
CURRENT = Look("current", "@ ", "@ ", 128, ink=231)
CURSOR = Look("cursor", "[]", "[]", 128, ink=231)
