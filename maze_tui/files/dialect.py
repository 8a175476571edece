"""Working out from a sample of lines how a grid is written, and so which lines are its rows."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .symbols import ART_WALLS, MARKER_PAIRS, PADDING, Splitter, canonical

GLANCE = 300  # characters of a line that are enough to tell what it is
TOKEN = re.compile(r"[+-]?\d+,\d+(?=\s*;)|[^\s,;|\"'\[\]{}()]+")
SEPARATORS = {";": ";", "\t": r"[^,\s]\t+[^,\s]", ",": ",", "|": r"\|", " ": " "}  # by priority
FEW_NUMBERS = re.compile(r"[\s,;\"]*+(?!0\d)(\d{1,8})(?:[\s,;\"]++(\d{1,8}))?[\s,;\"]*+")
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
        if known > unknown or self.starts_with_row(line):
            return True
        if not self.digits:
            return only_markers and not FEW_NUMBERS.fullmatch(line)
        markers = sum(count for word, count in words.items() if word.upper() in MARKERS)
        plausible = only_markers or (known > 0 and known + 2 * markers >= unknown)
        return plausible and self.width_of(line) == self.width and not is_column_numbers(line)

    def starts_with_row(self, line: str) -> bool:
        """Return whether a line is a whole row with something after it, such as a comment."""
        start = line.strip()[:GLANCE]
        cells = (TOKEN.findall(start) if self.separator else list(start))[: self.width]
        known, unknown, only_markers = tally(tokens(" ".join(cells)), self.vocabulary)
        enough = max(self.width // 2, 2 if self.digits else 3)
        return len(cells) == self.width and only_markers and known > max(unknown, enough)

    def is_header(self, line: str) -> bool:
        """Return whether a line is one or two numbers, and not as wide as the grid."""
        as_wide = self.digits and FEW_NUMBERS.fullmatch(line) and self.width_of(line) == self.width
        return bool(FEW_NUMBERS.fullmatch(line)) and not as_wide


def is_column_numbers(line: str) -> bool:
    """Return whether a line counts up, as the heading that a spreadsheet or pandas writes does."""
    words = TOKEN.findall(line[:GLANCE])[:20]
    counts = ([str(first + at) for at in range(len(words))] for first in (0, 1))
    return len(words) > 3 and words in counts


def count_cells(line: str, separator: str, digits: bool) -> int:
    return len(Splitter(line, separator, digits).split(line))


def guess_dialect(lines: list[str], named: Collection[str]) -> Dialect | None:
    """Return the dialect in which the most of `lines` are rows, if any are."""
    vocabulary, rows = guess_vocabulary([(line, tokens(line)) for line in lines], named)
    if not rows:
        return None
    symbols = "".join(word for row in rows[:20] for word in tokens(row))
    digits = symbols.isdigit() or ("0" in vocabulary and ("0" in symbols or "1" in symbols))
    votes: Counter[tuple[str, int]] = Counter()
    for row in rows[:: len(rows) // 16 + 1]:
        separator = separator_of(row, digits, named)
        width = count_cells(row, separator, digits)
        votes[separator, width] += width  # so that a few header lines lose to as few rows
    (separator, width), _ = votes.most_common(1)[0]
    return Dialect(vocabulary, digits, separator, width, len(rows))


def guess_vocabulary(
    lines: list[tuple[str, Counter[str]]], named: Collection[str]
) -> tuple[frozenset[str], list[str]]:
    """Return the symbols for wall and floor that explain the most lines, and those lines."""

    def score(vocabulary: frozenset[str]) -> tuple[bool, int, int, list[str]]:
        rows, hits = [], 0
        for line, words in lines:
            known, unknown, only_markers = tally(words, vocabulary)
            if known > unknown or only_markers:
                rows.append(line)
                hits += known
        more_than_banners = any(len(set(row.strip()[:GLANCE])) > 1 for row in rows)
        return more_than_banners, len(rows), hits, rows

    seen = "".join(word for _, words in lines for word in words)
    families = [*({wall, "."} for wall in ART_WALLS if wall in seen), {"."}, {"0", "1"}]
    scores = {known: score(known) for known in (frozenset({*f, *named}) for f in families)}
    vocabulary = max(scores, key=lambda known: scores[known][:3])
    rows = scores[vocabulary][3]

    # A wall that we do not know, such as X or 255, is the commonest symbol, and is in most rows.
    all_words: Counter[str] = Counter()
    for _, words in lines:
        all_words.update(words)
    for counts in Counter(seen), all_words:
        common = next((symbol for symbol, _ in counts.most_common(3) if symbol not in "0."), "")
        if common and common not in vocabulary and len(rows) < len(lines):
            *_, more = score(vocabulary | {common})
            holding = sum(common in row[:GLANCE] for row in more)
            if len(more) > 1.2 * len(rows) and 2 * holding > max(2, len(more)):
                vocabulary, rows = vocabulary | {common}, more
    return vocabulary, rows


def separator_of(row: str, digits: bool, named: Collection[str]) -> str:
    start = row.strip(PADDING)[:GLANCE]
    inner = start.strip(",;" + PADDING) if digits else start
    for text in inner, start:  # a row of one cell may still end in its separator
        for separator, pattern in SEPARATORS.items():
            allowed = separator not in named and (digits or separator in ",;\t")
            if allowed and re.search(pattern, text):
                return " " if digits and separator == "\t" else separator
    return ""
