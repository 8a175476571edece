"""A step of a search, packed into 32 bits: its cell, its way and its action.

The way is the direction of the move into the cell, as a position in the solver's order.
"""

JOIN = 0  # the cell is pushed, added or walked onto
LEAVE = 1  # it is popped or taken
IMPROVE = 2  # it is still waiting, and a shorter way to it has turned up
REVISIT = 3  # a walk comes to it once more
TURN = 4  # a walk turns on the spot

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
    if action == LEAVE:
        return -1
    return 1 if action in (JOIN, REVISIT) else 0
