"""The loops over a recording's steps or a path, which can be millions long.

`position` is a number of steps made. `g` holds how far each cell is from the entrance, by the way
that the search came: in moves, or for a best-first search in their cost.
"""

from array import array

from .._native.buffers import integers
from ..maze import MUD, MUD_COST, WALL, Cells, Maze
from .codes import (
    FLOOR,
    IMPROVE,
    JOIN,
    LEAVE,
    PATH,
    PATH_END,
    REVISIT,
    SOLID,
    WAITING,
    action_of,
    cell_of,
    direction_of,
    growth_of,
    pointing,
    unmarked,
    way_of,
)

NO_DIRECTION = 4


class Marker:
    """Makes steps and takes them back, in `marks` and `g`."""

    def __init__(self, maze: Maze, offsets: "array[int]", done_mark: int, mud_cost: int) -> None:
        self.entrance = maze.start
        self.squares = maze.squares
        self.offsets = offsets
        self.done_mark = done_mark
        self.mud_cost = mud_cost
        # Each `room_for_` is the Python object, and its twin the compiled build's view of it.
        self.marks = self.room_for_marks = unmarked(maze)
        self.g = self.room_for_g = integers(len(maze.squares))
        self.overwritten = bytearray()  # a stack of the marks that no step tells again
        self.waiting = 0
        self.visited = 0

    def play(self, steps: memoryview) -> None:
        for at in range(len(steps)):
            action, cell = action_of(steps[at]), cell_of(steps[at])
            self.waiting += growth_of(steps[at])
            if action == JOIN:
                self.visited += 1
                self.let_wait(cell, way_of(steps[at]))
            elif action == IMPROVE:
                self.overwritten.append(self.marks[cell])
                self.let_wait(cell, way_of(steps[at]))
            elif action == LEAVE:
                self.marks[cell] = self.done_mark
            elif action == REVISIT:
                self.overwritten.append(self.marks[cell])
                if self.marks[cell] != SOLID:  # a faulty program's wall stays in view
                    self.marks[cell] = WAITING

    def take_back(self, steps: memoryview) -> None:
        """Undo `steps`, the last first."""
        for at in range(len(steps) - 1, -1, -1):
            action, cell = action_of(steps[at]), cell_of(steps[at])
            self.waiting -= growth_of(steps[at])
            if action == JOIN:
                self.visited -= 1
                self.marks[cell] = FLOOR
            elif action == IMPROVE:
                self.let_wait(cell, direction_of(self.overwritten.pop()))
            elif action == LEAVE:
                self.let_wait(cell, way_of(steps[at]))
            elif action == REVISIT:
                self.marks[cell] = self.overwritten.pop()

    def let_wait(self, cell: int, way: int) -> None:
        self.marks[cell] = pointing(WAITING, way)
        if cell != self.entrance:
            cost = self.mud_cost if self.squares[cell] == MUD else 1
            self.g[cell] = self.g[cell - self.offsets[way]] + cost


def visit_numbers(steps: memoryview, squares: int) -> memoryview:
    """Return for each cell when it is first reached: 1 for the entrance, and 0 for never."""
    numbers = room = integers(squares)
    count = 0
    for at in range(len(steps)):
        cell = cell_of(steps[at])
        if numbers[cell] == 0:
            count += 1
            numbers[cell] = count
    return room


def next_backtrack(steps: memoryview, position: int) -> int:
    """Return the position after the next pop that follows a push, or 0 if there is none."""
    for at in range(max(position, 1), len(steps)):
        if action_of(steps[at]) == LEAVE and action_of(steps[at - 1]) == JOIN:
            return at + 1
    return 0


def next_junction(maze: Maze, steps: memoryview, position: int, arrival: int) -> int:
    """Return the position after the next `arrival` at a cell with a choice of ways, or 0."""
    squares, offsets, entrance = maze.squares, maze.offsets(), maze.start
    for at in range(position, len(steps)):
        if action_of(steps[at]) == arrival:
            cell = cell_of(steps[at])
            ways_on = 0 if cell == entrance else -1  # one way leads back
            for way in range(4):
                if squares[cell + offsets[way]] < WALL:
                    ways_on += 1
            if ways_on >= 2:
                return at + 1
    return 0


def latest_waiting(steps: memoryview, marks: bytearray, skip: int, most: int) -> list[int]:
    """Return the steps that added `most` waiting cells, latest first, after skipping `skip`."""
    found = []
    for at in range(len(steps) - 1, -1, -1):
        if action_of(steps[at]) == JOIN and marks[cell_of(steps[at])] & WAITING:
            if skip > 0:
                skip -= 1
            else:
                found.append(steps[at])
                if len(found) == most:
                    break
    return found


def keep_waiting(steps: memoryview, marks: bytearray, kept: list[int]) -> None:
    """Add to `kept` each step that added a waiting cell by the way that it now has."""
    for at in range(len(steps)):
        step = steps[at]
        is_current = marks[cell_of(step)] == pointing(WAITING, way_of(step))
        if is_current and action_of(step) != LEAVE:
            kept.append(step)


def cost_of(maze: Maze, path: Cells) -> int:
    squares, cells = maze.squares, path.indices
    cost = 0
    for at in range(1, len(cells)):
        cost += MUD_COST if squares[cells[at]] == MUD else 1
    return cost


def direction_between(cell: int, following: int, stride: int) -> int:
    """Return the direction of a move, as a position in NESW."""
    if following == cell - stride:
        return 0
    if following == cell + 1:
        return 1
    if following == cell + stride:
        return 2
    if following == cell - 1:
        return 3
    return NO_DIRECTION


def directions_along(path: "array[int]", stride: int) -> bytearray:
    """Return the direction of each move of `path`, as a position in NESW."""
    directions = room = bytearray(max(0, len(path) - 1))
    for at in range(len(directions)):
        directions[at] = direction_between(path[at], path[at + 1], stride)
    return room


def mark_path(marks: bytearray, path: "array[int]", stride: int) -> None:
    """Mark each cell of `path` with the way on. The path may repeat cells, jump or stop short."""
    for at in range(len(path)):
        following = path[min(at + 1, len(path) - 1)]
        direction = direction_between(path[at], following, stride)
        marks[path[at]] = PATH_END if direction == NO_DIRECTION else pointing(PATH, direction)


def mark_cells(marks: bytearray, cells: "array[int]", mark: int) -> None:
    for at in range(len(cells)):
        marks[cells[at]] = mark
