"""Students' names: in a class list, in the name of a maze, and in a path that a platform wrote."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from ...errors import MazeError
from ...loader.file import read_file
from ...loader.text import Line, decode, lines_between, tidy

PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001
SERIAL = re.compile(r"<\d{1,3}>")  # it means something only with the word before it, as in lab 4


def words_of(text: str) -> list[str]:
    """Return the words, without case or accents. A number is a word such as `<4>`, for 004."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(PLAIN_LETTERS)
    letters = "".join(char for char in letters if not unicodedata.category(char).startswith("M"))
    words = re.findall(r"\d+|[^\W\d_]+", letters)
    return [f"<{int(word)}>" if word.isdecimal() else word for word in words]


def with_serials_joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        joined.append(joined.pop() + word if joined and SERIAL.fullmatch(word) else word)
    return joined


def left_over(word: str, parts: list[str]) -> list[str] | None:
    """Return the parts that remain if `word` is some of them run together, and else None."""
    if not word:
        return parts
    for at, part in enumerate(parts):
        if word.startswith(part):
            rest = left_over(word.removeprefix(part), parts[:at] + parts[at + 1 :])
            if rest is not None:
                return rest
    return None


class Names:
    """Names to look for among words. The stem that most of them start with need not be there."""

    def __init__(self, names: dict[str, str]) -> None:
        self.words = {key: words_of(name) for key, name in names.items() if words_of(name)}
        parts = {key: with_serials_joined(words) for key, words in self.words.items()}
        starts = Counter(tuple(each[:n]) for each in parts.values() for n in range(1, len(each)))
        stems = [start for start, count in starts.items() if count > max(1, len(parts) / 2)]
        stem = list(max(stems, default=()))  # each stem starts the longest
        self.parts = {}  # for each, the stem and its own parts
        for key, each in parts.items():
            has_stem = each[: len(stem)] == stem and len("".join(each[len(stem) :])) > 1
            self.parts[key] = (stem, each[len(stem) :]) if has_stem else ([], each)

    def found_in(self, words: list[str]) -> list[str]:
        """Return the names that are among `words`, less those that another of them holds."""
        text = "".join(words)
        pieces = words + [first + second for first, second in pairwise(words)]
        pieces.sort(key=len, reverse=True)
        found = []
        for key, (stem, own) in self.parts.items():
            if all(map(text.__contains__, own)):
                missing = own + stem
                for piece in pieces:
                    rest = left_over(piece, missing)
                    missing = missing if rest is None else rest
                if Counter(missing) <= Counter(stem):
                    found.append(key)
        counts = {key: Counter(self.words[key]) for key in found}
        return [key for key in found if not any(counts[key] < other for other in counts.values())]


def read_names(path: str) -> list[str]:
    """Return the name on each line of a file. Refuse two that no path could tell apart."""
    try:
        text = tidy(decode(read_file(path).data))
    except MazeError as error:
        raise MazeError(f"{path}: {error}") from None
    lines = [line for line in lines_between(text, 0, len(text)) if words_of(line.text)]
    alike: dict[str, list[Line]] = {}
    for line in lines:
        if "\ufffd" in line.text:
            raise MazeError(f"line {line.number} of {path} is not saved as UTF-8")
        letters = "".join(words_of(line.text))
        for other in (anagrams := alike.setdefault("".join(sorted(letters)), [])):
            if left_over(letters, words_of(other.text)) == []:
                clash = f"lines {other.number} and {line.number} of {path} give the same name"
                raise MazeError(f"{clash}, {line.text.strip()}: add something to tell them apart")
        anagrams.append(line)
    if not lines:
        raise MazeError(f"{path} holds no name")
    return [" ".join(line.text.split()).strip('",; ') for line in lines]


def file_name_for(name: str) -> str:
    """Return a name as part of a file's name: its letters and digits, and never a path."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in name)
    return "-".join("".join(kept).split())
