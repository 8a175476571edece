"""Other people's solvers. Each takes an array with 1 for a wall, and returns the moves."""

import dijkstra3d
import numpy
import pyastar2d
import tcod.path
from graphillion import GraphSet
from mazelib import Maze as MazelibMaze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from pathfinding.core.grid import Grid as PathfindingGrid
from pathfinding.finder.breadth_first import BreadthFirstFinder
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order
from w9_pathfinding import envs, pf

from maze_tui.maze import MUD, MUD_COST, OUTSIDE, WALL
from samples import walls_of


def as_array(maze):
    return numpy.frombuffer(walls_of(maze), numpy.uint8).reshape(maze.rows, maze.cols)


def open_pairs(walls):
    """Return the flat indices of both ends of every edge."""
    ids, is_open = numpy.arange(walls.size, dtype=numpy.int32).reshape(walls.shape), walls == 0
    across, down = is_open[:, :-1] & is_open[:, 1:], is_open[:-1] & is_open[1:]
    return (
        numpy.concatenate([ids[:, :-1][across], ids[:-1][down]]),
        numpy.concatenate([ids[:, 1:][across], ids[1:][down]]),
    )


def with_pyastar2d(walls, start, goal):
    weights = numpy.where(walls, numpy.float32("inf"), numpy.float32(1))
    return len(pyastar2d.astar_path(weights, start, goal, allow_diagonal=False)) - 1


def with_scipy(walls, start, goal):
    tails, heads = open_pairs(walls)
    graph = csr_matrix((numpy.ones(len(tails)), (tails, heads)), shape=(walls.size, walls.size))
    first, cell = (numpy.ravel_multi_index(end, walls.shape) for end in (start, goal))
    _, came_from = breadth_first_order(graph, first, directed=False)
    moves = 0
    while cell != first:
        cell, moves = came_from[cell], moves + 1
    return moves


def with_tcod(walls, start, goal):
    graph = tcod.path.SimpleGraph(cost=(walls == 0).astype(numpy.int8), cardinal=1, diagonal=0)
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start)
    return len(finder.path_to(goal)) - 1


def with_dijkstra3d(walls, start, goal):
    return len(dijkstra3d.binary_dijkstra(walls == 0, start, goal, connectivity=4)) - 1


def with_w9(walls, start, goal):
    grid = envs.Grid(numpy.where(walls, -1.0, 1.0))
    return len(pf.BFS(grid).find_path(start[::-1], goal[::-1])) - 1


def with_pathfinding(walls, start, goal):
    grid = PathfindingGrid(matrix=(1 - walls).tolist())
    path, _ = BreadthFirstFinder().find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
    return len(path) - 1


COMPILED_PEERS = {
    "pyastar2d": with_pyastar2d,
    "scipy": with_scipy,
    "tcod": with_tcod,
    "dijkstra3d": with_dijkstra3d,
    "w9-pathfinding": with_w9,
}


# These take the cost of entering each square, with 0 for a wall, and return the cheapest path.


def costs_of(maze):
    table = bytes({WALL: 0, MUD: MUD_COST}.get(value, 1) for value in range(256))
    costs = numpy.frombuffer(maze.squares.translate(table, bytes([OUTSIDE])), numpy.uint8)
    return costs.reshape(maze.rows, maze.cols)


def cheapest_with_pyastar2d(costs, start, goal):
    weights = numpy.where(costs, costs.astype(numpy.float32), numpy.float32("inf"))
    return pyastar2d.astar_path(weights, start, goal, allow_diagonal=False)


def cheapest_with_tcod(costs, start, goal):
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=0))
    finder.add_root(start)
    return finder.path_to(goal)


def cheapest_with_dijkstra3d(costs, start, goal):
    weights = numpy.where(costs, costs.astype(numpy.float32), numpy.float32("inf"))
    return dijkstra3d.dijkstra(weights, start, goal, connectivity=4)


def cheapest_with_w9(costs, start, goal):
    grid = envs.Grid(numpy.where(costs, costs, -1.0))
    return numpy.array(pf.AStar(grid).find_path(start[::-1], goal[::-1]))[:, ::-1]


WEIGHTED_PEERS = {
    "pyastar2d": cheapest_with_pyastar2d,
    "tcod": cheapest_with_tcod,
    "dijkstra3d": cheapest_with_dijkstra3d,
    "w9-pathfinding": cheapest_with_w9,
}


def count_with_graphillion(walls, start, goal):
    edges = list(zip(*(ends.tolist() for ends in open_pairs(walls)), strict=True))
    GraphSet.set_universe(edges)
    first, last = (int(numpy.ravel_multi_index(end, walls.shape)) for end in (start, goal))
    return GraphSet.paths(first, last).len()


def generate_with_mazelib(side):
    maze = MazelibMaze()
    maze.generator = BacktrackingGenerator(side // 2, side // 2)
    maze.generate()
    return maze.grid
