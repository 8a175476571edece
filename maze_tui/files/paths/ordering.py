"""Putting the marked cells of a picture in order, which the picture itself does not give."""

from ...errors import MazeError
from ...maze import Cell
from ...solver.checking import Judge
from .pairs import steps_apart

MOST_TRIES = 200_000  # steps back, before giving up on a tangle of marks


def beside(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]


def threaded(judge: Judge, marks: set[Cell]) -> list[Cell]:
    """Return a path through all of `marks`, or else a walk that shows where they break."""
    maze = judge.maze
    marks = marks | {maze.entrance}
    exits = {cell for mark in marks for cell in beside(mark) if judge.is_exit(cell)}
    # Between thin walls, people mark only the cells and not the doors.
    doors = doors_between(judge, marks | set(maze.exits)) if maze.has_thin_walls else set()
    exits |= {cell for door in doors for cell in beside(door) if judge.is_exit(cell)}
    is_a_line = all(len(marks.intersection(beside(mark))) <= 2 for mark in marks)
    if not is_a_line and not doors:
        for exit in sorted(exits):
            if path := judge.path_through(marks | {exit}):
                return path
    return through_all(maze.entrance, marks, doors, exits) or walk(maze.entrance, marks, doors)


def doors_between(judge: Judge, cells: set[Cell]) -> set[Cell]:
    doors = {door for cell in cells for door in beside(cell) if not judge.maze.is_wall(door)}
    return {door for door in doors - cells if len(cells.intersection(beside(door))) == 2}


def through_all(start: Cell, marks: set[Cell], doors: set[Cell], exits: set[Cell]) -> list[Cell]:
    """Backtrack to a path from `start` through every mark to an exit, trying narrow ways first."""
    free = (marks | doors) - {start}
    usable = free | exits | {start}
    if any(len(usable.intersection(beside(mark))) < 2 for mark in marks - {start}):
        return []  # a mark that is a dead end cannot be passed through

    def ways_on(cell: Cell) -> list[Cell]:
        ways = [way for way in beside(cell) if way in free]
        return sorted(ways, key=lambda way: -len(free.intersection(beside(way))))

    path, untried, left = [start], [ways_on(start)], len(marks) - 1
    for _ in range(MOST_TRIES + 2 * len(free)):
        if not left and (reached := exits.intersection(beside(path[-1]))):
            return [*path, min(reached)]
        if untried[-1]:
            path.append(cell := untried[-1].pop())
            free.remove(cell)
            left -= cell in marks
            untried.append(ways_on(cell))
        elif len(path) == 1:
            return []
        else:
            untried.pop()
            free.add(cell := path.pop())
            left += cell in marks
    raise MazeError("the marks on its map are too tangled to put in order: print the cells instead")


def walk(start: Cell, marks: set[Cell], doors: set[Cell]) -> list[Cell]:
    """Follow the marks depth first, and then go on to those that do not touch them."""
    path, left, stack = [], (marks | doors) - {start}, [start]
    while stack:
        path.append(stack.pop())
        ways = [way for way in beside(path[-1]) if way in left]
        left.difference_update(ways)
        stack += ways[::-1]
    return path + sorted(left - doors, key=lambda mark: (steps_apart(mark, path[-1]), mark))
