"""Finding the outputs of a class, and the maze of each."""

import glob
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...errors import MazeError
from ...loader.file import PICTURE_SUFFIXES, is_litter, likely_files, read_start
from ..generate.names import Names, words_of

OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")
START_OF_THE_MARKS = "\ufefffile,maze,verdict,".encode()


def is_a_marks_file(path: str) -> bool:
    """Return whether this app saved a file as marks, so that it is nobody's work."""
    with suppress(MazeError):
        if path.lower().endswith(".csv") and os.path.isfile(path):
            return read_start(path, len(START_OF_THE_MARKS)).data.startswith(START_OF_THE_MARKS)
    return False


def expanded(names: list[str]) -> list[str]:
    files: list[str] = []
    for name in names:
        for path in [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]:
            files += files_below(path, [Path(path).resolve()]) if os.path.isdir(path) else [path]
    return [file for file in dict.fromkeys(files) if not is_a_marks_file(file)]


def files_below(folder: str, entered: list[Path]) -> Iterator[str]:
    """Yield each file once, and a folder that cannot be read, so that it gets a row too."""
    try:
        names = sorted(name for name in os.listdir(folder) if not is_litter(name))
    except OSError:
        yield folder
        return
    for path in (os.path.join(folder, name) for name in names):
        if not os.path.isdir(path):
            if os.path.isfile(path) or not os.path.exists(path):  # a named pipe would never end
                yield path
        elif not os.path.islink(path):
            yield from files_below(path, entered)
        elif not any(overlap(Path(path).resolve(), other) for other in entered):
            entered.append(Path(path).resolve())
            yield from files_below(path, entered)


def overlap(folder: Path, other: Path) -> bool:
    return folder.is_relative_to(other) or other.is_relative_to(folder)


def mazes_in(folder: str, outputs: list[str]) -> list[str]:
    """Return the names of the folder's mazes. A text comes before its picture."""
    others = set(map(os.path.abspath, outputs))
    mazes: dict[str, str] = {}
    for name in sorted(likely_files(folder), key=lambda name: name.endswith(PICTURE_SUFFIXES)):
        path = os.path.join(folder, name)
        if os.path.abspath(path) not in others and not is_a_marks_file(path):
            mazes.setdefault(os.path.splitext(name)[0].lower(), name)
    if not mazes:
        raise MazeError(f"there is no maze in the folder {folder}, apart from the outputs")
    return list(mazes.values())


def mazes_named_by(files: list[str], mazes: list[str]) -> list[list[str]]:
    """Return the mazes that each path names. A shared folder counts only if nothing below does."""
    names = Names({maze: os.path.splitext(maze)[0] for maze in mazes})
    paths = [Path(os.path.splitext(file)[0]).parts for file in files]
    shared = len(os.path.commonprefix([parts[:-1] for parts in paths]))
    for start in range(shared, -1, -1):
        named = [names.found_in(words_of("/".join(parts[start:]))) for parts in paths]
        if any(named):
            break
    return named
