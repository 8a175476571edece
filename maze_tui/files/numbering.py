"""The ways in which a file or a program may number the cells of a maze."""

from typing import NamedTuple

from ..maze import Cell


class Numbering(NamedTuple):
    in_cells: bool  # of a maze with thin walls, and not in its squares
    is_x_y: bool
    origin: int

    def square(self, pair: Cell) -> Cell:
        """Return the square that `pair` means, in the app's own coordinates."""
        row, col = (pair[1], pair[0]) if self.is_x_y else pair
        row, col = row - self.origin, col - self.origin
        return (2 * row + 1, 2 * col + 1) if self.in_cells else (row, col)
