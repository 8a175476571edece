"""Load, solve, check, count, generate and save mazes. `docs/usage.md` describes these names."""

from typing import TYPE_CHECKING

from ._native import hook as hook  # first, so that its import hook sees the rest
from .errors import MazeError
from .loader.file import load, parse
from .maze import Cell, Maze
from .saver import save
from .solver.solve import Solution, solve

if TYPE_CHECKING:  # for editors and type checkers, which do not run `__getattr__`
    from .features.check.judging.verdicts import Verdict, check
    from .features.count.paths import PathCount, all_paths, count_paths
    from .features.generate.recipes import generate

__version__ = "5.0.0"
__all__ = ["Cell", "Maze", "MazeError", "Solution", "load", "parse", "save", "solve"]
__all__ += ["PathCount", "Verdict", "all_paths", "check", "count_paths", "generate"]


def __getattr__(name: str) -> object:
    """Import a feature when one of its names is first used, so that the rest loads quickly."""
    if name in ("check", "Verdict"):
        from .features.check.judging import verdicts

        return getattr(verdicts, name)
    if name in ("count_paths", "all_paths", "PathCount"):
        from .features.count import paths

        return getattr(paths, name)
    if name == "generate":
        from .features.generate.recipes import generate

        return generate
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
