"""Trying a program on variations of its maze, and shrinking the first on which it fails."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from ...loader.text import decode
from ...maze import WALL, Cell, Maze
from ...progress import Progress
from ...solver.solve import SOLVERS, solve
from ..check.conventions import Told
from ..check.judge import Judge, Match
from ..check.verdicts import MAX_BYTES, Verdict, check_text
from .program import Limits, Program
from .template import Template
from .variations import Variation, variations, with_squares

MOST_MAZES = 200
FULL_LIMITS = Limits(seconds=5, output=MAX_BYTES)
LEAST_LIMITS = Limits(seconds=0.5, output=1 << 20)
LEEWAY = 10  # times what the first run took is allowed in the others
MOST_SLOW = 3  # runs that pass a limit, before the mazes with many loops are left out
START_OF_A_FLOOD = 20_000  # bytes that are read of an output that never ends
MORE_EVIDENCE = 25  # mazes, whose right paths show what a program that gives up can do
UNREAD = "no answer", "guess"
NEED_A_PATH = "denial", "not shortest", "not cheapest"


class Trial(NamedTuple):
    judge: Judge
    output: str
    verdict: Verdict


class Hunt:
    def __init__(self, program: Program, template: Template, search: Match, told: Told) -> None:
        self.program, self.template, self.search, self.told = program, template, search, told
        self.limits = FULL_LIMITS
        self.tried = 0
        self.passed: Counter[str] = Counter()  # by kind
        self.slow = 0
        self.unread = 0  # mazes with no way out, on which it gave no path and no known words
        self.right_paths: list[list[Cell]] = []

    def trial(self, maze: Maze, limits: Limits | None = None) -> Trial:
        limits, judge = limits or self.limits, Judge(maze, *self.search)
        output, seconds, crash = self.program.run(self.template.filled_in(maze), limits)
        has_flooded = len(output) > limits.output
        is_endless = has_flooded or seconds > limits.seconds
        text = decode(output[:START_OF_A_FLOOD] if is_endless else output)
        verdict = check_text(judge, text, self.told, is_cut_off=is_endless)
        if is_endless:
            cause = (
                f"{limits.output >> 20} MiB of output" if has_flooded else f"{limits.seconds:g} s"
            )
            reason = f"the program did not end, and was stopped after {cause}"
            verdict = Verdict("wrong", reason, "endless", path=verdict.path, trace=verdict.trace)
        elif crash:
            reason = f"the program crashed ({crash})"
            verdict = Verdict("wrong", reason, "crash", path=verdict.path, trace=verdict.trace)
        elif verdict.valid:
            self.right_paths.append(verdict.path)
        if not self.tried:  # this is its own maze, which shows what is usual
            self.limits = LEAST_LIMITS if is_endless else limits_after(seconds, len(output))
        return Trial(judge, text, verdict)

    def on_its_own_maze(self) -> Trial:
        """Run it once. The conventions under which that is right hold for all the other runs."""
        own = self.trial(self.template.maze)
        self.tried += 1
        alone = (
            self.told._replace(conventions=[one])
            for one in self.told.conventions
            if not one.in_cells
        )
        if own.verdict.valid:
            right = [told for told in alone if check_text(own.judge, own.output, told).valid]
            self.told = self.told._replace(conventions=[told.conventions[0] for told in right])
        self.slow += own.verdict.failure == "endless"
        return own

    def first_failure(self, seed: int, progress: Progress) -> Trial | None:
        """Return the first wrong answer, or else the first that is unclear."""
        doubtful, others = None, filter(self.is_fair, variations(self.template, seed, MOST_MAZES))
        for kind, maze, has_few_loops in others:
            trial = self.trial(maze)
            self.tried += 1
            progress(self.tried / MOST_MAZES)
            if trial.verdict.failure == "endless" and not (has_few_loops and self.hangs(trial)):
                self.slow += 1
            elif trial.verdict.valid:
                self.passed[kind] += 1
            elif trial.verdict.verdict == "wrong":
                if trial.verdict.failure == "denial" and not trial.verdict.trace:
                    for other in islice(others, MORE_EVIDENCE):
                        self.trial(other.maze)
                return trial
            elif trial.verdict.failure in UNREAD and trial.judge.fewest_moves is None:
                self.unread += 1
            else:
                doubtful = doubtful or trial
        return doubtful

    def is_fair(self, variation: Variation) -> bool:
        return (variation.has_few_loops or self.slow < MOST_SLOW) and self.can_solve(variation.maze)

    def can_solve(self, maze: Maze) -> bool:
        """A walk that never turns back is not to blame where it is stuck."""
        if SOLVERS[self.search.solver].container != "walk" or not solve(maze, "bfs").path:
            return True
        return solve(maze, *self.search).status == "solved"

    def hangs(self, trial: Trial) -> bool:
        """Return whether a time-out survives shrinking, and then the full limits."""
        self.hung = self.trial(self.shrunk(trial).judge.maze, FULL_LIMITS)
        if self.hung.verdict.failure != "endless":
            self.limits = FULL_LIMITS
        return self.hung.verdict.failure == "endless"

    def shrunk(self, trial: Trial) -> Trial:
        """Fill floor with wall, in ever smaller patches, while the same kind of fault remains."""
        fault, seen = (trial.verdict.verdict, trial.verdict.failure), set()

        def floor() -> list[int]:
            return [at for at in self.template.spans if trial.judge.maze.squares[at] != WALL]

        def fill(patch: list[int]) -> None:
            nonlocal trial
            maze = with_squares(trial.judge.maze, patch, WALL)
            if not patch or maze.squares in seen or not self.can_solve(maze):
                return
            seen.add(maze.squares)
            if trial.verdict.failure not in NEED_A_PATH or solve(maze, "bfs").path:
                smaller = self.trial(maze)
                if (smaller.verdict.verdict, smaller.verdict.failure) == fault:
                    trial = smaller

        maze = trial.judge.maze
        on_a_path = {*trial.judge.best.truth.path, *trial.verdict.path}
        fill([at for at in floor() if maze.cell(at) not in on_a_path])  # often all else can go
        size = len(floor())
        while size:
            squares = floor()
            for start in range(0, len(squares), size):
                fill(squares[start : start + size])
            size //= 2
        return trial


def limits_after(seconds: float, printed: int) -> Limits:
    seconds = min(max(LEAST_LIMITS.seconds, LEEWAY * seconds), FULL_LIMITS.seconds)
    return Limits(seconds, min(max(LEAST_LIMITS.output, LEEWAY * printed), FULL_LIMITS.output))
