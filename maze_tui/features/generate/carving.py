"""The ways to carve a perfect maze out of solid wall. Compiled with `carving.pxd`.

Rooms lie at odd rows and columns, so two offsets from each other, with a door between. The squares
come in a ring of OUTSIDE, which is just where a move of two from an outermost room lands.
Only `random()` is used: Python promises that its sequence for a seed never changes.
"""

from collections.abc import Callable
from math import isqrt

from ..._native.buffers import breathe, integers
from ...maze import MUD, OPEN, OUTSIDE, WALL, Grid
from ...progress import Progress

Random = Callable[[], float]

FRINGE = 16  # a room next to the maze so far
WALKED = 32  # plus the way in which a random walk last left the room
REPORT = (1 << 16) - 1  # progress is told whenever these bits of a count are all 0
NORTH, WEST, NO_WAY = 0, 3, -1  # positions in NESW
LONG_STRIP, STRIP_RATIO = 1000, 20  # a strip is longer than this, and this much longer than wide


def backtracker(grid: Grid, squares: bytearray, random: Random, progress: Progress) -> None:
    """Dig on from the newest room, and back up when it has no solid neighbour: long corridors."""
    offsets = grid.offsets()
    total = room_count(grid)
    choices = [0, 0, 0, 0]  # the first `count` of these are offsets to pick from
    stack = integers(total)
    stack[0] = grid.index((1, 1))
    squares[stack[0]] = OPEN
    depth = carved = 1
    while depth > 0:
        room = stack[depth - 1]
        count = 0
        for way in range(4):
            if squares[room + 2 * offsets[way]] == WALL:
                choices[count] = offsets[way]
                count += 1
        if count == 0:
            depth -= 1
            continue
        offset = choices[pick(random, count)]
        squares[room + offset] = squares[room + 2 * offset] = OPEN
        stack[depth] = room + 2 * offset
        depth += 1
        carved += 1
        if carved & REPORT == 0:
            progress(carved / total)


def prim(grid: Grid, squares: bytearray, random: Random, progress: Progress) -> None:
    """Attach a random room on the fringe to the maze so far: many short dead ends."""
    offsets = grid.offsets()
    total = room_count(grid)
    choices = [0, 0, 0, 0]  # the first `count` of these are offsets to pick from
    fringe = integers(total)
    fringe[0] = grid.index((1, 1))
    size = 1
    for carved in range(total):
        at = pick(random, size)
        size -= 1
        room = fringe[at]
        fringe[at] = fringe[size]  # the last one fills the gap
        count = 0
        for way in range(4):
            neighbour = room + 2 * offsets[way]
            if squares[neighbour] == OPEN:
                choices[count] = offsets[way]
                count += 1
            elif squares[neighbour] == WALL:
                squares[neighbour] = FRINGE
                fringe[size] = neighbour
                size += 1
        squares[room] = OPEN
        if count > 0:
            squares[room + choices[pick(random, count)]] = OPEN
        if carved & REPORT == 0:
            progress(carved / total)


def wilson(grid: Grid, squares: bytearray, random: Random, progress: Progress) -> None:
    """Walk at random until the maze is hit, and dig that walk less its loops: no bias at all."""
    offsets, total = grid.offsets("NESW"), room_count(grid)
    rows, cols, stride = grid.rows, grid.cols, grid.stride
    root = grid.index((odd(rows // 2), odd(cols // 2)))
    barred = NO_WAY
    if max(rows, cols) > max(LONG_STRIP, STRIP_RATIO * min(rows, cols)):
        # Crossing a long strip at random takes its length squared, so the first walk never
        # steps back along it.
        root = grid.index((rows - 2, cols - 2))
        barred = NORTH if rows > cols else WEST
    squares[root] = OPEN
    carved = walked = 0
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            room = start = (row + 1) * stride + col + 1
            while squares[room] != OPEN:
                way = pick(random, 4)
                if way != barred and squares[room + 2 * offsets[way]] != OUTSIDE:
                    squares[room] = WALKED + way  # overwriting the old way erases the loop
                    room += 2 * offsets[way]
                walked += 1
                if walked & REPORT == 0:
                    progress(carved / total)
            barred = NO_WAY
            room = start
            while squares[room] != OPEN:
                offset = offsets[squares[room] - WALKED]
                squares[room] = squares[room + offset] = OPEN
                room += 2 * offset
                carved += 1


def blank(grid: Grid, squares: bytearray, random: Random, progress: Progress) -> None:
    """Leave only the outer wall: a room to draw in."""
    rows, cols, stride = grid.rows, grid.cols, grid.stride
    for row in range(1, rows - 1):
        for col in range(1, cols - 1):
            squares[(row + 1) * stride + col + 1] = OPEN


def add_loops(grid: Grid, squares: bytearray, random: Random, share: float) -> None:
    """Open `share` of the doors that a perfect maze leaves shut, and at least one."""
    rows, cols, stride = grid.rows, grid.cols, grid.stride
    shut = (rows // 2 - 1) * (cols // 2 - 1)
    wanted = max(1, round(shut * share))
    for row in range(1, rows - 1):
        for col in range(1 + row % 2, cols - 1, 2):
            door = (row + 1) * stride + col + 1
            if squares[door] == WALL:
                if pick(random, shut) < wanted:
                    squares[door] = OPEN
                    wanted -= 1
                shut -= 1


def lay_mud(grid: Grid, squares: bytearray, random: Random, share: float) -> None:
    """Turn `share` of the floor into mud, and at least one square, in round patches."""
    rows, cols, stride = grid.rows, grid.cols, grid.stride
    floor = bytes(squares).count(OPEN)
    wanted = min(floor, max(1, round(floor * share)))
    widest = isqrt(min(rows, cols))
    while wanted > 0:
        middle_row, middle_col = pick(random, rows), pick(random, cols)
        radius = 1 + pick(random, widest)
        for row in range(max(0, middle_row - radius), min(rows, middle_row + radius + 1)):
            reach = isqrt(radius * (radius + 1) - (row - middle_row) * (row - middle_row))
            for col in range(max(0, middle_col - reach), min(cols, middle_col + reach + 1)):
                square = (row + 1) * stride + col + 1
                if wanted > 0 and squares[square] == OPEN:
                    squares[square] = MUD
                    wanted -= 1
        breathe()


def odd(number: int) -> int:
    """Return `number`, or if it is even the next one."""
    return number + 1 - number % 2


def room_count(grid: Grid) -> int:
    return (grid.rows // 2) * (grid.cols // 2)


def pick(random: Random, count: int) -> int:
    """Return a random number from 0 up to but not including `count`."""
    if count == 1:
        return 0
    fraction = random()
    return int(fraction * count)
