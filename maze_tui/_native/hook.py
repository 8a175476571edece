"""Imports the compiled copy of a module, but only if it was built from the source as it is now.

A compiled file carries a fingerprint of its source in its name. Python's own import never finds
such a name, so after an edit the `.py` file runs until the next install.
"""

import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec

PACKAGE_FOLDER = os.path.dirname(os.path.dirname(__file__))


def fingerprint(stem: str) -> str:
    """Return a checksum of the module at `stem`.py and of its C types in `stem`.pxd."""
    with open(f"{stem}.py", "rb") as source, open(f"{stem}.pxd", "rb") as types:
        return f"{zlib.crc32(source.read() + types.read()):08x}"


def compiled_copy(stem: str) -> str | None:
    """Return the file that holds an up-to-date build of the module at `stem`.py, if any."""
    if not os.path.exists(f"{stem}.pxd"):
        return None
    path = f"{stem}-{fingerprint(stem)}{EXTENSION_SUFFIXES[0]}"
    return path if os.path.exists(path) else None


def build_name() -> str:
    """Return `compiled`, `partly compiled` or `interpreted`."""
    copies = [
        compiled_copy(os.path.join(folder, name.removesuffix(".pxd")))
        for folder, _, names in os.walk(PACKAGE_FOLDER)
        for name in names
        if name.endswith(".pxd")
    ]
    if not any(copies):
        return "interpreted"
    return "compiled" if all(copies) else "partly compiled"


class CompiledFinder:
    """The import hook."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *inner = name.split(".")
        if package != "maze_tui":
            return None
        copy = compiled_copy(os.path.join(PACKAGE_FOLDER, *inner))
        return ModuleSpec(name, ExtensionFileLoader(name, copy), origin=copy) if copy else None


sys.meta_path.insert(0, CompiledFinder)
