"""Which of a sheet's symbols are the wall and the floor."""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import Literal, NamedTuple

from .forms.sheet import Role, Sheet
from .markers import MOST_MARKED, known_pair
from .words import WALL_WORD

SURE_WALLS = ["#", "%", "█"]  # wherever they are common
WALLS_BESIDE_DOTS = ["@", "*"]
FLOORS = [" ", "."]
CUSTOMARY = {*SURE_WALLS, *FLOORS, "0", "1"}
CUSTOM_SHARE = 0.1  # of the second commonest symbol; a customary one that is rarer is an item

# Why a symbol is taken for the wall, from the strongest reason to the weakest.
Grounds = Literal["certain", "strong", "custom", "border"]


class Masonry(NamedTuple):
    wall: str | None  # None where the sheet has no such symbol, or it has its role already
    floor: str | None
    grounds: Grounds

    @property
    def roles(self) -> dict[str, Role]:
        roles: dict[str | None, Role] = {self.wall: "wall", self.floor: "open"}
        return {char: role for char, role in roles.items() if char}

    def swapped(self) -> "Masonry":
        return Masonry(self.floor, self.wall, self.grounds)


def wall_and_floor(sheet: Sheet, fixed: Mapping[str, Role], legend: Mapping[str, Role]) -> Masonry:
    """Return the likelier way round. `fixed` has what the form or the user has settled."""
    common = common_symbols(sheet, fixed)
    sure = [char for char in common if is_sure_wall(sheet.symbol(char)) and char not in fixed]
    pair = sorted(common, key=lambda char: char not in sure[:1])[:2]
    free = [char for char in pair if char not in fixed]
    settled = {fixed[char] for char in pair if char in fixed}
    if not free or {"wall", "open"} <= {sheet.roles.get(char) for char in sheet.counts}:
        return Masonry(None, None, "certain")
    for wall, floor in permutations(free, 2):
        if legend.get(wall) == "wall" or legend.get(floor) == "open":
            return Masonry(wall, floor, "strong")
    if sure and len(free) > 1:
        return Masonry(free[0], free[1], "strong")
    if sure:
        return Masonry(sure[0], None, "certain")
    if settled or len(pair) == 1:
        is_wall = settled == {"open"} if settled else sheet.symbol(free[0]) == "1"
        return Masonry(free[0], None, "certain") if is_wall else Masonry(None, free[0], "certain")
    return by_custom(sheet, pair)


def by_custom(sheet: Sheet, pair: list[str]) -> Masonry:
    """Return the usual way round for two symbols of which nothing else is known."""
    if set(pair) == set(FLOORS):  # with nothing else, one of them must be the wall
        return Masonry(".", " ", "border")
    for wall, floor in permutations(pair):
        symbols = sheet.symbol(wall), sheet.symbol(floor)
        if floor == " " or (floor == "." and symbols[0] in WALLS_BESIDE_DOTS):
            return Masonry(wall, floor, "certain")
        if symbols == ("1", "0") or floor == ".":
            return Masonry(wall, floor, "custom")
    wall, floor = sorted(pair, key=sheet.border.count, reverse=True)
    return Masonry(wall, floor, "border")


def common_symbols(sheet: Sheet, fixed: Mapping[str, Role]) -> list[str]:
    """Return the symbols that may be wall or floor: the customary ones, then the most frequent."""
    counts = sheet.counts
    second = min((count for _, count in counts.most_common(2)), default=0)
    markers = [char for char in known_pair(sheet, list(counts)) if counts[char] <= MOST_MARKED]
    customary, others = [], []
    for char, count in counts.most_common():
        if fixed.get(char) in ("entrance", "exit"):
            continue
        if sheet.symbol(char) in CUSTOMARY and count >= CUSTOM_SHARE * second:
            customary.append(char)
        elif char in fixed or (count > 2 and char not in markers):
            others.append(char)
    if others and all(char in FLOORS for char in customary):  # then the wall is among the others
        return customary[:1] + others
    return customary + others


def is_sure_wall(symbol: str) -> bool:
    return symbol in SURE_WALLS or bool(re.fullmatch(WALL_WORD, symbol, re.IGNORECASE))
