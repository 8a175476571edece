"""Small facts about cells and lists of them, which need no maze."""

from collections.abc import Sequence
from itertools import pairwise

from ...maze import Cell
from ...solver.solve import COMPASS, DIRECTION_NAMES, MOVES

WAY_NAMES = {MOVES[letter]: DIRECTION_NAMES[letter] for letter in COMPASS}


def cells_around(cell: Cell, reach: int = 1) -> list[Cell]:
    row, col = cell
    return [(row, col + reach), (row + reach, col), (row, col - reach), (row - reach, col)]


def moves_apart(one: Sequence[int], other: Sequence[int]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def way_between(before: Cell, cell: Cell) -> str:
    """Return the direction of the move between two neighbours, such as `north`."""
    return WAY_NAMES[cell[0] - before[0], cell[1] - before[1]]


def has_a_jump(cells: Sequence[Cell]) -> bool:
    return any(moves_apart(*move) > 1 for move in pairwise(cells))


def walked(start: Cell, letters: str) -> list[Cell]:
    path = [start]
    for letter in letters:
        (row, col), (down, across) = path[-1], MOVES[letter]
        path.append((row + down, col + across))
    return path


def closing_move(path: Sequence[Cell]) -> int | None:
    """Return the move that first closes the round on which a path ends, if it ends going round."""
    last = len(path) - 1
    earlier = (at for at in range(last - 1, 0, -1) if path[at - 1 : at + 1] == path[-2:])
    length = last - next(earlier, last)  # of the round: its last move was made once before
    if not length:
        return None
    move = last
    while move > length and path[move - 1] == path[move - 1 - length]:
        move -= 1
    return move


def between_corners(corners: Sequence[Cell]) -> list[Cell]:
    """Return the whole path, if these cells are just its ends and its turns. Else return none."""
    path = list(corners[:1])
    was_across = None
    for before, (row, col) in pairwise(corners):
        is_across = row == before[0]
        if is_across == (col == before[1]) or is_across == was_across:
            return []
        was_across = is_across
        letter = ("E" if col > before[1] else "W") if is_across else "S" if row > before[0] else "N"
        path += walked(before, letter * moves_apart(before, (row, col)))[1:]
    return path
