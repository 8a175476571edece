"""How a file's lines spell their cells, as learnt from the lines themselves."""

import csv
import json
import re
from collections import Counter
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from ...errors import MazeError
from ...maze import check_size
from ..sheet import usual_width
from ..text import GLANCE, LINE_PARTS, LINES_ALIKE, blanked, sample_lines
from .art import space_is_floor
from .kinds import is_mostly
from .thin_walls import is_drawn, other_posts

COMPACT = ""  # the separator of a row in which every character is a cell
SEPARATORS = [";", ",", "|", " ", "\t"]  # ";" leads, as it comes with decimal commas

NUMBER = re.compile(r"[+-]?(?:0|[1-9]\d{0,8})(?:[.,]\d*)?(?:[eE][+-]?\d\d?)?")
SYNONYMS = {"true": "1", "false": "0", "": " ", "null": " ", "none": " ", "nan": " "}
PADDING = str.maketrans("", "", " \t\n\"'")
PRIVATE_USE = range(0xE000, 0xF900)  # characters that Unicode leaves to programs

# What tables put around their cells: a heading row, an index column and rules.
INDEX = re.compile(
    r'^(?: *\|)? *"?(?:[^\W\d]{1,4} ?)?(?P<number>\d{1,8})(?:\.0)?"?(?: *[,;:=\t]| *(?=\|)| )',
    re.MULTILINE,
)
TABLE_RULE = re.compile(r"\s*[|+]?(?: ?:?[-=]{2,}:? ?[|+])+(?: ?:?[-=]{2,}:?)?\s*")
SURE_COUNT = 4  # a shorter count could be cells: 1 2 3 is a wall, an entrance and an exit
HEADING_GLANCE = 200  # characters
QUICKLY_SEARCHED = 10_000  # characters; a longer text must show an index in a sample of lines

LONGEST_CELL = 30  # characters, as in a float from NumPy
COMMON = 1 / 4  # of the leading symbol's rows hold any other common symbol
RIVAL = 0.6  # of the grid that a separator must explain; the rest may be damage
PARTNERS = {"0": "1", "1": "0", "#": "."}  # beside the one, the other is no stranger, however rare

CUSTOMARY = "01#.█%"  # these count even where a row has only one
QUOTES = "`\"'"  # these never count

NO_VOTE = re.compile(
    r'[\s,;"]*|```.*'  # an empty row of a spreadsheet; a code fence
    r'|(?:[^\W\d]+[ :=]+)?[\s,;"(]*(?:\d{1,2}|\d{1,4}[ ,;x]{1,2}\d{1,4})[\s,;")]*'  # a size; a cell
)
HOLDS_A_SEPARATOR = re.compile(r".[\s,;|]|[,;|].")

# What shows that lines are a table of numbers.
FIELD = re.compile(r"[^\s,;|]+")
DECIMAL = re.compile(r"-?\d+(?:\.\d+)?")
FIRST_FIELDS = 20  # of a line are enough to tell
ART_DIGITS = 3  # a wall and two ends, which a floor of spaces also sets apart


class Alphabet(dict[object, str]):
    """The character for each spelling or value of a cell. A longer symbol gets a stand-in."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # the symbol for each stand-in

    def __missing__(self, spelling: object) -> str:
        symbol = canonical(str(spelling))
        if len(symbol) > 1 and symbol not in self:
            if len(self.names) == len(PRIVATE_USE):
                raise MazeError("this does not look like a maze: it has too many different symbols")
            self[symbol] = chr(PRIVATE_USE[len(self.names)])
            self.names[self[symbol]] = symbol
        self[spelling] = self.get(symbol, symbol)
        return self[spelling]


class Splitter:
    """Turns a line into a row of one character a cell, by one separator."""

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
        ends_in_a_blank = bare.endswith(self.separator) and line.endswith(("' '", '" "'))
        return cells if is_regular and not has_few_quotes and not ends_in_a_blank else ""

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


class Dialect(NamedTuple):
    """One way to split a file's lines into cells, and how well it explains them."""

    splitter: Splitter
    vocabulary: set[str]  # the commonest symbols, which are the wall and the floor
    width: int  # of most rows, up to GLANCE
    rows: int  # the lines that it explains
    weight: int  # their visible characters
    is_drawn: bool  # in lines, as thin walls are
    is_compact: bool  # whether the cells touch
    space_is_floor: bool


def learn(lines: list[str]) -> Dialect | None:
    """Return the dialect in which the most of `lines` are rows, if any are."""
    lines = [line[: GLANCE * LONGEST_CELL] for line in lines if not TABLE_RULE.fullmatch(line)]
    # Sizes and lists of cells have no vote, unless the grid itself is that narrow.
    wide = [line for line in lines if not NO_VOTE.fullmatch(line[:GLANCE])]
    return best_dialect(wide) or best_dialect(lines)


def best_dialect(lines: list[str]) -> Dialect | None:
    """Return the first separator that explains the grid, or else every character as a cell."""
    compact = dialect_with(COMPACT, without_table_of_numbers(lines))
    if compact and compact.is_drawn:
        return compact
    for separator in SEPARATORS:
        dialect = dialect_with(separator, lines)
        if dialect and (not compact or outweighs(dialect, compact)):
            return dialect
    return compact


def without_table_of_numbers(lines: list[str]) -> list[str]:
    """Drop the lines such as `6,14,12` and `10,5,3`, if most lines hold equally many numbers.

    Their digits and separators are then no cells, however common those are.
    """
    rows = {line: numbers for line in lines if (numbers := first_numbers(line))}
    digits = set("".join(chain(*rows.values()))) - set("-.")
    widths = Counter(len(rows[line]) for line in lines if line in rows)
    is_a_table = len(digits) > ART_DIGITS and 2 * max(widths.values()) > len(lines)
    return [line for line in lines if line not in rows] if is_a_table else lines


def first_numbers(line: str) -> list[str]:
    """Return the first few fields of a line, if there are three or more and all are numbers."""
    fields = [found[0] for found in islice(FIELD.finditer(line), FIRST_FIELDS)]
    return fields if len(fields) > 2 and all(map(DECIMAL.fullmatch, fields)) else []


def outweighs(separated: Dialect, compact: Dialect) -> bool:
    """Rows of many different numbers are mostly separators, but those are no wall or floor."""
    separator = separated.splitter.separator
    is_numbers = {separator} <= compact.vocabulary <= set(f"0123456789.- {separator}")
    return separated.weight >= RIVAL * compact.weight or (is_numbers and separated.rows > 1)


def dialect_with(separator: str, lines: list[str]) -> Dialect | None:
    """Return what `lines` are like when split by `separator`, or None if they are no rows."""
    splitter = Splitter(separator)
    is_compact = separator == COMPACT
    found = grid_like(splitter, lines)
    rows = [cells for _, cells in found]
    visible = commonest_symbols(rows) - {" "}
    drawn = is_compact and is_drawn(rows)
    if drawn or (is_compact and "|" in visible):
        visible |= {*LINE_PARTS, *other_posts(rows)}
    found = [(line, cells) for line, cells in found if not visible.isdisjoint(cells)]
    symbols = {splitter.names.get(char, char) for char in visible}
    if not found or any(map(HOLDS_A_SEPARATOR.search, symbols)):
        return None
    width = usual_width([cells for _, cells in found])
    if separator == " ":
        if are_runs_of_wall(symbols, set(" ".join(lines).split())):
            return None
        found = [(line, cells) for line, cells in found if len(cells) == width]

    vocabulary = visible | {PARTNERS[char] for char in visible if char in PARTNERS}
    if is_blank := drawn or space_is_floor([cells for _, cells in found]):
        vocabulary.add(" ")
    weight = sum(len(line) - line.count(" ") for line, _ in found)
    return Dialect(splitter, vocabulary, width, len(found), weight, drawn, is_compact, is_blank)


def grid_like(splitter: Splitter, lines: list[str]) -> list[tuple[str, str]]:
    """Return the lines that are mostly two symbols, whichever those are, with their cells."""
    rows = []
    for line in lines:
        if splitter.separator not in line.replace("\t", " \t"):
            continue
        cells = splitter.split(line).strip()[:GLANCE]
        alike = cells.translate(LINES_ALIKE).replace("5", "0")  # mud is a kind of floor
        if is_mostly(alike, dict(Counter(alike).most_common(2))):
            rows.append((line, cells))
    return rows


def commonest_symbols(rows: list[str]) -> set[str]:
    """Return the symbols that recur in many of `rows`."""
    mixed_rows = [row for row in rows if len(set(row)) > 1]
    mixed = set("".join(mixed_rows))
    votes: Counter[str] = Counter()
    for row in rows:
        is_a_banner = mixed.isdisjoint([row[0], PARTNERS.get(row[0])])
        if len(mixed_rows) < 2 or not is_a_banner:
            counts = Counter(row).items()
            votes.update(char for char, count in counts if count > 1 or char in CUSTOMARY)
    most = max(votes.values(), default=0)
    return {char for char, count in votes.items() if count >= COMMON * most} - set(QUOTES)


def are_runs_of_wall(symbols: set[str], spellings: set[str]) -> bool:
    """Return whether only wall stands between the spaces: one symbol, or runs of symbols."""
    longer = [symbol for symbol in symbols if len(symbol) > 1]
    are_runs = any(set(symbol) <= symbols or not any(map(str.isalnum, symbol)) for symbol in longer)
    has_runs_of_0 = any(re.fullmatch("00+", spelling) for spelling in spellings)
    is_digits = "0" in map(canonical, spellings) and not has_runs_of_0
    return are_runs or (len(symbols) == 1 and not (is_digits and symbols <= set("01")))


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


def heading_length(line: str) -> int:
    """Return how many columns `line` numbers, as in `0,1,2`, `V1 V2 V3` or `0123`; or else 0."""
    numbers = re.findall(r"(\d+)(?:\.0\b)?", line[:HEADING_GLANCE])
    if len(numbers) == 1:  # the digits touch, so each numbers a column
        numbers = list(numbers[0][:9])
    elif len(line) > HEADING_GLANCE:
        numbers = numbers[:-1]  # the last may be cut short
    values = [int(number) for number in numbers]
    counts_from_0 = values == list(range(len(values)))
    counts_from_1 = values == list(range(1, len(values) + 1))
    return len(values) if counts_from_0 or counts_from_1 else 0


def is_heading(line: str) -> bool:
    return heading_length(line) >= SURE_COUNT


def without_index(text: str) -> str:
    """Return `text` with blanks for each column of row numbers, and for the heading above it."""
    if len(text) > QUICKLY_SEARCHED:
        firsts = {found["number"] for line in sample_lines(text) if (found := INDEX.match(line))}
        if len(firsts) <= SURE_COUNT:
            return text
    pieces: list[str] = []
    done = 0
    for column in counting_columns(text):
        top = text.rfind("\n", 0, max(0, column[0].start() - 1)) + 1
        heading = text[top : column[0].start()]
        has_corner = bool(re.match(r'""|[,;\t]| {2}', heading)) and heading_length(heading) > 1
        if len(column) < (2 if has_corner else SURE_COUNT):
            continue
        spans = [found.span() for found in column]
        if has_corner:
            spans.insert(0, (top, column[0].start()))
        for start, stop in spans:
            pieces += text[done:start], blanked(text[start:stop])
            done = stop
    return "".join([*pieces, text[done:]])


def counting_columns(text: str) -> list[list[re.Match[str]]]:
    """Return the runs of lines whose first numbers count up from 0 or 1."""
    columns: list[list[re.Match[str]]] = []
    for found in INDEX.finditer(text):
        number = int(found["number"])
        if columns and number == int(columns[-1][-1]["number"]) + 1:
            columns[-1].append(found)
        elif number <= 1:
            columns.append([found])
    return columns
