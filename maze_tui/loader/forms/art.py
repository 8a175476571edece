"""From rows as they were typed to a rectangle. Editors trim spaces, and people indent and widen."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from ...errors import MazeError
from ..border import is_solid, sides_of
from ..sheet import ENDS, OUTSIDE_THE_WALL, Block, Doubt, Sheet, unequal_row, usual_width
from ..text import GLANCE, indent_of

SPACES_A_DOT = 1 / 4  # with fewer spaces than this for each floor symbol, they are not the floor
JOINED = 1.5  # times the width of every other row is what a lost line break leaves, at least
MARGIN = re.compile(r" *(?P<mark>//+|--|[#*>;]) ")
USUAL_WALLS = "#1█+"

PITCHES = (2, 3)  # characters a cell, in art that is widened to look square
LEAST_CELLS = 5  # in a narrower maze, walls can come in pairs by chance
CORNER = 60  # rows, and characters of each: a whole number of cells at either pitch


def read_symbols(block: Block) -> Sheet:
    """Read rows in which every cell is spelled out."""
    if block.is_typed or not (block.is_compact or space_is_floor(block.rows)):
        block = without_padding(block)
    block = folded(block)
    rows, width = block.rows, usual_width(block.rows)
    if len(rows) > 3 and len(rows[-1]) < width and is_solid(rows[0]) and is_solid(rows[-2]):
        sheet = block._replace(rows=rows[:-1]).sheet()
        cause = f"{unequal_row(len(rows[-1]), width)}, so it is left out"
        sheet.doubts.append(Doubt(cause, block.locate(len(rows) - 1, len(rows[-1]))))
        return sheet
    return block.sheet()


def read_blank_floor(block: Block) -> Sheet | None:
    """Read lines whose floor is spaces, so that nothing shows where they start or end."""
    typed = block.rows
    if not block.is_typed or not space_is_floor(typed):
        return None
    filled = [at for at, row in enumerate(typed) if row.strip()]
    top, bottom = filled[0], filled[-1]
    left = min(indent_of(typed[at]) for at in filled)
    rows = [row[left:].rstrip() for row in typed[top : bottom + 1]]
    right = min(map(len, typed)) - left - max(map(len, rows))
    block = folded(block.shifted(rows, top, left))
    is_ragged = len(set(map(len, typed))) > 1
    doubts = list(doubts_about_widths(block)) if is_ragged else []
    block = block.padded()
    sheet = block.sheet()
    doubts += doubts_about_edges(sheet)

    sides = sides_of("".join(block.rows), sheet.cols)
    margins = {"top": top, "bottom": len(typed) - 1 - bottom, "left": left, "right": right}
    if unwalled := [side for side in margins if margins[side] > 0 and not is_solid(sides[side])]:
        cause = f"the spaces at the {unwalled[0]} may be floor, or only a margin"
        doubts.append(Doubt(cause, block.locate(0, 0)))
        # One line of them is likelier floor than an indent.
        added = [1 if side in unwalled and margins[side] == 1 else 0 for side in margins]
        top, bottom, left, right = added
        rows = [""] * top + [" " * left + row + " " * right for row in block.rows] + [""] * bottom
        sheet = block.shifted(rows, -top, -left).padded().sheet()
    sheet.doubts += doubts
    return sheet


def space_is_floor(rows: list[str]) -> bool:
    counts = Counter("".join(row.strip()[:GLANCE] for row in rows[:GLANCE]))
    if counts["0"] and counts["1"]:
        return False
    spaces = counts.pop(" ", 0)
    floor = sorted(counts.values())[-2] if len(counts) > 1 else 0
    is_all_floor = counts.keys() & {".", "0"} and not spaces
    return not is_all_floor and (floor <= 1 or spaces >= SPACES_A_DOT * floor)


def doubts_about_widths(block: Block) -> Iterator[Doubt]:
    """A short row ends in floor. Doubt that where a row or the right-hand wall looks broken."""
    rows, width = block.rows, usual_width(block.rows)
    second_longest = min(sorted(map(len, rows))[-2:])
    wall = Counter(row[-1] for row in rows if row).most_common(1)[0][0]
    is_walled = is_solid(wall + "".join(row[:1] or " " for row in rows), wall)
    is_walled &= is_solid(rows[0] + rows[-1])
    is_straight = 2 * sum(len(row) == width for row in rows) > len(rows)
    for at, row in enumerate(rows):
        cause = unequal_row(len(row), width)
        place = at, min(len(row), width)
        is_a_gap = 0 < at < len(rows) - 1 and is_straight and len(row) < width - 1
        if len(row) > JOINED * second_longest:
            yield Doubt(f"{cause}, so a line break may be missing", block.locate(*place))
        elif is_walled and len(row) != width and row.endswith(wall) and not is_a_gap:
            yield Doubt(cause, block.locate(*place))
            return


def doubts_about_edges(sheet: Sheet) -> Iterator[Doubt]:
    outer, inner = (sides_of(sheet.cells, sheet.cols, depth) for depth in (0, 1))
    for row in outer["top"], outer["bottom"]:
        if len(row) > LEAST_CELLS and row[1::2].isspace() and is_solid(row[::2]):
            # One slip would turn all the spacing into floor.
            cause = "the cells seem to be spaced apart, but some symbols touch or are out of step"
            yield Doubt(cause, sheet.locate(0, 0))
            return
    lone = {char for char, count in sheet.counts.items() if count == 1}
    bare = [side for side, line in outer.items() if set(line) <= lone | {" "}]
    walls = [(inner if side in bare else outer)[side].strip() for side in outer]
    if bare and is_solid("".join(walls)) and min(map(len, walls)) > 2:
        yield Doubt(OUTSIDE_THE_WALL, sheet.place_of(outer[bare[0]].strip()[0]), ENDS)


def without_margin(block: Block) -> Block:
    """Drop the mark that starts every row of a maze in a comment or a quotation."""
    first = block.rows[0]
    spelled = first if block.is_compact else block.names.get(first[:1], first[:1]) + " "
    if len(block.rows) > 1 and (found := MARGIN.match(spelled)):
        margin = found[0] if block.is_compact else first[0]
        mark = found["mark"][0]
        rest = [row.removeprefix(margin) for row in block.rows]
        symbols = set("".join(rest[:GLANCE]))
        has_other_walls = mark not in symbols and not symbols.isdisjoint(USUAL_WALLS)
        has_own_side = rest[0].startswith(3 * mark) and all(row.startswith(mark) for row in rest)
        is_a_margin = has_other_walls or (block.is_compact and has_own_side)  # and no left wall
        if is_a_margin and all(row.startswith(margin) for row in block.rows):
            block = block.shifted(rest, left=len(margin))
    return first_row_aligned(block)


def first_row_aligned(block: Block) -> Block:
    """Indent a first row that alone lacks the indent, as after a label or a careless copy."""
    first, *rest = block.rows[:GLANCE]
    rest = [row.rstrip() for row in rest if row.strip()]
    missing = usual_width(rest) - len(first.rstrip())
    if len(rest) < 2 or len(first) == len(block.rows[1]):
        return block
    if not 0 < missing <= min(map(indent_of, rest)) - indent_of(first):
        return block
    return block._replace(rows=[" " * missing + first, *block.rows[1:]])


def without_padding(block: Block) -> Block:
    """Return rows whose floor is visible, without the spaces around them."""
    typed, rows = block.rows, list(map(str.strip, block.rows))
    is_digits = bool(rows) and ("0" in rows[0] or "1" in rows[0])
    is_even_only_as_typed = len(set(map(len, typed))) == 1 and len(set(map(len, rows))) > 1
    if not is_digits and is_even_only_as_typed:
        return block  # then a space at the edge is a gap
    old = block.locate
    block = block._replace(rows=rows, locate=lambda row, col: old(row, indent_of(typed[row]) + col))
    if is_digits and " " in "".join(rows):
        at = next(at for at, row in enumerate(rows) if " " in row)
        problem = "a space splits this row" if block.is_compact else "this cell is empty"
        raise MazeError(problem, block.locate(at, rows[at].index(" ")))
    return block


def folded(block: Block) -> Block:
    """Return the block with one character a cell, if each cell was two or three wide."""
    rows = block.rows
    if not block.is_compact:
        return block
    corner = [row[:CORNER] for row in rows[:CORNER]]
    counts = Counter("".join(corner).replace(" ", "") or "".join(rows).strip()[:1] or " ")
    wall = counts.most_common(1)[0][0]
    is_wide = unicodedata.east_asian_width(wall) == "W"
    if is_wide and not any(" " in row.replace("  ", "") for row in rows):
        return block._replace(rows=[row.replace("  ", " ") for row in rows])  # as wide as an emoji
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
