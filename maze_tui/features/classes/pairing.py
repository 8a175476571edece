"""Finding the maze of each file that was handed in, and saying how sure that is.

With a roll, a maze belongs to a student, so the sender's name decides. Without one, the mazes are
for everybody, so the file's own name does. What a file holds never decides.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .matching import Matcher
from .names import letters_of, words_of
from .platforms import Label, Labels, shared_depth
from .roll import Roll, pieces_in


class Pairing(NamedTuple):
    """The maze that a file is for. A wrong answer counts only if nothing here is in doubt."""

    maze: str | None
    doubt: str = ""  # why it has no maze, or why it may be somebody else's
    rivals: Sequence[str] = ()  # other mazes that it may be meant for


NO_NAME = Pairing(None, "no maze's name is part of its path")


def pair_with_own_mazes(labels: Labels, roll: Roll) -> list[Pairing]:
    """Pair each file by its platform's label, or else by the first name in its path.

    A label never holds a maze's number, so for that the rest of the path is read.
    """
    everybody = Matcher(roll.students, roll.stem)
    numbers = {maze: name for maze, name in roll.students.items() if name.isdecimal()}
    numbered = Matcher(numbers, roll.stem)

    def pairing_of(parts: list[str], label: Label | None) -> Pairing:
        if not label:
            return paired_by_first_name(parts, everybody) or NO_NAME
        if by_label := paired_by_first_name([label.known_as], everybody):
            return by_label
        if numbers:
            return paired_by_first_name(parts, numbered) or NO_NAME
        return Pairing(None, f"it is from {label.name}, and no maze has that name")

    paths = [parts_without_label(file, label) for file, label in labels.items()]
    # The folders that all the paths share count only if nothing below them names a maze.
    for start in range(shared_depth(paths), -1, -1):
        pairs = zip(paths, labels.values(), strict=True)
        pairings = [pairing_of(parts[start:], label) for parts, label in pairs]
        if any(pairing.maze for pairing in pairings):
            return pairings
    return pairings


def paired_by_first_name(parts: list[str], matcher: Matcher) -> Pairing | None:
    """Pair a path by the earliest folder that names a maze, or else by the file's name."""
    for depth in range(1, len(parts) + 1):
        text = "/".join(parts[:depth])
        named = earliest_named(text, matcher)
        if len(named) > 1:
            return of_several(named)
        if named:
            [maze] = named
            rivals = matcher.mazes_with_names_like(maze)
            if matcher.names_exactly(text, maze):
                return Pairing(maze, rivals=rivals)
            doubt = f"it is under the name {parts[depth - 1]}, which may be somebody else's"
            return Pairing(maze, doubt, rivals)
    return None


def earliest_named(text: str, matcher: Matcher) -> list[str]:
    """Return the mazes that a text names, or of several those that come before a `_`."""
    named = matcher.named_in(text)
    if len(named) > 1:
        for underscore in re.finditer("_", text):
            earlier = matcher.named_in(text[: underscore.start()])
            if first := [maze for maze in named if maze in earlier]:
                return first
    return named


def pair_with_shared_mazes(labels: Labels, mazes: list[str]) -> list[Pairing]:
    """Pair each file by its own name, or else by the nearest folder that names a maze."""
    if len(mazes) == 1:
        return [Pairing(mazes[0])] * len(labels)
    matcher = Matcher({maze: os.path.splitext(maze)[0] for maze in mazes})

    def pairing_of(file: str) -> Pairing:
        for part in reversed(parts_without_label(file, labels[file])):
            named = matcher.named_in(part)
            if len(named) > 1:
                return of_several(named)
            if named:  # perhaps by mistake, or by a surname, as in Ben Small
                return Pairing(named[0], rivals=mazes)
        return NO_NAME

    return list(map(pairing_of, labels))


def of_several(mazes: list[str]) -> Pairing:
    return Pairing(None, f"its path names several mazes: {', '.join(mazes)}")


def parts_without_label(file: str, label: Label | None) -> list[str]:
    """Return the folders and the name of a file, less its suffix and what a platform added."""
    return os.path.splitext(label.rest if label else Path(file).as_posix())[0].split("/")


def submitters_of(labels: Labels, shared_mazes: list[str]) -> list[str]:
    """Return who handed each file in: its sender, or else its top folder, or else the file itself.

    A folder that has just a shared maze's name holds everybody's work on that maze.
    """
    paths = [Path(file).parts for file in labels]
    depth = shared_depth(paths)
    maze_names = [words_of(os.path.splitext(maze)[0]) for maze in shared_mazes]
    submitters = []
    for label, parts in zip(labels.values(), paths, strict=True):
        *folders, name = parts[depth:]
        own_folders = [folder for folder in folders if words_of(folder) not in maze_names]
        submitters.append(label.sender if label else [*own_folders, name][0])
    return submitters


def maze_named_after_a_sender(labels: Labels, mazes: list[str]) -> str | None:
    """Return a maze whose name ends with that of somebody who handed in, if there is one.

    That shows a set with a maze for each student, whose roll is missing.
    """
    senders = set()
    for file, submitter in zip(labels, submitters_of(labels, mazes), strict=True):
        label = labels[file]
        is_a_loose_file = submitter == os.path.basename(file)
        name = os.path.splitext(submitter)[0] if is_a_loose_file else submitter
        if not name.isdecimal():  # maze-2.txt is not named after the folder 2
            senders.add(letters_of(label.name if label else name))
    for maze in mazes:
        pieces = pieces_in(maze)
        endings = {letters_of(" ".join(pieces[start:])) for start in range(1, len(pieces))}
        if endings & senders:
            return maze
    return None
