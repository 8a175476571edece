"""Load, solve, count, generate and save mazes. `docs/usage.md` describes these names."""

from ._native import hook as hook  # first, so that its import hook sees the rest
from .errors import MazeError
from .files.paths.verdicts import Verdict, check
from .files.reading import load, parse
from .generator.styles import generate
from .maze import Cell, Maze
from .render.saving import save
from .solver.paths.counting import PathCount, count_paths
from .solver.paths.listing import all_paths
from .solver.table import Solution, solve

__version__ = "1.0.0"
__all__ = [
    "Cell",
    "Maze",
    "MazeError",
    "PathCount",
    "Solution",
    "Verdict",
    "all_paths",
    "check",
    "count_paths",
    "generate",
    "load",
    "parse",
    "save",
    "solve",
]
