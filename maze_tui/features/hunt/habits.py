"""What the control runs show of a program: how it counts, what it prints, and what it needs."""

from ...maze import Maze
from ...solver.solve import SOLVERS, solve
from ..check.judging.verdicts import check_text
from ..check.reading.conventions import UNITS, Told
from .controls import allowance_of
from .limits import Amounts
from .trials import Reader, Trial, is_understood
from .variations import has_a_way_out, has_few_loops
from .words import learn


class Habits:
    """One program's habits. Every later run is read in their light."""

    def __init__(self, reader: Reader, controls: list[Trial]) -> None:
        self.controls = controls
        self.allowance = allowance_of(controls)
        self.words = learn(controls)
        self.solver = SOLVERS[reader.method.solver]
        samples = [trial for trial in controls if trial.has_a_way_out and trial.has_ended_well]
        self.sample = samples[0] if samples else controls[0]  # nearly always on its own maze
        self.reader = reader._replace(told=conventions_of(self.sample, reader.told))
        # Its first answer decides. Any output may look like a path on some maze, by chance.
        solved = [
            trial for trial in samples if trial.has_a_path or trial.answer.failure != "false no"
        ]
        self.prints_paths_or_lengths = bool(solved) and is_understood(solved[0].answer)
        self.prints_right_paths = bool(solved) and solved[0].has_a_right_path
        # A number that may be a length, but `--as` has not said so. It may be its whole answer.
        has_a_number = self.sample.answer.failure == "length"
        self.prints_a_number = has_a_number and not self.prints_paths_or_lengths

    @property
    def has_been_understood(self) -> bool:
        """Whether anything that it prints is known to be about the maze."""
        has_words = bool(self.words.yes or self.words.no)
        return has_words or self.prints_a_number or self.prints_paths_or_lengths

    def usual_statuses(self, has_a_way_out: bool) -> set[int]:
        """Return the exit statuses of the control runs on mazes with a way out, or with none."""
        alike = [trial for trial in self.controls if trial.has_a_way_out == has_a_way_out]
        return {trial.run.status for trial in alike if trial.has_ended_well}

    def is_fair(self, maze: Maze) -> bool:
        """Return whether the task's solver copes with a maze.

        A walk that never turns back is not to blame where it is stuck.
        """
        if self.solver.container != "walk" or not has_a_way_out(maze):
            return True
        return solve(maze, *self.reader.method).status != "stuck"

    def limits_on(self, maze: Maze) -> Amounts:
        """Return how much a run on a maze may use.

        Backtracking may rightly take for ever among many loops, so it gets little time there.
        """
        must_end = self.solver.wants_the_best or has_few_loops(maze)
        return self.allowance.full if must_end else self.allowance.quick

    def unit_that_fits(self) -> str | None:
        """Return what to give `--as`, if its first output would then be a right length."""
        if not self.prints_a_number:
            return None
        sample = self.sample
        for unit in UNITS:
            if check_text(sample.judge, sample.output, self.reader.told._replace(unit=unit)).valid:
                return unit
        return None


def conventions_of(sample: Trial, told: Told) -> Told:
    """Return the conventions for all runs: those under which a first answer is right, if it is."""
    if not sample.answer.valid:
        return told
    right = []
    for convention in told.conventions:
        if not convention.in_cells:  # those are for thin walls, which cannot be rewritten
            only_this = told._replace(conventions=[convention])
            if check_text(sample.judge, sample.output, only_this).valid:
                right.append(convention)
    return told._replace(conventions=right or told.conventions)
