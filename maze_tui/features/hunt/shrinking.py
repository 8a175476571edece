"""Filling a maze with wall, for as long as the program still fails on it in the same way."""

import math
import re
from collections.abc import Hashable, Iterator

from ...maze import WALL, Maze
from ...progress import Progress
from .examiner import Examiner
from .job import Run
from .runner import Runner
from .trials import Trial
from .variations import has_a_way_out, with_squares

# These say how far an output could be read. A smaller maze would show that no better.
NOT_THE_SEARCH = "doubt", "convention"
EXCEPTION = re.compile(r"\b\w+(?:Error|Exception)\b")


class Shrinker:
    """`best` is always a failing trial, so the shrinking may be cut short at any moment."""

    def __init__(self, runner: Runner, examiner: Examiner, trial: Trial) -> None:
        self.runner = runner
        self.examiner = examiner
        self.first = trial
        self.best = trial
        self.seen = {trial.maze}

    def shrink(self, progress: Progress) -> None:
        """Fill the floor in ever smaller patches, down to single squares."""
        maze = self.first.maze
        on_a_path = {*self.first.judge.best.truth.path, *self.first.verdict.path}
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
        squares = self.best.maze.squares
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
                maze = with_squares(self.best.maze, patches[place], WALL)
                if self.is_worth_a_run(maze):
                    places[maze] = place
                    yield maze

        quick = self.examiner.allowance.quick
        for maze, run in self.runner.runs(smaller_mazes(), lambda _: quick):
            self.seen.add(maze)
            if smaller := self.with_the_fault(maze, run):
                self.best = smaller
                return places[maze] + 1
        return None

    def is_worth_a_run(self, maze: Maze) -> bool:
        """A way out must stay, as what a program does without one is another matter."""
        is_alike = has_a_way_out(maze) == self.first.has_a_way_out
        return maze not in self.seen and is_alike and self.examiner.is_fair(maze)

    def with_the_fault(self, maze: Maze, run: Run) -> Trial | None:
        """Return the trial of a run, if it fails as the first one did."""
        trial, grade = self.examiner.graded(maze, run)
        return trial if grade == "fault" and mark_of(trial) == mark_of(self.first) else None

    def confirmed(self) -> Trial:
        """Return the best trial. One that was stopped early counts only if more time is no help."""
        if not self.best.run.stop or self.best is self.first:
            return self.best
        self.runner.deadline = math.inf
        for maze, run in self.runner.runs([self.best.maze], self.examiner.limits_on):
            if trial := self.with_the_fault(maze, run):
                return trial
        return self.first


def can_shrink(trial: Trial) -> bool:
    return trial.verdict.failure not in NOT_THE_SEARCH and not trial.wants_more_input


def mark_of(trial: Trial) -> Hashable:
    """Return what two trials share if they show the same fault."""
    verdict = trial.verdict
    if verdict.failure == "crash":
        return verdict.failure, trial.run.status, frozenset(EXCEPTION.findall(trial.output))
    if verdict.failure == "endless":  # with fewer loops, an unclear one becomes wrong
        return verdict.failure
    return verdict.verdict, verdict.failure
