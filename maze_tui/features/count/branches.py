"""From one path to the next, in time linear in the maze. Compiled with `branches.pxd`."""

from array import array

from ..._native.buffers import breathe, integers
from ...maze import EXIT, WALL, Maze
from ...solver.searches import run_search, stack_search

FLOODED = 16  # written over a square from which an exit can be reached


def next_path(maze: Maze, order: str, path: "array[int]") -> "array[int] | None":
    """Return the path that backtracking in `order` would find after `path`, if there is one.

    Plain backtracking can wander for ever in a room with no way on. So we back up along the path,
    flooding the cells that can still reach an exit, and branch off only into one of those.
    """
    state, offsets, cells = bytearray(maze.squares), maze.offsets(order), path
    pending, stride = integers(maze.rows * maze.cols), maze.stride
    for depth in range(len(cells) - 1):
        state[cells[depth]] = WALL
    for cell in maze.exits.indices:
        flood(state, pending, stride, cell)

    for depth in range(len(cells) - 2, -1, -1):
        cell = cells[depth]
        past_the_way_taken = False
        for way in range(4):
            neighbour = cell + offsets[way]
            if past_the_way_taken and state[neighbour] == FLOODED:
                return path[: depth + 1] + finish(maze, order, cells, depth, neighbour)
            if neighbour == cells[depth + 1]:
                past_the_way_taken = True
        flood(state, pending, stride, cell)
    return None


def flood(state: bytearray, pending: memoryview, stride: int, cell: int) -> None:
    """Mark `cell`, and every open cell that connects to it, as FLOODED."""
    offsets = [-stride, 1, stride, -1]
    state[cell], pending[0], count = FLOODED, cell, 1
    while count > 0:
        count -= 1
        cell = pending[count]
        for way in range(4):
            neighbour = cell + offsets[way]
            if state[neighbour] < WALL:
                state[neighbour], pending[count] = FLOODED, neighbour
                count += 1


def finish(maze: Maze, order: str, cells: "array[int]", depth: int, branch: int) -> "array[int]":
    """Return the first path from `branch` to an exit that avoids `cells` up to `depth`."""
    breathe()
    if maze.squares[branch] == EXIT:
        return array("i", [branch])
    squares = buffer = bytearray(maze.squares)
    for at in range(depth + 1):
        squares[cells[at]] = WALL
    rest = Maze(maze.rows, maze.cols, bytes(buffer), maze.cell(branch))
    return run_search(stack_search, rest, order).path
