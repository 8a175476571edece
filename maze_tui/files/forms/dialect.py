"""Learning from a file's own lines how its grid is written: the separator, and the symbols."""

import re
from collections import Counter
from dataclasses import dataclass

from ..text import GLANCE
from .drawing import LINE_PARTS, LINES_ALIKE, is_drawn, other_posts
from .rulers import is_table_rule
from .sheet import usual_width
from .splitting import COMPACT, SEPARATORS, Splitter

LONGEST_CELL = 30  # characters, as in a float from NumPy
MOSTLY = 2 / 3  # of a row is wall and floor, even with a marker in a row of three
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


@dataclass
class Dialect:
    splitter: Splitter
    vocabulary: set[str]  # the commonest symbols, which are the wall and the floor
    width: int  # of most rows, up to GLANCE
    rows: int  # the lines that it explains
    weight: int  # their visible characters
    is_drawn: bool  # in lines, as thin walls are

    @property
    def is_compact(self) -> bool:
        return self.splitter.separator == COMPACT


def learn(lines: list[str]) -> Dialect | None:
    """Return the dialect in which the most of `lines` are rows, if any are."""
    lines = [line[: GLANCE * LONGEST_CELL] for line in lines if not is_table_rule(line)]
    # Sizes and lists of cells have no vote, unless the grid itself is that narrow.
    wide = [line for line in lines if not NO_VOTE.fullmatch(line[:GLANCE])]
    return best_dialect(wide) or best_dialect(lines)


def best_dialect(lines: list[str]) -> Dialect | None:
    """Return the first separator that explains the grid, or else every character as a cell."""
    compact = dialect_with(COMPACT, lines)
    if compact and compact.is_drawn:
        return compact
    for separator in SEPARATORS:
        dialect = dialect_with(separator, lines)
        if dialect and (not compact or outweighs(dialect, compact)):
            return dialect
    return compact


def outweighs(separated: Dialect, compact: Dialect) -> bool:
    """Rows of many different numbers are mostly separators, but those are no wall or floor."""
    separator = separated.splitter.separator
    is_numbers = {separator} <= compact.vocabulary <= set(f"0123456789.- {separator}")
    return separated.weight >= RIVAL * compact.weight or (is_numbers and separated.rows > 1)


def dialect_with(separator: str, lines: list[str]) -> Dialect | None:
    splitter = Splitter(separator)
    rows = grid_like(splitter, lines)
    vocabulary = commonest_symbols([cells for _, cells in rows])
    drawn = separator == COMPACT and is_drawn([cells for _, cells in rows])
    if drawn or (separator == COMPACT and "|" in vocabulary):
        vocabulary |= {*LINE_PARTS, *other_posts([cells for _, cells in rows])}
    visible = vocabulary - {" "}
    rows = [(line, cells) for line, cells in rows if not visible.isdisjoint(cells)]
    symbols = {splitter.names.get(char, char) for char in visible}
    if not rows or any(map(HOLDS_A_SEPARATOR.search, symbols)):
        return None
    if separator == "|" and bars_are_walls(splitter):
        return None
    width = usual_width([cells for _, cells in rows])
    if separator == " ":
        if spaces_are_floor(symbols, splitter):
            return None
        rows = [(line, cells) for line, cells in rows if len(cells) == width]

    vocabulary |= {PARTNERS[char] for char in visible if char in PARTNERS}
    weight = sum(len(line) - line.count(" ") for line, _ in rows)
    return Dialect(splitter, vocabulary, width, len(rows), weight, drawn)


def grid_like(splitter: Splitter, lines: list[str]) -> list[tuple[str, str]]:
    """Return the lines that are mostly two symbols, whichever those are, with their cells."""
    rows = []
    for line in lines:
        if splitter.separator not in line.replace("\t", " \t"):
            continue
        cells = splitter.split(line).strip()[:GLANCE]
        two_commonest = Counter(cells.translate(LINES_ALIKE)).most_common(2)
        if cells and sum(count for _, count in two_commonest) >= MOSTLY * len(cells):
            rows.append((line, cells))
    return rows


def commonest_symbols(rows: list[str]) -> set[str]:
    """Return the symbols that recur in many of `rows`."""
    mixed_rows = [row for row in rows if len(set(row)) > 1]
    mixed = set("".join(mixed_rows))
    votes: Counter[str] = Counter()
    for row in rows:
        is_banner = (
            len(mixed_rows) > 1 and row[0] not in mixed and PARTNERS.get(row[0]) not in mixed
        )
        if not is_banner:
            counts = Counter(row).items()
            votes.update(char for char, count in counts if count > 1 or char in CUSTOMARY)
    most = max(votes.values(), default=0)
    return {char for char, count in votes.items() if count >= COMMON * most} - set(QUOTES)


def bars_are_walls(splitter: Splitter) -> bool:
    """Return whether stretches of floor stand between the bars, as in `|...|.....|`."""
    stretches = [name for name in splitter.names.values() if not any(map(str.isalnum, name))]
    return len(set(map(len, stretches))) > 1


def spaces_are_floor(symbols: set[str], splitter: Splitter) -> bool:
    """Return whether only wall stands between the spaces: one symbol, or runs of symbols."""
    longer = [symbol for symbol in symbols if len(symbol) > 1]
    are_runs = any(set(symbol) <= symbols or not any(map(str.isalnum, symbol)) for symbol in longer)
    is_open_field = symbols == {"0"} and not any(
        set(name) == {"0"} for name in splitter.names.values()
    )
    return are_runs or (len(symbols) == 1 and not is_open_field)
