"""Mazes for the tests, and slow but obvious answers to check against."""

from itertools import pairwise
from pathlib import Path

import networkx
from hypothesis import strategies as st

import maze_tui
from maze_tui.loader.file import Source
from maze_tui.loader.interpret import Answers, propose
from maze_tui.maze import EXIT, MUD, OPEN, WALL, Grid, Maze
from maze_tui.solver.replay import Replay, record
from maze_tui.solver.solve import Outcome

CASES = Path(__file__).parents[1] / "cases"
MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
orders = st.permutations("NESW").map("".join)

# The reader has doubts about its symbols. The path takes 4 moves, or 8 if `k` is a wall.
DOUBTFUL = "#######\n#@.k.$#\n#.###.#\n#.....#\n#######\n"


def case(name):
    """Return the maze in one of the case files."""
    return maze_tui.load(CASES / f"{name}.txt")


def outcome_of(maze, solver="stack"):
    return Outcome(maze_tui.solve(maze, solver))


def replay_of(maze, solver, order=None):
    return Replay(record(maze_tui.solve(maze, solver, order)))


def read(text, entrance=None, exits=(), symbols=None, maze=None):
    """Return the reader's proposal, doubts and all."""
    return propose(
        Source(None, text.encode()).sheets(), Answers(entrance, exits, symbols or {}, maze)
    )


def maze_of(text):
    """Return the maze for rows of digits, spelled as the saved form so that nothing is in doubt."""
    return maze_tui.parse("\n".join(map(" ".join, text.split())))


def room(rows, cols):
    return Maze.on(Grid.from_flat(bytes(rows * cols), cols), (0, 0), (rows - 1, cols - 1))


@st.composite
def mazes(draw, most=7, least=1, most_exits=3, muddy=False):
    rows = draw(st.integers(least, most))
    cols = draw(st.integers(max(least, 2 if rows == 1 else 1), most))
    dice = draw(st.randoms(use_true_random=True))
    density = draw(st.sampled_from([0.25, 0.1, 0.4, 0.6, 0]))
    flat = bytearray(WALL if dice.random() < density else OPEN for _ in range(rows * cols))
    if muddy:
        share = draw(st.sampled_from([0.4, 0.2, 0.7, 0]))
        flat = bytearray(MUD if not wall and dice.random() < share else wall for wall in flat)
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


def vectors_of(path):
    """Return each move of a path as a value of `MOVES`."""
    return [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(path)]


def graph_of(maze, removed=()):
    """Return the maze for networkx. No edge leaves an exit, and walls in `removed` are open."""
    graph = networkx.grid_2d_graph(maze.rows, maze.cols).to_directed()
    graph.remove_nodes_from([c for c in all_cells(maze) if maze.is_wall(c) and c not in removed])
    graph.remove_edges_from(list(graph.out_edges(list(maze.exits))))
    return graph


def simple_paths(maze):
    return list(networkx.all_simple_paths(graph_of(maze), maze.entrance, list(maze.exits)))


def shortest_moves(maze, removed=()):
    distances = networkx.shortest_path_length(graph_of(maze, removed), maze.entrance)
    return min((distances[cell] for cell in maze.exits if cell in distances), default=None)


def least_cost(maze):
    def cost(_, cell, __):
        return 5 if maze.is_mud(cell) else 1

    costs = networkx.shortest_path_length(graph_of(maze), maze.entrance, weight=cost)
    return min((costs[cell] for cell in maze.exits if cell in costs), default=None)
