"""Finding the files that names, folders and patterns after `--check` stand for."""

import glob
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...errors import MazeError
from ...loader.file import is_litter, read_start

OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")
HEADINGS_OF_MARKS = (b"file,maze,verdict,", b"student,file,maze,verdict,")


def is_a_marks_file(path: str) -> bool:
    """Return whether this app saved a file as marks, so that it is nobody's work."""
    with suppress(MazeError):
        if path.lower().endswith(".csv") and os.path.isfile(path):
            starts = tuple(BOM_UTF8 + heading for heading in HEADINGS_OF_MARKS)
            return read_start(path, max(map(len, starts))).data.startswith(starts)
    return False


def expanded(names: list[str]) -> list[str]:
    """Return `names` with the files below each folder, and those of each unexpanded pattern."""
    files: list[str] = []
    for name in names:
        matches = [] if os.path.exists(name) else sorted(glob.glob(name))
        for path in matches or [name]:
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
