"""The ways to read a sheet as a maze, and the evidence by which one is chosen.

Each likely wall, with each likely pair of ends, is a reading. It scores the points of every clue
that holds for it. The best is proposed, and a rival that comes close is a doubt.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..errors import MazeError
from ..maze import EXIT, MUD, OPEN, WALL, Grid, Maze, recode
from ..solver.solve import solve
from .border import DOORS
from .ends import Ends, Plan, likely_ends
from .sheet import Doubt, Remarks, Role, Sheet
from .symbols import LINE, WALL_LIKE, Custom, Roles, custom_of, likely_walls, with_markers

CLOSE = 5  # a rival must fall this many points behind the best reading, or it is a doubt
CORRIDORS = 0.3  # of the inside, at least, is floor in a maze; obstacles in a field take less
FIRM = ("sure", "usual")  # the customs against which a reading is unusual
SQUARES: dict[Role, int] = {"wall": WALL, "open": OPEN, "mud": MUD, "entrance": OPEN, "exit": EXIT}


class Clue(NamedTuple):
    """A row of the table of evidence: a test of a reading, and the points that it gives."""

    points: int
    says: str
    holds: Callable[["Reading"], bool]
    needs_search: bool = False


# fmt: off
EVIDENCE = [
    Clue(8, "a legend or the symbols say so",      lambda it: it.custom == "sure"),
    Clue(3, "the symbols are the usual way round", lambda it: it.custom == "usual"),
    Clue(2, "a symbol looks like its role",        lambda it: it.custom == "likely"),
    Clue(1, "there is an outer wall",              lambda it: it.plan.border.is_walled),
    Clue(4, "the outer wall encloses corridors",   lambda it: it.is_enclosed),
    Clue(2, "the outer wall is closed",            lambda it: it.plan.border.is_closed),
    Clue(4, "a path joins the ends",               lambda it: it.is_solved, needs_search=True),
    Clue(-3, "it goes against custom for nothing", lambda it: it.is_far_fetched, needs_search=True),
]
# fmt: on
MOST_FROM_A_SEARCH = sum(max(0, clue.points) for clue in EVIDENCE if clue.needs_search)


@dataclass
class Reading:
    """One way to take a sheet: a role for each symbol, and a pair of ends."""

    plan: Plan
    ends: Ends
    doubts: list[Doubt]  # about its markers
    wall: str = ""  # the symbol, if there was a choice
    custom: Custom | None = None
    opposite_custom: Custom | None = None  # for wall and floor the other way round
    unknown: tuple[str, ...] = ()  # the characters that nothing explains

    @cached_property
    def maze(self) -> Maze:
        """Raises MazeError if the ends do not fit."""
        sheet, entrance, exit = self.plan.sheet, self.ends.entrance, self.ends.exit
        if not self.plan.chars("open", "mud", "entrance"):
            raise MazeError("this does not look like a maze: no cell is open", sheet.locate(0, 0))
        if self.ends.missing:
            raise MazeError("there is no room for both an entrance and an exit")
        exits = () if exit.is_marked else exit.cells  # the grid has all that are marked
        return Maze.on(grid_of(sheet, self.plan.roles), entrance.cells[0], *exits)

    @cached_property
    def is_possible(self) -> bool:
        entrance, exits = self.ends.entrance.cells, self.ends.exit.cells
        are_open = all(map(self.plan.is_open, [*entrance, *exits]))
        return are_open and not self.ends.missing and entrance[0] not in exits

    @property
    def is_enclosed(self) -> bool:
        """Whether an outer wall has two gaps at most, and is not the floor round some obstacles."""
        sheet, border = self.plan.sheet, self.plan.border
        if not border.is_walled or len(border.gaps) > DOORS:
            return False
        walls = sum(sheet.counts[char] for char in self.plan.chars("wall"))
        inside = len(sheet.cells) - len(border.ring)
        floor_inside = inside - (walls - border.walls)
        has_corridors = inside > 0 and floor_inside >= CORRIDORS * inside
        return has_corridors or self.custom in FIRM

    @cached_property
    def has_path(self) -> bool:
        try:
            return solve(self.maze, "stack").status == "solved"
        except MazeError:
            return False

    @property
    def is_solved(self) -> bool:
        """Whether there is a path between ends that are no guess."""
        return self.is_possible and not self.ends.doubt and self.has_path

    @property
    def is_unusual(self) -> bool:
        return self.opposite_custom in FIRM and self.custom not in FIRM

    @property
    def is_far_fetched(self) -> bool:
        return self.is_unusual and not self.is_enclosed and not self.is_solved

    def clues(self, search: bool = True) -> list[Clue]:
        return [clue for clue in EVIDENCE if (search or not clue.needs_search) and clue.holds(self)]

    def score(self, search: bool = True) -> int:
        return sum(clue.points for clue in self.clues(search))


def ranked(readings: list[Reading]) -> list[Reading]:
    """Return the best reading and the rivals that come close, with the one to propose first."""
    readings = [it for it in readings if it.is_possible or not it.is_unusual]
    # A large maze takes long to search, so first leave out those that no path could bring close.
    favourite = max(readings, key=lambda reading: reading.score(search=False))
    for search in False, True:
        least = favourite.score(search) - CLOSE - MOST_FROM_A_SEARCH
        readings = [it for it in readings if it is favourite or it.score(search=False) > least]
        if len(readings) == 1:
            return readings
    best, *others = sorted(readings, key=Reading.score, reverse=True)
    rivals = [it for it in others if it.score() > best.score() - CLOSE]
    if best.custom == "sure":
        return [best, *rivals]
    return sorted([best, *rivals], key=lambda it: not it.is_solved)  # most mazes have a path


def readings_of(sheet: Sheet, fixed: Roles, remarks: Remarks, given: Ends) -> Iterator[Reading]:
    """Yield each reading that agrees with the `fixed` roles and the `given` ends."""
    for walls in likely_walls(sheet, fixed):
        roles, doubts = with_markers(sheet, remarks.legend | walls | fixed)
        strangers = [char for char in sheet.counts if char not in roles]
        plan = Plan(sheet, roles | dict.fromkeys(strangers, "open"))
        for ends in likely_ends(plan, remarks.ends, given):
            reading = Reading(plan, ends, doubts)
            if len(walls) == 2:
                wall, floor = walls
                reading.wall = sheet.symbol(wall)
                reading.custom = custom_of(sheet, wall, floor, remarks.legend)
                reading.opposite_custom = custom_of(sheet, floor, wall, remarks.legend)
            reading.unknown = tuple(c for c in strangers if not is_a_drawn_path(reading, c))
            if more := [char for char in reading.unknown if looks_like_a_wall(sheet, char)]:
                walled = Plan(sheet, plan.roles | dict.fromkeys(more, "wall"))
                walled_ends = likely_ends(walled, remarks.ends, given)[0]
                yield replace(reading, plan=walled, ends=walled_ends)
            yield reading


def grid_of(sheet: Sheet, roles: Mapping[str, Role]) -> Grid:
    codes = {ord(char): SQUARES[role] for char, role in roles.items()}
    squares = recode(sheet.cells.encode(), codes, WALL)
    return Grid.from_flat(squares, sheet.cols, sheet.has_thin_walls)


def is_a_drawn_path(reading: Reading, char: str) -> bool:
    """Return whether the cells of `char` are mostly a way from the entrance to an exit."""
    plan, sheet = reading.plan, reading.plan.sheet
    may_be = sheet.counts[char] > 1 and plan.chars("wall") and not LINE.match(sheet.symbol(char))
    if not may_be or not reading.has_path:
        return False
    maze = reading.maze
    squares = bytearray(grid_of(sheet, {char: "open"}).squares)
    squares[maze.start] = OPEN
    for index in maze.exits.indices:
        squares[index] = EXIT
    moves = solve(Maze(maze.rows, maze.cols, bytes(squares), maze.entrance), "stack").moves
    return moves is not None and 2 * moves > sheet.counts[char]


def looks_like_a_wall(sheet: Sheet, char: str) -> bool:
    """Return whether a symbol that is neither common nor an end may be a wall, and not an item."""
    symbol = sheet.symbol(char)
    return (sheet.counts[char] > 2 and symbol in WALL_LIKE) or bool(LINE.fullmatch(symbol))
