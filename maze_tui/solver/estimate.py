"""The h of A*: how many moves are left, at the least."""

from ..maze import Maze


class Estimate:
    """The Manhattan distance to the exit, or to the smallest box around several."""

    def __init__(self, maze: Maze) -> None:
        self.stride = maze.stride
        self.top, self.left, self.bottom, self.right = maze.exit_box

    def of(self, cell: int) -> int:
        row, col = cell // self.stride - 1, cell % self.stride - 1  # less the ring
        down = max(self.top - row, row - self.bottom, 0)
        across = max(self.left - col, col - self.right, 0)
        return down + across
