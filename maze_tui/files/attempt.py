"""One way to read a sheet, followed through to a maze."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..errors import MazeError
from ..maze import EXIT, OPEN, WALL, Cell, Grid, Maze, recode
from ..solver.table import solve
from .border import Border
from .ends import MOST_LISTED, Ends
from .forms.sheet import Role, Sheet
from .markers import cast_the_rest, doubt_about, role_of_stranger
from .remarks import Remarks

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
        self.sheet = sheet
        self.roles, self.doubts = cast_the_rest(sheet, settled)
        strangers = [char for char in sheet.counts if char not in self.roles]
        self.roles |= {char: role_of_stranger(sheet, char) for char in strangers}
        grid = self.grid_of(self.roles)
        if OPEN not in grid.squares:
            raise MazeError("this does not look like a maze: no cell is open", sheet.locate(0, 0))
        self.border = Border(grid)
        self.ends = self.find_ends(grid, remarks, answers)
        self.maze = self.ends.maze()
        for char in strangers:
            if not self.is_a_drawn_path(char):
                taken = "floor" if self.roles[char] == "open" else "wall"
                self.doubts.append(doubt_about(sheet, char, f"is unknown, and taken as {taken}"))

    def grid_of(self, roles: Mapping[str, Role]) -> Grid:
        codes = {ord(char): SQUARES[role] for char, role in roles.items()}
        squares = recode(self.sheet.cells.encode(), codes, WALL)
        return Grid.from_flat(squares, self.sheet.cols, self.sheet.has_thin_walls)

    def find_ends(self, grid: Grid, remarks: Remarks, answers: Answers) -> Ends:
        sheet, ends = self.sheet, Ends(grid)
        ends.offer(answers.entrance, answers.exits, "as given")
        markers = " and ".join(
            filter(None, [self.symbols_for("entrance"), self.symbols_for("exit")])
        )
        ends.take_marked(self.marked_entrances(), markers)
        if ends.missing and remarks.ends:
            ends.take_stated(remarks.ends)
        is_half_told = markers or "as the file gives" in ends.sources.values()
        if len(ends.missing) == 1 and is_half_told:
            ends.take_partner(self.border)
        elif ends.missing:
            ends.take_customary(self.border, has_corner_ends=not sheet.is_traced)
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
        if self.roles[char] != "open" or count < 2 or "wall" not in self.roles.values():
            return False
        squares = bytearray(self.grid_of({char: "open"}).squares)
        squares[maze.start] = OPEN
        for index in maze.exits.indices:
            squares[index] = EXIT
        moves = solve(Maze(maze.rows, maze.cols, bytes(squares), maze.entrance), "stack").moves
        return moves is not None and 2 * moves > count

    @cached_property
    def has_path(self) -> bool:
        return solve(self.maze, "stack").status == "solved"

    @property
    def is_solved(self) -> bool:
        """Whether there is a path between ends that are not in doubt."""
        return not self.ends.doubts and self.has_path

    @property
    def is_closed(self) -> bool:
        """Whether the wall goes all the way round, but for marked ends."""
        return all(self.roles[char] != "open" for char in set(self.sheet.border))

    @cached_property
    def is_enclosed(self) -> bool:
        """Whether the wall goes all the way round, but for two ways in."""
        return self.border.is_walled and len(self.border.gaps()) <= 2
