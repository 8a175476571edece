"""Load, solve, check, count, generate and save mazes. `docs/usage.md` describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._native import hook as hook  # first, so that its import hook sees the rest
from .errors import MazeError
from .files.reading import load, parse
from .generator.styles import generate
from .maze import Cell, Maze
from .solver.paths.counting import PathCount, count_paths
from .solver.paths.listing import all_paths
from .solver.table import Solution, solve

if TYPE_CHECKING:
    from .files.paths.verdicts import Verdict, check
    from .render.saving import save

__version__ = "2.0.0"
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
# Every start of the command would pay for importing these, and few need them.
ON_FIRST_USE = {
    "Verdict": ".files.paths.verdicts",
    "check": ".files.paths.verdicts",
    "save": ".render.saving",
}


def __getattr__(name: str) -> object:
    if name not in ON_FIRST_USE:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return getattr(import_module(ON_FIRST_USE[name], __name__), name)
