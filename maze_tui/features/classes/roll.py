"""The students of a class, as the names of their mazes give them."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from .names import left_over, letters_of, pieces_of, words_of

SERIAL = re.compile(r"<\d{1,3}>")  # it means something only with the word before it, as in lab 4
NUMBERED_NAME = re.compile(r".*\d\S* (?P<name>\D{2,})")  # 017 Ada Lovelace, 24CS017 Ada Lovelace


def pieces_in(maze: str) -> list[str]:
    return pieces_of(os.path.splitext(maze)[0])


def stem_of(mazes: list[str]) -> list[str]:
    """Return the pieces that all the names start with: `lab`, for `lab-Ada-Lovelace.txt`."""
    names = [[piece.casefold() for piece in pieces_in(maze)] for maze in mazes]
    if len(names) == 1:
        return names[0][:1]
    return list(os.path.commonprefix(names))


def without_a_shared_name(stem: list[str], mazes: list[str], labelled: Iterable[str]) -> list[str]:
    """Return `lab` for `lab-Kim`, if a platform's labels show that Kim is part of the names."""
    spellings = set(map(letters_of, labelled))
    for length in range(1, len(stem)):
        if any(letters_of(" ".join(pieces_in(maze)[length:])) in spellings for maze in mazes):
            return stem[:length]
    return stem


def runs_of(words: list[str]) -> list[str]:
    """Return the words, and each two neighbours run together, longest first."""
    runs = words.copy()
    for first, second in pairwise(words):
        runs.append(first + second)
        # A Chinese or Korean name is one word, which a platform splits and may turn round.
        if is_east_asian(first) and is_east_asian(second):
            runs.append(second + first)
    return sorted(runs, key=len, reverse=True)


def is_east_asian(word: str) -> bool:
    return unicodedata.east_asian_width(word[0]) == "W"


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
    """Whose each maze of a folder is, and which of them a text names.

    `labelled` has the names that a platform gave the submissions.
    """

    def __init__(self, mazes: list[str], labelled: Iterable[str] = ()) -> None:
        self.mazes = mazes
        self.stem = without_a_shared_name(stem_of(mazes), mazes, labelled)
        self.stem_parts = parts_of(self.stem)
        # Each of these is by the name of the maze.
        self.students: dict[str, str] = {}
        self.words: dict[str, Counter[str]] = {}  # without any roll number
        self.parts: dict[str, list[str]] = {}  # that a text must hold
        self.after_roll_number: dict[str, list[str]] = {}  # the same, for a text that has none
        self.is_named_set = False  # as `--names` makes one: a stem, and then not a mere number
        for maze in mazes:
            pieces = pieces_in(maze)
            own = pieces[len(self.stem) :] or pieces
            self.students[maze] = " ".join(own) or maze
            # A path is full of short numbers and single letters, so they need their stem.
            letters = "".join(parts_of(own))
            needs_stem = len(letters) <= 1 or SERIAL.fullmatch(letters)
            self.parts[maze] = parts_of(pieces if needs_stem else own)
            is_numbered = needs_stem or self.students[maze].isdecimal()
            if self.stem and own != pieces and not is_numbered:
                self.is_named_set = True
            if numbered := NUMBERED_NAME.fullmatch(self.students[maze]):
                self.after_roll_number[maze] = parts_of([numbered["name"]])
                pieces = [*self.stem, numbered["name"]]
            self.words[maze] = Counter(words_of(" ".join(pieces)))

    def named_in(self, text: str) -> list[str]:
        """Return the mazes that a text names, less those whose name another of them holds."""
        words = words_of(text)
        found = self.found_among(words, self.parts)
        if not found and not text[:1].isdecimal():
            found = self.found_among(words, self.after_roll_number)
        return [maze for maze in found if not any(self.holds(other, maze) for other in found)]

    def found_among(self, words: list[str], names: dict[str, list[str]]) -> list[str]:
        """A name's parts may come in any order, or run together, with or without the stem."""
        runs = runs_of(words)
        letters = " ".join(runs)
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

    def says_more(self, name: str, maze: str) -> bool:
        """Return whether a name has more than a maze's, as Kim Min-ho has more than Kim Min."""
        return not Counter(letters_of(name)) <= Counter(letters_of(self.students[maze]))

    def holds(self, maze: str, other: str) -> bool:
        """Return whether one name has all the words of another, as Mary Ann Lee has Ann Lee's."""
        return maze != other and self.words[maze] > self.words[other]

    def namesakes_of(self, maze: str) -> list[str]:
        return [other for other in self.mazes if self.holds(maze, other) or self.holds(other, maze)]
