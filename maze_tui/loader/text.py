"""A file's text, and ways to go through it that stay quick and small however large it is."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..errors import MazeError, Place

Role = Literal["wall", "open", "mud", "entrance", "exit"]

TOP_REACH = 2000  # characters in which a form shows its signs, which leaves room for a title
GLANCE = 100  # rows, or cells of a row, that are enough to tell what they are
SAMPLE_SIZE = 100  # lines: enough to outvote any title, and few enough to be instant
CHUNK_SIZE = 1 << 20  # characters that are split into lines at once

LINE_ENDS = "\r\f\x85\u2028\u2029"
INVISIBLE = "\ufeff\u200b\ufe0e\ufe0f\x1a"  # byte-order marks, emoji styles, the end mark of DOS
COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # as in a terminal's saved output
VISIBLE = re.compile(r"\S")

BOX_PARTS = "".join(map(chr, range(0x2500, 0x2580)))
LINE_PARTS = "+-|_" + BOX_PARTS  # of which thin walls are drawn
LINES_ALIKE = str.maketrans(dict.fromkeys(LINE_PARTS, "-"))

# The words that people use for the parts of a maze. Courses run in many languages.
ROLE_WORDS: dict[Role, str] = {
    "wall": "wall obstacle blocked block barrier closed pared parede muro mur wand 墙",
    "open": "path open floor free empty passage road space corridor walkable "
    "camino caminho libre livre chemin weg 通路",
    "entrance": "start entrance entry begin source src origin initial player robot "
    "entrada inicio início origem origen entrée entree départ depart eingang 入口 起点",
    "exit": "exit end goal finish target destination dest "
    "saida saída salida meta destino fim sortie arrivée arrivee ziel ausgang 出口 终点",
    "mud": "mud",
}
ROLES_BY_WORD = {word: role for role, words in ROLE_WORDS.items() for word in words.split()}
# The same, as patterns.
ENTRANCE_WORD = ROLE_WORDS["entrance"].replace(" ", "|")
EXIT_WORD = ROLE_WORDS["exit"].replace(" ", "|")


class Line(NamedTuple):
    """A line of a file, with its number."""

    number: int  # from 1
    text: str

    def place(self, column: int | None = None) -> Place:
        """Return the place of a column, counted from 0, or else of the first thing on the line."""
        if column is None:
            column = indent_of(self.text)
        return Place.at(self.text, min(column, len(self.text)))._replace(line=self.number)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def tidy(text: str) -> str:
    """Return `text` with plain line ends, and with full-width characters as plain ones."""
    if "\0" in text:
        raise MazeError("this does not look like a maze: it is neither text nor a picture")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for ending in LINE_ENDS:
        text = text.replace(ending, "\n")
    for character in INVISIBLE:
        if character in text:  # far quicker than a replace that finds nothing
            text = text.replace(character, "")
    if "\x1b" in text:
        text = COLOUR.sub("", text)
    if not VISIBLE.search(text):
        raise MazeError("the file is empty")
    return unicodedata.normalize("NFKC", text)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def blanked(text: str) -> str:
    """Return spaces in place of `text`, so that what follows it keeps its line and column."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def sample_lines(text: str) -> list[str]:
    """Return lines from evenly spread places, none of them blank: in a small file, all of them."""
    lines = []
    offset, step = 0, len(text) // SAMPLE_SIZE
    while found := VISIBLE.search(text, offset):
        start = text.rfind("\n", 0, found.start()) + 1
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        lines.append(text[start:end])
        # Two at a time, since the lines of a drawing take turns.
        offset = max(end, offset + 2 * step) if len(lines) % 2 == 0 else end
    return lines


def chunks_of_lines(text: str) -> Iterator[list[str]]:
    """Yield the lines of `text`, some thousands at a time."""
    start = 0
    while (end := text.find("\n", start + CHUNK_SIZE)) >= 0:
        yield text[start:end].split("\n")
        start = end + 1
    yield text[start:].split("\n")


def lines_between(text: str, start: int, stop: int) -> list[Line]:
    """Return the lines between two offsets that are not blank."""
    first = text.count("\n", 0, start) + 1
    lines = enumerate(text[start:stop].split("\n"), first)
    return [Line(number, line) for number, line in lines if line.strip()]


def role_named(word: str) -> Role | None:
    """Return the role that a word such as `Wall` or `exits` stands for."""
    return ROLES_BY_WORD.get(word.removesuffix("s").lower())
