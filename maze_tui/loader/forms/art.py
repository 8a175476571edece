"""Art in which every cell is two or three characters wide, so that it looks square."""

import re
import unicodedata
from collections import Counter

from ...errors import MazeError
from ..sheet import Block, Doubt, Sheet, unequal_row, usual_width
from ..text import GLANCE, indent_of
from .thin_walls import LINES_ALIKE, sheet_of_drawing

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
            narrow = ["".join(map(symbols.__getitem__, wide_cells(row, pitch))) for row in rows]
            return block.shifted(narrow, pitch=pitch)
    return block


def wide_cells(row: str, pitch: int) -> list[str]:
    return [row[at : at + pitch].ljust(pitch) for at in range(0, len(row), pitch)]


def symbols_of(rows: list[str], pitch: int, wall: str) -> dict[str, str]:
    """Return the symbol for each cell of `pitch` characters, or nothing if they are not cells."""
    cells = {cell for row in rows for cell in wide_cells(row, pitch)}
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


# From rows as they were typed to a rectangle. Editors trim spaces, and people indent.

SOLID = 0.75  # of an outer wall is wall; the rest is gaps and ends
SPACES_A_DOT = 1 / 4  # with fewer spaces than this for each floor symbol, they are not the floor
MARGIN = re.compile(r" *(?P<mark>//+|--|[#*>;]) ")
USUAL_WALLS = "#1█+"
SPACED_WALL = re.compile(r"(\S)(?: \1){3,}")


def is_solid(cells: str) -> bool:
    """Return whether a row or a column is nearly all one symbol, as an outer wall is."""
    cells = cells.translate(LINES_ALIKE)
    if SPACED_WALL.match(cells):
        cells = cells[::2]
    most = max(map(cells.count, set(cells) - {" "}), default=0)
    return most >= SOLID * len(cells) > 0


def space_is_floor(rows: list[str]) -> bool:
    counts = Counter("".join(row.strip()[:GLANCE] for row in rows[:GLANCE]))
    if counts["0"] and counts["1"]:
        return False
    spaces = counts.pop(" ", 0)
    floor = sorted(counts.values())[-2] if len(counts) > 1 else 0
    is_all_floor = counts.keys() & {".", "0"} and not spaces
    return not is_all_floor and (floor <= 1 or spaces >= SPACES_A_DOT * floor)


def sheet_of_typed_rows(block: Block, is_compact: bool) -> Sheet:
    block = first_row_aligned(without_margin(block, is_compact))
    if is_compact and (drawing := sheet_of_drawing(block)):
        return drawing
    if space_is_floor(block.rows):
        return sheet_with_space_floor(block, is_compact)
    block = without_padding(block, is_compact)
    return (folded(block) if is_compact else block).sheet()


def without_margin(block: Block, is_compact: bool) -> Block:
    """Drop the mark that starts every row of a maze in a comment or a quotation."""
    first = block.rows[0]
    spelled = first if is_compact else block.names.get(first[:1], first[:1]) + " "
    if len(block.rows) < 2 or not (found := MARGIN.match(spelled)):
        return block
    margin, mark = found[0] if is_compact else first[0], found["mark"][0]
    if not all(row.startswith(margin) for row in block.rows):
        return block
    rest = [row.removeprefix(margin) for row in block.rows]
    symbols = set("".join(rest[:GLANCE]))
    has_other_walls = mark not in symbols and not symbols.isdisjoint(USUAL_WALLS)
    has_own_side = rest[0].startswith(3 * mark) and all(row.startswith(mark) for row in rest)
    if has_other_walls or (is_compact and has_own_side):
        return block.shifted(rest, left=len(margin))
    return block  # the marks are its left wall


def first_row_aligned(block: Block) -> Block:
    """Indent a first row that alone lacks the indent, as after a label or a careless copy."""
    first, *rest = block.rows[:GLANCE]
    rest = [row.rstrip() for row in rest if row.strip()]
    missing = usual_width(rest) - len(first.rstrip())
    if len(rest) < 2 or not 0 < missing <= min(map(indent_of, rest)) - indent_of(first):
        return block
    return block._replace(rows=[" " * missing + first, *block.rows[1:]])


def without_padding(block: Block, is_compact: bool) -> Block:
    """Return rows whose floor is visible without the spaces around them."""
    typed, rows = block.rows, list(map(str.strip, block.rows))
    is_digits = "0" in rows[0] or "1" in rows[0]
    if not is_digits and len(set(map(len, typed))) == 1 < len(set(map(len, rows))):
        return block  # then a space at the edge is a gap
    locate = block.locate
    block = Block(rows, block.names, lambda row, col: locate(row, indent_of(typed[row]) + col))
    if is_digits and " " in "".join(rows):
        at = next(at for at, row in enumerate(rows) if " " in row)
        problem = "a space splits this row" if is_compact else "this cell is empty"
        raise MazeError(problem, block.locate(at, rows[at].index(" ")))
    return block


def sheet_with_space_floor(block: Block, is_compact: bool) -> Sheet:
    typed = block.rows
    filled = [at for at, row in enumerate(typed) if row.strip()]
    top, bottom = filled[0], filled[-1]
    left = min(indent_of(typed[at]) for at in filled)
    rows = [row[left:].rstrip() for row in typed[top : bottom + 1]]
    right = min(map(len, typed)) - left - max(map(len, rows))
    block = block.shifted(rows, top, left)
    if is_compact:
        block = folded(block)
    doubts = doubts_about_spacing(block)
    if len(set(map(len, typed))) > 1:
        doubts += doubts_about_widths(block)
    block = block.padded()

    rows = block.rows
    margins = {"top": top, "bottom": len(typed) - 1 - bottom, "left": left, "right": right}
    edges = {"top": rows[0], "bottom": rows[-1]}
    edges |= {"left": "".join(row[0] for row in rows), "right": "".join(row[-1] for row in rows)}
    unwalled = [side for side in margins if margins[side] > 0 and not is_solid(edges[side])]
    if unwalled:
        cause = f"the maze has no {unwalled[0]} wall, so the spaces there may or may not be floor"
        doubts.append(Doubt(cause, block.locate(0, 0)))
        block = with_floor_at(block, [side for side in unwalled if margins[side] == 1])
    sheet = block.sheet()
    sheet.doubts += doubts
    return sheet


def with_floor_at(block: Block, sides: list[str]) -> Block:
    """Return the block with a line of floor along each of `sides`."""
    top, bottom, left, right = map(sides.count, ["top", "bottom", "left", "right"])
    rows = [" " * left + row + " " * right for row in block.rows]
    floor = " " * len(rows[0])
    return block.shifted([floor] * top + rows + [floor] * bottom, -top, -left)


def doubts_about_spacing(block: Block) -> list[Doubt]:
    """If spaced walls are left after folding, one slip would turn all the spacing into floor."""
    if SPACED_WALL.fullmatch(block.rows[0]) and SPACED_WALL.fullmatch(block.rows[-1]):
        cause = "the cells seem to be spaced apart, but some symbols touch or are out of step"
        return [Doubt(cause, block.locate(0, 0))]
    return []


def doubts_about_widths(block: Block) -> list[Doubt]:
    """A short row ends in floor. Doubt that where the right-hand wall looks broken instead."""
    rows, width = block.rows, usual_width(block.rows)
    wall = Counter(row[-1] for row in rows if row).most_common(1)[0][0]
    is_walled = sum(row.startswith(wall) for row in rows) >= SOLID * len(rows)
    is_straight = 2 * sum(len(row) == width for row in rows) > len(rows)
    if not is_walled or not is_solid(rows[0] + rows[-1]):
        return []
    for at, row in enumerate(rows):
        missing = width - len(row)
        is_inside = 0 < at < len(rows) - 1
        is_a_gap = is_inside and is_straight and missing > 1  # with floor behind it
        if missing and row.endswith(wall) and not is_a_gap:
            cause = unequal_row(len(row), width)
            return [Doubt(cause, block.locate(at, min(len(row), width)))]
    return []
