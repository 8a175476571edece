"""One mark for each student, from the verdicts on all the files that they handed in.

Where the whole class solves the same few mazes, a student gets a mark on each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...render.messages import listed
from ..check.judging.verdicts import Verdict
from ..check.outputs import RECEIPT, Row, is_a_program, is_an_archive, why_no_output
from .pairing import shared_depth
from .platforms import label_of, labels_in
from .roll import Roll

MOST_NAMED = 5  # files or people in one reason
MOST_OF_ONE_STUDENT = 2  # submissions: where no platform labels them, a second attempt is one too

Submissions = dict[str, list[Row]]  # by sender, or else by the top folder or the loose file


class Mark(NamedTuple):
    """One student's line in the marks of a class. Its row stands for all their files."""

    student: str
    row: Row
    is_missing: bool = False

    @property
    def verdict(self) -> str:
        return "missing" if self.is_missing else self.row.verdict.verdict


def marks_for(roll: Roll, rows: list[Row]) -> list[Mark]:
    """Return a mark for each maze, and then one for each submission that names none."""
    depth = shared_depth([Path(row.file).parts for row in rows])
    submissions = submissions_in(rows, depth)
    if are_for_everybody(roll, submissions):
        marks = marks_on_shared_mazes(submissions)
    else:
        marks = marks_on_own_mazes(roll, rows)
    return [*marks, *unpaired_marks(submissions, depth)]


def submissions_in(rows: list[Row], depth: int) -> Submissions:
    """`depth` is the number of folders that all the files share."""
    submissions = defaultdict(list)
    for row in rows:
        label = label_of(row.file)
        submissions[label.sender if label else Path(row.file).parts[depth]].append(row)
    return submissions


def by_maze(rows: list[Row]) -> dict[str, list[Row]]:
    files = defaultdict(list)
    for row in rows:
        if row.maze:
            files[row.maze].append(row)
    return files


def are_for_everybody(roll: Roll, submissions: Submissions) -> bool:
    """Return whether the whole class solves the same mazes, such as a small and a large one."""
    solvers: Counter[str] = Counter()
    for files in submissions.values():
        solvers.update({row.maze for row in files if row.maze and row.verdict.holds_an_answer})
    popular = [maze for maze in roll.mazes if solvers[maze] > MOST_OF_ONE_STUDENT]
    return 2 * len(popular) > len(roll.mazes)


def marks_on_shared_mazes(submissions: Submissions) -> Iterator[Mark]:
    for place, files in submissions.items():
        label = label_of(files[0].file)
        for on_one_maze in by_maze(files).values():
            yield Mark(label.name if label else place, row_of(on_one_maze))


def marks_on_own_mazes(roll: Roll, rows: list[Row]) -> Iterator[Mark]:
    handed_in = by_maze(rows)
    for maze, student in roll.students.items():
        if files := handed_in.get(maze):
            yield Mark(student, minding_its_senders(row_of(files), files))
        else:
            yield missing(student, maze, rows)


def unpaired_marks(submissions: Submissions, depth: int) -> Iterator[Mark]:
    """Yield a mark for each submission that names no maze, but none for a mere side file."""
    for place, files in submissions.items():
        label = label_of(files[0].file)
        answers = [row for row in files if not row.maze and row.verdict.holds_an_answer]
        if answers and label:
            yield Mark(label.name, max(answers, key=lambda row: bool(row.fits)))
        elif answers:  # a plain folder may hold the work of several students
            yield from (Mark(str(Path(*Path(row.file).parts[depth:])), row) for row in answers)
        elif not any(row.maze for row in files):
            yield Mark(label.name if label else place, without_an_answer(files))


def missing(student: str, maze: str, rows: list[Row]) -> Mark:
    reason = "no output"
    if stray := next((row for row in rows if row.fits == maze), None):
        reason = f"no output under this name, but {stray.file} is right on this maze"
    return Mark(student, Row("", Verdict("unclear", reason), maze), is_missing=True)


def row_of(files: list[Row]) -> Row:
    """Return the row that stands for all the files of one student."""
    answers = [row for row in files if row.verdict.holds_an_answer]
    if not answers:
        return without_an_answer(files)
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
    return answers[-1]  # of several attempts, the latest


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
