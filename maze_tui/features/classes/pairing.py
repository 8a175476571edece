"""Finding the mazes of a class, and the maze of each output."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from ...errors import MazeError
from ...loader.file import PICTURE_SUFFIXES, likely_files, load
from ..check.files import is_a_marks_file
from .platforms import Label, label_of, labels_in, shared_title
from .roll import Roll, pieces_in, stem_of


def mazes_in(folder: str, outputs: list[str]) -> list[str]:
    """Return the names of the folder's mazes. A text comes before its picture."""
    others = set(map(os.path.abspath, outputs))
    mazes: dict[str, str] = {}
    for name in sorted(likely_files(folder), key=is_a_picture):
        path = os.path.join(folder, name)
        if os.path.abspath(path) not in others and not is_a_marks_file(path):
            mazes.setdefault(os.path.splitext(name)[0].lower(), name)
    if not mazes:
        raise MazeError(f"there is no maze in the folder {folder}, apart from the outputs")
    names = [mazes[key] for key in sorted(mazes)]
    return names if stem_of(names) else without_strays(folder, names)


def is_a_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def without_strays(folder: str, names: list[str]) -> list[str]:
    """Return a set without the few files beside it that hold no maze, such as its list of names."""
    mazes = []
    for name in names:
        with suppress(MazeError):
            load(os.path.join(folder, name))
            mazes.append(name)
    is_a_set = 2 * len(mazes) > len(names) and stem_of(mazes)
    return mazes if is_a_set else names


def mazes_named_by(files: list[str], roll: Roll) -> list[list[str]]:
    """Return the mazes that each path names.

    Where the mazes are named after students, a platform's label decides, whatever the student
    called the file. Where they are not, the rest of each path does.
    """
    paths = [Path(file).as_posix() for file in files]
    labels = [label_of(path) for path in paths]
    rests = [label.rest if label else path for path, label in zip(paths, labels, strict=True)]
    by_path = named_by_paths(rests, roll)
    pairs = list(zip(labels, by_path, strict=True))
    labelled = [(label, named) for label, named in pairs if label]
    senders = {label.known_as for label, _ in labelled}
    by_sender = {sender: first_named_in([sender], roll) for sender in senders}
    is_anybody_listed = any(
        not roll.says_more(label.name, maze)
        for label, _ in labelled
        for maze in by_sender[label.known_as]
    )
    if is_anybody_listed or (roll.is_named_set and not are_shared(roll.mazes, labelled)):
        return [by_sender[label.known_as] if label else named for label, named in pairs]
    return by_path


def are_shared(mazes: list[str], labelled: list[tuple[Label, list[str]]]) -> bool:
    """Return whether several students name a file after each maze, as after `lab-small.txt`."""
    senders: dict[str, set[str]] = {maze: set() for maze in mazes}
    for label, named in labelled:
        for maze in named:
            senders[maze].add(label.sender)
    return all(len(each) > 1 for each in senders.values())


def named_by_paths(paths: list[str], roll: Roll) -> list[list[str]]:
    """Return the mazes that each path names. A shared folder counts only if nothing below does."""
    parts = [os.path.splitext(path)[0].split("/") for path in paths]
    for start in range(shared_depth(parts), -1, -1):
        named = [first_named_in(each[start:], roll) for each in parts]
        if any(named):
            break
    return named


def shared_depth(paths: Sequence[Sequence[str]]) -> int:
    """Return how many folders all the paths start with. Each is a list of its parts."""
    return len(os.path.commonprefix([list(parts[:-1]) for parts in paths]))


def first_named_in(parts: list[str], roll: Roll) -> list[str]:
    """Return the mazes that the earliest folder names, or of several the one before a `_`."""
    for depth in range(1, len(parts) + 1):
        text = "/".join(parts[:depth])
        named = roll.named_in(text)
        if len(named) > 1:
            for underscore in re.finditer("_", text):
                earlier = roll.named_in(text[: underscore.start()])
                if first := [maze for maze in named if maze in earlier]:
                    return first
        if named:
            return named
    return []


def longer_names(files: list[str], named: list[list[str]], roll: Roll) -> dict[str, str]:
    """Return, by file, each sender's name that is the maze's name with further words.

    It may be somebody else's, as Kim Min-ho is not Kim Min.
    """
    title = shared_title(labels_in(files))
    in_labels: dict[str, str] = {}
    in_folders: dict[str, str] = {}
    exact_folders: set[str] = set()
    for file, mazes in zip(files, named, strict=True):
        if len(mazes) != 1:
            continue
        [maze] = mazes
        if label := label_of(file):
            name = label.name.removeprefix(title)
            if roll.says_more(name, maze) and maze in roll.named_in(label.known_as):
                in_labels[file] = name
        elif roll.is_named_set and (folder := folder_named_after(maze, file, roll)):
            if roll.says_more(folder, maze):
                in_folders[file] = folder
            else:
                exact_folders.add(folder)
    # Where most folders have further words, an unknown platform added them to everybody's name.
    if len(set(in_folders.values())) > len(exact_folders):
        return in_labels
    return in_labels | in_folders


def folder_named_after(maze: str, file: str, roll: Roll) -> str | None:
    folders = Path(file).parent.parts
    return next((folder for folder in folders if maze in roll.named_in(folder)), None)


def refuse_two_sets(folder: str, roll: Roll, files: list[str], named: list[list[str]]) -> None:
    """Refuse a folder in which some mazes are a set of their own, which spoils the pairing."""
    depth = len(roll.stem)
    groups: dict[str, list[str]] = {}  # by the first piece after the stem
    for maze in roll.mazes:
        groups.setdefault("-".join(pieces_in(maze)[: depth + 1]), []).append(maze)
    students = set(roll.students.values())
    unpaired = [file for file, mazes in zip(files, named, strict=True) if not mazes]
    pairs_few = 2 * len(unpaired) > len(files)
    for start, mazes in groups.items():
        if not 1 < len(mazes) < len(roll.mazes):
            continue
        alone = Roll(mazes)
        # Beside lab-Ada, the outputs for lab-resit-Ada pair, but with the wrong maze.
        signs = [maze for maze in mazes if alone.students[maze] in students]
        if pairs_few and not signs:  # beside lab-Ada, those for resit-Ada pair with none
            signs = list(set(chain(*mazes_named_by(unpaired, alone))))
        if len(signs) > max(1, len(mazes) / 2):
            other = next(maze for maze in roll.mazes if maze not in mazes)
            sets = f"more than one set of mazes, such as {start}-… and {other}"
            raise MazeError(f"the folder {folder} holds {sets}: give each a folder of its own")
