"""A recording of a search, and a cursor that goes through one in both directions."""

from array import array
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from ..maze import MUD_COST, Cell, Maze
from . import codes, scans
from .codes import DONE, FLOOR, JOIN, LEAVE, action_of, cell_of, growth_of, way_of
from .searches import Estimate, Priority
from .solve import SOLVERS, Solution, spelled

STEPS_AT_ONCE = 1 << 20  # between two chances for Ctrl-C


class Step(NamedTuple):
    """One thing that a search did, unpacked: a cell joined, left, or the like."""

    action: int
    cell: Cell
    came: str  # the letter of the move into the cell; empty where the search began


class Costs(NamedTuple):
    """What a best-first search knows of a cell."""

    g: int  # from the entrance, by the way that the search came
    h: float  # the estimate of the rest
    f: float  # the priority


# Returns the first so many waiting cells, the next one out first, each as the step that added it.
Lister = Callable[["Replay", int], list[Step]]


class Recording(NamedTuple):
    """All that a replay knows of a search, whether one of the solvers made it or not."""

    maze: Maze
    steps: memoryview
    order: str  # the letter for each way of the steps
    list_waiting: Lister
    has_frontier: bool  # it works from the cell that left last, and not from one that waits
    done_mark: int = DONE  # of a cell that has left
    priority: Priority | None = None


def record(solution: Solution) -> Recording:
    """Run the search of `solution` again, and keep its steps this time."""
    solver = SOLVERS[solution.solver]
    listers: dict[str, Lister] = {
        "stack": list_stack if solver.has_frontier else list_path,
        "queue": list_queue,
        "priority queue": BestFirstLister().list_best,
        "walk": list_walk,
    }
    return Recording(
        solution.maze,
        solution.steps(),
        solution.order,
        list_waiting=listers[solver.container],
        has_frontier=solver.has_frontier,
        done_mark=FLOOR if solver.clears_marks else DONE,
        priority=solver.priority,
    )


def unpack(maze: Maze, order: str, step: int) -> Step:
    action, cell = action_of(step), maze.cell(cell_of(step))
    is_beginning = cell == maze.entrance and action in (JOIN, LEAVE)
    return Step(action, cell, "" if is_beginning else order[way_of(step)])


def all_steps(solution: Solution) -> Iterator[tuple[Step, int]]:
    """Yield each step, with the number of cells that are waiting after it."""
    waiting = 0
    for step in solution.steps():
        waiting += growth_of(step)
        yield unpack(solution.maze, solution.order, step), waiting


class Replay:
    """The state of a search after its first `position` steps."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.maze = recording.maze
        self.steps = recording.steps
        self.offsets = array("i", self.maze.offsets(spelled(recording.order)))
        mud_cost = MUD_COST if recording.priority else 1  # the other searches count moves
        self.marker = scans.Marker(self.maze, self.offsets, recording.done_mark, mud_cost)
        self.marks = self.marker.room_for_marks
        self.position = 0

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Step]:
        """Go through the search from its start. This moves the replay to each step in turn."""
        for position, step in enumerate(self.steps, 1):
            self.seek(position)
            yield self.unpack(step)

    def seek(self, position: int) -> None:
        """Go to the state after `position` steps, or to the nearer end."""
        position = max(0, min(position, len(self)))
        while self.position < position:
            stop = min(position, self.position + STEPS_AT_ONCE)
            self.marker.play(self.steps[self.position : stop])
            self.position = stop
        while self.position > position:
            start = max(position, self.position - STEPS_AT_ONCE)
            self.marker.take_back(self.steps[start : self.position])
            self.position = start

    @property
    def is_over(self) -> bool:
        return self.position == len(self)

    @property
    def steps_made(self) -> memoryview:
        return self.steps[: self.position]

    def unpack(self, step: int) -> Step:
        return unpack(self.maze, self.recording.order, step)

    def step_at(self, position: int) -> Step:
        """Return the step that leads to `position`, so the first step is at 1."""
        return self.unpack(self.steps[position - 1])

    @property
    def current(self) -> Cell | None:
        """The cell that the search works from: the last taken, or else the first that waits."""
        if not self.recording.has_frontier:
            front = self.front(1)
            return front[0].cell if front else None
        for step in reversed(self.steps_made):
            if action_of(step) == LEAVE:
                return self.maze.cell(cell_of(step))
        return None

    @property
    def visited(self) -> int:
        return self.marker.visited

    @property
    def waiting(self) -> int:
        """The cells on the stack or in the queue, or the length of a walk."""
        return self.marker.waiting

    def front(self, most: int) -> list[Step]:
        """Return up to `most` waiting cells, each as the step that added it, the next out first."""
        most = min(most, self.waiting)
        return self.recording.list_waiting(self, most) if most > 0 else []

    @cached_property
    def estimate(self) -> Estimate:
        return Estimate(self.maze)

    def costs(self, cell: Cell) -> Costs:
        """Return those of a cell that has been reached. With no priority, f is g."""
        index = self.maze.index(cell)
        priority = self.recording.priority
        g = self.marker.room_for_g[index]
        f = priority.of(index, g, self.estimate) if priority else g
        return Costs(g, self.estimate.of(index), f)

    @cached_property
    def visit_numbers(self) -> memoryview:
        return scans.visit_numbers(self.steps, len(self.marks))

    def visit_number(self, cell: Cell) -> int:
        """Return a cell's place in the order of the visits: 1 for the entrance, 0 for never."""
        return self.visit_numbers[self.maze.index(cell)]

    def next_backtrack(self) -> int | None:
        """Return the position at which the search next turns back from a dead end."""
        if self.recording.has_frontier:
            return None
        return scans.next_backtrack(self.steps, self.position) or None

    def next_junction(self) -> int | None:
        """Return the position at which a cell with a choice of ways next becomes current."""
        arrival = LEAVE if self.recording.has_frontier else JOIN
        return scans.next_junction(self.maze, self.steps, self.position, arrival) or None


def list_path(replay: Replay, most: int) -> list[Step]:
    """A stack that holds the path: from its top back towards the entrance."""
    last = replay.steps_made[-1]
    cell = cell_of(last)
    if action_of(last) != JOIN:
        cell -= replay.offsets[way_of(last)]
    entries = []
    for _ in range(most):
        way = codes.direction_of(replay.marks[cell])
        entries.append(replay.unpack(codes.pack(JOIN, cell, way)))
        cell -= replay.offsets[way]
    return entries


def list_stack(replay: Replay, most: int) -> list[Step]:
    """A stack of cells still to expand: the latest first."""
    steps = scans.latest_waiting(replay.steps_made, replay.marks, 0, most)
    return [replay.unpack(step) for step in steps]


def list_queue(replay: Replay, most: int) -> list[Step]:
    """A queue: the earliest first."""
    steps = scans.latest_waiting(replay.steps_made, replay.marks, replay.waiting - most, most)
    return [replay.unpack(step) for step in reversed(steps)]


def list_walk(replay: Replay, most: int) -> list[Step]:
    """A walk, in which nothing waits: its moves, the latest first."""
    moves = (step for step in reversed(replay.steps_made) if growth_of(step) > 0)
    return [replay.unpack(step) for step in islice(moves, most)]


class BestFirstLister:
    """A priority queue's cells. Any of them may be old, so it goes on from its last list."""

    def __init__(self) -> None:
        self.position = 0
        self.steps = array("I")  # that added the cells that waited then, the earliest first

    def list_best(self, replay: Replay, most: int) -> list[Step]:
        if replay.position < self.position:
            self.position, self.steps = 0, array("I")
        waiting: list[int] = []
        scans.keep_waiting(memoryview(self.steps), replay.marks, waiting)
        scans.keep_waiting(replay.steps_made[self.position :], replay.marks, waiting)
        self.position, self.steps = replay.position, array("I", waiting)

        g, h = replay.marker.room_for_g, replay.estimate
        priority = replay.recording.priority
        assert priority

        def rank(step: int) -> int:
            cell = cell_of(step)
            return priority.of(cell, g[cell], h)

        return [replay.unpack(step) for step in nsmallest(most, reversed(waiting), key=rank)]
