"""Judging each run as far as it can be read, in the light of what the control runs have shown."""

from dataclasses import replace
from typing import Literal, NamedTuple

from ...maze import Maze
from ...solver.solve import SOLVERS, solve
from ..check.judging.verdicts import Failure, Verdict, check_text
from ..check.reading.conventions import UNITS, Told
from .controls import allowance_of
from .job import Run
from .limits import Amounts
from .trials import Reader, Trial, is_understood
from .variations import has_a_way_out, has_few_loops
from .words import Phrases, learn

# What a run came to: a fault, or the most that was found right in it, or why nothing was.
Grade = Literal["fault", "path", "length", "yes or no", "ended", "slow", "paused"]

LONGEST_QUOTE = 40  # characters


class Graded(NamedTuple):
    trial: Trial  # for a fault, its verdict says what that is
    grade: Grade


class Examiner:
    """It knows one program's habits: how it counts, what it prints, and how long it takes."""

    def __init__(self, reader: Reader, controls: list[Trial]) -> None:
        self.allowance = allowance_of(controls)
        self.words = learn(controls)
        self.solver = SOLVERS[reader.method.solver]
        # Its first output on a maze with a way out, which is nearly always its own maze.
        samples = [trial for trial in controls if trial.has_a_way_out and trial.has_ended_well]
        self.sample = samples[0] if samples else controls[0]
        self.reader = reader._replace(told=settled_by(self.sample, reader.told))
        verdict = self.sample.verdict
        self.prints_paths = is_understood(verdict) and verdict.failure != "denial"  # or lengths
        # A number that may be a length, but `--as` has not said so. It may be its whole answer.
        self.prints_a_number = verdict.failure == "length" and not self.prints_paths

    def is_fair(self, maze: Maze) -> bool:
        """A walk that never turns back is not to blame where it is stuck."""
        if self.solver.container != "walk" or not has_a_way_out(maze):
            return True
        return solve(maze, *self.reader.method).status != "stuck"

    def limits_on(self, maze: Maze) -> Amounts:
        """Backtracking may rightly take for ever among many loops, so it gets little time there."""
        must_end = self.solver.wants_the_best or has_few_loops(maze)
        return self.allowance.full if must_end else self.allowance.quick

    def graded(self, maze: Maze, run: Run) -> Graded:
        trial = self.reader.trial(maze, run)
        verdict = trial.verdict
        if run.stop:
            return self.on_a_stop(trial)
        if trial.wants_more_input:
            return doubted(trial, "the program asked for more input than it was given")
        if verdict.failure == "crash":
            return Graded(trial, "fault")
        if verdict.valid and not trial.has_a_way_out:
            return Graded(trial, "yes or no")
        if self.prints_paths and verdict.valid:
            return Graded(trial, "path" if verdict.path else "length")
        if self.prints_paths and shows_a_fault(trial):
            return Graded(trial, "fault")
        return self.on_its_words(trial)

    def on_a_stop(self, trial: Trial) -> Graded:
        run = trial.run
        if run.stop == "asleep":
            return Graded(trial, "paused")
        assert run.stop
        if has_few_loops(trial.maze) and self.allowance.is_ample(run.limits, run.stop):
            return Graded(trial, "fault")
        if self.solver.wants_the_best:
            solver = self.reader.method.solver
            return doubted(trial, f"{trial.verdict.reason}, though {solver} is quick on any maze")
        return Graded(trial, "slow")

    def on_its_words(self, trial: Trial) -> Graded:
        """Judge only whether it says that there is a way out. A path here is no evidence."""
        words = self.words
        leaning = words.leaning(trial)
        truth = leaning if trial.has_a_way_out else -leaning
        if truth > 0:
            return Graded(trial, "yes or no")
        if trial.verdict.failure in ("denial", "boast"):
            return Graded(trial, "fault")
        if truth == -1 and trial.has_a_way_out:
            says = in_words(words.no, words.yes)
            reason = f"it {says}, as it does with no way out, but this maze has a path"
            return by_its_words(trial, reason, "denial")
        if truth == -1:
            says = in_words(words.yes, words.no)
            reason = f"it {says}, as it does with a way out, but this maze has none"
            return by_its_words(trial, reason, "boast")
        if words.always and not trial.has_a_way_out and not self.prints_a_number:
            reason = f"it says the same with and without a way out: {quoted(words.always)}"
            return by_its_words(trial, reason, "doubt")
        return Graded(trial, "ended")

    @property
    def has_been_understood(self) -> bool:
        """Whether anything that it prints is known to be about the maze."""
        has_words = bool(self.words.yes or self.words.no)
        return has_words or self.prints_a_number or is_understood(self.sample.verdict)

    def unit_that_fits(self) -> str | None:
        """Return what to give `--as`, if its first output would then be a right length."""
        if not self.prints_a_number:
            return None
        sample = self.sample
        for unit in UNITS:
            if check_text(sample.judge, sample.output, self.reader.told._replace(unit=unit)).valid:
                return unit
        return None


def settled_by(sample: Trial, told: Told) -> Told:
    """The conventions under which a first answer is right hold for all the other runs."""
    if not sample.verdict.valid:
        return told
    right = []
    for convention in told.conventions:
        if not convention.in_cells:  # those are for thin walls, which cannot be rewritten
            only_this = told._replace(conventions=[convention])
            if check_text(sample.judge, sample.output, only_this).valid:
                right.append(convention)
    return told._replace(conventions=right or told.conventions)


def shows_a_fault(trial: Trial) -> bool:
    """Of a program that is known to print paths, a guess at one counts too, and so does silence."""
    if trial.verdict.failure in ("guess", "empty"):
        return trial.has_a_way_out
    if trial.verdict.failure == "other ends":
        return False  # its first path has shown its ends, so this is something else that it prints
    return is_understood(trial.verdict)


def doubted(trial: Trial, reason: str) -> Graded:
    verdict = replace(trial.verdict, verdict="unclear", reason=reason)
    return Graded(trial.with_verdict(verdict), "fault")


def by_its_words(trial: Trial, reason: str, failure: Failure) -> Graded:
    verdict = Verdict("unclear", reason, failure, trace=trial.verdict.trace)
    return Graded(trial._replace(verdict=verdict, is_learnt=True), "fault")


def in_words(said: Phrases, left_out: Phrases) -> str:
    return f"says {quoted(said)}" if said else f"leaves out {quoted(left_out)}"


def quoted(phrases: Phrases) -> str:
    """Quote the end of the last of these lines, where a result usually is."""
    line = list(phrases.values())[-1]
    return f"'{line}'" if len(line) <= LONGEST_QUOTE else f"'…{line[-LONGEST_QUOTE:]}'"
