"""Reading one run: whether it crashed, where its answer is, and what the checker makes of that."""

import re
import signal
from typing import NamedTuple

from ...loader.text import decode
from ...maze import Maze
from ..check.judging.judge import Judge, Method
from ..check.judging.verdicts import Verdict, check_text
from ..check.reading.conventions import Told
from .job import Run
from .shell import SIGNALLED

START_OF_A_FLOOD = 20_000  # bytes that are read of an output that never ends
WINDOWS_CRASHES = range(0xC0000000, 0xD0000000)  # but `return -1` is 0xFFFFFFFF there
EXCEPTION = re.compile(r"\b\w+(?:Error|Exception)\b")
NO_INPUT_LEFT = re.compile(r"^EOFError|at java\.\S*Scanner\.", re.MULTILINE)


class Trial(NamedTuple):
    """What was seen in a run on one maze. It blames nobody: that is for `blame.py`."""

    judge: Judge
    run: Run
    output: str  # the text that holds its answer
    answer: Verdict  # the checker's, on that text alone
    crash: str | None = None  # a sentence that says how it crashed, if it did
    file: str | None = None  # that holds the text, if the program did not print it

    @property
    def maze(self) -> Maze:
        return self.judge.maze

    @property
    def has_a_way_out(self) -> bool:
        return self.judge.fewest_moves is not None

    @property
    def has_ended_well(self) -> bool:
        """Whether it ended by itself, with no crash."""
        return not self.run.stop and not self.crash

    @property
    def has_a_path(self) -> bool:
        """Whether any of its answers is a path, be that right or wrong."""
        return any(answer.path for answer in [self.answer, *self.answer.paths])

    @property
    def has_a_right_path(self) -> bool:
        return self.answer.valid and bool(self.answer.path)

    @property
    def wants_more_input(self) -> bool:
        """Whether it crashed because it asked for something, and nobody was there to answer."""
        return bool(self.crash and NO_INPUT_LEFT.search(self.output))


class Reader(NamedTuple):
    """How runs are read: for which assignment, and under which conventions."""

    method: Method
    told: Told

    def trial(self, maze: Maze, run: Run) -> Trial:
        """Return what a run shows, if it is taken as an answer to `maze`."""
        judge = Judge(maze, *self.method)
        most = START_OF_A_FLOOD if run.stop else None
        output = one_below_the_other(decode(run.printed[:most]), decode(run.errors[:most]))
        answer = check_text(judge, output, self.told, is_cut_off=bool(run.stop))
        trial = Trial(judge, run, output, answer, crash_in(run, output, answer))
        if trial.has_a_right_path or not trial.has_ended_well:
            return trial
        return max([trial, *self.other_readings(trial)], key=worth)

    def other_readings(self, trial: Trial) -> list[Trial]:
        """Return the trial again, on each other text that may hold its answer."""
        readings = []
        printed = decode(trial.run.printed)
        if printed != trial.output:  # a compiler's warnings must not spoil a right answer
            answer = check_text(trial.judge, printed, self.told)
            if answer.valid:
                readings.append(trial._replace(output=printed, answer=answer))
        for name, data in trial.run.files.items():
            text = decode(data)
            answer = check_text(trial.judge, text, self.told)
            readings.append(trial._replace(output=text, answer=answer, file=name))
        return readings


def worth(reading: Trial) -> tuple[bool, bool, bool, bool]:
    """Rank the texts of one run. A right path outranks any remark, as it cannot come by chance."""
    answer = reading.answer
    return reading.has_a_right_path, answer.valid, is_understood(answer), answer.failure != "empty"


def is_understood(answer: Verdict) -> bool:
    """Return whether the checker is sure what the text answers, be that right or wrong."""
    if answer.failure == "trace" and answer.trace and answer.trace.only_looks:
        return False  # it may print each cell before it tests that for a wall
    return answer.holds_an_answer and not answer.may_be_no_answer


def one_below_the_other(printed: str, errors: str) -> str:
    if errors and printed and not printed.endswith("\n"):
        return f"{printed}\n{errors}"
    return printed + errors


def crash_in(run: Run, output: str, answer: Verdict) -> str | None:
    """Return a sentence on how a run crashed, or None if it did not.

    A run that the app stopped has not crashed, and nor has one that throws "no path".
    """
    if run.stop or answer.is_thrown:
        return None
    if cause := cause_of_death(run):
        return f"the program crashed ({cause})"
    if answer.failure != "crash":
        return None
    exceptions = EXCEPTION.findall(output)
    return f"the program crashed ({exceptions[-1]})" if exceptions else "the program crashed"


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
