"""A cursor over a search's log, for any solver and in both directions."""

from collections.abc import Iterator
from typing import NamedTuple

from ...maze import WALL, Cell, Grid, recode
from ..table import SOLVERS, Solution
from . import marks as playback
from .marks import action_of, cell_of, cost_of, way_of
from .steps import FLOOR, IMPROVE, JOIN, LEAVE, SOLID


class Step(NamedTuple):
    action: int
    cell: Cell
    came: str  # the direction of the move into the cell; empty for the entrance
    cost: int


def unmarked(grid: Grid) -> bytearray:
    """Return marks that show only walls and floor."""
    return recode(grid.squares, {WALL: SOLID}, FLOOR)


def unpack(solution: Solution, step: int) -> Step:
    cell = solution.maze.cell(cell_of(step))
    came = "" if cell == solution.maze.entrance else solution.order[way_of(step)]
    return Step(action_of(step), cell, came, cost_of(step))


def all_steps(solution: Solution) -> Iterator[tuple[Step, int]]:
    """Yield each step, with the number of cells that are waiting after it."""
    waiting = 0
    for packed in solution.steps():
        step = unpack(solution, packed)
        if step.action != IMPROVE:
            waiting += 1 if step.action == JOIN else -1
        yield step, waiting


class Replay:
    """The state of a search after its first `position` steps."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.solver = SOLVERS[solution.solver]
        self.steps = solution.steps()
        self.marks = unmarked(solution.maze)
        self.position = self.waiting = 0

        # Spaced so that the checkpoints take half as much memory as the log.
        self._spacing = max(len(self.marks) // 4, 4096)
        self._checkpoints = []
        for position in range(0, len(self.steps) + 1, self._spacing):
            self._move(position)
            self._checkpoints.append((bytes(self.marks), self.waiting))
        self.seek(0)

    def __len__(self) -> int:
        return len(self.steps)

    def seek(self, position: int) -> None:
        """Go to the state after `position` steps, or to the nearer end."""
        position = max(0, min(position, len(self)))
        nearest = min(round(position / self._spacing), len(self._checkpoints) - 1)
        if abs(position - nearest * self._spacing) < abs(position - self.position):
            self.marks[:], self.waiting = self._checkpoints[nearest]
            self.position = nearest * self._spacing
        self._move(position)

    def _move(self, position: int) -> None:
        self.waiting += playback.move(self.marks, self.steps, self.position, position)
        self.position = position

    @property
    def step(self) -> Step | None:
        """The step just made."""
        return unpack(self.solution, self.steps[self.position - 1]) if self.position else None

    @property
    def current(self) -> Cell | None:
        """The cell that the search works from: the top of the stack, or the cell last taken."""
        if not self.solver.finds_shortest:
            return next((entry.cell for entry in self.front(1)), None)
        taken = self._last_taken()
        return None if taken is None else self.solution.maze.cell(cell_of(taken))

    def front(self, most: int) -> list[Step]:
        """Return up to `most` waiting cells, each as the step that added it, the next out first."""
        most = min(most, self.waiting)
        if most <= 0:
            return []
        if self.solver.keeps == "queue":
            entries = playback.queue_front(self.steps, self.position, self.waiting, most)
        elif self.solver.keeps == "frontier":
            lowest = cost_of(self._last_taken() or self.steps[0])
            entries = playback.frontier_front(self.marks, self.steps, self.position, lowest, most)
        else:
            return self._stack_top(most)
        return [unpack(self.solution, entry) for entry in entries]

    def _stack_top(self, most: int) -> list[Step]:
        maze, order = self.solution.maze, self.solution.order
        offsets = maze.offsets(order)
        step = self.steps[self.position - 1]
        index = cell_of(step) - (0 if action_of(step) == JOIN else offsets[way_of(step)])
        entries = []
        for depth in range(self.waiting - 1, self.waiting - 1 - most, -1):
            way = self.marks[index] & 3
            entries.append(Step(JOIN, maze.cell(index), order[way] if depth else "", depth))
            index -= offsets[way]
        return entries

    def _last_taken(self) -> int | None:
        earlier = (self.steps[at] for at in range(self.position - 1, -1, -1))
        return next((step for step in earlier if action_of(step) == LEAVE), None)

    def next_backtrack(self) -> int | None:
        """Return the position at which the search next turns back from a dead end."""
        if self.solver.keeps != "stack":
            return None
        return playback.next_backtrack(self.steps, self.position) or None

    def next_junction(self) -> int | None:
        """Return the position at which a cell with a choice of ways next becomes current."""
        arrival = LEAVE if self.solver.finds_shortest else JOIN
        maze = self.solution.maze
        return playback.next_junction(maze, self.steps, self.position, arrival) or None
