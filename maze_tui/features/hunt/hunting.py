"""The hunt for a program's bug, from the first run to the result.

1. `template.py` and `variations.py` give the student's own file with other walls.
2. `runner.py` runs the command on each, as a `job.py` in a copy that `folder.py` makes.
3. `controls.py` first makes sure that the program works here, and that it reads that file.
4. `examiner.py` grades each run, from the checker's verdict (`trials.py`) or else from the
   program's own yes and no (`words.py`).
5. `shrinking.py` makes the first failing maze smaller, and `questions.py` asks about its cause.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from itertools import islice

from ...maze import Maze
from ...progress import Progress
from ..check.advice import Advice
from .controls import (
    control_runs,
    failure_at_home,
    misunderstanding,
    refuse_if_it_ignores_the_maze,
    refuse_if_it_solves_another_too,
)
from .examiner import Examiner, Grade, Graded
from .questions import Evidence, question_on
from .runner import OutOfTimeError, Program, Runner, runner_for
from .shrinking import Shrinker, can_shrink
from .trials import Reader, Trial
from .variations import variations

MOST_MAZES = 200  # besides the student's own
CONTROLS = 3  # of those: its own with the exit sealed, and other walls with and without a way out
SECONDS = 30  # for trying mazes, and as many again for shrinking
MOST_STOPS = 3  # runs that pass a limit on one kind of maze, before that kind is left out
MORE_EVIDENCE = 25  # mazes, whose right paths show what a program that gives up can do
OWN = "its own walls"  # the kind of the first maze

# A block that shows the progress of a task with this name.
Working = Callable[[str], AbstractContextManager[Progress]]


@dataclass
class Finding:
    """A maze on which the program fails."""

    trial: Trial
    number: int  # of the maze, from 1, which is the student's own
    may_be_the_set_up: bool = False  # it fails at home, and not surely by its own fault
    is_shrunk: bool = False
    is_cut_short: bool = False  # the shrinking was stopped


class Hunt:
    """All that it has found stays in its attributes, so it can be shown even after Ctrl-C."""

    def __init__(self, program: Program, reader: Reader, seed: int) -> None:
        self.program = program
        self.reader = reader
        template = program.template
        self.others = variations(template, seed, MOST_MAZES)
        self.kinds = {template.maze: OWN}  # of each maze that has been made
        self.controls = list(islice(filter(template.can_write, self.new_mazes()), CONTROLS))
        if not self.controls:
            raise template.refusal()

        self.examiner: Examiner | None = None  # once the control runs are done
        self.evidence = Evidence()
        self.tried: Counter[str] = Counter()  # mazes, by kind
        self.grades: Counter[Grade] = Counter()
        self.unread_paths = 0  # runs on a maze with a way out that gave no path and no length
        self.stops: Counter[str] = Counter()  # runs that passed a limit, by kind
        self.is_cut_short = False  # the time ran out before the mazes did
        self.finding: Finding | None = None

    def run(self, working: Working) -> None:
        """Look for the first wrong answer, or else the first unclear one, and shrink its maze."""
        start = time.monotonic()
        with runner_for(self.program) as runner:
            with working("Trying mazes") as progress:
                controls = control_runs(runner, self.reader, self.controls)
                if self.ends_at_home(runner, controls):
                    return
                self.examiner = Examiner(self.reader, controls)
                runner.deadline = start + SECONDS
                try:
                    self.try_mazes(self.grade_all(runner, self.examiner, controls), progress)
                except OutOfTimeError:
                    self.is_cut_short = True
            if self.finding and can_shrink(self.finding.trial):
                with working("Shrinking") as progress:
                    runner.deadline = min(time.monotonic(), start + SECONDS) + SECONDS
                    shrink(self.finding, runner, self.examiner, progress)

    def ends_at_home(self, runner: Runner, controls: list[Trial]) -> bool:
        """Return whether something is amiss on its own maze that would spoil every other run."""
        if failure := failure_at_home(controls):
            self.finding = Finding(failure, 1, failure.verdict.verdict == "unclear")
        else:
            refuse_if_it_ignores_the_maze(runner, self.reader, controls)
            refuse_if_it_solves_another_too(self.reader, controls)
            if unsettled := misunderstanding(controls[0], self.program.template):
                self.finding = Finding(unsettled, 1)
        if self.finding:
            self.tried[OWN] = 1
        return self.finding is not None

    def new_mazes(self) -> Iterator[Maze]:
        for kind, maze in self.others:
            self.kinds[maze] = kind
            yield maze

    def grade_all(self, runner: Runner, examiner: Examiner, done: list[Trial]) -> Iterator[Graded]:
        """Yield the grade of each control run, and then of a run on each other maze."""

        def is_wanted(maze: Maze) -> bool:
            is_given_up = self.stops[self.kinds[maze]] >= MOST_STOPS
            return self.kinds[maze] == OWN or (examiner.is_fair(maze) and not is_given_up)

        for trial in done:
            if is_wanted(trial.maze):
                yield examiner.graded(trial.maze, trial.run)
        for maze, run in runner.runs(filter(is_wanted, self.new_mazes()), examiner.limits_on):
            if is_wanted(maze):  # it may have started before its kind was given up
                yield examiner.graded(maze, run)

    def try_mazes(self, results: Iterator[Graded], progress: Progress) -> None:
        for graded in results:
            self.count(graded)
            progress(self.tried.total() / MOST_MAZES)
            trial = graded.trial
            if graded.grade != "fault":
                continue
            if trial.verdict.verdict == "wrong":
                self.finding = Finding(trial, self.tried.total())
                if trial.verdict.failure == "denial" and not trial.verdict.trace:
                    with suppress(OutOfTimeError):
                        for more in islice(results, MORE_EVIDENCE):
                            self.evidence.add(more)
                return
            self.finding = self.finding or Finding(trial, self.tried.total())

    def count(self, graded: Graded) -> None:
        trial, grade = graded
        kind = self.kinds[trial.maze]
        self.tried[kind] += 1
        self.grades[grade] += 1
        if trial.run.stop:
            self.stops[kind] += 1
        if grade in ("yes or no", "ended") and trial.has_a_way_out:
            self.unread_paths += 1
        self.evidence.add(graded)

    @property
    def has_passed(self) -> bool:
        """Whether no fault showed, although most of its paths or lengths could be judged."""
        return not self.finding and self.grades["path"] + self.grades["length"] > self.unread_paths

    def question(self) -> Advice | None:
        if not self.finding or self.finding.may_be_the_set_up:
            return None
        trial = self.finding.trial
        crashes_at_home = self.finding.number == 1 and trial.verdict.failure == "crash"
        if crashes_at_home and not trial.verdict.trace:
            return None  # its last lines say more than a guess could, and it can be run by hand
        return question_on(trial, self.evidence)


def shrink(finding: Finding, runner: Runner, examiner: Examiner, progress: Progress) -> None:
    shrinker = Shrinker(runner, examiner, finding.trial)
    try:
        shrinker.shrink(progress)
    except OutOfTimeError:
        finding.is_cut_short = True
    finding.trial = shrinker.confirmed()
    finding.is_shrunk = finding.trial.maze != shrinker.first.maze
