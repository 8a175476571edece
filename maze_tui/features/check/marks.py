"""One mark for each student, from the verdicts on all the files that they handed in."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .outputs import is_an_archive, why_no_output
from .pairing import shared_depth
from .platforms import RECEIPT, label_of, labels_in
from .report import Mark, Row
from .roll import Roll
from .verdicts import Verdict

MOST_NAMED = 5  # files in one reason


def marks_for(roll: Roll, rows: list[Row]) -> list[Mark]:
    """Return a mark for each maze, and then one for each submission that names none."""
    by_maze: dict[str | None, list[Row]] = defaultdict(list)
    for row in rows:
        by_maze[row.maze].append(row)
    marks = []
    for maze, student in roll.students.items():
        if files := by_maze[maze]:
            marks.append(Mark(student, minding_namesakes(row_of(files), files)))
        else:
            marks.append(missing(student, maze, rows))
    return marks + list(unpaired_marks(rows))


def unpaired_marks(rows: list[Row]) -> Iterator[Mark]:
    """Yield a mark for each submission that names no maze, but none for a mere side file."""
    depth = shared_depth([Path(row.file).parts for row in rows])
    submissions: dict[str, list[Row]] = defaultdict(list)  # by sender, or else by top folder
    for row in rows:
        label = label_of(row.file)
        submissions[label.sender if label else Path(row.file).parts[depth]].append(row)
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


def minding_namesakes(row: Row, files: list[Row]) -> Row:
    """Doubt a row whose files are from two people of one name. A second attempt keeps its ID."""
    senders: dict[str, set[str]] = defaultdict(set)
    for label in labels_in(each.file for each in files):
        senders[label.name].add(label.sender)
    for namesakes in senders.values():
        if len(namesakes) > 1:
            who = " and ".join(sorted(namesakes))
            return doubted(
                row, f"{who} may be two people, as their IDs differ; {row.verdict.reason}"
            )
    return row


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
    programs = [row for row in files if row.is_a_program]
    likeliest = (archives or texts or programs or files)[0]
    place = f"{short_name(likeliest.file)}: " if len(files) > 1 else ""
    return doubted(likeliest, f"handed in {names_of(files)}; {place}{likeliest.verdict.reason}")


def doubted(row: Row, reason: str) -> Row:
    return Row(row.file, Verdict("unclear", reason), row.maze, row.judge)


def names_of(files: list[Row]) -> str:
    names = list(dict.fromkeys(short_name(row.file) for row in files))
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def short_name(file: str) -> str:
    """Return a file's name as its student gave it."""
    if RECEIPT.search(file):
        return "a receipt"
    label = label_of(file)
    return Path(label.rest if label else file).name
