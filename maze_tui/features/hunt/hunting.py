"""The hunt for a program's bug, from the first run to the result.

1. `template.py` and `variations.py` give the student's own file with other walls.
2. `runner.py` runs the command on each. A run is a `job.py`: a `shell.py` that is held to the
   `limits.py`, in a copy that `folder.py` makes.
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
from ..check.watching.advice import Advice
from . import controls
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

# Gives a block that shows the progress of the task with this name.
Working = Callable[[str], AbstractContextManager[Progress]]


@dataclass
class Finding:
    """A maze on which the program fails."""

    trial: Trial
    number: int  # of the maze, from 1, which is the student's own
    may_be_the_set_up: bool = False  # it fails at home, and not surely by its own fault
    is_shrunk: bool = False
    is_cut_short: bool = False  # the time for shrinking ran out


class Hunt:
    """All that it has found stays in its attributes, so it can be shown even after Ctrl-C."""

    def __init__(self, program: Program, reader: Reader, seed: int) -> None:
        self.program = program
        self.reader = reader
        self.kinds = {program.template.maze: OWN}  # of each maze that has been made
        self.mazes = self.new_mazes(seed)  # those that are still to be tried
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
        template = self.program.template
        control_mazes = list(islice(filter(template.can_write, self.mazes), CONTROLS))
        if not control_mazes:
            raise template.refusal()
        start = time.monotonic()
        with runner_for(self.program) as runner:
            with working("Trying your own maze"):
                trials = controls.control_runs(runner, self.reader, control_mazes)
                self.finding = self.finding_at_home(runner, trials)
            if self.finding:
                self.tried[OWN] = 1
                return

            self.examiner = Examiner(self.reader, trials)
            runner.deadline = start + SECONDS
            with working("Trying other mazes") as progress:
                try:
                    self.try_mazes(self.results(runner, self.examiner, trials), progress, start)
                except OutOfTimeError:
                    self.is_cut_short = True

            if self.finding and can_shrink(self.finding.trial):
                runner.deadline = min(time.monotonic(), start + SECONDS) + SECONDS
                with working("Shrinking") as progress:
                    shrink(self.finding, runner, self.examiner, progress)

    def new_mazes(self, seed: int) -> Iterator[Maze]:
        for kind, maze in variations(self.program.template, seed, MOST_MAZES):
            self.kinds[maze] = kind
            yield maze

    def finding_at_home(self, runner: Runner, trials: list[Trial]) -> Finding | None:
        """Return, or raise, whatever the control runs show that would spoil every other run."""
        if failure := controls.failure_at_home(trials):
            return Finding(failure, 1, may_be_the_set_up=failure.verdict.verdict == "unclear")
        controls.refuse_if_it_ignores_the_maze(runner, self.reader, trials)
        controls.refuse_if_it_solves_another_too(self.reader, trials)
        if unsettled := controls.misunderstanding(trials[0], self.program.template):
            return Finding(unsettled, 1)
        return None

    def results(self, runner: Runner, examiner: Examiner, done: list[Trial]) -> Iterator[Graded]:
        """Yield the grade of each control run, and then of a run on each other maze."""

        def is_wanted(maze: Maze) -> bool:
            is_given_up = self.stops[self.kinds[maze]] >= MOST_STOPS
            return self.kinds[maze] == OWN or (examiner.is_fair(maze) and not is_given_up)

        for trial in done:
            if is_wanted(trial.maze):
                yield examiner.graded(trial.maze, trial.run)
        for maze, run in runner.runs(filter(is_wanted, self.mazes), examiner.limits_on):
            if is_wanted(maze):  # it may have started before its kind was given up
                yield examiner.graded(maze, run)

    def try_mazes(self, results: Iterator[Graded], progress: Progress, start: float) -> None:
        """Go through the results up to the first that is wrong. An unclear one may hide that."""
        for graded in results:
            self.count(graded)
            share_of_the_time = (time.monotonic() - start) / max(1, SECONDS)
            progress(min(1, max(self.tried.total() / MOST_MAZES, share_of_the_time)))
            trial, grade = graded
            if grade == "fault" and trial.verdict.verdict == "wrong":
                self.finding = Finding(trial, self.tried.total())
                if trial.verdict.failure == "denial" and not trial.verdict.trace:
                    self.gather_evidence(results)
                return
            if grade == "fault" and not self.finding:
                self.finding = Finding(trial, self.tried.total())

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

    def gather_evidence(self, results: Iterator[Graded]) -> None:
        with suppress(OutOfTimeError):
            for graded in islice(results, MORE_EVIDENCE):
                self.evidence.add(graded)

    @property
    def has_passed(self) -> bool:
        """Whether no fault showed, and most of its paths or lengths could be judged."""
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
