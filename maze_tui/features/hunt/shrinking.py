"""Filling a maze with wall, for as long as the program still fails on it in the same way."""

import math
from collections.abc import Hashable, Iterator

from ...maze import WALL, Maze
from ...progress import Progress
from .blame import FAULTS, Graded, graded
from .habits import Habits
from .job import Run
from .runner import Runner
from .variations import has_a_way_out, with_squares


class Shrinker:
    """`best` is always a failing run, so the shrinking may be cut short at any moment."""

    def __init__(self, runner: Runner, habits: Habits, fault: Graded) -> None:
        self.runner = runner
        self.habits = habits
        self.first = fault
        self.best = fault
        self.seen = {fault.trial.maze}

    def shrink(self, progress: Progress) -> None:
        """Fill the floor in ever smaller patches, down to single squares."""
        maze = self.first.trial.maze
        on_a_path = {*self.first.trial.judge.best.truth.path, *self.first.trial.answer.path}
        elsewhere = [index for index in self.floor() if maze.cell(index) not in on_a_path]
        self.fill([elsewhere])  # often all that can go at once
        size = len(self.floor())
        rounds = size.bit_length()
        for done in range(rounds):
            progress(done / rounds)
            floor = self.floor()
            self.fill([floor[start : start + size] for start in range(0, len(floor), size)])
            size //= 2

    def floor(self) -> list[int]:
        squares = self.best.trial.maze.squares
        return [index for index in self.runner.program.template.spans if squares[index] != WALL]

    def fill(self, patches: list[list[int]]) -> None:
        """Fill each patch in turn, if the fault remains without it."""
        start: int | None = 0
        while start is not None:
            start = self.fill_the_next(patches, start)

    def fill_the_next(self, patches: list[list[int]], start: int) -> int | None:
        """Fill the first patch from `start` on that can go. Return where to go on, if one could."""
        places: dict[Maze, int] = {}

        def smaller_mazes() -> Iterator[Maze]:
            for place in range(start, len(patches)):
                self.runner.stop_if_due()
                maze = with_squares(self.best.trial.maze, patches[place], WALL)
                if self.is_worth_a_run(maze):
                    places[maze] = place
                    yield maze

        quick = self.habits.allowance.quick
        for maze, run in self.runner.runs(smaller_mazes(), lambda _: quick):
            self.seen.add(maze)
            if smaller := self.with_the_fault(maze, run):
                self.best = smaller
                return places[maze] + 1
        return None

    def is_worth_a_run(self, maze: Maze) -> bool:
        """Return whether a maze is new, and has a way out just if the first one had."""
        is_alike = has_a_way_out(maze) == self.first.trial.has_a_way_out
        return maze not in self.seen and is_alike and self.habits.is_fair(maze)

    def with_the_fault(self, maze: Maze, run: Run) -> Graded | None:
        """Return a run with its grade, if it fails as the first one did."""
        other = graded(self.habits.reader.trial(maze, run), self.habits)
        is_the_same = other.grade in FAULTS and mark_of(other) == mark_of(self.first)
        return other if is_the_same else None

    def confirmed(self) -> Graded:
        """Return the best run. One that was stopped early counts only if more time is no help."""
        if not self.best.trial.run.stop or self.best is self.first:
            return self.best
        self.runner.deadline = math.inf
        for maze, run in self.runner.runs([self.best.trial.maze], self.habits.limits_on):
            if fault := self.with_the_fault(maze, run):
                return fault
        return self.first


def mark_of(fault: Graded) -> Hashable:
    """Return what two runs share if they show the same fault."""
    trial, grade, problem = fault
    assert problem
    if problem.failure == "endless":  # with fewer loops, an unclear one becomes wrong
        return problem.failure
    if problem.failure in ("crash", "exit status"):
        return problem.reason, trial.run.status  # the reason names the signal or the exception
    return grade, problem.failure
