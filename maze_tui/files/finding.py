"""Which file a name stands for, and which files to offer."""

import os

from .._native.hook import PACKAGE_FOLDER
from .reading import PICTURE_SUFFIXES

# An install puts `mazes/` inside the package; in a checkout it lies beside it.
BUNDLED_FOLDER = os.path.join(PACKAGE_FOLDER, "mazes")
if not os.path.isdir(BUNDLED_FOLDER):
    BUNDLED_FOLDER = os.path.join(os.path.dirname(PACKAGE_FOLDER), "mazes")
LIKELY_SUFFIXES = (".txt", ".csv", ".tsv", ".map", ".maze", ".maz", ".lay", ".json", ".dat", ".in")


def likely_files(folder: str) -> list[str]:
    """Return the names of the files in `folder` that may hold a maze."""
    try:
        entries = [entry.name for entry in os.scandir(folder) if entry.is_file()]
    except OSError:
        return []
    suffixes = LIKELY_SUFFIXES + PICTURE_SUFFIXES
    return sorted((name for name in entries if name.lower().endswith(suffixes)), key=str.lower)


def bundled() -> list[str]:
    return [os.path.join(BUNDLED_FOLDER, name) for name in likely_files(BUNDLED_FOLDER)]


def resolve(name: str | None) -> str:
    """Return the path for `name`: a file, else a bundled maze. With no name, the default maze."""
    if name is None:
        return (
            "map.txt" if os.path.exists("map.txt") else os.path.join(BUNDLED_FOLDER, "classic.txt")
        )
    if not os.path.exists(name) or os.path.isdir(name):
        for path in bundled():
            if os.path.basename(path) in (name, f"{name}.txt"):
                return path
    return name
