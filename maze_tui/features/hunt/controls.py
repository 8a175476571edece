"""The runs that come before any blame: does the program work here, and does it read this maze?"""

import re
from collections.abc import Hashable
from dataclasses import replace

from ...errors import MazeError
from ...loader.text import decode
from ...maze import Maze
from ..check.judging.verdicts import Verdict, check_text
from . import limits
from .limits import Allowance
from .runner import Runner
from .template import Template
from .trials import Reader, Trial, cause_of_death, is_understood
from .variations import has_few_loops

CANNOT_START = 126, 127, 9009  # a shell's statuses for such a command; the last is Windows's
TOO_DEEP = re.compile("RecursionError|StackOverflowError|Maximum call stack size")

IF_IT_ASKS = "If it asks for a file name or a menu choice, pipe its answers in, like this"
ONLY_THIS_FOLDER = "It runs in a copy of this folder, so start in one that holds all its files."
IF_IT_DOES_NOT_READ = [
    "Its output is the same when the walls change and the exit is sealed.",
    "If it opens the maze by an absolute path, give it a relative one.",
    "If its maze is in its source, name the source, and build it in the command:",
    "  maze-tui lab.c --run 'cc lab.c && ./a.out'",
]


class SetUpError(MazeError):
    """The program cannot be tested as it was given. That says nothing about its search."""

    def __init__(self, problem: str, trial: Trial, hints: list[str], may_ask: bool) -> None:
        super().__init__(problem)
        self.trial = trial
        self.hints = hints
        self.may_ask = may_ask  # whether the cause may be a question that got no answer


def first_run(runner: Runner, reader: Reader) -> Trial:
    """Run the program on its own maze, and refuse one that does not start, or sleeps on and on."""
    command, template, _ = runner.program
    run = runner.run_alone(limits.FIRST)
    trial = reader.trial(template.maze, run)
    if run.status in CANNOT_START and run.errors and not run.printed.strip():
        raise SetUpError(f"cannot start {command}", trial, [ONLY_THIS_FOLDER], may_ask=False)
    if run.stop == "asleep":
        problem = "the program pauses, as for an animation: take the pause out"
        waited = f"It was stopped on its own maze, after {run.limits.asleep:g} s of waiting."
        raise SetUpError(problem, trial, [waited], may_ask=False)
    return trial


def control_runs(runner: Runner, reader: Reader, others: list[Maze]) -> list[Trial]:
    """Return the trials on the student's own maze, which comes first, and on a few `others`."""
    first = first_run(runner, reader)
    if first.run.stop:  # its build may be half done, and to run it again would only take as long
        full = Allowance([]).full
        return [first, *(reader.trial(*each) for each in runner.runs(others, lambda _: full))]
    # The folder may hold the answer of a run by hand, which a program may add to or print again.
    answers = [
        name
        for name, text in first.run.files.items()
        if is_understood(check_text(first.judge, decode(text), reader.told))
    ]
    runner.keep_the_build(answers)
    full = Allowance([first.run.used]).full
    return [reader.trial(*each) for each in runner.runs([first.maze, *others], lambda _: full)]


def allowance_of(controls: list[Trial]) -> Allowance:
    return Allowance(trial.run.used for trial in controls if not trial.run.stop)


def failure_at_home(controls: list[Trial]) -> Trial | None:
    """Return the trial on its own maze, if it crashes there, never ends, or prints nothing.

    A program that lacks an answer to its prompt does all these too. So the verdict is wrong only
    if it is seen to work on another maze, or to fail in the middle of its search.
    """
    own, *others = controls
    verdict = own.verdict
    stop = own.run.stop
    if verdict.failure == "empty" and own.has_a_way_out:
        return own.with_verdict(replace(verdict, verdict="unclear", reason="it printed nothing"))
    if own.has_ended_well or stop == "asleep":
        return None
    if stop and not has_few_loops(own.maze) and any(other.has_ended_well for other in others):
        return None  # it may only be slow
    works_elsewhere = any(other.verdict.valid for other in others)
    has_had_enough = not stop or allowance_of(controls).is_ample(own.run.limits, stop)
    if (works_elsewhere or fails_at_work(own)) and has_had_enough and not own.wants_more_input:
        return own
    return own.with_verdict(replace(verdict, verdict="unclear"))


def fails_at_work(trial: Trial) -> bool:
    """Return whether a run shows that it was past any prompt when it crashed or was stopped."""
    verdict = trial.verdict
    is_searching = verdict.trace and len(verdict.trace.until_the_exit) == len(verdict.trace)
    if trial.run.stop:  # a menu that gets no answer may well loop after the path
        return bool(is_searching)
    dies_after_its_search = cause_of_death(trial.run) and (verdict.path or verdict.trace)
    return bool(is_searching or dies_after_its_search or TOO_DEEP.search(trial.output))


def misunderstanding(own: Trial, template: Template) -> Trial | None:
    """Return the trial on its own maze, if the program and the app may count or aim differently."""
    verdict = own.verdict
    if verdict.failure in ("convention", "other ends"):
        return own
    if verdict.failure in ("stops short", "passes the exit") and not template.is_exit_marked:
        ends = f"its path ends at {verdict.path[-1]}, and the app took {own.maze.exits[0]}"
        reason = f"{ends} as the exit, which the file does not mark: --exit ROW,COL settles it"
        return own.with_verdict(Verdict("unclear", reason, "other ends", path=verdict.path))
    return None


def refuse_if_it_ignores_the_maze(runner: Runner, reader: Reader, controls: list[Trial]) -> None:
    """Raise SetUpError if the output is the same when the walls change and the exit is sealed."""
    own = controls[0]
    ended = [trial for trial in controls if trial.has_ended_well]
    if len({trial.has_a_way_out for trial in ended}) < 2:
        return  # there is nothing to compare

    # Each is read as an answer to its own maze, so that a timing or a random choice is no change.
    as_if_at_home = [reader.trial(own.maze, trial.run) for trial in ended]
    if len(set(map(gist_of, as_if_at_home))) > 1:
        return
    if own.run.status != 0 and not is_understood(own.verdict):
        problem = "the command fails in the same way on every maze"
        raise SetUpError(problem, own, [ONLY_THIS_FOLDER], may_ask=True)
    if not (own.verdict.valid and own.verdict.path):
        # A bug can give one answer to every maze too, but then the program misses its file.
        run = runner.run_alone(allowance_of(controls).quick, has_the_file=False)
        if gist_of(reader.trial(own.maze, run)) != gist_of(as_if_at_home[0]):
            return
    name = runner.program.template.path
    problem = f"the program does not read {name}"
    raise SetUpError(problem, own, IF_IT_DOES_NOT_READ, may_ask=not is_understood(own.verdict))


def refuse_if_it_solves_another_too(reader: Reader, controls: list[Trial]) -> None:
    """Raise SetUpError if it prints several paths, and the one that does not fit never changes."""
    own, *others = controls
    stray = own.verdict.path
    others = [trial for trial in others if trial.has_a_way_out]
    if own.verdict.valid or not (own.verdict.paths and stray and others):
        return
    for other in others:
        verdict = reader.trial(own.maze, other.run).verdict
        if all(answer.path != stray for answer in [verdict, *verdict.paths]):
            return
    hint = "One of its paths stays when the walls change. Have it solve only this maze."
    raise SetUpError("the program solves another maze too", own, [hint], may_ask=False)


def gist_of(trial: Trial) -> Hashable:
    """Return what two outputs share if they give the same answer."""
    verdict = trial.verdict
    if verdict.valid:
        return "right"
    if verdict.path and trial.has_ended_well:
        return tuple(verdict.path)
    return trial.output, *trial.run.files.values()
