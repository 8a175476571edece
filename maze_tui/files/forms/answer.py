"""The form in which the app saves an answer: `#` wall, `.` floor, `*` path, one S and Es."""

import re

from .sheet import Block, Role, Sheet

ROLES: dict[str, Role] = {"#": "wall", ".": "open", "*": "open", "S": "entrance", "E": "exit"}
LEGEND = "* = path"  # follows an answer that has no wall or no star to be known by


def read(text: str) -> list[Sheet]:
    if text[0] not in ROLES:
        return []
    body, legend, _ = text.rstrip().partition("\n\n" + LEGEND)
    if not legend and not ("#" in body and "*" in body):
        return []
    if body.encode().translate(None, b"#.*SE\n") or body.count("S") != 1 or "E" not in body:
        return []
    rows = body.split("\n")
    if len(set(map(len, rows))) > 1 or not stars_make_a_line(body, len(rows[0]) + 1):
        return []
    sheet = Block(rows, {}).sheet()
    sheet.roles = ROLES
    return [sheet]


def stars_make_a_line(body: str, stride: int) -> bool:
    """Return whether each star leads on, as no star does that is an item or the end of a wall."""
    padded = " " * stride + body + " " * stride
    for star in re.finditer(r"\*", padded):
        at = star.start()
        beside = padded[at - stride], padded[at - 1], padded[at + 1], padded[at + stride]
        if sum(char in "*SE" for char in beside) < 2:
            return False
    return True
