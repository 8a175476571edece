"""The hunt for a program's bug, from the first run to the result.

1. `template.py` and `variations.py` give the student's own file with other walls.
2. `runner.py` runs the command on each. A run is a `job.py`: a `shell.py` that is held to the
   `limits.py`, in a copy that `folder.py` makes. `trials.py` reads what it printed.
3. `controls.py` first makes sure that the program works here, that it reads that file, and that
   it writes none of the student's own (`guard.py`). From those runs the app learns the program's
   `habits.py`, and its own `words.py` for yes and no.
4. `blame.py` grades each run.
5. `shrinking.py` makes the first failing maze smaller, and `traits.py` says what all of them share.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import islice

from ...maze import Maze
from ...progress import Progress
from ..check.judging.verdicts import Verdict
from . import blame, controls
from .blame import FAULTS, Grade, Graded, Problem
from .habits import Habits
from .limits import Amounts
from .runner import OutOfTimeError, Program, Runner, runner_for
from .shrinking import Shrinker
from .traits import shared_trait
from .trials import Reader, Trial
from .variations import has_a_way_out, variations

MOST_MAZES = 200  # with the student's own
LEAST_MAZES = 40  # even if an early one shows a fault: the others show whom to blame, and for what
CONTROLS = 3  # its own with the exit sealed, and other walls with and without a way out
SECONDS = 30  # for trying mazes, and as many again for shrinking
MOST_STOPS = 3  # runs that pass a limit on one kind of maze, before that kind is left out
OWN = "its own walls"  # the kind of the first maze

# Gives a block that shows the progress of the task with this name.
Working = Callable[[str], AbstractContextManager[Progress]]


@dataclass
class Finding:
    """A maze on which the program fails."""

    fault: Graded
    number: int  # of the maze, from 1, which is the student's own
    is_shrunk: bool = False
    is_cut_short: bool = False  # the time for shrinking ran out

    @property
    def trial(self) -> Trial:
        return self.fault.trial

    @property
    def problem(self) -> Problem:
        assert self.fault.problem
        return self.fault.problem


class Hunt:
    """All that it has found stays in its attributes, so it can be shown even after Ctrl-C."""

    habits: Habits  # once the control runs are done

    def __init__(self, program: Program, reader: Reader, seed: int) -> None:
        self.program = program
        self.reader = reader
        self.kinds = {program.template.maze: OWN}  # of each maze that has been made
        self.mazes = self.new_mazes(seed)  # those that are still to be tried
        self.tried: dict[Maze, Grade] = {}
        self.unread_paths = 0  # runs on a maze with a way out that gave no path and no length
        self.stops: Counter[str] = Counter()  # runs that passed a limit, by kind
        self.is_cut_short = False  # the time ran out before the mazes did
        self.first_faults: dict[tuple[bool, Grade], Finding] = {}  # by a way out, and by grade

    def run(self, working: Working) -> None:
        """Try the mazes, and shrink the one that shows the worst fault."""
        template = self.program.template
        control_mazes = list(islice(filter(template.can_write, self.mazes), CONTROLS))
        if not control_mazes:
            raise template.refusal()
        start = time.monotonic()
        with runner_for(self.program) as runner:
            with working("Trying your own maze"):
                trials = controls.control_runs(runner, self.reader, control_mazes)
            self.habits = Habits(self.reader, trials)

            runner.deadline = start + SECONDS
            with working("Trying other mazes") as progress:
                try:
                    self.try_mazes(runner, progress, start)
                except OutOfTimeError:
                    self.is_cut_short = True

            finding = self.finding
            if finding and self.is_trusted(finding):  # a smaller maze clears up no misreading
                runner.deadline = min(time.monotonic(), start + SECONDS) + SECONDS
                with working("Shrinking") as progress:
                    shrink(finding, runner, self.habits, progress)

    def new_mazes(self, seed: int) -> Iterator[Maze]:
        for kind, maze in variations(self.program.template, seed, MOST_MAZES - 1):
            self.kinds[maze] = kind
            yield maze

    def try_mazes(self, runner: Runner, progress: Progress, start: float) -> None:
        """Go on until a maze with a way out shows a wrong run. No lesser fault may hide that."""
        for trial in self.trials(runner):
            self.record(blame.graded(trial, self.habits))
            share_of_the_time = (time.monotonic() - start) / max(1, SECONDS)
            progress(min(1, max(len(self.tried) / MOST_MAZES, share_of_the_time)))
            if self.has_gone_wrong(with_a_way_out=True) and len(self.tried) >= LEAST_MAZES:
                return

    def trials(self, runner: Runner) -> Iterator[Trial]:
        """Yield the trial of each control run, and then of a run on each other maze."""
        reader = self.habits.reader
        for control in self.habits.controls:
            if self.is_wanted(control.maze):
                yield reader.trial(control.maze, control.run)
        for maze, run in runner.runs(filter(self.is_wanted, self.mazes), self.limits_on):
            if self.is_wanted(maze):  # it may have started before its kind was given up
                yield reader.trial(maze, run)

    def is_wanted(self, maze: Maze) -> bool:
        kind = self.kinds[maze]
        return kind == OWN or (self.stops[kind] < MOST_STOPS and self.habits.is_fair(maze))

    def limits_on(self, maze: Maze) -> Amounts:
        """Once one such maze has gone wrong, the rest are only counted, and get little time."""
        if self.has_gone_wrong(with_a_way_out=has_a_way_out(maze)):
            return self.habits.allowance.quick
        return self.habits.limits_on(maze)

    def has_gone_wrong(self, with_a_way_out: bool) -> bool:
        return (with_a_way_out, "wrong") in self.first_faults

    def record(self, graded: Graded) -> None:
        trial, grade, _ = graded
        self.tried[trial.maze] = grade
        if trial.run.stop:
            self.stops[self.kinds[trial.maze]] += 1
        if grade in FAULTS:
            finding = Finding(graded, len(self.tried))
            self.first_faults.setdefault((trial.has_a_way_out, grade), finding)
        elif grade in ("yes or no", "ended") and trial.has_a_way_out:
            self.unread_paths += 1

    @property
    def grades(self) -> Counter[Grade]:
        return Counter(self.tried.values())

    @property
    def failing_mazes(self) -> list[Maze]:
        return [maze for maze, grade in self.tried.items() if grade in FAULTS]

    def verdict_on(self, finding: Finding) -> Verdict:
        return blame.verdict_on(finding.fault, self.grades)

    def is_trusted(self, finding: Finding) -> bool:
        """Return whether the program's other runs show that the app reads it rightly."""
        return blame.is_seen_to_be_right(finding.problem, self.grades)

    def worst_finding(self, with_a_way_out: bool) -> Finding | None:
        """Return the first wrong one on such mazes, or else the first unclear one."""
        findings = self.first_faults.values()
        alike = [finding for finding in findings if finding.trial.has_a_way_out == with_a_way_out]
        wrong = [finding for finding in alike if self.verdict_on(finding).verdict == "wrong"]
        return next(iter(wrong + alike), None)

    @property
    def finding(self) -> Finding | None:
        """The one to show. A maze with no way out comes last, as some tasks promise a path."""
        return self.worst_finding(with_a_way_out=True) or self.worst_finding(with_a_way_out=False)

    @property
    def has_passed(self) -> bool:
        """Whether no fault showed, and most of its paths or lengths could be judged."""
        grades = self.grades
        return not self.finding and grades["path"] + grades["length"] > self.unread_paths

    def what_the_failures_share(self) -> str | None:
        """Return a sentence on that, if they share anything that the other mazes lack."""
        left_out = *FAULTS, "slow", "paused"
        passing = [maze for maze, grade in self.tried.items() if grade not in left_out]
        margin = self.program.template.margin
        return shared_trait(self.failing_mazes, passing, margin, self.habits.solver.wants_the_best)


def shrink(finding: Finding, runner: Runner, habits: Habits, progress: Progress) -> None:
    shrinker = Shrinker(runner, habits, finding.fault)
    try:
        shrinker.shrink(progress)
    except OutOfTimeError:
        finding.is_cut_short = True
    finding.fault = shrinker.confirmed()
    finding.is_shrunk = finding.fault is not shrinker.first
