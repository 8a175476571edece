"""The marks from which a map is drawn, on a screen or on paper: one byte for each square.

A mark is a flag, with a direction in the two bits below it. The flags rise in importance. Zoomed
out, a block of squares is the OR of its marks, and shows the highest flag.
"""

from ...maze import WALL, Grid, recode

FLOOR = 4
SOLID = 8
DONE = 16  # a dead end, or explored
WAITING = 32  # with the way into the cell, in the solver's order
PATH = 64  # with the direction to the next cell, as a position in NESW
BREACH = 128  # a wall to remove
PATH_END = PATH | WAITING  # a cell of a path from which no move leads on

DIRECTION_MASK = 0b11


def unmarked(grid: Grid) -> bytearray:
    """Return marks that show only walls and floor."""
    return recode(grid.squares, {WALL: SOLID}, FLOOR)


def pointing(flag: int, direction: int) -> int:
    return flag | direction


def direction_of(mark: int) -> int:
    return mark & DIRECTION_MASK


def flag_of(mark: int) -> int:
    """Return the highest flag of a mark, or of several ORed together."""
    flag = BREACH
    while flag > FLOOR and not mark & flag:
        flag //= 2
    return flag
