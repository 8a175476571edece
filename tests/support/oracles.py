"""Each search once more, slow and obvious, on tuples and Python's own containers."""

import heapq
from collections import deque
from itertools import count

from examples import MOVES, neighbours

PRIORITIES = {"greedy": lambda g, h: h, "dijkstra": lambda g, h: g, "astar": lambda g, h: g + h}


def waiting_cells(maze, solver, order):
    """Yield the waiting cells after each step, the next one out first, each with its g."""
    if solver in PRIORITIES:
        return best_first_steps(maze, order, PRIORITIES[solver])
    if solver == "wall-follower":
        return follower_steps(maze)
    if solver in ("bfs", "dfs"):
        return frontier_steps(maze, order, is_queue=solver == "bfs")
    return stack_steps(maze, solver, order)


def stack_steps(maze, solver, order):
    stack, marked = [maze.entrance], {maze.entrance}
    untried = [iter(neighbours(maze, maze.entrance, order))]
    while True:
        yield [(cell, depth) for depth, cell in enumerate(stack)][::-1]
        if not stack or stack[-1] in maze.exits:
            return
        if other := next((cell for cell in untried[-1] if cell not in marked), None):
            marked.add(other)
            stack.append(other)
            untried.append(iter(neighbours(maze, other, order)))
        elif solver == "down-right":
            return
        else:
            untried.pop()
            popped = stack.pop()
            if solver == "backtrack":
                marked.remove(popped)


def frontier_steps(maze, order, is_queue):
    frontier, marked = deque([(maze.entrance, 0)]), {maze.entrance}
    add = frontier.append if is_queue else frontier.appendleft
    yield list(frontier)
    while frontier:
        cell, g = frontier.popleft()
        yield list(frontier)
        if cell in maze.exits:
            return
        for other in neighbours(maze, cell, order):
            if other not in marked:
                marked.add(other)
                add((other, g + 1))
                yield list(frontier)
                if is_queue and other in maze.exits:
                    return


def best_first_steps(maze, order, priority):
    rows, cols = zip(*maze.exits, strict=True)
    g, heap, taken, clock = {}, [], set(), count()

    def add(cell, cost):
        down = max(0, min(rows) - cell[0], cell[0] - max(rows))
        h = down + max(0, min(cols) - cell[1], cell[1] - max(cols))
        g[cell] = cost
        heapq.heappush(heap, (priority(cost, h), -next(clock), cell))

    def ranked():
        return list({cell: g[cell] for *_, cell in sorted(heap) if cell not in taken}.items())

    add(maze.entrance, 0)
    yield ranked()
    while heap:
        *_, cell = heapq.heappop(heap)
        if cell in taken:
            continue
        taken.add(cell)
        yield ranked()
        if cell in maze.exits:
            return
        for other in neighbours(maze, cell, order):
            cost = g[cell] + (5 if maze.is_mud(other) else 1)
            if other not in taken and cost < g.get(other, cost + 1):
                add(other, cost)
                yield ranked()


def depth_first(maze, order):
    """Return the path, the number of cells marked, and the number expanded."""
    paths, marked, expanded = [[maze.entrance]], {maze.entrance}, 0
    while paths:
        path = paths.pop()
        expanded += 1
        if path[-1] in maze.exits:
            return path, len(marked), expanded
        for other in neighbours(maze, path[-1], order):
            if other not in marked:
                marked.add(other)
                paths.append([*path, other])
    return [], len(marked), expanded


def follower_poses(maze):
    """Yield the cell and the heading, as a vector, after each move or turn on the spot."""

    def moved(vector):
        return cell[0] + vector[0], cell[1] + vector[1]

    cell = maze.entrance
    yield cell, None
    while cell not in maze.exits and len(neighbours(maze, cell)) == 4:
        cell = moved(MOVES["N"])
        yield cell, None
    if cell in maze.exits or not neighbours(maze, cell):
        return
    down, across = next(MOVES[way] for way in "NESW" if maze.is_wall(moved(MOVES[way])))
    heading, seen = (-across, down), set()
    yield cell, heading
    while cell not in maze.exits and (cell, heading) not in seen:
        seen.add((cell, heading))
        down, across = heading
        tries = [(across, -down), heading, (-across, down), (-down, -across)]
        heading = next(vector for vector in tries if not maze.is_wall(moved(vector)))
        cell = moved(heading)
        yield cell, heading


def follower_steps(maze):
    walk = []
    for cell, _ in follower_poses(maze):
        if walk[-1:] != [cell]:
            walk.append(cell)
        yield [(walked, None) for walked in reversed(walk)]


def wall_follower(maze):
    """Return the status, the cells walked, and the path."""
    walk, path = [cell for cell, _ in follower_poses(maze)], []
    for cell in walk:
        path = path[: path.index(cell) + 1] if cell in path else [*path, cell]
    return "solved" if walk[-1] in maze.exits else "stuck", walk, path
