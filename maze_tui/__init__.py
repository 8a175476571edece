"""Load, solve, count, generate and save mazes. `docs/usage.md` describes these names."""

from . import compiled as compiled  # first, so that its import hook sees the rest
from .errors import MazeError
from .files.reading import load
from .files.saving import save
from .generator import generate
from .maze import Cell, Maze
from .solver.count import PathCount, count_paths
from .solver.paths import all_paths
from .solver.solvers import Solution, solve

__version__ = "1.0.0"
__all__ = [
    "Cell",
    "Maze",
    "MazeError",
    "PathCount",
    "Solution",
    "all_paths",
    "count_paths",
    "generate",
    "load",
    "save",
    "solve",
]
