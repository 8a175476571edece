"""The two forms in which the app saves a maze as text: writing them, and reading them back."""

import re
from collections.abc import Iterator

from ...errors import Place
from ...maze import EXIT, MUD, OUTSIDE, WALL, Cells, Grid, Maze, check_size, recode
from ..sheet import Block, Role, Sheet

# A maze: one digit a cell, spaced or with commas.
SAVED_ROLES: dict[str, Role] = {"0": "open", "1": "wall", "3": "entrance", "4": "exit", "5": "mud"}
ONE_DIGIT = 10  # rows or cols that an index could number without spoiling the layout

# An answer: a map, with the path drawn over its floor and its mud.
MAP_ROLES: dict[str, Role] = {".": "open", "#": "wall", "S": "entrance", "E": "exit", "~": "mud"}
PATH, MUDDY_PATH = "*", "+"
ANSWER_ROLES: dict[str, Role] = {**MAP_ROLES, PATH: "open", MUDDY_PATH: "mud"}
LEGEND = "* = path"  # follows an answer that has no wall or no star to be known by
MUD_LEGEND = f"{LEGEND}, ~ = mud, + = path through mud"  # follows every answer that has mud


def symbols_for(grid: Grid, roles: dict[str, Role]) -> bytearray:
    """Return a character for each square, and 0 for the ring."""
    symbol = {role: ord(char) for char, role in roles.items()}
    codes = {WALL: symbol["wall"], EXIT: symbol["exit"], MUD: symbol["mud"], OUTSIDE: 0}
    symbols = recode(grid.squares, codes, symbol["open"])
    if isinstance(grid, Maze):
        symbols[grid.start] = symbol["entrance"]
    return symbols


def spaced(grid: Grid, symbols: bytearray, separator: str) -> bytearray:
    """Return the lines for `symbols`, which has a character for each square and 0 for the ring."""
    cells = symbols.translate(None, b"\0")
    lines = bytearray(separator.encode()) * (2 * len(cells))
    lines[::2] = cells
    lines[2 * grid.cols - 1 :: 2 * grid.cols] = b"\n" * grid.rows
    return lines


def digits(grid: Grid, separator: str = " ") -> bytearray:
    return spaced(grid, symbols_for(grid, SAVED_ROLES), separator)


def answer_text(maze: Maze, path: Cells) -> Iterator[bytes]:
    symbols = symbols_for(maze, MAP_ROLES)
    for index in path.indices[1:-1]:
        symbols[index] = ord(MUDDY_PATH if maze.squares[index] == MUD else PATH)
    for row in range(maze.rows):
        start = maze.index((row, 0))
        yield bytes(symbols[start : start + maze.cols]) + b"\n"
    if maze.has_mud or WALL not in maze.squares or ord(PATH) not in symbols:
        yield f"\n{MUD_LEGEND if maze.has_mud else LEGEND}\n".encode()


def read_saved(text: str) -> Sheet | None:
    """Cells stand at the even offsets, so whole-text operations read a maze of any shape."""
    is_quoted = text[0] == '"'  # as some programs write a CSV; then every other character is one
    if not text.isascii() or not (is_quoted or text[0] in SAVED_ROLES):
        return None
    if not text.endswith("\n") or text[-2].isspace():
        text = text.rstrip() + "\n"
    if is_quoted and text[::2] != '"' * (len(text) // 2):
        return None
    bare = text[1::2] if is_quoted else text
    cols = max(1, (bare.index("\n") + 1) // 2)
    separator = "," if bare[1:2] == "," else " "
    rows = len(bare) // (2 * cols)
    if len(bare) != 2 * rows * cols or bare[1::2] != (separator * (cols - 1) + "\n") * rows:
        return None
    check_size(rows, cols)

    def locate(row: int, col: int) -> Place:
        return Place.at(text, (row * cols + col) * len(text) // (rows * cols))

    sheet = Sheet(bare[::2], cols, locate=locate)
    counts = sheet.counts
    if counts.keys() <= SAVED_ROLES.keys() and counts["3"] == 1 and counts["4"] and not is_quoted:
        sheet.roles, sheet.is_saved = SAVED_ROLES, True
        return sheet
    is_all_cells = min(rows, cols) > ONE_DIGIT and all(map(str.isalnum, counts))
    return sheet if is_all_cells and counts["0"] and counts["1"] else None


def read_answer(text: str) -> Sheet | None:
    if text[0] not in ANSWER_ROLES:
        return None
    body, legend, _ = text.rstrip().partition("\n\n" + LEGEND)
    if not legend and not ("#" in body and "*" in body):
        return None
    symbols = b"#.*SE~+\n" if MUD_LEGEND in text else b"#.*SE\n"
    if body.encode().translate(None, symbols) or body.count("S") != 1 or "E" not in body:
        return None
    rows = body.split("\n")
    if len(set(map(len, rows))) > 1 or not stars_make_a_line(body, len(rows[0]) + 1):
        return None
    sheet = Block(rows, {}).sheet()
    sheet.roles, sheet.is_saved = ANSWER_ROLES, True
    return sheet


def stars_make_a_line(body: str, stride: int) -> bool:
    """Return whether each star leads on, as no star does that is an item or the end of a wall."""
    padded = " " * stride + body + " " * stride
    for star in re.finditer(r"\*", padded):
        at = star.start()
        beside = padded[at - stride], padded[at - 1], padded[at + 1], padded[at + stride]
        if sum(char in "*+SE" for char in beside) < 2:
            return False
    return True
