"""The h of A*: how many moves are left, at the least."""

from ..maze import Maze


class Estimate:
    """The Manhattan distance to the exit, or to the smallest box around several."""

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.stride
        self.top, self.left, self.bottom, self.right = maze.exit_box

    def of(self, cell: int) -> int:
        row, col = cell // self.stride - 1, cell % self.stride - 1  # less the ring
        moves = 0
        if row < self.top:
            moves += self.top - row
        elif row > self.bottom:
            moves += row - self.bottom
        if col < self.left:
            moves += self.left - col
        elif col > self.right:
            moves += col - self.right
        return moves
