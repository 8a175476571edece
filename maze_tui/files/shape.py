"""From rows as they were typed to a rectangle: empty lines, indentation, spacing and widths."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import compress, count, islice, pairwise

from ..errors import MazeError
from ..maze import check_size
from .sheet import Sheet

SECOND_MAZE = "a second maze starts here: a file holds one"


class Shaper:
    """Holds the rows while they are tidied, and can still name the place of any."""

    def __init__(self, sheet: Sheet, roles: Mapping[str, str]) -> None:
        self.sheet = sheet
        self.walls = "".join(char for char, role in roles.items() if role == "wall")
        self.notes: list[str] = []
        self.rows = sheet.rows
        self.indent = 0
        self.kept: Callable[[int], int] = lambda row: row  # to a position in `sheet.rows`

        floors = {char for char, role in roles.items() if role == "open"}
        self.has_spaces = " " in roles and any(" " in row.strip() for row in self.rows)
        self.space_is_floor = not sheet.digits and "." not in floors
        self.space_is_floor &= self.has_spaces or floors <= {" "}

    def fault(self, problem: str, row: int, col: int) -> MazeError:
        return MazeError(problem, self.sheet.place(self.kept(row), self.indent + col))

    def rectangle(self) -> tuple[str, int]:
        """Return every cell, row after row, and the number of columns."""
        trimmed = self.rows if self.sheet.exact else list(map(str.rstrip, self.rows))
        if "" in trimmed:
            trimmed = self.settle_empty_rows(trimmed)
        if not self.sheet.exact:
            trimmed = self.dedent(trimmed)
        if self.sheet.digits:
            self.refuse_empty_cells(trimmed)
        elif not self.sheet.separated and self.has_spaces:
            trimmed = self.unspace(trimmed)

        cols = max(map(len, trimmed))
        if not self.space_is_floor and min(map(len, trimmed)) < cols:
            self.refuse_unequal_rows(trimmed)
        check_size(len(trimmed), cols)
        if min(map(len, trimmed)) < cols:
            return "".join([row.ljust(cols) for row in trimmed]), cols
        return "".join(trimmed), cols

    def settle_empty_rows(self, rows: list[str]) -> list[str]:
        double_spaced = len(rows) > 4 and not any(rows[1::2]) and all(rows[::2])
        if self.space_is_floor:  # then an empty line is a row, unless the whole file is so spaced
            double_spaced &= len(rows) > 6 and all(map(self.is_mostly_wall, (rows[0], rows[-1])))
        if not double_spaced:
            self.refuse_second_maze(rows)
            if self.space_is_floor:
                return rows
        self.notes.append("skipped empty lines")
        self.kept = lambda row: next(islice(compress(count(), rows), row, None))
        self.rows = list(compress(self.rows, rows))
        return list(filter(None, rows))

    def is_mostly_wall(self, row: str) -> bool:
        return 2 * sum(map(row.count, self.walls)) > max(2, len(row.strip()))

    def refuse_second_maze(self, rows: list[str]) -> None:
        margin = 2 if self.space_is_floor else 0  # there, one corridor can lie between solid rows
        for above, below in pairwise(compress(count(), rows)):
            if above + 1 < below and margin <= above and below < len(rows) - margin:
                both = rows[above].strip() + rows[below].strip()
                if not both.strip(self.walls):
                    raise self.fault(SECOND_MAZE, below, 0)

    def dedent(self, rows: list[str]) -> list[str]:
        self.indent = min(len(row) - len(row.lstrip()) for row in set(rows) if row)
        if not self.indent:
            return rows
        self.notes.append("skipped the indent")
        return [row[self.indent :] for row in rows]

    def refuse_empty_cells(self, rows: list[str]) -> None:
        for at, row in enumerate(rows if " " in "".join(rows) else ()):
            if " " in row:
                problem = (
                    "this cell is empty" if self.sheet.separated else "a space splits this row"
                )
                raise self.fault(problem, at, row.index(" "))

    def unspace(self, rows: list[str]) -> list[str]:
        """Return the rows without their spacing, if no two symbols touch."""
        if any(map(re.compile(r"\S\S").search, rows)):
            return rows
        self.has_spaces = False
        if not self.space_is_floor:
            return [row.replace(" ", "") for row in rows]
        for pitch in 2, 3:
            if not any(row[at::pitch].strip() for row in rows for at in range(1, pitch)):
                return [row[::pitch] for row in rows]
        return rows

    def refuse_unequal_rows(self, rows: list[str]) -> None:
        widths = Counter(map(len, rows))
        if self.has_spaces and min(map(len, self.rows)) - self.indent >= max(widths):
            return  # spaces and dots are both floor here, and the short rows end in spaces
        usual = max(widths, key=lambda width: (widths[width], width))
        at, width = next((at, len(row)) for at, row in enumerate(rows) if len(row) != usual)
        problem = f"this row has {width} cell{'s' * (width != 1)}, but the others have {usual}"
        raise self.fault(problem, at, min(width, usual))
