"""The outer wall of a grid, and its gaps."""

import re
from collections.abc import Sequence
from itertools import islice

from ..maze import WALL, Cell, Grid

WALLED = 0.75  # of the border is wall, where there is an outer wall at all
MOST_GAPS = 50  # that are looked for


class Border:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.corners = [
            (0, 0),
            (0, grid.cols - 1),
            (grid.rows - 1, grid.cols - 1),
            (grid.rows - 1, 0),
        ]
        a, b, c, d = map(grid.index, self.corners)
        # Clockwise from the top left, as indices.
        self.sides = [
            range(a, b),
            range(b, c, grid.stride),
            range(c, d, -1),
            range(d, a, -grid.stride),
        ]
        if 1 in (grid.rows, grid.cols):
            self.sides = [range(a, c + 1, 1 if grid.rows == 1 else grid.stride)]
        self.ring = b"".join(
            grid.squares[side.start : side.stop : side.step] for side in self.sides
        )
        self.is_walled = self.ring.count(WALL) >= WALLED * len(self.ring)

    def cell(self, position: int) -> Cell:
        position %= len(self.ring)
        for side in self.sides:
            if position < len(side):
                break
            position -= len(side)
        return self.grid.cell(side[position])

    def gaps(self, apart_from: Sequence[Cell] = ()) -> list[Cell]:
        """Return each gap's first cell: top, left, right, bottom. Some may be left out."""
        runs = re.finditer(b"[^%c]+" % WALL, self.ring)
        spans = [range(*run.span()) for run in islice(runs, MOST_GAPS)]
        may_wrap = len(spans) > 1 and len(self.sides) > 1
        if may_wrap and spans[0].start == 0 and spans[-1].stop == len(self.ring):
            last = spans.pop()  # it goes round the corner into the first
            spans[0] = range(last.start - len(self.ring), spans[0].stop)
        has_cut_corners = self.ring.count(WALL) >= WALLED * (len(self.ring) - len(self.corners))
        firsts = []
        for span in spans:
            first = (0, 0) if 0 in span else min(self.cell(span[0]), self.cell(span[-1]))
            is_lone_corner = has_cut_corners and len(span) == 1 and first in self.corners
            if not is_lone_corner and not any(self.holds(span, cell) for cell in apart_from):
                firsts.append(first)
        return sorted(firsts, key=lambda cell: (self.side_of(cell), cell))

    def holds(self, span: range, cell: Cell) -> bool:
        index, position = self.grid.index(cell), 0
        for side in self.sides:
            if index in side:
                position += side.index(index)
                return position in span or position - len(self.ring) in span
            position += len(side)
        return False

    def side_of(self, cell: Cell) -> int:
        row, col = cell
        return [row == 0, col == 0, col == self.grid.cols - 1, True].index(True)
