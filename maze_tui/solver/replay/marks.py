"""The loops that read a search's log and mark the map. Compiled with `playback.pxd`."""

from array import array

from ...maze import WALL, Maze
from .steps import DONE, FLOOR, IMPROVE, JOIN, LEAVE, PATH, RELEASE, WAITING


def action_of(step: int) -> int:
    return step & 3


def way_of(step: int) -> int:
    return step >> 2 & 3


def cell_of(step: int) -> int:
    return step >> 4 & 0xFFFFFFF


def cost_of(step: int) -> int:
    return step >> 32


def move(marks: bytearray, steps: memoryview, start: int, stop: int) -> int:
    """Take `marks` from after `start` steps to after `stop`; return how many more cells wait."""
    growth = 0
    for at in range(start, stop):
        step = steps[at]
        action = action_of(step)
        if action == JOIN:
            marks[cell_of(step)] = WAITING | way_of(step)
            growth += 1
        elif action != IMPROVE:
            marks[cell_of(step)] = DONE if action == LEAVE else FLOOR
            growth -= 1
    for at in range(start - 1, stop - 1, -1):
        step = steps[at]
        action = action_of(step)
        if action == JOIN:
            marks[cell_of(step)] = FLOOR
            growth -= 1
        elif action != IMPROVE:
            marks[cell_of(step)] = WAITING | way_of(step)
            growth += 1
    return growth


def mark_path(marks: bytearray, path: "array[int]") -> None:
    """Mark each cell of `path` but the last with the direction to the next, as one of NESW."""
    for at in range(len(path) - 1):
        offset = path[at + 1] - path[at]
        marks[path[at]] = PATH | (1 if offset == 1 else 3 if offset == -1 else 2 * (offset > 0))


def queue_front(steps: memoryview, position: int, waiting: int, most: int) -> list[int]:
    """Return the steps that added the first `most` cells of a queue, front first."""
    front = []
    while waiting > 0:  # a queue holds the last `waiting` cells that joined
        position -= 1
        if action_of(steps[position]) == JOIN:
            if waiting <= most:
                front.append(steps[position])
            waiting -= 1
    front.reverse()
    return front


def frontier_front(
    marks: bytearray, steps: memoryview, position: int, lowest: int, most: int
) -> list[int]:
    """Return the steps that added the first `most` cells of astar's frontier, best first."""
    front: dict[int, int] = {}
    for f in range(lowest, lowest + 3):
        for at in range(position - 1, -1, -1):
            if len(front) == most:
                break
            step = steps[at]
            if action_of(step) == LEAVE:
                if cost_of(step) < f - 2:
                    break  # no cell with so high an f had joined yet
            elif cost_of(step) == f and marks[cell_of(step)] & WAITING:
                front.setdefault(cell_of(step), step)
    return list(front.values())


def next_backtrack(steps: memoryview, position: int) -> int:
    """Return the position after the next pop that follows a push, or 0 if there is none."""
    for at in range(max(position, 1), len(steps)):
        action = action_of(steps[at])
        if action in (LEAVE, RELEASE) and action_of(steps[at - 1]) == JOIN:
            return at + 1
    return 0


def next_junction(maze: Maze, steps: memoryview, position: int, arrival: int) -> int:
    """Return the position after the next `arrival` at a cell with a choice of ways, or 0."""
    squares, offsets, start = maze.squares, maze.offsets(), maze.start
    for at in range(position, len(steps)):
        if action_of(steps[at]) == arrival:
            cell = cell_of(steps[at])
            ways_on = 0 if cell == start else -1
            for way in range(4):
                ways_on += squares[cell + offsets[way]] < WALL
            if ways_on >= 2:
                return at + 1
    return 0
