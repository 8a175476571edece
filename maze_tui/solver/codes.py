"""The codes in which a search is recorded: its steps, and the marks that they leave on a map.

A step is packed into 32 bits: its cell, its way and its action. The way is the direction of the
move into the cell, as a position in the solver's order.
"""

from ..maze import WALL, Grid, recode

JOIN = 0  # the cell is pushed, added or walked onto
LEAVE = 1  # it is popped or taken
IMPROVE = 2  # it is still waiting, and a cheaper way to it has turned up
REVISIT = 3  # it joins once more, as when a walk comes back to it
TURN = 4  # nothing changes, as when a walk turns on the spot
DROP = 5  # it leaves once more, having joined twice

ACTION_MASK = 0b111
WAY_MASK = 0b11
STEP_WAY_SHIFT = 3
STEP_CELL_SHIFT = 5  # the 27 bits that are left hold any cell of a maze within the size limit


def pack(action: int, cell: int, way: int) -> int:
    return (cell << STEP_CELL_SHIFT) | (way << STEP_WAY_SHIFT) | action


def action_of(step: int) -> int:
    return step & ACTION_MASK


def way_of(step: int) -> int:
    return (step >> STEP_WAY_SHIFT) & WAY_MASK


def cell_of(step: int) -> int:
    return step >> STEP_CELL_SHIFT


def growth_of(step: int) -> int:
    """Return by how much a step lengthens the stack, the queue or the walk."""
    action = action_of(step)
    if action in (LEAVE, DROP):
        return -1
    return 1 if action in (JOIN, REVISIT) else 0


# The marks from which a map is drawn, on a screen or on paper: one byte for each square.
#
# A mark is a flag, with a direction in the two bits below it. The flags rise in importance. Zoomed
# out, a block of squares is the OR of its marks, and shows the highest flag.

FLOOR = 4
SOLID = 8
DONE = 16  # a dead end, or explored
WAITING = 32  # with the way into the cell, in the solver's order
PATH = 64  # with the direction to the next cell, as a position in NESW
SINGLED_OUT = 128  # such as a wall to remove; the scene says why
PATH_END = PATH | WAITING  # a cell of a path from which no move leads on

DIRECTION_MASK = 0b11


def unmarked(grid: Grid) -> bytearray:
    """Return marks that show only walls and floor."""
    return recode(grid.squares, {WALL: SOLID}, FLOOR)


def pointing(flag: int, direction: int) -> int:
    """Return the mark that is `flag` with a direction."""
    return flag | direction


def direction_of(mark: int) -> int:
    return mark & DIRECTION_MASK


def flag_of(mark: int) -> int:
    """Return the highest flag of a mark, or of several ORed together."""
    flag = SINGLED_OUT
    while flag > FLOOR and not mark & flag:
        flag //= 2
    return flag
