"""Imports the compiled copy of a module, but only if it was built from the source as it is now.

A compiled file carries a fingerprint of its source in its name. Python's own import never finds
such a name, so after an edit the `.py` file runs until the next install.
"""

import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec

PACKAGE_FOLDER = os.path.dirname(os.path.dirname(__file__))

# Each compiled module, and the helpers that are compiled into it so that their calls cost nothing.
COMPILED = {
    "maze_tui.solver.searches": [f"maze_tui.solver.{n}" for n in ("codes", "containers", "board")],
    "maze_tui.solver.scans": ["maze_tui.solver.codes"],
    "maze_tui.features.count.floods": [],
    "maze_tui.features.generate.carving": [],
}
VOCABULARY = ["maze_tui.maze", "maze_tui._native.buffers"]  # their constants are compiled in too


def stem_of(name: str) -> str:
    """Return the path of a module's files, without the ending."""
    return os.path.join(PACKAGE_FOLDER, *name.split(".")[1:])


def fingerprint(name: str) -> str:
    """Return a checksum of all that a compiled module is made from."""
    parts = [*COMPILED[name], name]
    paths = [stem_of(part) + ".py" for part in VOCABULARY + parts]
    checksum = 0
    for path in paths + [stem_of(part) + ".pxd" for part in parts]:
        with open(path, "rb") as file:
            checksum = zlib.crc32(file.read(), checksum)
    return f"{checksum:08x}"


def compiled_copy(name: str) -> str | None:
    """Return the file that holds an up-to-date build of a module, if there is one."""
    if name not in COMPILED:
        return None
    path = f"{stem_of(name)}-{fingerprint(name)}{EXTENSION_SUFFIXES[0]}"
    return path if os.path.exists(path) else None


def build_name() -> str:
    """Return `compiled`, `partly compiled` or `interpreted`."""
    copies = [compiled_copy(name) for name in COMPILED]
    if not any(copies):
        return "interpreted"
    return "compiled" if all(copies) else "partly compiled"


class CompiledFinder:
    """The import hook. Python asks it first, and looks for the `.py` file if it says None."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        copy = compiled_copy(name)
        return ModuleSpec(name, ExtensionFileLoader(name, copy), origin=copy) if copy else None


sys.meta_path.insert(0, CompiledFinder)
