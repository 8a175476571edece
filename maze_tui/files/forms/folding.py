"""Art in which every cell is two or three characters wide, so that it looks square."""

import unicodedata
from collections import Counter

from .sheet import Block

PITCHES = (2, 3)
LEAST_CELLS = 5  # in a narrower maze, walls can come in pairs by chance
CORNER = 60  # rows, and characters of each: a whole number of cells at either pitch


def folded(block: Block) -> Block:
    """Return the block with one character a cell."""
    rows = block.rows
    corner = [row[:CORNER] for row in rows[:CORNER]]
    counts = Counter("".join(corner).replace(" ", "") or "".join(rows).strip()[:1])
    wall = counts.most_common(1)[0][0]
    if unicodedata.east_asian_width(wall) == "W":  # two spaces are as wide as one emoji
        halved = [row.replace("  ", "\n") for row in rows]
        if not any(" " in row for row in halved):
            return block._replace(rows=[row.replace("\n", " ") for row in halved])
    for pitch in PITCHES:
        # The corner rules out nearly every maze, at a fraction of the cost.
        if symbols_of(corner, pitch, wall) and (symbols := symbols_of(rows, pitch, wall)):
            narrow = ["".join(map(symbols.__getitem__, cells_of(row, pitch))) for row in rows]
            return block.shifted(narrow, pitch=pitch)
    return block


def cells_of(row: str, pitch: int) -> list[str]:
    return [row[at : at + pitch].ljust(pitch) for at in range(0, len(row), pitch)]


def symbols_of(rows: list[str], pitch: int, wall: str) -> dict[str, str]:
    """Return the symbol for each cell of `pitch` characters, or nothing if they are not cells."""
    cells = {cell for row in rows for cell in cells_of(row, pitch)}
    wall_cells = [cell for cell in cells if wall in cell]
    if len(wall_cells) != 1:
        return {}
    [wall_cell] = wall_cells
    if wall_cell == wall.ljust(pitch):  # spaced apart
        are_cells = all(cell[1:].isspace() for cell in cells)
        return {cell: cell[0] for cell in cells} if are_cells else {}

    is_wide_enough = max(map(len, rows)) >= LEAST_CELLS * pitch and len(set(rows)) > 2
    is_solid = not wall.isdigit() and set(wall_cell).isdisjoint(" .")
    if not is_wide_enough or not is_solid or is_as_tall(rows, pitch):
        return {}
    symbols = {wall_cell: wall}
    for cell in cells - {wall_cell}:
        marks = set(cell) - set(" .")
        if len(marks) > 1 or marks & set(wall_cell):
            return {}
        symbols[cell] = marks.pop() if marks else max(cell)
    return symbols


def is_as_tall(rows: list[str], pitch: int) -> bool:
    """Return whether the rows repeat as well: then the walls are just thick."""
    bands = range(0, len(rows), pitch)
    repeated = sum(rows[at : at + pitch] == [rows[at]] * pitch for at in bands)
    return repeated >= max(2, len(bands) - 2)  # the ends may each stand in only one row of a band
