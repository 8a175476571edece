"""What item 4 lists: the bundled mazes, and a folder's files and folders. It draws nothing."""

import os
from contextlib import suppress
from difflib import get_close_matches
from enum import IntEnum, auto
from pathlib import Path
from typing import NamedTuple

from ...loader.file import MAZE_SUFFIXES, bundled, is_litter
from ...saver import is_same
from ..rescue import RESCUED, rescued_beside

REVIEW_KEY = "r"
MOST_IN_A_PIPE = 30  # of a folder's mazes, that the plain list shows
MOST_OFFERS = 3  # for a name that is mistyped
LIKENESS = 0.7  # that a name must have to be offered, as difflib measures it


class Group(IntEnum):
    """The parts of the list, from the top."""

    BUNDLED = auto()
    MAZE = auto()  # a file with the ending of one
    FOLDER = auto()
    OTHER = auto()  # any other file, as a program may hold a maze too
    REVIEW = auto()  # the maze in hand, to see how it was read


class Entry(NamedTuple):
    """A line of the list."""

    group: Group
    name: str  # as it is typed; a folder's ends with a slash
    path: str
    key: str = ""  # a number or a letter that stands for it


class Fit(IntEnum):
    """How well an entry fits what is typed, the best first."""

    KEY = auto()
    FILE_NAME = auto()
    BUNDLED_NAME = auto()
    FOLDER_NAME = auto()
    MAZE_WITHOUT_SUFFIX = auto()
    OTHER_WITHOUT_SUFFIX = auto()
    START = auto()
    PART = auto()


def bundled_entries() -> list[Entry]:
    stems = (os.path.splitext(os.path.basename(path))[0] for path in bundled())
    return [Entry(Group.BUNDLED, stem, path) for stem, path in zip(stems, bundled(), strict=True)]


def review_entry(name: str) -> Entry:
    return Entry(Group.REVIEW, f"Review how {name} was read", "", REVIEW_KEY)


def entries_in(folder: str) -> list[Entry]:
    """Return a folder's mazes, its folders and its other files. The current folder is ""."""
    entries = []
    with suppress(OSError, ValueError), os.scandir(folder or os.curdir) as found:
        start = os.path.join(folder, "")
        for item in found:
            if not is_litter(item.name) and (group := group_of(item)):
                name = item.name + os.sep if group is Group.FOLDER else item.name
                entries.append(Entry(group, name, start + item.name))
    entries.sort(key=lambda entry: (entry.group, RESCUED not in entry.name, entry.name.lower()))
    return entries


def group_of(item: os.DirEntry[str]) -> Group | None:
    """Return None for what is neither a file nor a folder, such as a named pipe."""
    with suppress(OSError):  # a link may lead round in a circle
        if item.is_dir():
            return Group.FOLDER
        if item.is_file():
            return Group.MAZE if item.name.lower().endswith(MAZE_SUFFIXES) else Group.OTHER
    return None


def numbered_list(folder: str, in_hand: str | None) -> tuple[list[Entry], int]:
    """Return all that item 4 lists in a folder, and how many of those a pipe is shown."""
    found = entries_in(folder)
    mazes = [entry for entry in found if entry.group is Group.MAZE]
    first = bundled_entries() + mazes[:MOST_IN_A_PIPE]
    for path in files_to_keep_near(in_hand):
        if not any(is_same(path, entry.path) for entry in first):
            first.append(Entry(Group.MAZE, os.path.basename(path), path))
    taken = {entry.path for entry in first}
    mazes = first + [entry for entry in mazes[MOST_IN_A_PIPE:] if entry.path not in taken]
    entries = [Entry(*entry[:-1], str(number)) for number, entry in enumerate(mazes, 1)]
    entries += [entry for entry in found if entry.group is Group.FOLDER]
    if (above := folder_above(folder)) != tidied(folder):  # the root has none above it
        entries.append(Entry(Group.FOLDER, os.pardir + os.sep, above))
    entries += [entry for entry in found if entry.group is Group.OTHER and entry.path not in taken]
    return entries, len(first)


def files_to_keep_near(in_hand: str | None) -> list[str]:
    """Return the maze in hand, and any rescued edits: beside it, or in the home folder."""
    beside = [in_hand, *rescued_beside(in_hand)] if in_hand else []
    return beside + rescued_beside(os.path.expanduser("~/"))


def folder_above(folder: str) -> str:
    return tidied(os.path.join(folder, os.pardir))


def tidied(folder: str) -> str:
    """Return a folder's path from the current one if it lies in that, and else from the root."""
    try:
        whole, here = Path(os.path.abspath(folder)), Path.cwd()
    except OSError:  # the current folder has been removed
        return folder
    if whole == here:
        return ""
    return str(whole.relative_to(here) if whole.is_relative_to(here) else whole)


def fit_of(entry: Entry, typed: str) -> Fit | None:
    """Return how well an entry fits a name that is typed in lower case, or None if it does not."""
    if typed == entry.key:
        return Fit.KEY
    if entry.group is Group.REVIEW:  # its name is a sentence, which is not for typing
        return None
    name = entry.name.lower()
    if entry.group is Group.BUNDLED:
        name = os.path.basename(entry.path)
    if typed not in name:
        return None
    if not name.startswith(typed):
        return Fit.PART
    if entry.group is Group.BUNDLED:
        return Fit.BUNDLED_NAME if typed in (name, entry.name) else Fit.START
    if entry.group is Group.FOLDER:
        return Fit.FOLDER_NAME if typed + os.sep == name else Fit.START
    if typed == name:
        return Fit.FILE_NAME
    if typed != os.path.splitext(name)[0]:
        return Fit.START
    return Fit.MAZE_WITHOUT_SUFFIX if entry.group is Group.MAZE else Fit.OTHER_WITHOUT_SUFFIX


class Narrowed(NamedTuple):
    """The entries that fit what is typed, in the order of the list."""

    entries: list[Entry]
    best: int = 0  # the place of the one that fits best
    rivals: int = 0  # other files that have the same name but for their suffix


def narrowed(entries: list[Entry], typed: str) -> Narrowed:
    lower = typed.lower()
    fits = [(fit, entry) for entry in entries if (fit := fit_of(entry, lower))]
    if not fits:
        return Narrowed([])
    best_fit = min(fit for fit, _ in fits)
    places = [at for at, (fit, _) in enumerate(fits) if fit is best_fit]
    # Two names may differ only in their case.
    best = next((at for at in places if fits[at][1].name == typed), places[0])
    lacks_suffix = best_fit in (Fit.MAZE_WITHOUT_SUFFIX, Fit.OTHER_WITHOUT_SUFFIX)
    return Narrowed([entry for _, entry in fits], best, len(places) - 1 if lacks_suffix else 0)


def near_misses(entries: list[Entry], typed: str) -> list[Entry]:
    """Return the entries whose names are most like one that is mistyped, the likest first."""
    by_stem: dict[str, Entry] = {}
    for entry in entries:
        by_stem.setdefault(os.path.splitext(entry.name.rstrip(os.sep))[0].lower(), entry)
    stem = os.path.splitext(typed)[0].lower()
    return [by_stem[name] for name in get_close_matches(stem, by_stem, MOST_OFFERS, LIKENESS)]
