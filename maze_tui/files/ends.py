"""Finding the entrance and the exits: the first rule that applies settles each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from ..errors import MazeError, Place
from ..maze import EXIT, OPEN, Cell, Grid, Maze
from .border import Border
from .forms.sheet import Doubt, StatedEnds
from .numbering import Numbering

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
            self.doubt(f"there are several entrances: {listed(entrances)}")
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
        corners = [cell for cell in first_and_last(grid) if cell not in known]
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
            self.doubt(f"no ends are marked, and the border has {count} at {listed(gaps)}")
            if border.is_walled:
                self.offer(gaps[0], gaps[1:], "from the gaps in the border")
        first, last = first_and_last(grid)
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


def first_and_last(grid: Grid) -> list[Cell]:
    return [grid.cell(grid.squares.find(OPEN)), grid.cell(grid.squares.rfind(OPEN))]


def listed(cells: list[Cell]) -> str:
    more = " and more" if len(cells) > MOST_LISTED else ""
    return ", ".join(map(str, cells[:MOST_LISTED])) + more
