"""The tables of what symbols mean, and the splitting of a line into its symbols."""

import re
from itertools import islice

from ..errors import MazeError, Place
from ..maze import MAX_CELLS, TOO_LARGE
from .text import split_blocks

ROLES = ("wall", "open", "entrance", "exit")
DIGIT_ROLES = {"0": "open", "1": "wall"}
ART_WALLS = "#%█@*"  # the first of these that a grid holds is its wall
MARKER_PAIRS = ["34", "23", "SE", "SG", "SF", "ST", "AB"]  # entrance, then exit
LONE_MARKERS = {"3": "entrance", "4": "exit", "S": "entrance", "E": "exit", "P": "entrance"}

QUOTES = "\"'"
PADDING = " \t"
NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*(?:[eE][+-]?\d\d?)?|[eE][+-]\d\d)")
IN_QUOTES = re.compile(r"""^\s*(["'])(.*)\1\s*$""")
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
SPARE_CHARACTERS = [chr(code) for code in range(1, 28) if not chr(code).isspace()]


def canonical(symbol: str) -> str:
    """Return a whole number such as `1.0` or `1.000e+00` as `1`, and anything else unchanged."""
    if len(symbol) > 1 and NUMBER.fullmatch(symbol):
        value = float(symbol.replace(",", "."))
        if value.is_integer():
            return str(int(value))
    return symbol


class Splitter(dict[str, str]):
    """Turns a line into one ASCII character a cell, on which whole-string operations are quick.

    An empty cell becomes a space. A symbol that is not one ASCII character gets a stand-in, which
    `names` can turn back. As a dict, this remembers the character for each spelling of a cell.
    """

    def __init__(self, text: str, separator: str, digits: bool) -> None:
        self.text, self.separator, self.digits = text, separator, digits
        self.names: dict[str, str] = {}
        self.spare = (char for char in SPARE_CHARACTERS if char not in text)
        if separator == " ":
            self[""] = ""  # a run of spaces is one separator

    def __missing__(self, spelling: str) -> str:
        symbol = canonical(spelling.strip(PADDING).strip(QUOTES).strip(PADDING)) or " "
        if symbol != spelling:
            char = self[symbol]
        elif len(symbol) == 1 and symbol.isascii():
            char = symbol
        elif char := next(self.spare, ""):
            self.names[char] = symbol
        else:
            place = Place.at(self.text, max(0, self.text.find(symbol)))
            raise MazeError("this does not look like a maze: it has too many symbols", place)
        self[spelling] = char
        return char

    def split(self, line: str) -> str:
        if self.separator:
            cells = self.split_separated(line)
        else:
            cells = line.strip(PADDING) if self.digits else line
            if "\t" in cells:
                cells = cells.rstrip()
            if '"' in cells or "'" in cells:
                cells = IN_QUOTES.sub(r"\2", cells)
        while not cells.isascii() and (found := NOT_ASCII.search(cells)):
            cells = cells.replace(found[0], self[found[0]])
        return cells.rstrip(" ") if self.digits else cells

    def split_separated(self, line: str) -> str:
        separator = self.separator
        line = line.rstrip(separator + PADDING + ",;" * self.digits)
        if separator == " ":
            line = line.replace("\t", " ").lstrip()
        if len(line) > MAX_CELLS and line.count(separator) - 2 * line.count("  ") > MAX_CELLS:
            raise MazeError(TOO_LARGE)
        if cells := self.every_other(line):
            return cells
        bare = line.replace('"', "").replace("'", "").lstrip(" ")
        if cells := self.every_other(bare.replace(separator + " ", separator)):
            return cells
        blocks = split_blocks(line, separator, 0, len(line)) if line else ()
        return "".join("".join(map(self.__getitem__, block)) for block in blocks)

    def every_other(self, line: str) -> str:
        """Return the cells of a line in which single characters and separators alternate."""
        cells = line[::2]
        tidy = line[1::2] == self.separator * (len(cells) - 1) and self.separator not in cells
        return cells if tidy and '"' not in cells and "'" not in cells else ""

    def column(self, line: str, col: int) -> int:
        """Return where in `line` its cell number `col` starts."""
        if not self.separator:
            return min(len(line), col + (len(line) - len(line.lstrip(PADDING))) * self.digits)
        if self.separator == " ":
            found = next(islice(re.finditer(r"\S+", line), col, None), None)
            return found.start() if found else len(line.rstrip())
        cells = line.split(self.separator, col)
        return len(line.rstrip()) if len(cells) <= col else len(line) - len(cells[col].lstrip(" "))
