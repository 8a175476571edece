"""The question to ask the author of a program that fails."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...maze import Cell
from ..check.cells import way_between
from ..check.watching.advice import MARKS, MISSING, Advice, advice_on
from .examiner import Graded
from .trials import Trial


class Evidence:
    """What a program's right paths do, and what the paths do that it misses."""

    def __init__(self) -> None:
        self.managed: set[str] = set()  # facts such as "goes north"
        self.missed: Counter[str] = Counter()

    def add(self, graded: Graded) -> None:
        trial, grade = graded
        if grade == "path":
            self.managed.update(facts_of(trial.verdict.path))
        elif grade == "fault" and trial.verdict.failure == "denial":
            self.missed.update(facts_of(trial.judge.best.truth.path).keys())

    def on_a_denial(self, trial: Trial) -> Advice:
        """Point at what the missed paths most often do, and no right path has done."""
        steps = facts_of(trial.judge.best.truth.path)
        never_done = steps.keys() - self.managed
        if not self.managed or not never_done:
            return Advice(1, f"It finds no way out. {MISSING}")
        fact = max(never_done, key=lambda fact: (self.missed[fact], -steps[fact], fact))
        sentence = f"The way out {fact} here, but your program never {fact}. {MISSING}"
        return Advice(steps[fact], sentence)


def question_on(trial: Trial, evidence: Evidence) -> Advice | None:
    """Return the step of a failing run at which to open the player, and what to ask there."""
    verdict = trial.verdict
    if trial.wants_more_input:
        return None
    if advice := advice_on(verdict, trial.judge):
        return advice
    if verdict.failure == "crash":
        return Advice(1, "It crashes.")
    if verdict.failure == "endless":
        return Advice(1, f"It does not end. {MARKS}")
    if verdict.failure == "boast":
        return Advice(1, "It claims a way out. Does it test whether the exit was reached?")
    return evidence.on_a_denial(trial) if verdict.failure == "denial" else None


def facts_of(path: Sequence[Cell]) -> dict[str, int]:
    """Return what a path does, each with the first step that does it."""
    facts: dict[str, int] = {}
    for step, (before, cell) in enumerate(pairwise(path), 2):
        row, col = cell
        for fact in f"goes {way_between(before, cell)}", f"enters row {row}", f"enters col {col}":
            facts.setdefault(fact, step)
    return facts
