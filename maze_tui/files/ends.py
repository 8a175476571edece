"""Finding the entrance and the exit: the first rule that applies settles each."""

import re
from itertools import islice
from typing import NamedTuple

from ..maze import EXIT, OPEN, Cell, Grid, Maze
from .headers import Headers
from .questions import UnknownEndsError


class Clues(NamedTuple):
    """A grid, with its marked exits on it, and what else the file says about the ends."""

    grid: Grid
    entrances: tuple[Cell, ...] = ()  # the first few that are marked
    markers: str = ""  # the symbols that mark the ends
    headers: Headers = Headers()
    is_picture: bool = False
    may_be_inverted: bool = False  # whether 0 might be the wall, and 1 open


def place_ends(clues: Clues, entrance: Cell | None, exit: Cell | None) -> tuple[Maze, str]:
    """Return the maze, with the ends that the user gave if any, and where the ends came from."""
    grid = clues.grid
    given = {"entrance": entrance, "exit": exit}
    wanted = [end for end, cell in given.items() if cell is None]
    for end, cell in given.items():
        if cell and (objection := grid.objection(end, cell)):
            raise UnknownEndsError(objection, [end], grid)
    if wanted and clues.headers.wrong_size:
        claim, place = clues.headers.wrong_size
        raise UnknownEndsError(f"{claim}, but the grid has {grid.size}", wanted, grid, place)

    source = "ends as given"
    if wanted:
        (own_entrance, own_exit), origin = own_ends(clues, wanted)
        entrance, exit = entrance or own_entrance, exit or own_exit
        source = f"{'ends' if len(wanted) == 2 else wanted[0]} from {origin}"
        for end, cell in ("entrance", entrance), ("exit", exit):
            if cell and (objection := grid.objection(end, cell)):
                raise UnknownEndsError(f"{objection} ({source})", [end], grid)
    assert entrance is not None
    if entrance == exit or (exit is None and grid.squares[grid.index(entrance)] == EXIT):
        again = ["entrance"] if wanted == ["exit"] else ["exit"]
        raise UnknownEndsError(f"the entrance and the exit are both at {entrance}", again, grid)
    return Maze.on(grid, entrance, exit), source


def own_ends(clues: Clues, wanted: list[str]) -> tuple[tuple[Cell | None, Cell | None], str]:
    """Return the file's entrance and exit (None for exits that are marked), and the rule used."""
    grid, entrances = clues.grid, clues.entrances
    if entrances or EXIT in grid.squares:
        if "entrance" in wanted and len(entrances) != 1:
            several = f"there are several entrances: {listed(list(entrances))}"
            problem = several if entrances else "the exit is marked, but no entrance is"
            raise UnknownEndsError(problem, ["entrance"], grid)
        if "exit" in wanted and EXIT not in grid.squares:
            raise UnknownEndsError("the entrance is marked, but no exit is", ["exit"], grid)
        return (entrances[0] if entrances else None, None), f"the markers {clues.markers}"
    if clues.headers.ends:
        return clues.headers.ends, "the header"
    if clues.headers.hint:
        problem = "this may give the ends, but it does not say in which order"
        raise UnknownEndsError(problem, wanted, grid, clues.headers.hint)

    last = (grid.rows - 1, grid.cols - 1)
    gaps = border_gaps(grid)
    if not gaps and not clues.is_picture:
        return ((1, 1), (grid.rows - 2, grid.cols - 2)), "the inner corners"
    if not grid.is_wall((0, 0)) and not grid.is_wall(last):
        return ((0, 0), last), "the open corners"
    if len(gaps) == 2:
        return (gaps[0], gaps[1]), "the two gaps in the border"
    found = f"{'gaps' if gaps[1:] else 'one gap,'} at {listed(gaps)}" if gaps else "no gap"
    raise UnknownEndsError(
        f"no ends are marked, and the border has {found}",
        wanted,
        grid,
        may_be_inverted=clues.may_be_inverted,
    )


def listed(cells: list[Cell]) -> str:
    return ", ".join(map(str, cells[:4])) + " and more" * (len(cells) > 4)


def border_gaps(grid: Grid) -> list[Cell]:
    """Return the first cell of each of the first few gaps: top, then left, right and bottom."""
    stride, last_row, last_col = grid.stride, grid.rows - 1, grid.cols - 1
    a, b, c, d = map(grid.index, [(0, 0), (0, last_col), (last_row, last_col), (last_row, 0)])
    sides = [range(a, b), range(b, c, stride), range(c, d, -1), range(d, a, -stride)]
    if 1 in (grid.rows, grid.cols):
        sides = [range(a, c + 1, 1 if grid.rows == 1 else stride)]

    firsts: list[int] = []
    past_gap = None  # the index that follows the last gap, going clockwise
    for side in sides:
        squares = grid.squares[side.start : side.stop : side.step]
        for found in islice(re.finditer(b"%c+" % OPEN, squares), 6):
            gap = side[found.start() : found.end()]
            turns_corner = gap[0] == past_gap
            firsts.append(min(gap[0], gap[-1], firsts.pop() if turns_corner else gap[0]))
            past_gap = gap[-1] + side.step
    if len(firsts) > 1 and past_gap == firsts[0] == a:
        firsts.pop()  # the last gap leads into the first

    def side_of(cell: Cell) -> int:
        return [cell[0] == 0, cell[1] == 0, cell[1] == last_col, True].index(True)

    return sorted(map(grid.cell, firsts), key=lambda cell: (side_of(cell), cell))
