"""Finding the arrays in JSON or in a program's source: runs of rows in brackets or in quotes."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..text import TOP_REACH, blanked

Span = tuple[int, int]  # of a row, with its brackets or quotes
Finder = Callable[[str, int], Span | None]

BRACKETS = ["[]", "{}", "()"]
STRING = re.compile(r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'""")
SINGLE_SYMBOLS = re.compile(r"""(?:[\s,]*+["'].["'])++""")
QUOTED_LINE = re.compile(r"""^\s*(?:- )?["'][^"',;]{2,}["'],?\s*$""", re.MULTILINE)
BLOCK_COMMENT = re.compile(r"/\*[\s\S]{0,5000}?\*/")
LINE_COMMENT = re.compile(r"(?://|#).*")
# What does not count between two rows: spacing, commas, and the numbers in `m[1]` or `row1`.
FILLER = re.compile(r"[\s,+]+|(?<=[A-Za-z_\[])\d+")
LONGEST_GAP = 300  # characters; rows further apart are not of one array


def without_block_comments(text: str) -> str:
    return BLOCK_COMMENT.sub(lambda found: blanked(found[0]), text) if "*" in text else text


def runs_of_rows(text: str) -> Iterator[list[Span]]:
    """Yield each run of rows of one kind that have the same thing between them."""
    finders = [bracket_finder(*pair) for pair in BRACKETS if pair[0] in text]
    is_source = any(char in text for char in "[{(=") or QUOTED_LINE.search(text, 0, TOP_REACH)
    if is_source:
        finders += [string_finder(quote) for quote in "\"'" if quote in text]
    for find in finders:
        yield from runs_among(text, rows_found(text, find))


def bracket_finder(opening: str, closing: str) -> Finder:
    def find(text: str, at: int) -> Span | None:
        """Return the next pair of brackets with no others inside."""
        while (stop := text.find(closing, at)) >= 0:
            start, at = text.rfind(opening, at, stop), stop + 1
            if start < 0 or stop == start + 1:
                continue
            is_subscript = opening == "[" and re.match(r"[\w\]]", text[max(0, start - 1) : start])
            is_innermost = all(text.find(pair[0], start + 1, stop) < 0 for pair in BRACKETS)
            is_one_string = STRING.fullmatch(text, start + 1, stop)  # as in list("#.#")
            if is_innermost and not is_subscript and not is_one_string:
                return start, at
        return None

    return find


def string_finder(quote: str) -> Finder:
    def find(text: str, at: int) -> Span | None:
        """Return the next string of two characters or more that is not a key."""
        while (start := text.find(quote, at)) >= 0:
            found = STRING.match(text, start)
            at = found.end() if found else start + 1
            if at - start > len('"#"') and not text.startswith(":", at):
                return start, at
            if symbols := SINGLE_SYMBOLS.match(text, at):  # there may be millions
                at = symbols.end()
        return None

    return find


def rows_found(text: str, find: Finder) -> list[Span]:
    """Return all that `find` finds outside comments."""
    spans: list[Span] = []
    at = 0
    while span := find(text, at):
        before = text[max(at, span[0] - LONGEST_GAP) : span[0]].rpartition("\n")[2]
        if LINE_COMMENT.search(STRING.sub("", before)):
            at = text.find("\n", span[0]) + 1 or len(text)
        else:
            spans.append(span)
            at = span[1]
    return spans


def gap_between(text: str, start: int, stop: int) -> str:
    """Return what stands between two offsets, less comments and filler."""
    return FILLER.sub("", LINE_COMMENT.sub("", text[start : min(stop, start + LONGEST_GAP)]))


def runs_among(text: str, spans: list[Span]) -> Iterator[list[Span]]:
    """Rows are joined by nothing but commas, or by a gap that repeats, such as `),list(`."""
    gaps = [gap_between(text, before[1], after[0]) for before, after in pairwise(spans)]
    run = spans[:1]
    for at, gap in enumerate(gaps):
        repeats = gap in gaps[max(0, at - 1) : at] + gaps[at + 1 : at + 2]
        if gap and not repeats:
            yield run
            run = []
        run.append(spans[at + 1])
    if run:
        yield run
