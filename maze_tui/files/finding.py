"""Which file a name stands for, and which files to offer."""

import os

from .reading import PICTURE_SUFFIXES

RESCUED = "-unsaved"  # in the name of a file that holds edits from a run that was cut short
MAZE_SUFFIXES = (
    *PICTURE_SUFFIXES,
    ".txt",
    ".csv",
    ".tsv",
    ".map",
    ".maze",
    ".maz",
    ".lay",
    ".json",
    ".dat",
    ".in",
    ".num",
)


def likely_files(folder: str, suffixes: tuple[str, ...] = MAZE_SUFFIXES) -> list[str]:
    """Return the names of the files in `folder` that may hold a maze, or the like."""
    try:
        entries = [entry.name for entry in os.scandir(folder) if entry.is_file()]
    except OSError:
        return []
    return sorted((name for name in entries if name.lower().endswith(suffixes)), key=str.lower)


def bundled() -> list[str]:
    from importlib.resources import files  # slow to import, and most runs name a file

    mazes = files("maze_tui.mazes").iterdir()
    return sorted(str(maze) for maze in mazes if maze.name.endswith(".txt"))


def resolve(name: str | None) -> str:
    """Return the path for `name`: a file, else a bundled maze. With no name, the default maze."""
    if name is None:
        return "map.txt" if os.path.exists("map.txt") else bundled_as("classic")
    if not os.path.exists(name) or os.path.isdir(name):
        return bundled_as(name)
    return name


def bundled_as(name: str) -> str:
    """Return the path of the bundled maze with this name, or else the name."""
    return next(
        (path for path in bundled() if os.path.basename(path) in (name, f"{name}.txt")), name
    )


def is_rescued(name: str) -> bool:
    return RESCUED in name


def rescued_beside(path: str) -> list[str]:
    """Return the files of unsaved edits in the folder of `path`."""
    folder = os.path.dirname(path)
    return [os.path.join(folder, name) for name in likely_files(folder or ".") if is_rescued(name)]


def expanded(names: list[str]) -> list[str]:
    """Return `names` with the files of each folder, and of each pattern that no shell expanded."""
    import glob  # few runs need it

    files = []
    for name in names:
        if os.path.isfile(name):
            files.append(name)
        else:
            pattern = os.path.join(glob.escape(name), "*") if os.path.isdir(name) else name
            files += sorted(filter(os.path.isfile, glob.glob(pattern))) or [name]
    return files
