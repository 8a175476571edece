"""From the symbols that a grid holds to their roles: wall, open, entrance or exit."""

from collections.abc import Mapping

from ..errors import MazeError
from .questions import UnknownSymbolError
from .sheet import Sheet
from .symbols import ART_WALLS, DIGIT_ROLES, LONE_MARKERS, MARKER_PAIRS

MAX_UNKNOWN = 6  # with more, nobody wants to be asked about each


def symbols_of(sheet: Sheet) -> dict[str, str]:
    """Return the character in the rows for each symbol, in order of first appearance."""
    cells = "".join(sheet.rows)
    common = set(cells[:: len(cells) // 1000 | 1])  # deleting these leaves few to look at
    chars = common | set(cells.translate(dict.fromkeys(map(ord, common))))
    return {sheet.names.get(char, char): char for char in sorted(chars, key=cells.index)}


def assign_roles(sheet: Sheet, named: Mapping[str, str]) -> dict[str, str]:
    """Return the role of each character in the rows. The user's `named` symbols come first."""
    chars = symbols_of(sheet)
    roles = {" ": "open"} | (sheet.roles or plain_roles(sheet, chars, named)) | dict(named)
    roles |= marker_roles([symbol for symbol in chars if symbol not in roles], chars, roles)

    if unknown := [symbol for symbol in chars if symbol not in roles]:
        row, col = sheet.find(chars[unknown[0]])
        place = sheet.place(row, col)
        if len(unknown) > MAX_UNKNOWN:
            listed = " ".join(symbol[:10] for symbol in unknown[:8])
            raise MazeError(f"this does not look like a maze: it has symbols {listed}", place)
        if sum(chars[symbol] in sheet.rows[row] for symbol in unknown if symbol.isalpha()) > 2:
            raise MazeError("this line inside the grid is text, not a row", place)
        raise UnknownSymbolError(unknown[0][:40], place)
    return {char: roles[symbol] for symbol, char in chars.items()}


def plain_roles(sheet: Sheet, chars: Mapping[str, str], named: Mapping[str, str]) -> dict[str, str]:
    """Return the roles of wall and floor."""
    if sheet.digits:
        return DIGIT_ROLES
    walls = [wall for wall in ART_WALLS if wall in chars and named.get(wall, "wall") == "wall"]
    roles = dict.fromkeys(walls[:1], "wall") | {".": "open"}
    if walls[:1] == ["%"] and ("P" in chars or "p" in chars):
        roles["."] = "exit"  # Pacman's food
    return roles


def marker_roles(
    unclaimed: list[str], chars: Mapping[str, str], roles: Mapping[str, str]
) -> dict[str, str]:
    """Return the roles of those `unclaimed` symbols that are markers."""
    free = {symbol.upper() for symbol in unclaimed}
    marked = {symbol.upper(): roles[symbol] for symbol in chars if symbol in roles}

    def can_be(marker: str, role: str) -> bool:
        return marker in free or marked.get(marker) == role

    pairs = (p for p in MARKER_PAIRS if can_be(p[0], "entrance") and can_be(p[1], "exit"))
    if pair := next(pairs, None):
        found = {pair[0]: "entrance", pair[1]: "exit"}
    else:
        found = {}
        for marker, role in LONE_MARKERS.items():
            if marker in free and role not in found.values():
                found[marker] = role
    return {symbol: found[symbol.upper()] for symbol in unclaimed if symbol.upper() in found}


def describe_roles(sheet: Sheet, roles: Mapping[str, str], role: str) -> str:
    """Return the symbols that have `role`, as in `S` or `@ T`."""
    symbols = [sheet.names.get(char, char) for char in roles if roles[char] == role]
    return " ".join(symbol.replace(" ", "space") for symbol in symbols)
