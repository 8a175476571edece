"""Load, solve, check, count, generate and save mazes. `docs/usage.md` describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._native import hook as hook  # first, so that its import hook sees the rest

if TYPE_CHECKING:  # for editors and type checkers, which do not run `__getattr__`
    from .errors import MazeError
    from .features.check.judging.verdicts import Verdict, check
    from .features.count.paths import PathCount, all_paths, count_paths
    from .features.generate.recipes import generate
    from .loader.file import load, parse
    from .maze import Cell, Maze
    from .saver import save
    from .solver.solve import Solution, solve

__version__ = "6.0.0"
__all__ = ["Cell", "Maze", "MazeError", "Solution", "load", "parse", "save", "solve"]
__all__ += ["PathCount", "Verdict", "all_paths", "check", "count_paths", "generate"]

NAMES_BY_MODULE = {
    ".errors": ["MazeError"],
    ".maze": ["Cell", "Maze"],
    ".loader.file": ["load", "parse"],
    ".solver.solve": ["Solution", "solve"],
    ".saver": ["save"],
    ".features.check.judging.verdicts": ["Verdict", "check"],
    ".features.count.paths": ["PathCount", "all_paths", "count_paths"],
    ".features.generate.recipes": ["generate"],
}


def __getattr__(name: str) -> object:
    """Import a module when one of its names is first used, so that the rest loads quickly."""
    for module, names in NAMES_BY_MODULE.items():
        if name in names:
            globals()[name] = getattr(import_module(module, __name__), name)
            return globals()[name]
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
