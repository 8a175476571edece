"""What a legend says of the symbols: `0 = wall`, `start (3)` or `#define WALL 1`."""

import re

from .forms.sheet import Role, Sheet
from .text import Line
from .words import ENTRANCE_WORD, EXIT_WORD, FLOOR_WORD, WALL_WORD

ROLE_WORDS: dict[Role, str] = {
    "wall": WALL_WORD,
    "open": FLOOR_WORD,
    "entrance": ENTRANCE_WORD,
    "exit": EXIT_WORD,
}
# Any other word makes a clause a sentence, in which a letter or a digit may mean anything.
FILLER = re.compile(
    r"is|are|an?|the|means?|represents?|for|as|and|cells?|point|legend|key"
    r"|#define|const|final|static|int|char|let|var|//|#|-+>?",
    re.IGNORECASE,
)
TOKEN = re.compile(r"\w+\(|[^\s=:()\[\]{}\"'`]+")  # a call, as in exit(2), stays whole
LONGEST = 200  # characters of a line


def legend_in(lines: list[Line], sheet: Sheet) -> dict[str, Role]:
    """Return the roles that `lines` give, by character."""
    chars = {sheet.symbol(char): char for char in sheet.counts}
    legend: dict[str, Role] = {}
    for line in lines:
        for clause in re.split("[,;]", line.text[:LONGEST]):
            tokens = TOKEN.findall(clause)
            if tokens[:1] == ["#"] and len(tokens) > 2:  # it starts a comment
                del tokens[0]
            tokens = [token for token in tokens if token in chars or not FILLER.fullmatch(token)]
            legend = entries_of(tokens, chars) | legend
    return legend


def entries_of(tokens: list[str], chars: dict[str, str]) -> dict[str, Role]:
    """Return the roles in a clause that is nothing but symbols and their words, turn about."""
    for symbols, words in (tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2]):
        roles = list(filter(None, map(role_named, words)))
        if len(symbols) == len(words) == len(roles) and all(map(chars.__contains__, symbols)):
            return {chars[symbol]: role for symbol, role in zip(symbols, roles, strict=True)}
    return {}


def role_named(word: str) -> Role | None:
    roles = ROLE_WORDS.items()
    return next((role for role, words in roles if re.fullmatch(f"(?i:{words})s?", word)), None)
