"""Trying a program on variations of its maze, and shrinking the first on which it fails."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from signal import strsignal
from typing import NamedTuple

from ...loader.text import decode
from ...maze import WALL, Cell, Maze
from ...progress import Progress
from ...solver.solve import DIRECTION_NAMES, SOLVERS, solve
from ..check.advice import MISSING, Advice, advice_on, question_on_a_crash
from ..check.conventions import Told
from ..check.judge import Judge, Method, cells_around
from ..check.verdicts import MAX_BYTES, Verdict, check_text
from .program import Limits, Program
from .template import Template
from .variations import QUICK_KINDS, variations, with_squares

MOST_MAZES = 200
FULL_LIMITS, LEAST_LIMITS = Limits(5, MAX_BYTES), Limits(0.5, 1 << 20)
LEEWAY = 10  # times what the first run took is allowed in the others
MOST_SLOW = 3  # runs that pass a limit, before only the quick kinds are tried
START_OF_A_FLOOD = 20_000  # bytes that are read of an output that never ends
MORE_EVIDENCE = 25  # mazes, whose right paths show what a program that gives up can do
WINDOWS_CRASH = 0xC0000000  # and above. Any other status may only mean "no path"
NEED_A_PATH = "denial", "not shortest", "not cheapest"


class Trial(NamedTuple):
    judge: Judge
    output: str
    verdict: Verdict


class Hunt:
    def __init__(self, program: Program, template: Template, search: Method, told: Told) -> None:
        self.program, self.template, self.search, self.told = program, template, search, told
        self.limits, self.tried, self.slow = FULL_LIMITS, 0, 0
        self.unread = 0  # mazes with no way out, on which its words are not recognised
        self.passed: Counter[str] = Counter()  # by kind
        self.managed: set[str] = set()  # what its right paths do, such as "goes north"
        self.missed: Counter[str] = Counter()  # and the paths that it did not find

    def trial(self, maze: Maze, limits: Limits) -> Trial:
        output, seconds, status = self.program.run(self.template.filled_in(maze), limits)
        judge, has_flooded = Judge(maze, *self.search), len(output) > limits.output
        is_endless = has_flooded or seconds > limits.seconds
        text = decode(output[:START_OF_A_FLOOD] if is_endless else output)
        verdict = check_text(judge, text, self.told, is_cut_off=is_endless)
        if is_endless:
            limit = f"{limits.output >> 20} MiB" if has_flooded else f"{limits.seconds:g} s"
            verdict = verdict.overruled(f"the program had not ended after {limit}", "endless")
        elif not 0 <= status < WINDOWS_CRASH:
            cause = strsignal(-status) if status < 0 else hex(status)
            verdict = verdict.overruled(f"the program crashed ({cause})", "crash")
        elif verdict.valid:
            self.managed.update(facts_of(verdict.path))
        elif verdict.failure == "denial":
            self.missed.update(facts_of(judge.best.truth.path).keys())
        if not self.tried:  # this is its own maze, which shows what is usual
            leeway, least = 0 if is_endless else LEEWAY, LEAST_LIMITS
            seconds = min(max(least.seconds, leeway * seconds), FULL_LIMITS.seconds)
            self.limits = Limits(seconds, max(least.output, leeway * len(output)))
        return Trial(judge, text, verdict)

    def run(self, seed: int, progress: Progress) -> Trial | None:
        """Return the first wrong answer, or else the first unclear one, on a shrunk maze."""
        judge, output, verdict = own = self.trial(self.template.maze, FULL_LIMITS)
        self.tried, self.slow = 1, int(verdict.failure == "endless")
        if not verdict.valid and not self.slow:
            return own if verdict.verdict == "unclear" else self.shrunk(own)
        if verdict.valid:  # the conventions under which it is right hold for all the other runs
            unit, each = self.told.unit, (one for one in self.told.conventions if not one.in_cells)
            right = [one for one in each if check_text(judge, output, Told([one], unit)).valid]
            self.told = Told(right, unit)
            self.passed["its own walls"] = 1

        doubtful, others = None, variations(self.template, seed, MOST_MAZES)
        for kind, maze in others:
            if not self.is_fair(maze) or (self.slow >= MOST_SLOW and kind not in QUICK_KINDS):
                continue
            judge, _, verdict = trial = self.trial(maze, self.limits)
            self.tried += 1
            progress(self.tried / MOST_MAZES)
            if verdict.failure == "endless":
                if kind in QUICK_KINDS:  # it counts if it survives shrinking, with all the time
                    trial = self.trial(self.shrunk(trial).judge.maze, FULL_LIMITS)
                    if trial.verdict.failure == "endless":
                        return trial
                    self.limits = FULL_LIMITS
                self.slow += 1
            elif verdict.valid:
                self.passed[kind] += 1
            elif verdict.verdict == "wrong":
                if verdict.failure == "denial" and not verdict.trace:
                    for _, maze in islice(others, MORE_EVIDENCE):
                        self.trial(maze, self.limits)
                return self.shrunk(trial)
            elif verdict.failure in ("no answer", "guess") and judge.fewest_moves is None:
                self.unread += 1
            else:
                doubtful = doubtful or trial
        return doubtful and self.shrunk(doubtful)

    def advice_on(self, trial: Trial) -> Advice | None:
        """With no steps to go by, blame what the missed paths do, and no right path has done."""
        judge, _, verdict = trial
        if advice := advice_on(verdict, judge):
            return advice
        if verdict.failure == "crash":
            return Advice(1, f"It crashes. {question_on_a_crash(judge)}")
        steps = facts_of(judge.best.truth.path)
        if verdict.failure == "denial" and self.managed and (new := steps.keys() - self.managed):
            fact = max(new, key=lambda fact: (self.missed[fact], -steps[fact], fact))
            return Advice(steps[fact], f"The way out {fact}, as no path of yours does. {MISSING}")
        return Advice(1, f"It finds no way out. {MISSING}") if verdict.failure == "denial" else None

    def is_fair(self, maze: Maze) -> bool:
        """A walk that never turns back is not to blame where it is stuck."""
        is_a_walk = SOLVERS[self.search.solver].container == "walk"
        is_stuck = is_a_walk and solve(maze, *self.search).status == "stuck"
        return not (is_stuck and solve(maze, "bfs").path)

    def shrunk(self, trial: Trial) -> Trial:
        """Fill floor with wall, in ever smaller patches, while the same kind of fault remains."""
        fault, seen = (trial.verdict.verdict, trial.verdict.failure), {trial.judge.maze}

        def floor() -> list[int]:
            return [at for at in self.template.spans if trial.judge.maze.squares[at] != WALL]

        def fill(patch: list[int]) -> Trial:
            maze = with_squares(trial.judge.maze, patch, WALL)
            is_hopeless = trial.verdict.failure in NEED_A_PATH and not solve(maze, "bfs").path
            if maze in seen or is_hopeless or not self.is_fair(maze):
                return trial
            seen.add(maze)
            smaller = self.trial(maze, self.limits)
            return smaller if (smaller.verdict.verdict, smaller.verdict.failure) == fault else trial

        on_a_path = {*trial.judge.best.truth.path, *trial.verdict.path}  # often all else can go
        trial = fill([at for at in floor() if self.template.maze.cell(at) not in on_a_path])
        size = len(floor())
        while size:
            squares = floor()
            for start in range(0, len(squares), size):
                trial = fill(squares[start : start + size])
            size //= 2
        return trial


def facts_of(path: Sequence[Cell]) -> dict[str, int]:
    """Return what a path does, each with the first step that does it."""
    facts: dict[str, int] = {}
    for step, (cell, (row, col)) in enumerate(pairwise(path), 2):
        way = DIRECTION_NAMES["ESWN"[cells_around(cell).index((row, col))]]
        for fact in f"goes {way}", f"enters row {row}", f"enters col {col}":
            facts.setdefault(fact, step)
    return facts
