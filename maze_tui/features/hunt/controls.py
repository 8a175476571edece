"""The runs that come before any blame: does the program work here, and does it read this maze?"""

from collections.abc import Hashable

from ...errors import MazeError
from ...loader.text import decode
from ...maze import Maze
from ..check.judging.verdicts import check_text
from . import limits
from .guard import Guard
from .limits import Allowance
from .runner import Program, Runner
from .shell import Shell
from .trials import Reader, Trial, is_understood

CANNOT_START = 126, 127, 9009  # a shell's statuses for such a command; the last is Windows's

ONLY_THIS_FOLDER = "It runs in a copy of this folder, so start in one that holds all its files."
IF_IT_DOES_NOT_READ = [
    "Its output is the same when the walls change and the exit is sealed.",
    "If it opens the maze by an absolute path, give it a relative one.",
    "If its maze is in its source, name the source, and build it in the command:",
    f"  maze-tui lab.c --run {Shell.quoted(Shell.BUILD_AND_RUN)}",
]
IF_IT_WRITES_A_REAL_FILE = [
    "Build or install by hand, and then give only the command that starts",
    f"the built program, such as --run {Shell.quoted(Shell.starting('build/solver'))}.",
    "Give each file that it writes by a relative path, such as out.txt.",
]


class SetUpError(MazeError):
    """The program cannot be tested as it was given. That says nothing about its search."""

    def __init__(
        self, problem: str, program: Program, trial: Trial, hints: list[str], may_ask: bool = False
    ) -> None:
        super().__init__(problem)
        self.program = program
        self.trial = trial
        self.hints = hints
        self.may_ask = may_ask  # whether the cause may be a question that got no answer


def control_runs(runner: Runner, reader: Reader, others: list[Maze]) -> list[Trial]:
    """Return the trials on the student's own maze, which comes first, and on a few `others`.

    Raise SetUpError if they show that no other run would mean anything.
    """
    guard = guard_for(runner.program)
    first = first_run(runner, reader, guard)
    if first.run.stop:  # its build may be half done, and to run it again would only take as long
        return [first, *trials_on(others, runner, reader, Allowance([]))]
    keep_the_build(runner, reader, first)
    controls = trials_on([first.maze, *others], runner, reader, Allowance([first.run.used]))
    # Some programs write a file only where there is no way out.
    refuse_if_a_file_changed(guard, runner.program, first, f"{len(controls)} mazes")
    refuse_if_it_ignores_the_maze(runner, reader, controls)
    refuse_if_it_solves_another_too(runner, reader, controls)
    return controls


def guard_for(program: Program) -> Guard:
    return Guard(program.command, program.template.path)


def first_run(runner: Runner, reader: Reader, guard: Guard) -> Trial:
    """Run the program on its own maze.

    Refuse one that writes outside the copy, that does not start, or that sleeps on and on.
    """
    command, template, _ = runner.program
    run = runner.run_alone(limits.FIRST)
    trial = reader.trial(template.maze, run)
    refuse_if_a_file_changed(guard, runner.program, trial, "only your own maze")
    if run.status in CANNOT_START and run.errors and not run.printed.strip():
        raise SetUpError(f"cannot start {command}", runner.program, trial, [ONLY_THIS_FOLDER])
    if run.stop == "asleep":
        problem = "the program pauses, as for an animation: take the pause out"
        waited = f"It was stopped on its own maze, after {run.limits.asleep:g} s of waiting."
        raise SetUpError(problem, runner.program, trial, [waited])
    return trial


def refuse_if_a_file_changed(guard: Guard, program: Program, trial: Trial, tried: str) -> None:
    if changed := guard.changed_files():
        more = f", and {len(changed) - 1:,} more" if changed[1:] else ""
        problem = f"the command changed your real file {changed[0]}{more}"
        stopped = f"The app stopped after it had tried {tried}."
        raise SetUpError(problem, program, trial, [stopped, *IF_IT_WRITES_A_REAL_FILE])


def keep_the_build(runner: Runner, reader: Reader, first: Trial) -> None:
    """Start later runs with what the first one compiled, but with none of its answers.

    The folder may hold the answer of a run by hand, which a program may add to or print again.
    """
    answers = [
        name
        for name, text in first.run.files.items()
        if is_understood(check_text(first.judge, decode(text), reader.told))
    ]
    runner.keep_the_build(answers)


def trials_on(
    mazes: list[Maze], runner: Runner, reader: Reader, allowance: Allowance
) -> list[Trial]:
    return [reader.trial(maze, run) for maze, run in runner.runs(mazes, lambda _: allowance.full)]


def allowance_of(controls: list[Trial]) -> Allowance:
    return Allowance(trial.run.used for trial in controls if not trial.run.stop)


def refuse_if_it_ignores_the_maze(runner: Runner, reader: Reader, controls: list[Trial]) -> None:
    """Raise SetUpError if the output is the same when the walls change and the exit is sealed."""
    own = controls[0]
    ended = [trial for trial in controls if trial.has_ended_well]
    if len({trial.has_a_way_out for trial in ended}) < 2:
        return  # there is nothing to compare
    # Each is read as an answer to its own maze, so that a timing or a random choice is no change.
    answers = {what_it_answers(reader.trial(own.maze, trial.run)) for trial in ended}
    if len(answers) > 1:
        return

    if not own.has_a_right_path:  # a bug can give one answer to every maze too
        if own.run.has_read_its_input and not runner.program.is_given_answers:
            return  # that input was the maze
        run = runner.run_alone(allowance_of(controls).quick, has_the_file=False)
        if what_it_answers(reader.trial(own.maze, run)) not in answers:
            return  # it misses the file, so it does read it

    may_ask = not is_understood(own.answer)
    if own.run.status != 0 and may_ask:
        problem = "the command fails in the same way on every maze"
        raise SetUpError(problem, runner.program, own, [ONLY_THIS_FOLDER], may_ask)
    problem = f"the program does not read {runner.program.template.path}"
    raise SetUpError(problem, runner.program, own, IF_IT_DOES_NOT_READ, may_ask)


def refuse_if_it_solves_another_too(runner: Runner, reader: Reader, controls: list[Trial]) -> None:
    """Raise SetUpError if it prints several paths, and the one that does not fit never changes."""
    own, *others = controls
    stray = own.answer.path
    others = [trial for trial in others if trial.has_a_way_out]
    if own.answer.valid or not (own.answer.paths and stray and others):
        return
    for other in others:
        answer = reader.trial(own.maze, other.run).answer
        if all(one.path != stray for one in [answer, *answer.paths]):
            return
    hint = "One of its paths stays when the walls change. Have it solve only this maze."
    raise SetUpError("the program solves another maze too", runner.program, own, [hint])


def what_it_answers(trial: Trial) -> Hashable:
    """Return what two outputs share if they give the same answer."""
    answer = trial.answer
    if answer.valid:
        return "right"
    if answer.path and trial.has_ended_well:
        return tuple(answer.path)
    return trial.output, *trial.run.files.values()
