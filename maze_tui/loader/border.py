"""What an outer wall is, and where a grid's border has gaps."""

import re
from functools import cached_property
from itertools import islice

from ..maze import Cell
from .sheet import Role, Sheet
from .text import LINES_ALIKE

WALLED = 0.75  # of an outer wall is wall; the rest is gaps and ends
DOORS = 2  # the gaps that an outer wall needs: a way in and a way out
MOST_GAPS = 50  # that are looked for

WALL, FLOOR, END = "#", ".", "E"
LOOKS: dict[Role, str] = {"wall": WALL, "open": FLOOR, "mud": FLOOR, "entrance": END, "exit": END}
SPACED = re.compile(r"(\S)(?: \1){3,}")
GAP = re.compile(f"[^{WALL}]+")


def is_solid(cells: str, wall: str = "") -> bool:
    """Return whether a line of cells is an outer wall, of this symbol or else of any one."""
    cells = cells.translate(LINES_ALIKE)
    if SPACED.match(cells):
        cells = cells[::2]
    walls = wall.translate(LINES_ALIKE) or set(cells) - {" "}
    return max(map(cells.count, walls), default=0) >= WALLED * len(cells) > 0


def sides_of(cells: str, cols: int, depth: int = 0) -> dict[str, str]:
    """Return the outermost lines of a grid, or those that lie `depth` further in."""
    top, bottom = depth * cols, len(cells) - (depth + 1) * cols
    return {
        "top": cells[top : top + cols],
        "bottom": cells[bottom : bottom + cols],
        "left": cells[depth::cols],
        "right": cells[cols - 1 - depth :: cols],
    }


class Border:
    """The outermost cells of a sheet, once its symbols have roles."""

    def __init__(self, sheet: Sheet, roles: dict[str, Role]) -> None:
        looks = {ord(char): LOOKS[role] for char, role in roles.items()}
        sides = sides_of(sheet.cells, sheet.cols)
        self.sides = {name: side.translate(looks) for name, side in sides.items()}
        self.last_row, self.last_col = sheet.rows - 1, sheet.cols - 1
        top, bottom, left, right = self.sides.values()
        self.ring = top[:-1] + right[:-1] + bottom[:0:-1] + left[:0:-1]  # clockwise
        self.walls = self.ring.count(WALL)
        self.is_walled = is_solid(self.ring, WALL)
        self.is_closed = FLOOR not in self.ring

    def cell(self, position: int) -> Cell:
        """Return the cell that lies so many steps round from the top left."""
        position %= len(self.ring)
        half = self.last_col + self.last_row
        if position <= half:
            return max(0, position - self.last_col), min(position, self.last_col)
        row, col = self.cell(position - half)  # the cell opposite
        return self.last_row - row, self.last_col - col

    @cached_property
    def gaps(self) -> list[Cell]:
        """The first cell of each gap: top, left, right, bottom."""
        start = max(0, self.ring.find(WALL))  # so that no gap is cut in two
        corners = {(row, col) for row in (0, self.last_row) for col in (0, self.last_col)}
        is_round = is_solid("".join(side[1:-1] for side in self.sides.values()), WALL)
        firsts = set()
        for gap in islice(GAP.finditer(self.ring[start:] + self.ring[:start]), MOST_GAPS):
            span = range(start + gap.start(), start + gap.end())
            holds_top_left = len(self.ring) in span or 0 in span
            first = (0, 0) if holds_top_left else min(self.cell(span[0]), self.cell(span[-1]))
            is_a_cut_corner = is_round and len(span) == 1 and first in corners
            if not is_a_cut_corner:
                firsts.add(first)
        return sorted(firsts, key=lambda cell: (self.side_of(cell), cell))

    def side_of(self, cell: Cell) -> int:
        """Return 0 for the top, 1 for the left, 2 for the right and 3 for the bottom."""
        row, col = cell
        if row == 0:
            return 0
        if col == 0:
            return 1
        return 2 if col == self.last_col else 3

    @property
    def open_side(self) -> str | None:
        """The side, if any, at which the walls of the other three break off."""
        unwalled = [name for name, side in self.sides.items() if not is_whole(side)]
        if len(unwalled) != 1:
            return None
        side = self.sides[unwalled[0]]
        return None if FLOOR in side[0] + side[-1] else unwalled[0]


def is_whole(side: str) -> bool:
    """Return whether a side has one unmarked door at most."""
    doors = [gap[0] for gap in islice(GAP.finditer(side), MOST_GAPS) if END not in gap[0]]
    return len(doors) <= 1 and 2 * side.count(WALL) > len(side)
