"""Finding the outputs of a class, and the maze of each."""

import glob
import os
import re

from ...errors import MazeError
from ...loader.file import PICTURE_SUFFIXES, likely_files

WHOLE_NUMBER = r"(?!(?<=\d)\d)"  # no edge of a name lies within a number: lab-1 is not in lab-17


def expanded(names: list[str]) -> list[str]:
    """Return `names` with the files below each folder, and those of each unexpanded pattern."""
    files = []
    for name in names:
        if os.path.isfile(name):
            files.append(name)
        else:
            pattern = os.path.join(glob.escape(name), "**") if os.path.isdir(name) else name
            files += sorted(filter(os.path.isfile, glob.glob(pattern, recursive=True))) or [name]
    return files


def mazes_in(folder: str, outputs: list[str]) -> dict[str, str]:
    """Return the folder's mazes by their names less the ending. A text comes before its picture."""
    others = set(map(os.path.abspath, outputs))
    mazes: dict[str, str] = {}
    for name in sorted(likely_files(folder), key=lambda name: name.endswith(PICTURE_SUFFIXES)):
        if os.path.abspath(os.path.join(folder, name)) not in others:
            mazes.setdefault(os.path.splitext(name)[0].lower(), name)
    if not mazes:
        raise MazeError(f"there is no maze in the folder {folder}, apart from the outputs")
    return mazes


def maze_named_in(path: str, mazes: dict[str, str]) -> str | None:
    """Return the maze with the longest name in `path`, and of those the last."""
    path = path.lower()
    found = [
        stem
        for stem in mazes
        if stem in path and re.search(WHOLE_NUMBER + re.escape(stem) + WHOLE_NUMBER, path)
    ]
    return mazes[max(found, key=lambda stem: (len(stem), path.rfind(stem)))] if found else None
