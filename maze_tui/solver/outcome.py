"""A solution, set against what is true of the maze."""

from functools import cached_property

from ..maze import WALL, Cells
from .orders import COMPASS
from .searches import run, through_fewest_walls
from .table import SOLVERS, Solution, solve


class Outcome:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.maze = solution, solution.maze
        conclusive = SOLVERS[solution.solver].finds_shortest or solution.status == "no-path"
        # Either a shortest path, or a search that has been everywhere.
        self.truth = solution if conclusive else solve(self.maze, "bfs")

    @property
    def has_path(self) -> bool:
        return self.truth.status == "solved"

    @cached_property
    def cells_between_walls(self) -> int:
        """The path's length in a maze of thin walls, whose cells have an odd row and col."""
        return sum(1 for row, col in self.solution.path if row % 2 == 1 and col % 2 == 1)

    @cached_property
    def walls_to_remove(self) -> Cells:
        """A smallest set of walls whose removal opens a path, nearest the entrance first."""
        route, squares = run(through_fewest_walls, self.maze, COMPASS).path, self.maze.squares
        return self.maze.cells(cell for cell in route if squares[cell] == WALL)
