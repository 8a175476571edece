"""Reading one run: where its answer is, whether it crashed, and what the checker makes of it."""

import re
import signal
from typing import NamedTuple

from ...loader.text import decode
from ...maze import Maze
from ..check.judging.judge import Judge, Method
from ..check.judging.verdicts import Verdict, check_text
from ..check.reading.conventions import Told
from .job import Run

START_OF_A_FLOOD = 20_000  # bytes that are read of an output that never ends
SIGNALLED = 128  # a shell gives this plus the signal's number as the status of a program's death
WINDOWS_CRASHES = range(0xC0000000, 0xD0000000)  # but `return -1` is 0xFFFFFFFF there
NO_INPUT_LEFT = re.compile(r"^EOFError|at java\.\S*Scanner\.", re.MULTILINE)


class Trial(NamedTuple):
    """A run on one maze, and the verdict on it."""

    judge: Judge
    run: Run
    output: str  # the text that the verdict is on
    verdict: Verdict
    file: str | None = None  # that holds this text, if the program did not print it
    is_learnt: bool = False  # the verdict rests on words whose meaning the app has only learnt

    @property
    def maze(self) -> Maze:
        return self.judge.maze

    @property
    def has_a_way_out(self) -> bool:
        return self.judge.fewest_moves is not None

    @property
    def has_ended_well(self) -> bool:
        return self.verdict.failure not in ("crash", "endless")

    @property
    def wants_more_input(self) -> bool:
        """Whether it crashed because it asked for something, and nobody was there to answer."""
        return self.verdict.failure == "crash" and bool(NO_INPUT_LEFT.search(self.output))

    def with_verdict(self, verdict: Verdict) -> "Trial":
        return self._replace(verdict=verdict)


class Reader(NamedTuple):
    """How runs are read: for which assignment, and under which conventions."""

    method: Method
    told: Told

    def trial(self, maze: Maze, run: Run) -> Trial:
        judge = Judge(maze, *self.method)
        most = START_OF_A_FLOOD if run.stop else None
        printed = decode(run.printed[:most])
        output = one_below_the_other(printed, decode(run.errors[:most]))
        verdict = check_text(judge, output, self.told, is_cut_off=bool(run.stop))
        trial = Trial(judge, run, output, verdict)
        if run.stop:
            return trial.with_verdict(verdict.overruled(not_ended(run), "endless"))
        if (cause := cause_of_death(run)) and not verdict.is_thrown:
            return trial.with_verdict(verdict.overruled(f"the program crashed ({cause})", "crash"))
        if verdict.valid or verdict.failure == "crash":
            return trial
        if output != printed:  # a compiler's warnings must not spoil a right answer
            alone = check_text(judge, printed, self.told)
            if alone.valid:
                return Trial(judge, run, printed, alone)
        return trial if is_understood(verdict) else self.from_its_files(trial)

    def from_its_files(self, trial: Trial) -> Trial:
        """Return the trial on the best text that the run wrote, if that beats what it printed."""
        trials = [trial]
        for name, data in trial.run.files.items():
            text = decode(data)
            verdict = check_text(trial.judge, text, self.told)
            trials.append(Trial(trial.judge, trial.run, text, verdict, name))

        def worth(one: Trial) -> tuple[bool, bool, bool]:
            return one.verdict.valid, is_understood(one.verdict), one.verdict.failure != "empty"

        return max(trials, key=worth)


def is_understood(verdict: Verdict) -> bool:
    """Return whether the checker is sure what the text answers, be that right or wrong."""
    if verdict.failure == "trace" and verdict.trace and verdict.trace.only_looks:
        return False  # it may print each cell before it tests that for a wall
    return verdict.holds_an_answer and not verdict.may_be_no_answer


def one_below_the_other(printed: str, errors: str) -> str:
    if errors and printed and not printed.endswith("\n"):
        return f"{printed}\n{errors}"
    return printed + errors


def not_ended(run: Run) -> str:
    if run.stop == "output":
        return f"the program had not ended after {run.limits.output >> 20} MiB of output"
    if run.stop == "busy":
        return f"the program had not ended after {run.limits.busy:.3g} s of work"
    return f"the program had not ended after {run.limits.asleep:.3g} s of waiting"


def cause_of_death(run: Run) -> str | None:
    """Return the signal that killed the program. An exit status alone may only mean "no path"."""
    if run.status in WINDOWS_CRASHES:
        return hex(run.status)
    if run.status < 0:
        return signal.strsignal(-run.status)
    # The shell also writes a line about a death, which it does not for `return 139`.
    if run.status - SIGNALLED in signal.valid_signals() and run.errors:
        return signal.strsignal(run.status - SIGNALLED)
    return None
