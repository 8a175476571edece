"""Finding a name in a text, however a platform or a student has spelled it there."""

import re
import unicodedata
from collections import Counter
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
        # By maze: the parts that a text must hold, and the same for a text with no roll number.
        self.parts = {maze: self.parts_for(name) for maze, name in names.items()}
        bare = {maze: without_roll_number(name) for maze, name in names.items()}
        self.bare_parts = {maze: self.parts_for(name) for maze, name in bare.items()}
        # By maze: those whose names its own holds, as Mary Ann Lee holds Ann Lee, in any spacing.
        self.held: dict[str, set[str]] = {}
        for maze, name in bare.items():
            found = self.found_among(words_of(name), self.bare_parts)
            letters = letters_of(name)
            self.held[maze] = {other for other in found if letters_of(bare[other]) != letters}

    def parts_for(self, name: str) -> list[str]:
        """A path is full of short numbers and single letters, so such a name needs its stem."""
        letters = "".join(parts_of(name))
        needs_stem = len(letters) <= 1 or SERIAL.fullmatch(letters)
        return parts_of(f"{self.stem} {name}" if needs_stem else name)

    def named_in(self, text: str) -> list[str]:
        """Return the mazes that a text names, less those whose name another of them holds."""
        words = words_of(text)
        found = self.found_among(words, self.parts)
        if not found and not text[:1].isdecimal():
            found = self.found_among(words, self.bare_parts)
        return [maze for maze in found if not any(maze in self.held[other] for other in found)]

    def found_among(self, words: list[str], names: dict[str, list[str]]) -> list[str]:
        """Return the mazes whose parts are there: in any order, or run together."""
        runs = runs_of(words)
        letters = " ".join(runs)
        likely = [maze for maze, parts in names.items() if parts and parts[0] in letters]
        return [maze for maze in likely if self.is_among(runs, names[maze])]

    def is_among(self, runs: list[str], parts: list[str]) -> bool:
        """Return whether each part is a run, or lies in one that is made of nothing but parts.

        So `ada` and `lovelace` are among `lovelaceada`, but `ada` is not among `adam`.
        """
        missing = parts + self.stem_parts
        for run in runs:
            if (rest := left_over(run, missing)) is not None:
                missing = rest
        return Counter(missing) <= Counter(self.stem_parts)

    def names_exactly(self, text: str, maze: str) -> bool:
        """Return whether a text that names a maze can be nobody else's name.

        `Kim Min-ho` names the maze of Kim Min, but not exactly. `Kim Min_17/out` does. Likewise
        `lab-04` names maze 04 exactly, but `lab4` may stand for the fourth lab of the course.
        """
        name = self.names[maze]
        if name.isdecimal():
            return name in re.findall(r"\d+", text)
        with_stem = "".join(words_of(f"{self.stem} {name}"))
        if self.stem and with_stem in "".join(words_of(text)):
            return True
        spellings = {letters_of(name), letters_of(without_roll_number(name))}
        fields = BETWEEN_FIELDS.split(text)
        for start in range(len(fields)):
            for stop in range(start + 1, len(fields) + 1):
                if letters_of(" ".join(fields[start:stop])) in spellings:
                    return True
        return False

    def mazes_with_names_like(self, maze: str) -> list[str]:
        """Return those whose names a platform could confuse with this one's, by a middle name."""
        longer = [other for other, held in self.held.items() if maze in held]
        return [*self.held[maze], *longer]


def without_roll_number(name: str) -> str:
    numbered = NUMBERED_NAME.fullmatch(name)
    return numbered["name"] if numbered else name
