"""The students of a class, as the names of their mazes give them."""

import os
import re
from collections import Counter
from itertools import pairwise

from ..generate.names import left_over, pieces_of, words_of

SERIAL = re.compile(r"<\d{1,3}>")  # it means something only with the word before it, as in lab 4
NUMBERED_NAME = re.compile(r"\d+ (?P<name>\D+ \D+)")  # as in 017 Ada Lovelace


def pieces_in(maze: str) -> list[str]:
    return pieces_of(os.path.splitext(maze)[0])


def stem_of(mazes: list[str]) -> list[str]:
    """Return the pieces that all the names start with: `lab`, for `lab-Ada-Lovelace.txt`."""
    names = [[piece.casefold() for piece in pieces_in(maze)] for maze in mazes]
    if len(names) == 1:
        return names[0][:1]
    return list(os.path.commonprefix(names))


def parts_of(pieces: list[str]) -> list[str]:
    """Return the words of a name, with each short number joined to the word before it."""
    parts: list[str] = []
    for word in words_of(" ".join(pieces)):
        if parts and SERIAL.fullmatch(word):
            parts[-1] += word
        else:
            parts.append(word)
    return parts


class Roll:
    """Whose each maze of a folder is, and which of them a text names."""

    def __init__(self, mazes: list[str]) -> None:
        self.mazes = mazes
        self.stem = stem_of(mazes)
        self.stem_parts = parts_of(self.stem)
        # Each of these is by the name of the maze.
        self.students: dict[str, str] = {}
        self.words: dict[str, Counter[str]] = {}
        self.parts: dict[str, list[str]] = {}  # that a text must hold
        self.after_roll_number: dict[str, list[str]] = {}  # the same, for a text that has none
        for maze in mazes:
            pieces = pieces_in(maze)
            own = pieces[len(self.stem) :] or pieces
            self.students[maze] = " ".join(own) or maze
            self.words[maze] = Counter(words_of(" ".join(pieces)))
            # A path is full of short numbers and single letters, so they need their stem.
            letters = "".join(parts_of(own))
            needs_stem = len(letters) <= 1 or SERIAL.fullmatch(letters)
            self.parts[maze] = parts_of(pieces if needs_stem else own)
            if numbered := NUMBERED_NAME.fullmatch(self.students[maze]):
                self.after_roll_number[maze] = parts_of([numbered["name"]])

    def named_in(self, text: str) -> list[str]:
        """Return the mazes that a text names, less those whose name another of them holds."""
        words = words_of(text)
        found = self.found_among(words, self.parts)
        if not found and not text[:1].isdecimal():
            found = self.found_among(words, self.after_roll_number)
        return [maze for maze in found if not any(self.holds(other, maze) for other in found)]

    def found_among(self, words: list[str], names: dict[str, list[str]]) -> list[str]:
        """A name's parts may come in any order, or run together, with or without the stem."""
        letters = "".join(words)
        runs = words + [first + second for first, second in pairwise(words)]
        runs.sort(key=len, reverse=True)
        return [
            maze
            for maze, parts in names.items()
            if parts and all(map(letters.__contains__, parts)) and self.is_among(runs, parts)
        ]

    def is_among(self, runs: list[str], parts: list[str]) -> bool:
        missing = parts + self.stem_parts
        for run in runs:
            if (rest := left_over(run, missing)) is not None:
                missing = rest
        return Counter(missing) <= Counter(self.stem_parts)

    def holds(self, maze: str, other: str) -> bool:
        """Return whether one name has all the words of another, as Mary Ann Lee has Ann Lee's."""
        return maze != other and self.words[maze] > self.words[other]

    def namesakes_of(self, maze: str) -> list[str]:
        return [other for other in self.mazes if self.holds(maze, other) or self.holds(other, maze)]
