"""The loops over a search's log or a path, which can be millions long.

`position` is a number of steps made, and `moves` holds each cell's distance from the entrance by
the way that the search came.
"""

from array import array

from .._native.buffers import integers
from ..maze import WALL, Maze
from .codes import (
    FLOOR,
    IMPROVE,
    JOIN,
    LEAVE,
    PATH,
    PATH_END,
    WAITING,
    Estimate,
    action_of,
    cell_of,
    growth_of,
    pointing,
    way_of,
)

IMPROVEMENT = 2  # moves saved by a shorter way: two ways to one cell differ by an even number
NO_DIRECTION = 4


class Marker:
    """Makes steps and takes them back, in `marks` and `moves`."""

    def __init__(self, maze: Maze, order: str, marks: bytearray, moves: memoryview, done_mark: int):
        self.entrance, self.offsets = maze.start, array("i", maze.offsets(order))
        self.marks, self.moves = marks, moves
        self.done_mark = done_mark  # for a cell that has left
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
                self.moves[cell] -= IMPROVEMENT
            elif action == LEAVE:
                self.marks[cell] = self.done_mark

    def take_back(self, steps: memoryview) -> None:
        """Undo `steps`, the last first."""
        for at in range(len(steps) - 1, -1, -1):
            action, cell = action_of(steps[at]), cell_of(steps[at])
            self.waiting -= growth_of(steps[at])
            if action == JOIN:
                self.visited -= 1
                self.marks[cell] = FLOOR
            elif action == IMPROVE:
                self.moves[cell] += IMPROVEMENT
            elif action == LEAVE:
                self.let_wait(cell, way_of(steps[at]))

    def let_wait(self, cell: int, way: int) -> None:
        self.marks[cell] = pointing(WAITING, way)
        if cell != self.entrance:
            self.moves[cell] = self.moves[cell - self.offsets[way]] + 1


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


def first_visit(steps: memoryview, cell: int) -> int:
    """Return the position after the first step at `cell`, or 0 if there is none."""
    for at in range(len(steps)):
        if cell_of(steps[at]) == cell:
            return at + 1
    return 0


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


def best_waiting(
    maze: Maze, steps: memoryview, marks: bytearray, moves: memoryview, lowest: int, most: int
) -> list[int]:
    """Return the steps that added the first `most` cells of A*'s frontier, best first."""
    h = Estimate(maze)
    found: dict[int, int] = {}
    for wanted in range(lowest, lowest + 3):  # every f that a waiting cell can have
        for at in range(len(steps) - 1, -1, -1):
            if len(found) == most:
                break
            cell = cell_of(steps[at])
            f = moves[cell] + h.of(cell)
            if action_of(steps[at]) == LEAVE:
                if f < wanted - 2:
                    break  # no cell with so high an f had joined yet
            elif f == wanted and marks[cell] & WAITING:
                found.setdefault(cell, steps[at])
    return list(found.values())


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
    """Return the direction of each move of `path`."""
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
