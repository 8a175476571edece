"""The outer wall of a grid, and its gaps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from ..errors import MazeError, Place
from ..maze import EXIT, MUD, OPEN, WALL, Cell, Grid, Maze
from .sheet import Doubt, StatedEnds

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


# The ways in which a file or a program may number the cells of a maze.


class Numbering(NamedTuple):
    in_cells: bool  # of a maze with thin walls, and not in its squares
    is_x_y: bool
    origin: int

    def square(self, pair: Cell) -> Cell:
        """Return the square that `pair` means, in the app's own coordinates."""
        row, col = (pair[1], pair[0]) if self.is_x_y else pair
        row, col = row - self.origin, col - self.origin
        return (2 * row + 1, 2 * col + 1) if self.in_cells else (row, col)


# Finding the entrance and the exits: the first rule that applies settles each.

MOST_LISTED = 4
FROM_THE_FILE = "as the file gives"


@dataclass
class Ends:
    """The ends of a grid, filled in rule by rule. Exits that the file marks are on the grid."""

    grid: Grid
    entrance: Cell | None = None
    exits: Sequence[Cell] = ()
    sources: dict[str, str] = field(default_factory=dict)  # where each end came from
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def missing(self) -> list[str]:
        return [end for end in ("entrance", "exit") if end not in self.sources]

    def offer(self, entrance: Cell | None, exits: Sequence[Cell], source: str) -> None:
        """Take whichever of these ends is still missing."""
        if entrance and "entrance" in self.missing:
            self.entrance, self.sources["entrance"] = entrance, source
        if exits and "exit" in self.missing:
            self.exits, self.sources["exit"] = exits, source

    @property
    def are_stated(self) -> bool:
        return FROM_THE_FILE in self.sources.values()

    def doubt(self, cause: str, place: Place | None = None) -> None:
        """Doubt the ends that are about to be offered."""
        options = " ".join(f"--{end} ROW,COL" for end in self.missing)
        self.doubts.append(Doubt(cause, place, options))

    def take_marked(self, entrances: list[Cell], markers: str) -> None:
        if EXIT in self.grid.squares:
            self.sources.setdefault("exit", f"from the markers {markers}")
        if len(entrances) > 1 and "entrance" in self.missing:
            self.doubt(f"there are several entrances: {named_cells(entrances)}")
        self.offer(entrances[0] if entrances else None, (), f"from the markers {markers}")

    def take_stated(self, stated: StatedEnds) -> None:
        fits = readings_that_fit(self.grid, stated, stated.origins)
        if stated.doubt:
            self.doubt(stated.doubt, stated.place)
        elif len(fits) > 1:
            self.doubt("these ends fit more than one way of counting", stated.place)
        elif not fits:
            self.doubt("counted from 0, these ends are not on the floor", stated.place)
        for entrance, exits in (fits or readings_that_fit(self.grid, stated, (1,)))[:1]:
            self.offer(entrance, exits, FROM_THE_FILE if stated.place else "by custom")

    def take_partner(self, border: Border) -> None:
        """With only one end known, propose the gaps or the far corner for the other."""
        grid, [end] = self.grid, self.missing
        known = (
            [self.entrance] if self.entrance else self.exits or [grid.cell(grid.squares.find(EXIT))]
        )
        gaps = border.gaps(apart_from=known) if border.is_walled else []
        corners = [cell for cell in outermost(grid) if cell not in known]
        self.doubt(f"the file gives no {end}, only the other end")
        if gaps:
            self.offer(gaps[0], gaps, "from the gaps in the border")
        elif corners:
            self.offer(corners[0], corners[-1:], "from the corners")

    def take_customary(self, border: Border, has_corner_ends: bool, starts_below: bool) -> None:
        grid, gaps = self.grid, border.gaps()
        inner, outer = [(1, 1), (grid.rows - 2, grid.cols - 2)], border.corners[::2]
        has_open_corners = bool(gaps) and not any(map(grid.is_wall, outer)) and outer[0] in gaps
        if len(gaps) == 2 and not (has_open_corners and has_corner_ends):
            entrance, exit = sorted(gaps, reverse=True) if starts_below else gaps
            self.offer(entrance, [exit], "from the two gaps in the border")
            return
        if has_open_corners or not gaps:
            corners, name = (outer, "open corners") if gaps else (inner, "inner corners")
            if walls := [cell for cell in corners if grid.is_wall(cell)]:
                self.doubt(f"no ends are marked, and the corner {walls[0]} is a wall")
            else:
                if not has_corner_ends:
                    self.doubt(f"no ends are marked, so the {name} are taken")
                self.offer(corners[0], corners[1:], f"from the {name}")
                return
        else:
            count = "one gap," if len(gaps) == 1 else "gaps"
            self.doubt(f"no ends are marked, and the border has {count} at {named_cells(gaps)}")
            if border.is_walled:
                self.offer(gaps[0], gaps[1:], "from the gaps in the border")
        first, last = outermost(grid)
        self.offer(
            first, [first if last == self.entrance else last], "from the first and last floor"
        )

    def maze(self) -> Maze:
        if not self.entrance:
            raise MazeError("there is no room for both an entrance and an exit")
        return Maze.on(self.grid, self.entrance, *self.exits)

    @property
    def note(self) -> str:
        entrance, exit = self.sources["entrance"], self.sources["exit"]
        return f"ends {exit}" if entrance == exit else f"entrance {entrance}, exit {exit}"


def readings_that_fit(
    grid: Grid, stated: StatedEnds, origins: tuple[int, ...]
) -> list[tuple[Cell | None, list[Cell]]]:
    """Return each different way to count the stated ends that puts them all on the floor."""

    fits = []
    for origin, order in product(origins, stated.orders):
        numbering = Numbering(grid.has_thin_walls, order == "x-y", origin)
        entrance = stated.entrance and numbering.square(stated.entrance)
        exits = list(map(numbering.square, stated.exits))
        cells = [entrance, *exits] if entrance else exits
        is_open = cells and entrance not in exits and not any(map(grid.is_wall, cells))
        if is_open and (entrance, exits) not in fits:
            fits.append((entrance, exits))
    return fits


def outermost(grid: Grid) -> list[Cell]:
    squares = grid.squares.replace(bytes([MUD]), bytes([OPEN]))
    return [grid.cell(squares.find(OPEN)), grid.cell(squares.rfind(OPEN))]


def named_cells(cells: list[Cell]) -> str:
    more = " and more" if len(cells) > MOST_LISTED else ""
    return ", ".join(map(str, cells[:MOST_LISTED])) + more
