# cython: cdivision=True
"""The searches. Cython compiles this very file, with the C types in `search.pxd`.

A cell is an index into `maze.squares`. A search works on its own copy of that buffer, `state`, and
overwrites each cell that it reaches with REACHED plus the way it came: that one byte is both the
mark and the came-from map. A way is a position in `order`, whose offsets are in `offsets`.

Unless `steps` is None, the search logs what it does there, for the replay.
"""

from array import array
from typing import Literal, NamedTuple

from .._native.buffers import breathe, integers
from ..maze import EXIT, WALL, Maze
from .replay.steps import IMPROVE, JOIN, LEAVE, MAX_REPEATS, REACHED, RELEASE, RELEASED

Status = Literal["solved", "no-path", "stuck", "gave-up"]
Log = memoryview | None  # the number of steps, and then the steps


class Found(NamedTuple):
    status: Status
    path: "array[int]"
    visited: int
    backtracks: int | None
    state: bytearray


def depth_first(maze: Maze, order: str, steps: Log, release: bool = False) -> Found:
    """Return the first path that a stack finds. With `release`, a popped cell loses its mark."""
    state = buffer = bytearray(maze.squares)
    offsets = maze.offsets(order)
    stack = integers(len(state))
    stack[0] = maze.start
    state[maze.start] = REACHED
    record(steps, JOIN, maze.start, 0, 0)
    depth, pushes, pops, repeats = 1, 1, 0, 0
    way = 0  # the next way for the top cell to try

    while depth > 0:
        cell = stack[depth - 1]
        while way < 4 and state[cell + offsets[way]] >= WALL:
            way += 1

        if way < 4:
            neighbour = cell + offsets[way]
            square = state[neighbour]
            state[neighbour] = REACHED + way
            stack[depth] = neighbour
            if steps is not None:
                record(steps, JOIN, neighbour, way, depth)
            depth, pushes, way = depth + 1, pushes + 1, 0
            if square == EXIT:
                return Found("solved", trace(maze, order, state, neighbour), pushes, pops, buffer)
            if square == RELEASED:
                repeats += 1
                if repeats == MAX_REPEATS:
                    return Found("gave-up", array("i"), pushes, pops, buffer)
        else:
            came = state[cell] - REACHED
            if release:
                state[cell] = RELEASED
            depth, pops, way = depth - 1, pops + 1, came + 1
            if steps is not None:
                record(steps, RELEASE if release else LEAVE, cell, came, depth)

    return Found("no-path", array("i"), pushes, pops, buffer)


def walk(maze: Maze, order: str, steps: Log) -> Found:
    """Return the walk that takes the first open way of the two in `order`, and never goes back."""
    state = buffer = bytearray(maze.squares)
    first, second = maze.offsets(order)
    cell, way, moves = maze.start, 0, 0

    while True:
        on_exit = state[cell] == EXIT
        state[cell] = REACHED + way
        if steps is not None:
            record(steps, JOIN, cell, way, moves)
        if on_exit:
            return Found("solved", trace(maze, order, state, cell), moves + 1, 0, buffer)
        if state[cell + first] < WALL:
            cell, way = cell + first, 0
        elif state[cell + second] < WALL:
            cell, way = cell + second, 1
        else:
            return Found("stuck", trace(maze, order, state, cell), moves + 1, 0, buffer)
        moves += 1


def breadth_first(maze: Maze, order: str, steps: Log) -> Found:
    """Return a shortest path, found with a queue."""
    state = buffer = bytearray(maze.squares)
    offsets = maze.offsets(order)
    queue = integers(len(state))  # the cells from `head` up to `tail` are waiting
    queue[0] = maze.start
    state[maze.start] = REACHED
    record(steps, JOIN, maze.start, 0, 0)
    head, tail = 0, 1
    lowest_bit = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0]  # of each number up to 15
    distance, wave_end = 0, 1  # the cells before `wave_end` are at most `distance` away

    while head < tail:
        cell = queue[head]
        if steps is not None:
            if head == wave_end:
                distance, wave_end = distance + 1, tail
            record(steps, LEAVE, cell, state[cell] - REACHED, distance)
        head += 1

        # The ways that lead to a new cell, one bit each. An `if` for each way would say the same,
        # but a processor cannot predict them, and the search would take half as long again.
        new_ways = (
            (state[cell + offsets[0]] < WALL)
            + (state[cell + offsets[1]] < WALL) * 2
            + (state[cell + offsets[2]] < WALL) * 4
            + (state[cell + offsets[3]] < WALL) * 8
        )
        while new_ways:
            way = lowest_bit[new_ways]
            new_ways -= 1 << way
            neighbour = queue[tail] = cell + offsets[way]
            tail += 1
            square = state[neighbour]
            state[neighbour] = REACHED + way
            if steps is not None:
                record(steps, JOIN, neighbour, way, distance + 1)
            if square == EXIT:
                return Found("solved", trace(maze, order, state, neighbour), tail, None, buffer)

    return Found("no-path", array("i"), tail, None, buffer)


def a_star(maze: Maze, order: str, steps: Log) -> Found:
    """Return a shortest path, taking the cell with the lowest f = g + h, the latest on a tie.

    A move adds 1 to g and changes h by at most 1, so a waiting cell's f is at most 2 above the
    lowest. Three stacks, one for each value of f % 3, therefore do the work of a heap.
    """
    state = buffer = bytearray(maze.squares)
    squares, offsets, stride = maze.squares, maze.offsets(order), maze.stride
    row_moves = [(direction == "S") - (direction == "N") for direction in order]
    col_moves = [(direction == "E") - (direction == "W") for direction in order]
    top, left, bottom, right = maze.exit_box
    stacks = integers(3 * len(state))  # interleaved: item i of stack s is at 3 * i + s
    heights = [0, 0, 0]
    waits_on = bytearray(len(state))  # 1 + the stack on which a cell waits, or 0

    row, col = maze.entrance
    f = estimate(row, col, top, left, bottom, right)
    lowest = f % 3
    stacks[lowest], heights[lowest], waits_on[maze.start] = maze.start, 1, 1 + lowest
    state[maze.start] = REACHED
    record(steps, JOIN, maze.start, 0, f)
    visited = 1

    while heights[0] or heights[1] or heights[2]:
        while heights[lowest] == 0:
            f, lowest = f + 1, (lowest + 1) % 3
        heights[lowest] -= 1
        cell = stacks[3 * heights[lowest] + lowest]
        if waits_on[cell] != 1 + lowest:
            continue  # it was improved, and taken from another stack
        waits_on[cell] = 0
        if cell & 0xFFFF == 0:
            breathe()
        if steps is not None:
            record(steps, LEAVE, cell, state[cell] - REACHED, f)
        if squares[cell] == EXIT:
            return Found("solved", trace(maze, order, state, cell), visited, None, buffer)

        row, col = cell // stride - 1, cell % stride - 1
        g = f - estimate(row, col, top, left, bottom, right)
        for way in range(4):
            neighbour = cell + offsets[way]
            is_new = state[neighbour] < WALL
            if is_new or waits_on[neighbour]:
                h = estimate(row + row_moves[way], col + col_moves[way], top, left, bottom, right)
                new_f = g + 1 + h
                if is_new or new_f < f + (waits_on[neighbour] + 2 - lowest) % 3:
                    stack = new_f % 3
                    stacks[3 * heights[stack] + stack] = neighbour
                    heights[stack] += 1
                    waits_on[neighbour] = 1 + stack
                    state[neighbour] = REACHED + way
                    visited += is_new
                    if steps is not None:
                        record(steps, JOIN if is_new else IMPROVE, neighbour, way, new_f)

    return Found("no-path", array("i"), visited, None, buffer)


def estimate(row: int, col: int, top: int, left: int, bottom: int, right: int) -> int:
    """Return h: the Manhattan distance from a cell to the box around the exits."""
    down = top - row if row < top else row - bottom if row > bottom else 0
    across = left - col if col < left else col - right if col > right else 0
    return down + across


def through_fewest_walls(maze: Maze) -> "array[int]":
    """Return a route to an exit that crosses as few walls as possible."""
    state, offsets = bytearray(maze.squares), maze.offsets("NESW")
    queue = integers(len(state))
    walls = integers(len(state))  # met on the way; they join the queue when it runs dry
    queue[0] = maze.start
    state[maze.start] = REACHED
    head, tail, wall_count = 0, 1, 0

    while True:
        if head == tail:
            for at in range(wall_count):
                queue[at] = walls[at]
            head, tail, wall_count = 0, wall_count, 0
            if tail == 0:
                return array("i")
        cell = queue[head]
        head += 1
        for way in range(4):
            neighbour = cell + offsets[way]
            square = state[neighbour]
            if square <= WALL:
                state[neighbour] = REACHED + way
                if square == EXIT:
                    return trace(maze, "NESW", state, neighbour)
                if square == WALL:
                    walls[wall_count] = neighbour
                    wall_count += 1
                else:
                    queue[tail] = neighbour
                    tail += 1


def trace(maze: Maze, order: str, state: bytearray, cell: int) -> "array[int]":
    """Return the path from the entrance to `cell`, by following the ways back."""
    offsets, start = array("i", maze.offsets(order)), maze.start
    cells = room = integers(len(state))
    first = len(state) - 1
    cells[first] = cell
    while cell != start:
        cell -= offsets[state[cell] - REACHED]
        first -= 1
        cells[first] = cell
    return array("i", room[first:].tobytes())


def record(steps: Log, action: int, cell: int, way: int, cost: int) -> None:
    if steps is not None:
        count = steps[0] = steps[0] + 1
        steps[count] = cost << 32 | cell << 4 | way << 2 | action
        if count & 0xFFFFF == 0:
            breathe()
