"""One way to read a sheet, followed through to a maze."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import MazeError
from ..maze import EXIT, OPEN, WALL, Cell, Grid, Maze, recode
from ..solver.table import solve
from .border import Border
from .ends import MOST_LISTED, Ends, readings_that_fit
from .forms.sheet import Role, Sheet
from .markers import LINE, cast_the_rest, doubt_about, looks_like_a_wall
from .remarks import Remarks

OUTER_WALL = 0.6  # of the border; a path along two sides takes only half
SQUARES: dict[Role, int] = {"wall": WALL, "open": OPEN, "entrance": OPEN, "exit": EXIT}


class Answers(NamedTuple):
    """What the user has settled."""

    entrance: Cell | None = None
    exits: Sequence[Cell] = ()
    symbols: Mapping[str, Role] = {}
    maze: int | None = None  # which of the file's mazes, counted from 1


class Attempt:
    """Raises MazeError if these roles and answers make no maze."""

    def __init__(
        self, sheet: Sheet, settled: Mapping[str, Role], remarks: Remarks, answers: Answers
    ) -> None:
        self.sheet, self.remarks, self.answers = sheet, remarks, answers
        known, self.doubts = cast_the_rest(sheet, settled)
        strangers = [char for char in sheet.counts if char not in known]
        self.build(known | dict.fromkeys(strangers, "open"))
        self.cast_strangers([char for char in strangers if not self.is_a_drawn_path(char)])

    def cast_strangers(self, strangers: list[str]) -> None:
        """Make walls of those that look like one, unless they lie inside and bar the only path."""
        if walls := [char for char in strangers if looks_like_a_wall(self.sheet, char)]:
            as_floor, had_path = self.roles, self.has_path
            self.build(as_floor | dict.fromkeys(walls, "wall"))
            if had_path and not self.has_path and set(walls).isdisjoint(self.sheet.border):
                self.build(as_floor)
        for char in strangers:
            taken = "floor" if self.roles[char] == "open" else "wall"
            self.doubts.append(doubt_about(self.sheet, char, f"is unknown, and taken as {taken}"))

    def build(self, roles: dict[str, Role]) -> None:
        self.roles = roles
        self._has_path: bool | None = None
        grid = self.grid_of(roles)
        if OPEN not in grid.squares:
            problem = "this does not look like a maze: no cell is open"
            raise MazeError(problem, self.sheet.locate(0, 0))
        self.border = Border(grid)
        self.ends = self.find_ends(grid)
        self.maze = self.ends.maze()

    def grid_of(self, roles: Mapping[str, Role]) -> Grid:
        codes = {ord(char): SQUARES[role] for char, role in roles.items()}
        squares = recode(self.sheet.cells.encode(), codes, WALL)
        return Grid.from_flat(squares, self.sheet.cols, self.sheet.has_thin_walls)

    def find_ends(self, grid: Grid) -> Ends:
        sheet, remarks, answers, ends = self.sheet, self.remarks, self.answers, Ends(grid)
        ends.offer(answers.entrance, answers.exits, "as given")
        markers = " and ".join(
            filter(None, [self.symbols_for("entrance"), self.symbols_for("exit")])
        )
        ends.take_marked(self.marked_entrances(), markers)
        stated, possible = remarks.ends, remarks.possible_ends
        is_whole = stated and stated.entrance and stated.exits
        if not is_whole and possible and readings_that_fit(grid, possible, possible.origins):
            stated = possible
        if ends.missing and stated:
            ends.take_stated(stated)
        is_half_told = markers or ends.are_stated
        if len(ends.missing) == 1 and is_half_told:
            ends.take_partner(self.border)
        elif ends.missing:
            ends.take_customary(self.border, not sheet.is_traced, remarks.starts_below)
        return ends

    def marked_entrances(self) -> list[Cell]:
        """Return the first few, in reading order."""
        offsets = []
        for char in (char for char, role in self.roles.items() if role == "entrance"):
            found = re.finditer(re.escape(char), self.sheet.cells)
            most = min(self.sheet.counts[char], MOST_LISTED + 1)
            offsets += [at.start() for at in islice(found, most)]
        return [divmod(offset, self.sheet.cols) for offset in sorted(offsets)]

    def symbols_for(self, role: Role) -> str:
        symbols = [self.sheet.symbol(char) for char in self.roles if self.roles[char] == role]
        return " ".join("space" if symbol == " " else symbol for symbol in symbols)

    def is_a_drawn_path(self, char: str) -> bool:
        """Return whether the cells of `char` are a way from the entrance to an exit."""
        count, maze = self.sheet.counts[char], self.maze
        is_outer_wall = self.sheet.border.count(char) > OUTER_WALL * len(self.sheet.border)
        is_a_line = LINE.fullmatch(self.sheet.symbol(char))  # as along a frame
        if count < 2 or is_outer_wall or is_a_line or "wall" not in self.roles.values():
            return False
        squares = bytearray(self.grid_of({char: "open"}).squares)
        squares[maze.start] = OPEN
        for index in maze.exits.indices:
            squares[index] = EXIT
        moves = solve(Maze(maze.rows, maze.cols, bytes(squares), maze.entrance), "stack").moves
        return moves is not None and 2 * moves > count

    @property
    def has_path(self) -> bool:
        if self._has_path is None:
            self._has_path = solve(self.maze, "stack").status == "solved"
        return self._has_path

    @property
    def is_solved(self) -> bool:
        """Whether there is a path between ends that are not in doubt."""
        return not self.ends.doubts and self.has_path

    @property
    def is_closed(self) -> bool:
        """Whether the wall goes all the way round, but for marked ends."""
        return all(self.roles[char] != "open" for char in set(self.sheet.border))

    @property
    def is_enclosed(self) -> bool:
        """Whether the wall goes all the way round, but for two ways in."""
        return self.border.is_walled and len(self.border.gaps()) <= 2
