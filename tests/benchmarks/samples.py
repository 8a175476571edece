"""Fresh mazes to measure, and the stopwatch."""

import gc
import os
import random
import shutil
import sys
import time

import maze_tui
from maze_tui.features.generate.carving import lay_mud
from maze_tui.maze import OPEN, OUTSIDE, WALL, Grid, Maze
from maze_tui.render.stage import SolverLane
from maze_tui.ui.player import Player
from maze_tui.ui.session import Document, Session
from maze_tui.ui.terminal import Terminal

COMMAND = shutil.which("maze-tui", path=os.path.dirname(sys.executable))


def best_time(work, runs=3):
    """Return the least time that `work` takes, in seconds, and its result."""
    times = []
    for _ in range(runs):
        gc.collect()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def report(work, figure, at_least=None, at_most=None, detail=""):
    met = figure >= at_least if at_least else figure <= at_most
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    print(
        f"{work:<44}{figure:>8.2f}  {target:<16}{'met' if met else 'MISSED':<8}{detail}", flush=True
    )


def in_ms(**seconds):
    return ", ".join(f"{name} {1000 * value:,.1f} ms" for name, value in seconds.items())


def session_on(maze, solver="stack"):
    session = Session(Terminal(plain=True, menu=False), solver)
    session.document = Document(maze, "sample")
    return session


def player_on(maze, solver="stack"):
    session = session_on(maze, solver)
    return Player(session, SolverLane(session.outcome))


def walls_of(maze):
    """Return one byte a cell, without the ring: 1 for a wall, else 0."""
    table = bytes(value == WALL for value in range(256))
    return maze.squares.translate(table, bytes([OUTSIDE]))


def perfect(side, seed):
    return maze_tui.generate(side, side, seed=seed)


def looped(side, seed):
    """A perfect maze with 4% of its inner squares opened at random."""
    maze, dice = perfect(side, seed), random.Random(seed)
    squares = bytearray(maze.squares)
    for _ in range(side * side // 25):
        index = maze.index((dice.randrange(1, side - 1), dice.randrange(1, side - 1)))
        if squares[index] == WALL:
            squares[index] = OPEN
    return Maze(side, side, bytes(squares), maze.entrance)


def field(side, seed):
    """25% random walls, with a path from corner to corner."""
    dice = random.Random(seed)
    while True:
        flat = bytearray(dice.randbytes(side * side).translate(bytes([WALL] * 64 + [OPEN] * 192)))
        flat[0] = flat[-1] = OPEN
        maze = Maze.on(Grid.from_flat(flat, side), (0, 0), (side - 1, side - 1))
        if maze_tui.solve(maze, "astar").path:
            return maze


def room(side, seed=None):
    return Maze.on(Grid.from_flat(bytes(side * side), side), (0, 0), (side - 1, side - 1))


def with_mud(maze, seed):
    """The maze with 30% of its floor in patches of mud."""
    squares = bytearray(maze.squares)
    squares[maze.start] = WALL
    lay_mud(maze, squares, random.Random(seed).random, 0.3)
    squares[maze.start] = OPEN
    return Maze(maze.rows, maze.cols, bytes(squares), maze.entrance)
