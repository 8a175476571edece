"""A cursor over a search's log, for any solver and in both directions."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from .._native.buffers import integers
from ..maze import Cell
from . import scans
from .codes import (
    DONE,
    FLOOR,
    JOIN,
    LEAVE,
    Estimate,
    action_of,
    cell_of,
    direction_of,
    growth_of,
    pack,
    unmarked,
    way_of,
)
from .solve import SOLVERS, Solution, spelled

STEPS_AT_ONCE = 1 << 20  # between two chances for Ctrl-C


class Step(NamedTuple):
    action: int
    cell: Cell
    came: str  # the letter of the move into the cell; empty where the search began


class Costs(NamedTuple):
    g: int  # the moves from the entrance, by the way that the search came
    h: int  # the Manhattan distance to the exit
    f: int


def unpack(solution: Solution, step: int) -> Step:
    action, cell = action_of(step), solution.maze.cell(cell_of(step))
    is_beginning = cell == solution.maze.entrance and action in (JOIN, LEAVE)
    return Step(action, cell, "" if is_beginning else solution.order[way_of(step)])


def all_steps(solution: Solution) -> Iterator[tuple[Step, int]]:
    """Yield each step, with the number of cells that are waiting after it."""
    waiting = 0
    for step in solution.steps():
        waiting += growth_of(step)
        yield unpack(solution, step), waiting


class Replay:
    """The state of a search after its first `position` steps."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.maze = solution, solution.maze
        self.solver = SOLVERS[solution.solver]
        self.steps = solution.steps()
        order = spelled(solution.order)
        self.offsets = self.maze.offsets(order)
        self.marks = unmarked(self.maze)
        self.moves = integers(len(self.marks))  # the g of each cell that has been reached
        done_mark = FLOOR if self.solver.clears_marks else DONE
        self._marker = scans.Marker(self.maze, order, self.marks, self.moves, done_mark)
        self.position = 0

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def waiting(self) -> int:
        """The cells on the stack or in the queue, or the length of a walk."""
        return self._marker.waiting

    @property
    def visited(self) -> int:
        return self._marker.visited

    @property
    def is_over(self) -> bool:
        return self.position == len(self)

    def seek(self, position: int) -> None:
        """Go to the state after `position` steps, or to the nearer end."""
        position = max(0, min(position, len(self)))
        if position < self.position // 2:  # starting again is the shorter way
            self.marks[:] = unmarked(self.maze)
            self.position = self._marker.waiting = self._marker.visited = 0
        while self.position < position:
            steps = self.steps[self.position : min(position, self.position + STEPS_AT_ONCE)]
            self._marker.play(steps)
            self.position += len(steps)
        self._marker.take_back(self.steps[position : self.position])
        self.position = position

    def __iter__(self) -> Iterator[Step]:
        """Go through the search from its start, and yield each step once it is made."""
        for position, step in enumerate(self.steps, 1):
            self.seek(position)
            yield unpack(self.solution, step)

    @property
    def steps_made(self) -> memoryview:
        return self.steps[: self.position]

    def step_at(self, position: int) -> Step:
        """Return the step that leads to `position`."""
        return unpack(self.solution, self.steps[position - 1])

    @property
    def step(self) -> Step | None:
        """The step just made."""
        return self.step_at(self.position) if self.position else None

    @property
    def current(self) -> Cell | None:
        """The cell that the search works from: the last taken, or else the first that waits."""
        if not self.solver.has_frontier:
            return next((entry.cell for entry in self.front(1)), None)
        for step in reversed(self.steps_made):
            if action_of(step) == LEAVE:
                return self.maze.cell(cell_of(step))
        return None

    def front(self, most: int) -> list[Step]:
        """Return up to `most` waiting cells, each as the step that added it, the next out first."""
        most = min(most, self.waiting)
        if most <= 0:
            return []
        return [unpack(self.solution, step) for step in LISTERS[self.solver.container](self, most)]

    @cached_property
    def _estimate(self) -> Estimate:
        return Estimate(self.maze)

    def moves_to(self, cell: Cell) -> int:
        """Return how far a cell that has been reached is, by the way that the search came."""
        return self.moves[self.maze.index(cell)]

    def costs(self, cell: Cell) -> Costs:
        g, h = self.moves_to(cell), self._estimate.of(self.maze.index(cell))
        return Costs(g, h, g + h)

    @cached_property
    def _visit_numbers(self) -> memoryview:
        return scans.visit_numbers(self.steps, len(self.marks))

    def visit_number(self, cell: Cell) -> int:
        """Return a cell's place in the order of the visits: 1 for the entrance, 0 for never."""
        return self._visit_numbers[self.maze.index(cell)]

    def first_visit(self, cell: Cell) -> int | None:
        """Return the position at which the search first reaches `cell`, if it ever does."""
        return scans.first_visit(self.steps, self.maze.index(cell)) or None

    def next_backtrack(self) -> int | None:
        """Return the position at which the search next turns back from a dead end."""
        if not self.solution.backtracks:
            return None
        return scans.next_backtrack(self.steps, self.position) or None

    def next_junction(self) -> int | None:
        """Return the position at which a cell with a choice of ways next becomes current."""
        arrival = LEAVE if self.solver.has_frontier else JOIN
        return scans.next_junction(self.maze, self.steps, self.position, arrival) or None


# The ways to list the cells that wait at one moment of a replay.
#
# Each returns the steps that added the first `most` of them.


def list_path(replay: Replay, most: int) -> list[int]:
    """A stack that holds the path: from its top back towards the entrance."""
    last = replay.steps_made[-1]
    cell = cell_of(last)
    if action_of(last) != JOIN:
        cell -= replay.offsets[way_of(last)]
    entries = []
    for _ in range(most):
        way = direction_of(replay.marks[cell])
        entries.append(pack(JOIN, cell, way))
        cell -= replay.offsets[way]
    return entries


def list_stack(replay: Replay, most: int) -> list[int]:
    """A stack of cells still to expand: the latest first."""
    return scans.latest_waiting(replay.steps_made, replay.marks, 0, most)


def list_queue(replay: Replay, most: int) -> list[int]:
    """A queue: the earliest first."""
    return scans.latest_waiting(replay.steps_made, replay.marks, replay.waiting - most, most)[::-1]


def list_best(replay: Replay, most: int) -> list[int]:
    """A priority queue: the lowest f first."""
    maze = replay.maze
    lowest = replay.costs(replay.current or maze.entrance).f
    return scans.best_waiting(maze, replay.steps_made, replay.marks, replay.moves, lowest, most)


def list_walk(replay: Replay, most: int) -> list[int]:
    """A walk, in which nothing waits: its moves, the latest first."""
    entries: list[int] = []
    for step in reversed(replay.steps_made):
        if len(entries) == most:
            break
        if growth_of(step) > 0:
            entries.append(step)
    return entries


LISTERS = {
    "path": list_path,
    "stack": list_stack,
    "queue": list_queue,
    "best": list_best,
    "walk": list_walk,
}
