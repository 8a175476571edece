"""What a sheet's symbols may mean: the likely walls, and a role for each of the others."""

import re
from collections.abc import Mapping
from typing import Literal

from .sheet import ENDS, Doubt, Role, Sheet
from .text import role_named

Roles = dict[str, Role]  # by character
Custom = Literal["sure", "usual", "likely"]

SURE_WALLS = {*"#%█"}
WALL_LIKE = {*SURE_WALLS, *"@*+XxWw▓■⬛", "-1"}
FLOOR_LIKE = {*" 0_-Oo·⬜"}
CUSTOMARY = {*SURE_WALLS, *" .01"}
CUSTOMARY_SHARE = 0.1  # of the second commonest symbol; a customary one that is rarer is an item
LINE = re.compile(r"[-|_\u2500-\u257f]")  # box-drawing characters too

KNOWN_PAIRS = ["34", "23", "SE", "SG", "SF", "ST", "AB", "PE"]  # entrance, then exit
REVERSIBLE = ["34", "23", "SE", "AB"]  # those that people also use the other way round
KNOWN_ALONE: dict[Role, str] = {"entrance": "3SP", "exit": "4E"}
HINTS: dict[Role, str] = {"exit": "4GF$?TXEBZ9", "entrance": "3S@PIDRMOEA"}  # the surest first
# Letters whose hints outweigh the alphabet: départ and arrivée, or a mouse or rat and its cheese.
TELLING = re.compile("[SPEGF]|AD|C[MR]")
PACMAN: Roles = {"P": "entrance", ".": "exit"}
GOALS = {*"4EG"}  # which may be exits however many there are
MOST_MARKED = 4  # as in a micromouse's goal; a commoner symbol may be a trap or a trail


def likely_walls(sheet: Sheet, fixed: Mapping[str, Role]) -> list[Roles]:
    """Return the ways in which the common symbols may be wall and floor, beside those `fixed`."""
    if {"wall", "open"} <= {sheet.roles.get(char) for char in sheet.counts}:
        return [{}]
    pair = common_symbols(sheet, fixed)[:2]
    free = [char for char in pair if char not in fixed]
    if len(free) == 2:
        return [{wall: "wall", floor: "open"} for wall, floor in (free, free[::-1])]
    if not free:
        return [{}]
    symbol = sheet.symbol(free[0])
    others = [fixed[char] for char in pair if char in fixed]
    is_wall = is_sure_wall(symbol) or (others == ["open"] if others else symbol == "1")
    return [{free[0]: "wall" if is_wall else "open"}]


def common_symbols(sheet: Sheet, fixed: Mapping[str, Role]) -> list[str]:
    """Return the symbols that may be wall or floor: the customary ones, then the most frequent."""
    counts = sheet.counts
    second = min(count for _, count in counts.most_common(2))
    markers = [char for char in known_pair(sheet, list(counts)) if counts[char] <= MOST_MARKED]
    customary, others = [], []
    for char, count in counts.most_common():
        if fixed.get(char) in ("mud", *ENDS):
            continue
        if sheet.symbol(char) in CUSTOMARY and count >= CUSTOMARY_SHARE * second:
            customary.append(char)
        elif char in fixed or (count > 2 and char not in markers):
            others.append(char)
    if others and set(customary) == {" ", "."}:  # both are floor, so the wall is among the others
        del customary[1]
    common = customary + others
    sure = [char for char in common if is_sure_wall(sheet.symbol(char))]
    return sorted(common, key=lambda char: char not in sure[:1])


def is_sure_wall(symbol: str) -> bool:
    return symbol in SURE_WALLS or role_named(symbol) == "wall"


def custom_of(sheet: Sheet, wall: str, floor: str, legend: Roles) -> Custom | None:
    """Return how firmly the file's legend, or else custom, has two characters this way round."""
    if legend.get(wall) == "wall" or legend.get(floor) == "open":
        return "sure"
    if legend.get(wall) == "open" or legend.get(floor) == "wall":
        return None
    wall, floor = sheet.symbol(wall), sheet.symbol(floor)
    if {wall, floor} == {" ", "."}:
        return "likely" if floor == " " else None
    if is_sure_wall(wall) or floor == " " or (floor == "." and wall in WALL_LIKE):
        return "sure"
    if (wall, floor) == ("1", "0") or floor == ".":
        return "usual"
    return "likely" if wall in WALL_LIKE or floor in FLOOR_LIKE else None


def with_markers(sheet: Sheet, settled: Mapping[str, Role]) -> tuple[Roles, list[Doubt]]:
    """Return the roles with those of the ends and of blank floor, and the doubts about them."""
    counts = sheet.counts
    roles = {char: role for char, role in settled.items() if char in counts}
    rest = sorted(counts.keys() - roles.keys(), key=sheet.cells.index)
    floors = [sheet.symbol(char) for char in roles if roles[char] == "open"]
    if not any(map(str.isdigit, floors)):  # among digits, a blank is damage
        roles |= {char: "open" for char in rest if char in " ."}

    doubts = []
    pair = known_pair(sheet, [char for char in counts if roles.get(char, "exit") in ENDS])
    if all(roles.get(char, role) == role for char, role in pair.items()):
        if pair.keys().isdisjoint(settled) and (doubt := doubt_about_direction(sheet, pair)):
            doubts.append(doubt)
            if "E" in map(str.upper, pair):  # entrada and saída, entrée and sortie
                pair = dict(zip(pair, reversed(pair.values()), strict=True))
        roles |= pair
    is_pacman = roles.get("%") == "wall" and counts.keys() >= set("P. ")
    if is_pacman and "exit" not in roles.values():
        return roles | {char: role for char, role in PACMAN.items() if char not in settled}, []

    guessed = guess_ends(sheet, [char for char in rest if char not in roles], roles)
    roles |= dict(sorted(guessed.items(), key=lambda guess: guess[1]))  # the entrance first
    for char, role in roles.items():
        is_known = len(guessed) == 1 and letter_of(sheet, char) in KNOWN_ALONE.get(role, "")
        is_many = role == "exit" and counts[char] > MOST_MARKED and char not in ("4", *settled)
        if is_many or (char in guessed and not is_known):
            once = f"once, so it is taken as the {role}"
            often = once if counts[char] == 1 else f"{counts[char]:,} times: all are exits"
            doubts.append(doubt_about(sheet, char, f"occurs {often}"))
    return roles, doubts


def letter_of(sheet: Sheet, char: str) -> str:
    """Return a marker's usual letter: `S` for `s` or `start`."""
    symbol = sheet.symbol(char)
    return {"entrance": "S", "exit": "E"}.get(role_named(symbol) or "", symbol.upper())


def known_pair(sheet: Sheet, chars: list[str]) -> Roles:
    """Return the roles of those `chars` that make a customary pair, the rarest if several do."""
    pairs: list[Roles] = []
    letters = {char: letter_of(sheet, char) for char in chars}
    for known in KNOWN_PAIRS:
        roles = dict(zip(known, ENDS, strict=True))
        entrances = sum(sheet.counts[char] for char in chars if letters[char] == known[0])
        if roles.keys() <= set(letters.values()) and entrances <= MOST_MARKED:
            pairs.append({char: roles[letters[char]] for char in chars if letters[char] in roles})
    return min(pairs, key=lambda pair: sum(map(sheet.counts.__getitem__, pair)), default={})


def doubt_about_direction(sheet: Sheet, pair: Roles) -> Doubt | None:
    """Mazes run from the top left. A pair that runs the other way may mean the opposite."""
    chars = sorted(pair, key=lambda char: pair[char] == "exit")
    if "".join(chars).upper() not in REVERSIBLE or sheet.counts[chars[1]] > 1:
        return None
    (row, col), (exit_row, exit_col) = (divmod(sheet.cells.index(c), sheet.cols) for c in chars)
    is_far_below = sheet.rows > 1 and row - exit_row >= sheet.rows // 2
    is_far_right = sheet.cols > 1 and col - exit_col >= sheet.cols // 2
    if is_far_below and is_far_right:
        cause = f"'{chars[1]}' is at the top left and '{chars[0]}' at the bottom right"
        return Doubt(f"{cause}, so either may be the entrance", sheet.place_of(chars[1]), ENDS)
    return None


def guess_ends(sheet: Sheet, spare: list[str], roles: Roles) -> Roles:
    """Give the missing ends to symbols that occur once: by hints, by alphabet, or as they come."""
    letters = {char: letter_of(sheet, char) for char in spare}
    singles = [char for char in spare if sheet.counts[char] == 1]
    word = "".join(sorted(letters[char] for char in singles))
    if word.isdigit() or word.isalpha():
        singles.sort(key=letters.__getitem__)
    are_unknown = len(word) == 2 and word.isalpha() and not TELLING.search(word)
    hints = [] if are_unknown else [(hint, end) for end in HINTS for hint in HINTS[end]]
    offers = [(char, end) for hint, end in hints for char in singles if letters[char] == hint]
    is_a_goal = len(singles) == 1 and not letters[singles[0]].isalpha()  # a lone letter starts
    offers += [(char, end) for end in (ENDS[::-1] if is_a_goal else ENDS) for char in singles]
    offers += [(char, "exit") for char in spare if letters[char] in GOALS]
    guessed: Roles = {}
    for char, end in offers:
        if char not in guessed and end not in (roles | guessed).values():
            guessed[char] = end
    return guessed


def doubt_about(sheet: Sheet, char: str, what: str) -> Doubt:
    symbol = sheet.symbol(char)
    cause = f"{shown(symbol)} {what}"
    option = symbol_option(symbol, "ROLE")
    return Doubt(cause, sheet.place_of(char), option=option, is_about_a_role=True)


def shown(symbol: str) -> str:
    return "a blank" if symbol == " " else f"'{symbol[:40]}'"


def symbol_option(symbol: str, role: str) -> str:
    """Return the option that gives `symbol` a role, as a shell would take it."""
    if symbol.isalnum():
        return f"--symbol {symbol[:40]}={role}"
    quote = '"' if "'" in symbol else "'"
    return f"--symbol={quote}{symbol[:40]}={role}{quote}"
