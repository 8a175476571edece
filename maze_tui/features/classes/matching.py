"""Finding a name in a text, however a platform or a student has spelled it there."""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise

from .names import left_over, letters_of, words_of

SERIAL = re.compile(r"<\d{1,3}>")  # it means something only with the word before it, as in lab 4
NUMBERED_NAME = re.compile(r".*\d\S* (?P<name>\D{2,})")  # 017 Ada Lovelace, 24CS017 Ada Lovelace
BETWEEN_FIELDS = re.compile(r"[/_()]")  # of a path, as in Lab 4_Ada Lovelace(alovelace)/out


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


def parts_of(name: str) -> list[str]:
    """Return the words of a name, with each short number joined to the word before it."""
    parts: list[str] = []
    for word in words_of(name):
        if parts and SERIAL.fullmatch(word):
            parts[-1] += word
        else:
            parts.append(word)
    return parts


class Matcher:
    """Tells which mazes a text names.

    `names` has the name that stands for each maze. A text may put the set's `stem` before it.
    """

    def __init__(self, names: dict[str, str], stem: str = "") -> None:
        self.names = names
        self.stem = stem
        self.stem_parts = parts_of(stem)
        self.mazes_with_word: dict[str, list[str]] = defaultdict(list)
        # Each of these is by the name of the maze.
        self.words: dict[str, Counter[str]] = {}  # without any roll number
        self.parts: dict[str, list[str]] = {}  # that a text must hold
        self.after_roll_number: dict[str, list[str]] = {}  # the same, for a text that has none
        for maze, name in names.items():
            # A path is full of short numbers and single letters, so they need their stem.
            letters = "".join(parts_of(name))
            needs_stem = len(letters) <= 1 or SERIAL.fullmatch(letters)
            self.parts[maze] = parts_of(f"{stem} {name}" if needs_stem else name)
            if (bare := without_roll_number(name)) != name:
                self.after_roll_number[maze] = parts_of(bare)
            self.words[maze] = Counter(words_of(bare))
            for word in self.words[maze]:
                self.mazes_with_word[word].append(maze)

    def named_in(self, text: str) -> list[str]:
        """Return the mazes that a text names, less those whose name another of them holds."""
        words = words_of(text)
        found = self.found_among(words, self.parts)
        if not found and not text[:1].isdecimal():
            found = self.found_among(words, self.after_roll_number)
        return [maze for maze in found if not any(self.holds(other, maze) for other in found)]

    def found_among(self, words: list[str], names: dict[str, list[str]]) -> list[str]:
        """Return the mazes whose parts are there: in any order, or run together."""
        runs = runs_of(words)
        letters = " ".join(runs)
        likely = [maze for maze, parts in names.items() if parts and parts[0] in letters]
        return [maze for maze in likely if self.is_among(runs, names[maze])]

    def is_among(self, runs: list[str], parts: list[str]) -> bool:
        missing = parts + self.stem_parts
        for run in runs:
            if (rest := left_over(run, missing)) is not None:
                missing = rest
        return Counter(missing) <= Counter(self.stem_parts)

    def names_exactly(self, text: str, maze: str) -> bool:
        """Return whether a text that names a maze can be nobody else's name.

        `Kim Min-ho` names the maze of Kim Min, but not exactly. `Kim Min_17/out` does.
        """
        name = self.names[maze]
        with_stem = "".join(words_of(f"{self.stem} {name}"))
        if name.isdecimal() or (self.stem and with_stem in "".join(words_of(text))):
            return True
        spellings = {letters_of(name), letters_of(without_roll_number(name))}
        fields = BETWEEN_FIELDS.split(text)
        for start in range(len(fields)):
            for stop in range(start + 1, len(fields) + 1):
                if letters_of(" ".join(fields[start:stop])) in spellings:
                    return True
        return False

    def holds(self, maze: str, other: str) -> bool:
        """Return whether one name has all the words of another, as Mary Ann Lee has Ann Lee's."""
        return maze != other and self.words[maze] > self.words[other]

    def mazes_with_names_like(self, maze: str) -> list[str]:
        """Return those whose names a platform could confuse with this one's, by a middle name."""
        others = {other for word in self.words[maze] for other in self.mazes_with_word[word]}
        return [other for other in others if self.holds(maze, other) or self.holds(other, maze)]


def without_roll_number(name: str) -> str:
    numbered = NUMBERED_NAME.fullmatch(name)
    return numbered["name"] if numbered else name
