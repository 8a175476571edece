"""Cells with walls, given as a hex digit a cell: 1 north, 2 east, 4 south and 8 west are closed."""

from ...errors import MazeError
from ...maze import check_size
from .sheet import Block, Sheet

WALL = "+"
HEX_DIGITS = "0123456789ABCDEF"
BITS = {"N": 1, "E": 2, "S": 4, "W": 8}
WALL_TO_THE = {
    side: str.maketrans({digit: WALL if int(digit, 16) & bit else " " for digit in HEX_DIGITS})
    for side, bit in BITS.items()
}


def woven(even: str, odd: str) -> str:
    """Return the characters of `even` with those of `odd` between them."""
    characters = [" "] * (len(even) + len(odd))
    characters[::2], characters[1::2] = even, odd
    return "".join(characters)


def thin_walled(block: Block) -> Sheet:
    """Return the sheet for rows of squares in which WALL stands for any line."""
    sheet = block.sheet()
    sheet.names[WALL], sheet.roles = "line", {WALL: "wall", " ": "open"}
    sheet.has_thin_walls, sheet.notes = True, ["thin walls"]
    return sheet


def is_enclosed(rows: list[str]) -> bool:
    """Return whether most of each outer wall is there, which no other grid of digits shows."""
    edges = {"N": rows[0], "S": rows[-1]}
    edges |= {"W": "".join(row[0] for row in rows), "E": "".join(row[-1] for row in rows)}
    sides = [edge.translate(WALL_TO_THE[side]) for side, edge in edges.items()]
    return all(2 * side.count(WALL) >= len(side) for side in sides)


def disagreements(rows: list[str]) -> list[tuple[int, int, str]]:
    """Return the cells, with a side, whose neighbour says otherwise about the wall between them."""
    found = []
    for at, row in enumerate(rows):
        west, east = row.translate(WALL_TO_THE["W"]), row.translate(WALL_TO_THE["E"])
        facing = {"west": (west, west[0] + east[:-1])}
        if at:
            facing["north"] = (
                row.translate(WALL_TO_THE["N"]),
                rows[at - 1].translate(WALL_TO_THE["S"]),
            )
        for side, (mine, theirs) in facing.items():
            if mine != theirs:
                pairs = enumerate(zip(mine, theirs, strict=False))
                found += [(at, col, side) for col, (a, b) in pairs if a != b]
    return found


def sheet_of_cells(block: Block) -> Sheet:
    cols = block.sheet().cols
    check_size(2 * len(block.rows) + 1, 2 * cols + 1)
    if faults := disagreements(block.rows):
        at, col, side = faults[0]
        problem = f"this cell and its neighbour to the {side} disagree about the wall between them"
        raise MazeError(problem, block.locate(at, col))
    posts, floor = WALL * (cols + 1), " " * cols
    squares = [woven(posts, block.rows[0].translate(WALL_TO_THE["N"]))]
    for row in block.rows:
        uprights = row[0].translate(WALL_TO_THE["W"]) + row.translate(WALL_TO_THE["E"])
        squares += woven(uprights, floor), woven(posts, row.translate(WALL_TO_THE["S"]))
    return thin_walled(Block(squares, {}))
