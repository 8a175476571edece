"""Load, solve, check, count, generate and save mazes. `docs/usage.md` describes these names."""

from typing import TYPE_CHECKING

from ._native import hook as hook  # first, so that its import hook sees the rest
from .errors import MazeError
from .features import FEATURES
from .lazy import imported
from .loader.file import load, parse
from .maze import Cell, Maze
from .saver import save
from .solver.solve import Solution, solve

if TYPE_CHECKING:  # for editors and type checkers, which cannot follow the table
    from .features.check.verdicts import Verdict, check
    from .features.count.paths import PathCount, all_paths, count_paths
    from .features.generate.recipes import generate

__version__ = "3.0.0"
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


def __getattr__(name: str) -> object:
    for feature in FEATURES:
        if name in feature.library:
            return imported(f".features.{feature.folder}.{feature.library[name]}:{name}")
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
