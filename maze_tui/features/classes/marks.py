"""One mark for each student, from the verdicts on all the files that they handed in.

Where the whole class solves the same few mazes, a student gets a mark on each.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...render.messages import listed
from ..check.judging.verdicts import Verdict
from ..check.outputs import (
    RECEIPT,
    is_a_program,
    is_an_archive,
    may_hide_an_answer,
    why_no_output,
)
from .checking import Work
from .roll import Roll

MOST_NAMED = 5  # files or people in one reason

Submissions = dict[str, list[Work]]  # by sender, or else by the top folder or the loose file


class Mark(NamedTuple):
    """One student's line in the marks of a class. Its row stands for all their files."""

    student: str
    row: Work
    id: str = ""  # that the platform has for the student
    is_missing: bool = False

    @property
    def verdict(self) -> str:
        return "missing" if self.is_missing else self.row.verdict.verdict


def marks_for(roll: Roll | None, rows: list[Work], submitters: list[str]) -> list[Mark]:
    """Return the students' marks, and then one for each submission that names no maze.

    `submitters` tells the submission of each row.
    """
    submissions: Submissions = defaultdict(list)
    for row, submitter in zip(rows, submitters, strict=True):
        submissions[submitter].append(row)
    submissions = {submitter: last_attempt(files) for submitter, files in submissions.items()}
    marks = marks_on_own_mazes(roll, submissions) if roll else marks_on_shared_mazes(submissions)
    return [*marks, *unpaired_marks(submissions)]


def last_attempt(files: list[Work]) -> list[Work]:
    """Return the files of a submission's last attempt, where the platform dates them."""
    dates = [row.label.date if row.label else "" for row in files]
    last = max(dates)
    return [row for row, date in zip(files, dates, strict=True) if date == last]


def by_maze(files: list[Work]) -> dict[str, list[Work]]:
    """Return the files for each maze. One that names none and was not read may be for any."""
    on_maze = defaultdict(list)
    for row in files:
        if row.maze:
            on_maze[row.maze].append(row)
    unread = [row for row in files if not row.maze and may_hide_an_answer(row.file)]
    return {maze: rows + unread for maze, rows in on_maze.items()}


def marks_on_shared_mazes(submissions: Submissions) -> Iterator[Mark]:
    for submitter, files in submissions.items():
        for on_one_maze in by_maze(files).values():
            yield mark_of_submission(submitter, row_of(on_one_maze))


def marks_on_own_mazes(roll: Roll, submissions: Submissions) -> Iterator[Mark]:
    handed_in: dict[str, list[Work]] = defaultdict(list)
    strays: dict[str | None, Work] = {}  # for a maze, a file under another name that is right on it
    for files in submissions.values():
        for maze, rows in by_maze(files).items():
            handed_in[maze] += rows
        strays.update({row.fits: row for row in files})
    for maze, student in roll.students.items():
        if files := handed_in[maze]:
            row = minding_its_senders(with_a_right_path(files) or row_of(files), files)
            yield Mark(student, row, id_of(student, files))
        else:
            yield missing(student, maze, strays.get(maze))


def id_of(student: str, files: list[Work]) -> str:
    """Return the platform's ID for a student, if all their files agree on it."""
    ids = {row.label.id for row in files if row.label}
    if len(ids) != 1:
        return ""
    [found] = ids
    # Blackboard's label cannot be cut from an assignment's title that holds a `_` itself.
    return student if found.endswith(f"_{student}") else found


def mark_of_submission(submitter: str, row: Work) -> Mark:
    """Return a mark under the name that the platform or the folder gives."""
    label = row.label
    return Mark(label.name, row, label.id) if label else Mark(submitter, row)


def unpaired_marks(submissions: Submissions) -> Iterator[Mark]:
    """Yield a mark for each submission that names no maze, but none for a mere side file."""
    for submitter, files in submissions.items():
        answers = [row for row in files if not row.maze and row.verdict.holds_an_answer]
        if answers and answers[0].label:
            yield mark_of_submission(submitter, max(answers, key=lambda row: bool(row.fits)))
        elif answers:  # a plain folder may hold the work of several students
            for row in answers:
                below = Path(row.file).as_posix().rpartition(submitter)[2]
                yield Mark(submitter + below, row)
        elif not any(row.maze for row in files):
            yield mark_of_submission(submitter, without_an_answer(files))


def missing(student: str, maze: str, stray: Work | None) -> Mark:
    reason = "no output"
    if stray:
        reason = f"no output under this name, but {stray.file} is right on this maze"
    return Mark(student, Work("", Verdict("unclear", reason), maze), is_missing=True)


def with_a_right_path(files: list[Work]) -> Work | None:
    """Return a row with a right path, whatever lies beside it.

    On a maze that nobody else has, no sample or test output is right by chance.
    """
    right = [row for row in files if row.verdict.valid and row.verdict.path]
    if not right:
        return None
    row = right[-1]
    others = [other for other in files if other.verdict.holds_an_answer and not other.verdict.valid]
    if not others:
        return row
    reason = f"{row.verdict.reason}, in {short_name(row)}; not counted: {names_of(others)}"
    return replace(row, verdict=replace(row.verdict, reason=reason))


def row_of(files: list[Work]) -> Work:
    """Return the row that stands for all the files of one student on one maze."""
    answers = [row for row in files if row.verdict.holds_an_answer]
    if not answers:
        return without_an_answer(files)
    row = agreed_on(answers)
    if row.verdict.verdict != "wrong" or len(files) == 1:
        return row
    if quoting := [other for other in files if other.quotes_a_right_path()]:
        both = f"{short_name(row)} is wrong, but there is a right path in {names_of(quoting)}"
        return doubted(row, f"{both}: {row.verdict.reason}")
    if unread := [other for other in files if may_hide_an_answer(other.file)]:
        both = f"{short_name(row)} is wrong, but {names_of(unread)} could not be read"
        return doubted(row, f"{both}: {row.verdict.reason}")
    reason = f"in {short_name(row)}, {row.verdict.reason}"  # it may be only a sample
    return replace(row, verdict=replace(row.verdict, reason=reason))


def agreed_on(answers: list[Work]) -> Work:
    """Return the row of one answer if all agree, and else a row that names two that do not."""
    if any(row.verdict.valid for row in answers):
        answers = [row for row in answers if not row.verdict.may_be_no_answer]
    # Each answer by itself, as one file may hold several.
    each: list[Work] = []
    for row in answers:
        each += [replace(row, verdict=one) for one in row.verdict.paths or [row.verdict]]
    right = next((row for row in each if row.verdict.valid), None)
    wrong = next((row for row in each if row.verdict.verdict == "wrong"), None)
    if right and wrong:
        return disagreeing(right, wrong)
    unclear = next((row for row in answers if row.verdict.verdict == "unclear"), None)
    if unclear and len(answers) > 1:
        other = next(row for row in answers if row is not unclear)
        return disagreeing(other, unclear)
    return max(answers, key=nearness)


def nearness(row: Work) -> tuple[bool, bool, int]:
    """Rank answers by how near they come, so that a student's own outranks a sample's."""
    verdict = row.verdict
    is_unbroken = verdict.cost is not None
    return is_unbroken, bool(row.fits), verdict.fault.move if verdict.fault else 0


def minding_its_senders(row: Work, files: list[Work]) -> Work:
    """Doubt a row with the work of several people: namesakes, or two who gave one maze's number.

    A second attempt keeps its ID. Another person's side file, such as `lab4.c`, is no claim.
    """
    names = {each.label.name for each in files if each.label and each.verdict.holds_an_answer}
    labels = [each.label for each in files if each.label]
    senders = sorted({label.sender for label in labels if label.name in names})
    if len(senders) <= 1:
        return row
    people = listed(senders, MOST_NAMED)
    return doubted(row, f"it has work from several people: {people}; {row.verdict.reason}")


def disagreeing(first: Work, second: Work) -> Work:
    names = short_name(first), short_name(second)
    if first.file == second.file:
        names = f"one answer in {names[0]}", "another"
    elif names[0] == names[1]:
        names = first.file, second.file
    both = f"{names[0]} is {first.verdict.verdict}, and {names[1]} is {second.verdict.verdict}"
    return doubted(second, f"{both}: {second.verdict.reason}")


def without_an_answer(files: list[Work]) -> Work:
    """Return a row that lists the files, and says of the likeliest why it held no answer."""
    archives = [row for row in files if is_an_archive(row.file)]
    texts = [row for row in files if not why_no_output(row.file)]
    programs = [row for row in files if is_a_program(row.file)]
    likeliest = (archives or texts or programs or files)[0]
    place = f"{short_name(likeliest)}: " if len(files) > 1 else ""
    return doubted(likeliest, f"handed in {names_of(files)}; {place}{likeliest.verdict.reason}")


def doubted(row: Work, reason: str) -> Work:
    return replace(row, verdict=Verdict("unclear", reason))


def names_of(files: list[Work]) -> str:
    return listed(list(dict.fromkeys(short_name(row) for row in files)), MOST_NAMED)


def short_name(row: Work) -> str:
    """Return a file's name as its student gave it."""
    if RECEIPT.search(row.file):
        return "a receipt"
    return Path(row.label.rest if row.label else row.file).name
