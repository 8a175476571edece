"""Deciding what a run comes to, and whether the program is to blame.

How a run ended is one fact, and what it answered is another. `TABLE` combines the two into a grade.
A run that is graded wrong is held against the program only if the program `is_seen_to_be_right`.
"""

from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple

from ..check.judging.verdicts import Failure, Verdict
from .habits import Habits
from .limits import limit_in_words
from .trials import Trial, is_understood
from .variations import has_few_loops
from .words import in_words, quoted

Ending = Literal[
    "paused",  # it was stopped while it only waited
    "slow",  # it was stopped where backtracking may rightly be slow
    "too slow for its solver",  # the same, but its task is a search that is quick on any maze
    "endless",  # it was stopped where any search is quick
    "lacked input",
    "crashed",
    "unusual status",  # its exit status is one that no control run gave
    "ended",
]
Answer = Literal[
    "wrong",
    "doubtful",
    "right path",
    "right length",
    "right yes or no",
    "unread",
]
# A fault, or the most that was found right in a run, or why nothing was.
Grade = Literal["wrong", "unclear", "path", "length", "yes or no", "ended", "slow", "paused"]

ANY = None
# The first row that fits a run gives its grade.
# fmt: off
TABLE: list[tuple[Ending | None, Answer | None, Grade]] = [
    # How it ended              What it answered    Its grade
    ("paused",                  ANY,                "paused"),
    ("slow",                    ANY,                "slow"),
    ("too slow for its solver", ANY,                "unclear"),
    ("endless",                 ANY,                "wrong"),
    ("lacked input",            ANY,                "unclear"),
    ("crashed",                 ANY,                "wrong"),
    (ANY,                       "wrong",            "wrong"),
    (ANY,                       "doubtful",         "unclear"),
    ("unusual status",          ANY,                "unclear"),
    ("ended",                   "right path",       "path"),
    ("ended",                   "right length",     "length"),
    ("ended",                   "right yes or no",  "yes or no"),
    ("ended",                   "unread",           "ended"),
]
# fmt: on
FAULTS = "wrong", "unclear"
ENOUGH_RIGHT = 5  # mazes. A program that the app misreads is right on one or two by chance


class Problem(NamedTuple):
    """What is amiss in an ending or an answer."""

    reason: str  # for people
    failure: Failure | None  # the same as a code
    needs_right_paths: bool = False  # or lengths, on other mazes, before it can be believed


class Graded(NamedTuple):
    trial: Trial
    grade: Grade
    problem: Problem | None  # of a fault


def graded(trial: Trial, habits: Habits) -> Graded:
    """Look a run up in the table."""
    ending, problem_with_the_ending = ending_of(trial, habits)
    answer, problem_with_the_answer = answer_of(trial, habits)
    for its_ending, its_answer, grade in TABLE:
        if its_ending in (ending, ANY) and its_answer in (answer, ANY):
            problem = problem_with_the_answer if its_ending is ANY else problem_with_the_ending
            return Graded(trial, grade, problem)
    raise AssertionError(f"the table has no row for {ending} and {answer}")


def times_right(problem: Problem, grades: Counter[Grade]) -> int:
    """Count the right runs that were read in the same way as a faulty one.

    A wrong path needs right paths beside it. For any other problem, a right yes or no counts too.
    """
    right = grades["path"] + grades["length"]
    return right if problem.needs_right_paths else right + grades["yes or no"]


def is_seen_to_be_right(problem: Problem, grades: Counter[Grade]) -> bool:
    """Return whether the program was right often enough to show that the app reads it rightly."""
    return times_right(problem, grades) >= ENOUGH_RIGHT


def verdict_on(fault: Graded, grades: Counter[Grade]) -> Verdict:
    """Return the verdict on a faulty run, given the grades of all the mazes that were tried."""
    assert fault.problem
    is_sure = fault.grade == "wrong" and is_seen_to_be_right(fault.problem, grades)
    answer = fault.trial.answer
    return replace(
        answer,
        verdict="wrong" if is_sure else "unclear",
        reason=fault.problem.reason,
        failure=fault.problem.failure,
        fault=answer.fault if fault.problem.needs_right_paths else None,
    )


def ending_of(trial: Trial, habits: Habits) -> tuple[Ending, Problem | None]:
    """Return how a run ended, whatever it answered."""
    run = trial.run
    if run.stop == "asleep":
        return "paused", None
    if run.stop:
        reason = f"the program had not ended after {limit_in_words(run.limits, run.stop)}"
        if has_few_loops(trial.maze) and habits.allowance.is_ample(run.limits, run.stop):
            return "endless", Problem(reason, "endless")
        if habits.solver.wants_the_best:
            reason += f", though {habits.reader.method.solver} is quick on any maze"
            return "too slow for its solver", Problem(reason, "endless")
        return "slow", None
    if trial.wants_more_input:
        return "lacked input", Problem("the program asked for more input than it got", "crash")
    if trial.crash:
        return "crashed", Problem(trial.crash, "crash")
    usual = habits.usual_statuses(trial.has_a_way_out)
    if usual and run.status not in usual:
        reason = f"it ends with exit status {run.status}, where it usually gives {min(usual)}"
        return "unusual status", Problem(reason, "exit status")
    return "ended", None


def answer_of(trial: Trial, habits: Habits) -> tuple[Answer, Problem | None]:
    """Return what a run answered, however it ended."""
    answer = trial.answer
    if answer.valid and not trial.has_a_way_out:
        return "right yes or no", None
    if answer.valid:
        return ("right path" if answer.path else "right length"), None
    if habits.prints_paths_or_lengths and is_a_faulty_path_or_length(trial, habits):
        return as_the_checker_says(answer)
    if habits.prints_right_paths and not trial.has_a_way_out:
        return "right yes or no", None  # to print no path is its "no"
    return answer_in_words(trial, habits)


def is_a_faulty_path_or_length(trial: Trial, habits: Habits) -> bool:
    """Return whether an answer that is not right is surely the program's answer to this maze."""
    answer = trial.answer
    if trial.has_a_way_out:  # a path is due, so a likely one counts, and so does silence
        return is_understood(answer) or answer.failure in ("guess", "empty")
    if habits.prints_right_paths:  # its path is its answer, whatever words stand round it
        is_about_this_maze = is_understood(answer) and answer.failure != "other ends"
        return is_about_this_maze and (trial.has_a_path or answer.failure == "trace")
    return is_understood(answer)


def as_the_checker_says(answer: Verdict) -> tuple[Answer, Problem]:
    problem = Problem(answer.reason, answer.failure, needs_right_paths=True)
    return ("wrong" if answer.verdict == "wrong" else "doubtful"), problem


def answer_in_words(trial: Trial, habits: Habits) -> tuple[Answer, Problem | None]:
    """Judge only whether it says that there is a way out, in its own words or in known ones."""
    words = habits.words
    leaning = words.leaning(trial)  # from -1, for all its words for no, to 1 for all those for yes
    agreement = leaning if trial.has_a_way_out else -leaning
    says_the_opposite = agreement == -1
    if agreement > 0:
        return "right yes or no", None
    if trial.answer.failure in ("false no", "false yes"):
        return as_the_checker_says(trial.answer)
    if says_the_opposite and trial.has_a_way_out:
        says = in_words(words.no, words.yes)
        reason = f"it {says}, as it does with no way out, but this maze has a path"
        return "doubtful", Problem(reason, "false no")
    if says_the_opposite:
        says = in_words(words.yes, words.no)
        reason = f"it {says}, as it does with a way out, but this maze has none"
        return "doubtful", Problem(reason, "false yes")
    if words.always and not trial.has_a_way_out and not habits.prints_a_number:
        reason = f"it says the same with and without a way out: {quoted(words.always)}"
        return "doubtful", Problem(reason, "doubt")
    return "unread", None
