"""The maze in hand, where it came from, and the solver in use."""

from dataclasses import dataclass, field

from ..maze import Maze
from ..solver.outcome import Outcome
from ..solver.paths.counting import PathCount, count_paths
from ..solver.table import DEFAULT_SOLVER, SOLVERS, Solution, solve
from .documents import Document
from .terminal import Terminal


@dataclass
class Session:
    terminal: Terminal
    solver: str = DEFAULT_SOLVER
    order: str | None = None  # None for the solver's own
    document: Document = field(init=False)
    last_solution: Solution | None = None
    last_outcome: Outcome | None = None

    @property
    def has_maze(self) -> bool:
        return hasattr(self, "document")

    @property
    def maze(self) -> Maze:
        return self.document.maze

    @property
    def solution(self) -> Solution:
        """What the solver in use makes of the maze in hand."""
        if not self.last_solution or self.last_solution.maze is not self.maze:
            with self.terminal.working("Solving"):
                self.last_solution = solve(self.maze, self.solver, self.order)
        return self.last_solution

    @property
    def outcome(self) -> Outcome:
        """The solution set against the truth, which can take a second search."""
        solution = self.solution
        if not self.last_outcome or self.last_outcome.solution is not solution:
            with self.terminal.working("Solving"):
                self.last_outcome = Outcome(solution)
        return self.last_outcome

    def remember(self, outcome: Outcome) -> None:
        """Keep an outcome that was worked out elsewhere."""
        self.last_solution, self.last_outcome = outcome.solution, outcome

    def count_paths(self) -> PathCount:
        with self.terminal.working("Counting paths") as progress:
            return count_paths(self.maze, progress=progress)

    def choose(self, solver: str, order: str | None) -> None:
        self.solver = solver
        self.last_solution = self.last_outcome = None
        if self.order or order != SOLVERS[solver].order:  # to accept its own order is no choice
            self.order = order
