"""The vocabulary of a search: its state, its log, and the marks that it leaves on the map."""

# What a search writes over a square in its own copy of the maze.
RELEASED = 2  # below WALL, so that `backtrack` may enter the cell again
REACHED = 16  # plus the way in which the search came

MAX_REPEATS = 1_000_000  # `backtrack` gives up after this many pushes of cells entered before

# A step is one integer:  cost << 32 | cell << 4 | way << 2 | action
#   cell    a flat index
#   way     the direction in which the search came to it, as a position in the solver's order
#   cost    moves from the entrance; for astar, f
JOIN = 0  # the cell is pushed, or added to the queue or the frontier
LEAVE = 1  # it is popped or taken, and stays marked
RELEASE = 2  # it is popped, and loses its mark
IMPROVE = 3  # it is still waiting, and a shorter way to it has turned up

# A mark is one flag, with a direction in the two bits below. Zoomed out, a block of squares is
# the OR of its marks, and shows the highest flag.
FLOOR, SOLID, DONE, WAITING, PATH, BREACH = 4, 8, 16, 32, 64, 128
