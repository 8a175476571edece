"""Mazes for the tests, and slow but obvious answers to check against."""

from collections import deque
from pathlib import Path

import networkx
from hypothesis import strategies as st

from maze_tui.files.reading import Answers, interpret
from maze_tui.maze import EXIT, OPEN, WALL, Grid, Maze

CASES = Path(__file__).parent / "cases"
MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
orders = st.permutations("NESW").map("".join)


def read(text, **answers):
    return interpret(text.encode(), "maze.txt", Answers(**answers))


def maze_of(text, **answers):
    return read(text, **answers).maze


def room(rows, cols):
    return Maze.on(Grid.from_flat(bytes(rows * cols), cols), (0, 0), (rows - 1, cols - 1))


@st.composite
def mazes(draw, most=7, least=1, most_exits=3):
    rows = draw(st.integers(least, most))
    cols = draw(st.integers(max(least, 2 if rows == 1 else 1), most))
    dice = draw(st.randoms(use_true_random=True))
    density = draw(st.sampled_from([0.25, 0.1, 0.4, 0.6, 0]))
    flat = bytearray(WALL if dice.random() < density else OPEN for _ in range(rows * cols))
    count = min(len(flat), 1 + draw(st.integers(1, most_exits)))
    start, *exits = dice.sample(range(len(flat)), count)
    flat[start] = OPEN
    for at in exits:
        flat[at] = EXIT
    return Maze.on(Grid.from_flat(flat, cols), divmod(start, cols))


def all_cells(maze):
    return [(row, col) for row in range(maze.rows) for col in range(maze.cols)]


def neighbours(maze, cell, order="NESW"):
    beside = ((cell[0] + MOVES[way][0], cell[1] + MOVES[way][1]) for way in order)
    return [other for other in beside if not maze.is_wall(other)]


def graph_of(maze, removed=()):
    """Return the maze for networkx. No edge leaves an exit, and walls in `removed` are open."""
    graph = networkx.grid_2d_graph(maze.rows, maze.cols).to_directed()
    graph.remove_nodes_from([c for c in all_cells(maze) if maze.is_wall(c) and c not in removed])
    graph.remove_edges_from(list(graph.out_edges(list(maze.exits))))
    return graph


def shortest_moves(maze, removed=()):
    distances = networkx.shortest_path_length(graph_of(maze, removed), maze.entrance)
    return min((distances[cell] for cell in maze.exits if cell in distances), default=None)


def textbook(maze, solver, order):
    """Yield the waiting cells after each step of a plain search, the next one out first."""
    exits = set(maze.exits)
    if solver == "astar":
        yield from textbook_astar(maze, order)
    elif solver == "bfs":
        queue, marked = deque([maze.entrance]), {maze.entrance}
        yield list(queue)
        while queue:
            cell = queue.popleft()
            yield list(queue)
            for other in neighbours(maze, cell, order):
                if other not in marked:
                    marked.add(other)
                    queue.append(other)
                    yield list(queue)
                    if other in exits:
                        return
    else:
        stack, marked = [maze.entrance], {maze.entrance}
        untried = [iter(neighbours(maze, maze.entrance, order))]
        yield stack[::-1]
        while stack and stack[-1] not in exits:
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
            yield stack[::-1]


def textbook_astar(maze, order):
    rows, cols = zip(*maze.exits, strict=True)
    g, frontier = {maze.entrance: 0}, [maze.entrance]  # the latest first

    def f(cell):
        down = max(0, min(rows) - cell[0], cell[0] - max(rows))
        return g[cell] + down + max(0, min(cols) - cell[1], cell[1] - max(cols))

    def ranked():
        return [(cell, f(cell)) for cell in sorted(frontier, key=f)]

    yield ranked()
    while frontier:
        cell = ranked()[0][0]
        frontier.remove(cell)
        yield ranked()
        if cell in maze.exits:
            return
        for other in neighbours(maze, cell, order):
            if other not in g or g[cell] + 1 < g[other]:
                g[other] = g[cell] + 1
                frontier = [other, *(waiting for waiting in frontier if waiting != other)]
                yield ranked()
