"""From a line to its cells, one character each."""

import csv
import json
import re
from contextlib import suppress
from itertools import islice

from ...errors import MazeError
from ...maze import check_size

COMPACT = ""  # the separator of a row in which every character is a cell
SEPARATORS = [";", ",", "|", " ", "\t"]  # ";" leads, as it comes with decimal commas

NUMBER = re.compile(r"[+-]?(?:0|[1-9]\d{0,8})(?:[.,]\d*)?(?:[eE][+-]?\d\d?)?")
SYNONYMS = {"true": "1", "false": "0", "": " ", "null": " ", "none": " ", "nan": " "}
PADDING = str.maketrans("", "", " \t\n\"'")
PRIVATE_USE = range(0xE000, 0xF900)  # characters that Unicode leaves to programs


def canonical(spelling: str) -> str:
    """Return the symbol that a cell spells: `1` for `1.0`, `"1"` or `true`; a space if empty."""
    symbol = spelling.strip()
    if len(symbol) > 1 and symbol[0] == symbol[-1] and symbol[0] in "\"'":
        symbol = symbol[1:-1].strip()
    symbol = unescaped(symbol)
    if NUMBER.fullmatch(symbol) and (value := float(symbol.replace(",", "."))).is_integer():
        return str(int(value))
    return SYNONYMS.get(symbol.lower(), symbol)


def unescaped(text: str) -> str:
    """Return `text` with escapes such as `\\u2588` as their characters."""
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(f'"{text}"'))
    return text


class Alphabet(dict[str, str]):
    """The character for each spelling of a cell. A longer symbol gets a stand-in."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # the symbol for each stand-in

    def __missing__(self, spelling: str) -> str:
        symbol = canonical(spelling)
        if len(symbol) > 1 and symbol not in self:
            if len(self.names) == len(PRIVATE_USE):
                raise MazeError("this does not look like a maze: it has too many different symbols")
            self[symbol] = chr(PRIVATE_USE[len(self.names)])
            self.names[self[symbol]] = symbol
        self[spelling] = self.get(symbol, symbol)
        return self[spelling]


class Splitter:
    def __init__(self, separator: str) -> None:
        self.separator = separator
        self.alphabet = Alphabet()
        self.names = self.alphabet.names

    def split(self, line: str) -> str:
        """Return the cells of `line`, with a space for an empty one."""
        if self.separator == COMPACT:
            return line.expandtabs() if "\t" in line else line
        line = self.inside(line)
        if cells := self.single_symbols(line):
            return cells
        return "".join(map(self.alphabet.__getitem__, self.fields(line)))

    def inside(self, line: str) -> str:
        """Return `line` without what only closes it: a table's outer bars, a last `;` or `,`."""
        if self.separator == "|":
            return line.strip().removeprefix("|").removesuffix("|")
        if self.separator == " ":
            return line.strip().rstrip(",;")
        return line.rstrip(" ").removesuffix(";") if self.separator == "," else line

    def single_symbols(self, line: str) -> str:
        """The quick path: return the cells if each is one character, and else nothing."""
        if self.separator == " ":
            line = line.replace("\t", " ")
        bare = line if self.separator.isspace() else line.translate(PADDING)
        cells, between = bare[::2], bare[1::2]
        is_regular = between == self.separator * len(between) and self.separator not in cells
        # With fewer quotes than two a cell, some may hold a separator: "1,0".
        has_few_quotes = '"' in line and len(line) - len(bare) < 2 * len(cells)
        return cells if is_regular and not has_few_quotes else ""

    def fields(self, line: str) -> list[str]:
        if self.separator == " ":
            return line.split()
        check_size(line.count(self.separator))
        if '"' in line:
            with suppress(csv.Error):
                unbroken = line.replace("\n", " ")
                return next(csv.reader([unbroken], delimiter=self.separator, skipinitialspace=True))
        return line.split(self.separator)

    def column(self, line: str, col: int) -> int:
        """Return where in `line` its cell number `col` starts."""
        if self.separator == COMPACT:
            return col
        separator = re.escape(self.separator)
        field = rf'(?:^\s*\|?|{separator})[ \n]*(?P<cell>"[^"]*"|[^{separator}]*)'
        pattern = r"(?P<cell>\S+)" if self.separator == " " else field
        found = next(islice(re.finditer(pattern, line), col, None), None)
        return found.start("cell") if found else len(line.rstrip())
