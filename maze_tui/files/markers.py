"""The roles of the rarer symbols: the ends, and whatever else lies on the floor."""

import re
from collections.abc import Mapping

from .forms.sheet import Doubt, Role, Sheet
from .words import ENTRANCE_WORD, EXIT_WORD

KNOWN_PAIRS = ["34", "23", "SE", "SG", "SF", "ST", "AB", "PE"]  # entrance, then exit
KNOWN_ALONE: dict[str, Role] = {
    "3": "entrance",
    "4": "exit",
    "S": "entrance",
    "E": "exit",
    "P": "entrance",
}
LINE = re.compile(r"[-|_\u2500-\u257f]")  # box-drawing characters too
WALL_LIKE = [*"#%█▓■*+XxW1", "-1"]
MOST_MARKED = 4  # as in a micromouse's goal; a commoner symbol may be a trap or a trail

# For symbols in no known pair, by how surely each suggests that end.
ENTRANCE_HINTS = "S@PIDRMOEA"
EXIT_HINTS = "GF$?TXEBAZ9"


def letter_of(symbol: str) -> str:
    """Return a marker's usual letter: `S` for `s` or `start`."""
    if re.fullmatch(ENTRANCE_WORD, symbol, re.IGNORECASE):
        return "S"
    return "E" if re.fullmatch(EXIT_WORD, symbol, re.IGNORECASE) else symbol.upper()


def known_pair(sheet: Sheet, chars: list[str]) -> dict[str, Role]:
    """Return the roles of those `chars` that make a customary pair, the rarest if several do."""
    pairs: list[dict[str, Role]] = []
    letters = {char: letter_of(sheet.symbol(char)) for char in chars}
    for known in KNOWN_PAIRS:
        roles: dict[str, Role] = {known[0]: "entrance", known[1]: "exit"}
        entrances = sum(sheet.counts[char] for char in chars if letters[char] == known[0])
        if roles.keys() <= set(letters.values()) and entrances <= MOST_MARKED:
            pairs.append({char: roles[letters[char]] for char in chars if letters[char] in roles})
    return min(pairs, key=lambda pair: sum(map(sheet.counts.__getitem__, pair)), default={})


def cast_the_rest(sheet: Sheet, settled: Mapping[str, Role]) -> tuple[dict[str, Role], list[Doubt]]:
    """Return a role for every character of the sheet, and the doubts about the ends among them."""
    cast = Cast(sheet, settled)
    cast.take_blanks_as_floor()
    cast.take_a_known_pair()
    cast.take_pacman_dots()
    cast.take_lone_markers()
    cast.doubt_many_exits()
    cast.guess_from_singles()
    cast.guess_several_goals()
    if " " in cast.floors and "." in sheet.counts:
        cast.roles.setdefault(".", "open")
    return cast.roles, cast.doubts


class Cast:
    """The roles that are given out so far. Each rule sees what those before it have left."""

    def __init__(self, sheet: Sheet, settled: Mapping[str, Role]) -> None:
        self.sheet, self.counts = sheet, sheet.counts
        self.roles = {char: role for char, role in settled.items() if char in self.counts}
        self.floors = {char for char, role in self.roles.items() if role == "open"}
        self.sure = set(settled)
        self.doubts: list[Doubt] = []

    def rest(self) -> list[str]:
        return sorted(self.counts.keys() - self.roles.keys(), key=self.sheet.cells.index)

    def singles(self) -> list[str]:
        return [char for char in self.rest() if self.counts[char] == 1]

    def missing(self) -> list[Role]:
        ends: list[Role] = ["entrance", "exit"]
        return [end for end in ends if end not in self.roles.values()]

    def take_blanks_as_floor(self) -> None:
        if any(self.sheet.symbol(char).isdigit() for char in self.floors):
            return  # among digits they are damage
        for char in self.rest():
            if char == " " or (char == "." and self.counts[char] > 1):
                self.roles[char] = "open"

    def take_a_known_pair(self) -> None:
        marked = [char for char, role in self.roles.items() if role in ("entrance", "exit")]
        pair = known_pair(self.sheet, marked + self.rest())
        if all(self.roles.get(char, role) == role for char, role in pair.items()):
            self.roles |= pair

    def take_pacman_dots(self) -> None:
        is_pacman = self.roles.get("%") == "wall" and self.counts.keys() >= set("P. ")
        if is_pacman and "exit" in self.missing():
            self.roles |= {"P": "entrance", ".": "exit"}
            self.sure.add(".")

    def take_lone_markers(self) -> None:
        if len(self.missing()) == 2 and len(self.singles()) >= 2:
            return  # they may be a pair of their own, with other meanings
        for char in self.rest():
            role = KNOWN_ALONE.get(letter_of(self.sheet.symbol(char)))
            if role in self.missing() and self.counts[char] <= MOST_MARKED:
                self.roles[char] = role

    def doubt_many_exits(self) -> None:
        for char, role in self.roles.items():
            is_many = self.counts[char] > MOST_MARKED
            if role == "exit" and is_many and char not in self.sure and char != "4":
                self.doubt_all_are_exits(char)

    def guess_from_singles(self) -> None:
        for char, role in guess_ends(self.sheet, self.singles(), self.missing()).items():
            self.roles[char] = role
            self.doubt(char, f"occurs once, so it is taken as the {role}")

    def guess_several_goals(self) -> None:
        for char in self.rest():
            if self.missing() == ["exit"] and letter_of(self.sheet.symbol(char)) in ("G", "E"):
                self.roles[char] = "exit"
                self.doubt_all_are_exits(char)

    def doubt_all_are_exits(self, char: str) -> None:
        self.doubt(char, f"occurs {self.counts[char]:,} times: all are exits")

    def doubt(self, char: str, what: str) -> None:
        self.doubts.append(doubt_about(self.sheet, char, what))


def guess_ends(sheet: Sheet, singles: list[str], missing: list[Role]) -> dict[str, Role]:
    """Give the `missing` ends to symbols that occur once: by their hints, then in reading order."""
    guessed: dict[str, Role] = {}
    hints: dict[Role, str] = {"entrance": ENTRANCE_HINTS, "exit": EXIT_HINTS}
    offers = [
        (hints[end].index(letter), char, end)
        for char in singles
        for end in missing
        if len(letter := letter_of(sheet.symbol(char))) == 1 and letter in hints[end]
    ]
    if all(sheet.symbol(char).isdigit() for char in singles):
        singles = sorted(singles, key=sheet.symbol)
    is_a_goal = len(singles) == 1 and not sheet.symbol(singles[0]).isalpha()  # a lone letter starts
    ends = missing[::-1] if is_a_goal else missing
    offers = sorted(offers) + [(0, char, end) for end in ends for char in singles]
    for _, char, end in offers:
        if char not in guessed and end not in guessed.values():
            guessed[char] = end
    return guessed


def looks_like_a_wall(sheet: Sheet, char: str) -> bool:
    """Return whether a symbol that is neither common nor an end is likelier a wall than an item."""
    count, symbol = sheet.counts[char], sheet.symbol(char)
    is_in_the_border = 2 * sheet.border.count(char) > count
    is_masonry = count > 2 and (is_in_the_border or symbol in WALL_LIKE)
    return (is_masonry or bool(LINE.fullmatch(symbol))) and not sheet.has_thin_walls


def doubt_about(sheet: Sheet, char: str, what: str) -> Doubt:
    symbol = sheet.symbol(char)[:40]
    shown = "an empty cell" if symbol == " " else f"'{symbol}'"
    return Doubt(f"{shown} {what}", sheet.place_of(char), symbol_option(symbol, "ROLE"))


def symbol_option(symbol: str, role: str) -> str:
    """Return the option that gives `symbol` a role, as a shell would take it."""
    if symbol.isalnum():
        return f"--symbol {symbol}={role}"
    quote = '"' if "'" in symbol else "'"
    return f"--symbol={quote}{symbol}={role}{quote}"
