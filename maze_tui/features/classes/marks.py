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
    Row,
    is_a_program,
    is_an_archive,
    may_hide_an_answer,
    why_no_output,
)
from .platforms import label_of, labels_in
from .roll import Roll

MOST_NAMED = 5  # files or people in one reason

Submissions = dict[str, list[Row]]  # by sender, or else by the top folder or the loose file


class Mark(NamedTuple):
    """One student's line in the marks of a class. Its row stands for all their files."""

    student: str
    row: Row
    id: str = ""  # that the platform has for the student
    is_missing: bool = False

    @property
    def verdict(self) -> str:
        return "missing" if self.is_missing else self.row.verdict.verdict


def marks_for(roll: Roll | None, rows: list[Row], submitters: list[str]) -> list[Mark]:
    """Return the students' marks, and then one for each submission that names no maze.

    `submitters` tells the submission of each row.
    """
    submissions: Submissions = defaultdict(list)
    for row, submitter in zip(rows, submitters, strict=True):
        submissions[submitter].append(row)
    submissions = {submitter: last_attempt(files) for submitter, files in submissions.items()}
    marks = marks_on_own_mazes(roll, submissions) if roll else marks_on_shared_mazes(submissions)
    return [*marks, *unpaired_marks(submissions)]


def last_attempt(files: list[Row]) -> list[Row]:
    """Return the files of a submission's last attempt, where the platform dates them."""
    dates = [label.date if (label := label_of(row.file)) else "" for row in files]
    last = max(dates)
    return [row for row, date in zip(files, dates, strict=True) if date == last]


def by_maze(files: list[Row]) -> dict[str, list[Row]]:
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
    handed_in: dict[str, list[Row]] = defaultdict(list)
    strays: dict[str | None, Row] = {}  # for a maze, a file under another name that is right on it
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


def id_of(student: str, files: list[Row]) -> str:
    """Return the platform's ID for a student, if all their files agree on it."""
    ids = {label.id for label in labels_in(row.file for row in files)}
    if len(ids) != 1:
        return ""
    [found] = ids
    # Blackboard's label cannot be cut from an assignment's title that holds a `_` itself.
    return student if found.endswith(f"_{student}") else found


def mark_of_submission(submitter: str, row: Row) -> Mark:
    """Return a mark under the name that the platform or the folder gives."""
    label = label_of(row.file)
    return Mark(label.name, row, label.id) if label else Mark(submitter, row)


def unpaired_marks(submissions: Submissions) -> Iterator[Mark]:
    """Yield a mark for each submission that names no maze, but none for a mere side file."""
    for submitter, files in submissions.items():
        answers = [row for row in files if not row.maze and row.verdict.holds_an_answer]
        if answers and label_of(answers[0].file):
            yield mark_of_submission(submitter, max(answers, key=lambda row: bool(row.fits)))
        elif answers:  # a plain folder may hold the work of several students
            for row in answers:
                below = Path(row.file).as_posix().rpartition(submitter)[2]
                yield Mark(submitter + below, row)
        elif not any(row.maze for row in files):
            yield mark_of_submission(submitter, without_an_answer(files))


def missing(student: str, maze: str, stray: Row | None) -> Mark:
    reason = "no output"
    if stray:
        reason = f"no output under this name, but {stray.file} is right on this maze"
    return Mark(student, Row("", Verdict("unclear", reason), maze), is_missing=True)


def with_a_right_path(files: list[Row]) -> Row | None:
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
    reason = f"{row.verdict.reason}, in {short_name(row.file)}; not counted: {names_of(others)}"
    return row._replace(verdict=replace(row.verdict, reason=reason))


def row_of(files: list[Row]) -> Row:
    """Return the row that stands for all the files of one student on one maze."""
    answers = [row for row in files if row.verdict.holds_an_answer]
    if not answers:
        return without_an_answer(files)
    row = agreed_on(answers)
    unread = [other for other in files if may_hide_an_answer(other.file)]
    if row.verdict.verdict == "wrong" and unread:
        both = f"{short_name(row.file)} is wrong, but {names_of(unread)} could not be read"
        return doubted(row, f"{both}: {row.verdict.reason}")
    return row


def agreed_on(answers: list[Row]) -> Row:
    """Return the row of one answer if all agree, and else a row that names two that do not."""
    if any(row.verdict.valid for row in answers):
        answers = [row for row in answers if not row.verdict.may_be_no_answer]
    # Each answer by itself, as one file may hold several.
    each: list[Row] = []
    for row in answers:
        each += [row._replace(verdict=one) for one in row.verdict.paths or [row.verdict]]
    right = next((row for row in each if row.verdict.valid), None)
    wrong = next((row for row in each if row.verdict.verdict == "wrong"), None)
    if right and wrong:
        return disagreeing(right, wrong)
    unclear = next((row for row in answers if row.verdict.verdict == "unclear"), None)
    if unclear and len(answers) > 1:
        other = next(row for row in answers if row is not unclear)
        return disagreeing(other, unclear)
    copied = [row for row in answers if row.fits]  # that tells more than a wrong sample does
    return (copied or answers)[-1]


def minding_its_senders(row: Row, files: list[Row]) -> Row:
    """Doubt a row with the work of several people: namesakes, or two who gave one maze's number.

    A second attempt keeps its ID. Another person's side file, such as `lab4.c`, is no claim.
    """
    answers = [each.file for each in files if each.verdict.holds_an_answer]
    names = {label.name for label in labels_in(answers)}
    labels = labels_in(each.file for each in files)
    senders = sorted({label.sender for label in labels if label.name in names})
    if len(senders) <= 1:
        return row
    people = listed(senders, MOST_NAMED)
    return doubted(row, f"it has work from several people: {people}; {row.verdict.reason}")


def disagreeing(first: Row, second: Row) -> Row:
    names = short_name(first.file), short_name(second.file)
    if first.file == second.file:
        names = f"one answer in {names[0]}", "another"
    elif names[0] == names[1]:
        names = first.file, second.file
    both = f"{names[0]} is {first.verdict.verdict}, and {names[1]} is {second.verdict.verdict}"
    return doubted(second, f"{both}: {second.verdict.reason}")


def without_an_answer(files: list[Row]) -> Row:
    """Return a row that lists the files, and says of the likeliest why it held no answer."""
    archives = [row for row in files if is_an_archive(row.file)]
    texts = [row for row in files if not why_no_output(row.file)]
    programs = [row for row in files if is_a_program(row.file)]
    likeliest = (archives or texts or programs or files)[0]
    place = f"{short_name(likeliest.file)}: " if len(files) > 1 else ""
    return doubted(likeliest, f"handed in {names_of(files)}; {place}{likeliest.verdict.reason}")


def doubted(row: Row, reason: str) -> Row:
    return Row(row.file, Verdict("unclear", reason), row.maze, row.judge)


def names_of(files: list[Row]) -> str:
    return listed(list(dict.fromkeys(short_name(row.file) for row in files)), MOST_NAMED)


def short_name(file: str) -> str:
    """Return a file's name as its student gave it."""
    if RECEIPT.search(file):
        return "a receipt"
    label = label_of(file)
    return Path(label.rest if label else file).name
