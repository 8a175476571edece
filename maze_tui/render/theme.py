"""Every colour and glyph. The map paints its own floor, so it looks the same on any background."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

# Text colours: mid-tones from the 256-colour set, which read on dark and on light.
ACCENT = "color(32)"
KEY = "bold color(32)"
MUTED = "color(243)"
GOOD = "color(34)"
WARNING = "color(166)"
BAD = "color(197)"
LIT = "bold color(231) on color(25)"
STATUS_STYLES = {"solved": GOOD, "stuck": WARNING, "gave-up": WARNING, "no-path": BAD}

# The 16 colours that every colour terminal has.
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8  # added to one of those


class Colour(NamedTuple):
    """One colour, by its number on each kind of terminal."""

    full: int  # of 256
    basic: int  # of 16. Left to choose, rich would give several kinds of square the same one


DARK_INK = Colour(16, BLACK)
LIGHT_INK = Colour(231, BRIGHT + WHITE)
SLATE = Colour(60, BLUE)
HAZE = Colour(103, BRIGHT + BLACK)
GOLD = Colour(220, YELLOW)
PURPLE = Colour(128, MAGENTA)
MUDDY_GOLD = 178
RIPPLE = "~"  # the sign of mud


@dataclass(frozen=True, eq=False)
class Look:
    """How a square is drawn. Each look has its own glyph, so that colour is never needed."""

    label: str
    glyph: str  # two characters, since those make a square; zoomed out, the first alone
    ascii: str
    colour: Colour  # the background; zoomed out, the whole square
    ink: Colour = DARK_INK
    caption: str = ""  # on a large square, where any other has its number
    muddy: int | None = None  # its colour among 256 where there is mud under it

    def over(self, under: "Look") -> "Look":
        """Return this cursor with a wall, an end or mud showing through its second half."""
        if under.is_muddy:
            return self.in_mud
        if under not in (WALL, ENTRANCE, EXIT, TO_REMOVE):
            return self
        return self.showing(under.ascii[0], caption=under.caption)

    def showing(self, second: str, **changes: Any) -> "Look":
        return replace(self, glyph=self.glyph[0] + second, ascii=self.ascii[0] + second, **changes)

    @cached_property
    def in_mud(self) -> "Look":
        """This look on a square of mud, which stays in view."""
        if self in (FLOOR, MIXED):
            return MUD
        colour = self.colour._replace(full=self.muddy or self.colour.full)
        return self.showing(RIPPLE, colour=colour)

    @property
    def is_muddy(self) -> bool:
        return self.glyph[1] == RIPPLE


WALL = Look("wall", "██", "##", SLATE, ink=SLATE)
FLOOR = Look("floor", "  ", "  ", Colour(255, WHITE))
SHADED_FLOOR = replace(FLOOR, colour=Colour(254, WHITE))  # every other large square
MUD = Look("mud", RIPPLE * 2, RIPPLE * 2, Colour(137, BRIGHT + YELLOW), Colour(52, BLACK))
MIXED = Look("mixed", "░░", "::", HAZE, ink=HAZE)
ENTRANCE = Look("entrance", "3 ", "3 ", Colour(28, GREEN), LIGHT_INK, caption="in")
EXIT = Look("exit", "4 ", "4 ", Colour(160, RED), LIGHT_INK, caption="out")

PATH = Look("path", "**", "**", GOLD, muddy=MUDDY_GOLD)
PATH_END = Look("path", "+ ", "+ ", GOLD, muddy=MUDDY_GOLD)
ARROWS = [
    Look("path", f"{glyph} ", f"{plain} ", GOLD, muddy=MUDDY_GOLD)
    for glyph, plain in zip("↑→↓←", "^>v<", strict=True)
]
REST_OF_PATH = Look("rest of the path", "· ", ". ", Colour(229, CYAN), muddy=180)
DEAD_END = Look("dead end", "× ", "x ", Colour(217, BRIGHT + RED), Colour(124, BLACK), muddy=174)
EXPLORED = Look("explored", "· ", ". ", Colour(152, CYAN), Colour(24, BLACK), muddy=144)
REACHABLE = replace(EXPLORED, label="reachable")
TO_REMOVE = Look("wall to remove", "╳╳", "XX", Colour(202, BRIGHT + MAGENTA))
BREAK = replace(TO_REMOVE, label="breaks here")

WAITING = Look("on the stack", "• ", "o ", Colour(39, BRIGHT + GREEN), muddy=31)
CURRENT = Look("current", "@ ", "@ ", PURPLE, LIGHT_INK)
CURSOR = Look("cursor", "[]", "[]", PURPLE, LIGHT_INK)
