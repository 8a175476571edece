"""The compiled loops: from squares to a small graph of junctions, and from one path to the next."""

from array import array

from ..._native.buffers import BREATH, breathe, integers
from ...maze import EXIT, OPEN, WALL, Maze
from ...solver.searches import run_search, stack_search

Graph = dict[int, dict[int, int]]  # graph[a][b] is the number of routes that join a to b directly

REACHED = 16  # written over a square, plus the way by which the search came
FLOODED = 32  # written over a square from which an exit can be reached


def useful_cells(maze: Maze) -> tuple[memoryview, bytearray]:
    """Return the cells that lie on some path, and the squares with the others walled up.

    Think of the exits as one vertex, numbered 1 and joined to the entrance. The useful cells are
    the biconnected block of that edge, which Tarjan's depth-first search finds: a subtree whose
    `low` does not get above its parent has only one door, so no path can pass through it.
    """
    state = buffer = bytearray(maze.squares)
    offsets, start = maze.offsets(), maze.start
    number = integers(len(state))  # for each cell, counting up as the search reaches them
    low = integers(maze.rows * maze.cols)  # for each cell on the search's path, by its depth
    kept = room = integers(maze.rows * maze.cols)
    cell, way = start, 0
    depth = 0
    count = 1  # of the cells in `kept`
    clock = 2  # the latest number given out; the exits have 1
    state[cell] = REACHED
    kept[0] = cell
    number[cell] = low[depth] = clock

    while way < 4 or cell != start:
        if cell & BREATH == 0:
            breathe()
        if way < 4:
            neighbour = cell + offsets[way]
            square = state[neighbour]
            if square == OPEN:
                state[neighbour] = REACHED + way
                kept[count] = neighbour
                depth += 1
                count += 1
                clock += 1
                number[neighbour] = low[depth] = clock
                cell, way = neighbour, 0
                continue
            if square == EXIT:
                low[depth] = 1
            elif square >= REACHED and number[neighbour] < low[depth]:
                low[depth] = number[neighbour]
        else:  # every way has been tried, so go back to the parent
            child, way = cell, state[cell] - REACHED
            cell -= offsets[way]
            depth -= 1
            if low[depth + 1] >= number[cell]:
                while state[child] != WALL:
                    count -= 1
                    state[kept[count]] = WALL
            elif low[depth + 1] < low[depth]:
                low[depth] = low[depth + 1]
        way += 1

    for at in range(count):
        state[kept[at]] = OPEN
    return room[:count], buffer


def junction_graph(maze: Maze, most: int) -> tuple[Graph | None, int]:
    """Return the junctions and the corridors between them, and the number of useful cells.

    The first exit stands for all of them. With more than `most` junctions there is no graph.
    """
    cells, squares = useful_cells(maze)
    offsets, start, goal = maze.offsets(), maze.start, maze.exits.indices[0]
    graph: Graph = {start: {}, goal: {}}
    ends = bytearray(len(squares))
    ends[start] = True
    for at in range(len(cells)):
        cell, doors = cells[at], 0
        for way in range(4):
            if squares[cell + offsets[way]] < WALL:
                doors += 1
        if doors > 2:
            graph[cell] = {}
            ends[cell] = True
            if len(graph) > most:
                return None, len(cells)

    for junction, corridors in graph.items():
        for first_way in range(4):
            behind = junction
            cell = behind + offsets[first_way]
            if junction == goal or squares[cell] >= WALL:
                continue
            while not ends[cell] and squares[cell] != EXIT:
                for way in range(4):
                    ahead = cell + offsets[way]
                    if ahead != behind and squares[ahead] < WALL:
                        break
                behind, cell = cell, ahead
            if squares[cell] == EXIT:
                corridors[goal] = graph[goal][junction] = corridors.get(goal, 0) + 1
            else:
                corridors[cell] = corridors.get(cell, 0) + 1
    return graph, len(cells)


def around(maze: Maze, path: "array[int]", extra: int) -> Maze:
    """Return `maze` with only `path`, the exits and the `extra` cells nearest to `path` open."""
    unseen, offsets = bytearray(maze.squares), maze.offsets()
    squares = buffer = bytearray(maze.squares.replace(bytes([OPEN]), bytes([WALL])))
    queue, cells = integers(maze.rows * maze.cols), path
    head, tail = 0, len(cells) - 1
    for at in range(tail):
        cell = queue[at] = cells[at]
        unseen[cell], squares[cell] = WALL, OPEN
    most = tail + extra
    while head < tail < most:
        for way in range(4):
            cell = queue[head] + offsets[way]
            if unseen[cell] == OPEN:
                unseen[cell], squares[cell] = WALL, OPEN
                queue[tail] = cell
                tail += 1
        head += 1
    return Maze(maze.rows, maze.cols, bytes(buffer), maze.entrance)


def next_path(maze: Maze, order: str, path: "array[int]") -> "array[int] | None":
    """Return the path that backtracking in `order` would find after `path`, if there is one.

    Plain backtracking can wander for ever in a room with no way on. So we back up along the path,
    flooding the cells that can still reach an exit, and branch off only into one of those.
    """
    state = bytearray(maze.squares)
    offsets, stride = maze.offsets(order), maze.stride
    cells = path  # the compiled build's view of it
    pending = integers(maze.rows * maze.cols)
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
    state[cell] = FLOODED
    pending[0] = cell
    count = 1
    while count > 0:
        count -= 1
        cell = pending[count]
        for way in range(4):
            neighbour = cell + offsets[way]
            if state[neighbour] < WALL:
                state[neighbour] = FLOODED
                pending[count] = neighbour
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
