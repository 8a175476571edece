"""Working out from a sample of lines how a grid is written, and so which lines are its rows."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .symbols import ART_WALLS, MARKER_PAIRS, PADDING, Splitter, canonical

GLANCE = 300  # characters of a line that are enough to tell what it is
TOKEN = re.compile(r"[+-]?\d+,\d+(?=\s*;)|[^\s,;|\"'\[\]{}()]+")
SEPARATORS = {";": ";", "\t": r"[^,\s]\t+[^,\s]", ",": ",", "|": r"\|", " ": " "}  # by priority
FEW_NUMBERS = re.compile(r"[\s,;\"]*(\d{1,8})(?:[\s,;\"]+(\d{1,8}))?[\s,;\"]*")
MARKER_SETS = [set(pair) for pair in [*MARKER_PAIRS, "P"]]
MARKERS = set.union(*MARKER_SETS)


def tokens(line: str) -> Counter[str]:
    """Return the words, numbers and runs of symbols at the start of a line, with their counts."""
    line = line.strip()
    spellings = TOKEN.findall(line[:GLANCE])
    if len(line) > GLANCE and len(spellings) > 1:
        spellings.pop()  # it may be cut short
    counts: Counter[str] = Counter()
    for spelling, count in Counter(spellings).items():
        counts[canonical(spelling)] += count
    return counts


def tally(words: Counter[str], vocabulary: Collection[str]) -> tuple[int, int, bool]:
    """Return how many symbols are in `vocabulary`, how many are not, and if those are markers."""
    known, others = 0, []
    for word, count in words.items():
        if word in vocabulary:
            known += count
        else:
            rest = word
            for symbol in vocabulary:
                rest = rest.replace(symbol, "")
            known += (len(word) - len(rest)) * count
            others.append(rest * count)
    unknown = "".join(others).upper()
    return known, len(unknown), bool(words) and any(set(unknown) <= pair for pair in MARKER_SETS)


class Dialect(NamedTuple):
    vocabulary: frozenset[str]  # the symbols for wall and floor, and those that the user named
    digits: bool  # or else art
    separator: str
    width: int
    support: int  # how many lines of the sample are rows

    def width_of(self, line: str) -> int:
        spaced = self.digits and not self.separator and " " in line.strip()
        return count_cells(line, " " if spaced else self.separator, self.digits)

    def is_row(self, line: str) -> bool:
        """Return whether a line belongs to the grid, even if it is damaged."""
        known, unknown, only_markers = tally(words := tokens(line), self.vocabulary)
        if known > unknown:
            return True
        if not self.digits:
            return only_markers and not FEW_NUMBERS.fullmatch(line)
        markers = sum(count for word, count in words.items() if word.upper() in MARKERS)
        nearly = known > 0 and known + 2 * markers >= unknown and not is_column_numbers(line)
        return (only_markers or nearly) and self.width_of(line) == self.width

    def is_header(self, line: str) -> bool:
        """Return whether a line is one or two numbers, and not as wide as the grid."""
        as_wide = self.digits and FEW_NUMBERS.fullmatch(line) and self.width_of(line) == self.width
        return bool(FEW_NUMBERS.fullmatch(line)) and not as_wide


def is_column_numbers(line: str) -> bool:
    """Return whether a line counts up, as the heading that a spreadsheet or pandas writes does."""
    words = TOKEN.findall(line[:GLANCE])[:20]
    return any(words == [str(first + at) for at in range(len(words))] for first in (0, 1))


def count_cells(line: str, separator: str, digits: bool) -> int:
    return len(Splitter(line, separator, digits).split(line))


def guess_dialect(lines: list[str], named: Collection[str]) -> Dialect | None:
    """Return the dialect in which the most of `lines` are rows, if any are."""
    worded = [(line, tokens(line)) for line in lines]

    def rows_in(vocabulary: frozenset[str]) -> tuple[int, int, list[str]]:
        rows, hits = [], 0
        for line, words in worded:
            known, unknown, only_markers = tally(words, vocabulary)
            if known > unknown or only_markers:
                rows.append(line)
                hits += known
        return len(rows), hits, rows

    seen = "".join(word for _, words in worded for word in words)
    walls = [wall for wall in ART_WALLS if wall in seen]
    families = [{wall, "."} for wall in walls] + [{"."}, {"0", "1"}]
    scored = [(rows_in(known := frozenset({*family, *named})), known) for family in families]
    (support, _, rows), vocabulary = max(scored, key=lambda score: score[0][:2])

    # A wall that we do not know, such as X or 255, shows itself by being the commonest symbol.
    words: Counter[str] = Counter()
    for _, counts in worded:
        words.update(counts)
    for counts in Counter(seen), words:
        common = [symbol for symbol, _ in counts.most_common(2) if symbol not in ("0", ".")][:1]
        if common and common[0] not in vocabulary and len(rows) < len(lines):
            guess = vocabulary | set(common)
            if (better := rows_in(guess))[0] > max(1, support * 1.2):
                (support, _, rows), vocabulary = better, guess
    if not rows:
        return None

    symbols = "".join(word for row in rows[:20] for word in tokens(row))
    digits = bool(re.search("[01]", symbols)) and "0" in vocabulary
    digits |= symbols.isdigit()
    votes: Counter[tuple[str, int]] = Counter()
    for row in rows[:: len(rows) // 16 + 1]:
        separator = separator_of(row, digits, named)
        width = count_cells(row, separator, digits)
        votes[separator, width] += width  # so that a few header lines lose to as few rows
    (separator, width), _ = votes.most_common(1)[0]
    return Dialect(vocabulary, digits, separator, width, support)


def separator_of(row: str, digits: bool, named: Collection[str]) -> str:
    start = row.strip(PADDING)[:GLANCE]
    inner = start.strip(",;" + PADDING) if digits else start
    for text in inner, start:  # a row of one cell may still end in its separator
        for separator, pattern in SEPARATORS.items():
            allowed = separator not in named and (digits or separator in ",;\t")
            if allowed and re.search(pattern, text):
                return " " if digits and separator == "\t" else separator
    return ""
