"""Students' names as words, so that two spellings of one name can be compared."""

import re
import unicodedata

PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001
# Those of Latin, Greek and Cyrillic letters. Any other mark, such as a vowel sign, is spelling.
ACCENTS = re.compile("[\u0300-\u036f]")


def pieces_of(text: str) -> list[str]:
    """Return the runs of letters, marks and digits, as they are spelled."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    return "".join(kept).split()


def file_name_for(name: str) -> str:
    """Return a name as part of a file's name: its letters and digits, and never a path."""
    return "-".join(pieces_of(name))


def words_of(text: str) -> list[str]:
    """Return the words, without case or accents. A number is a word such as `<4>`, for 004."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(PLAIN_LETTERS)
    spaced = " ".join(pieces_of(ACCENTS.sub("", letters)))
    words = re.findall(r"\d+|[^\d ]+", spaced)
    return [f"<{int(word)}>" if word.isdecimal() else word for word in words]


def identity_of(name: str) -> str:
    """Return what `Ada Lovelace` and `LOVELACE, Ada` have in common.

    A student's maze is made from it, so to change it is to change every set.
    """
    return " ".join(sorted(words_of(name)))


def letters_of(text: str) -> str:
    """Return a name's letters, sorted, so that no order or spacing of its words matters."""
    return "".join(sorted("".join(words_of(text))))


def left_over(word: str, parts: list[str]) -> list[str] | None:
    """Return the parts that remain if `word` is some of them run together, and else None."""
    if not word:
        return parts
    for part in dict.fromkeys(parts):
        if word.startswith(part):
            others = parts.copy()
            others.remove(part)
            rest = left_over(word.removeprefix(part), others)
            if rest is not None:
                return rest
    return None
