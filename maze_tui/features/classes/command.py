"""`--check` with a folder of mazes: from the options to the marks of a class."""

import os
from argparse import Namespace
from functools import cache

from ... import saver
from ...errors import printable
from ...loader.file import likely_files
from ...ui.open import answers_in, open_document
from ...ui.session import Session
from ..check.command import deliver, outputs_named_by, status_of
from ..check.files import is_a_marks_file
from ..check.judging.judge import Judge
from ..check.outputs import Row
from ..check.reading.conventions import Told, parse_told
from .checking import ClassChecker
from .mark_sheet import marks_csv, show_marks
from .marks import Mark, marks_for
from .pairing import longer_names, mazes_in, mazes_named_by, refuse_two_sets
from .platforms import labels_in
from .roll import Roll


def mark_as_asked(session: Session, options: Namespace) -> int:
    """Mark a class as the options ask; return the exit status."""
    told = parse_told(getattr(options, "as") or [])
    rows, marks = check_a_class(session, options, outputs_named_by(options), told)
    deliver(session, options, rows, marks_csv(marks), lambda: show_marks(session, marks))
    absent = [mark.student for mark in marks if mark.is_missing]
    if options.json and absent:
        session.terminal.note(printable(f"No output for {', '.join(absent)}."))
    return status_of([mark.row for mark in marks if not mark.is_missing])


def check_a_class(
    session: Session, options: Namespace, files: list[str], told: Told
) -> tuple[list[Row], list[Mark]]:
    """Return a row for each file, and a mark for each student, from a folder of mazes."""
    folder = options.file
    paths = [os.path.join(folder, name) for name in likely_files(folder)]
    kept = [path for path in paths if not is_a_marks_file(path)]
    saver.refuse_to_replace(kept, options.save, "a maze")
    roll = Roll(mazes_in(folder, files), {label.name for label in labels_in(files)})
    named = mazes_named_by(files, roll)
    refuse_two_sets(folder, roll, files, named)

    @cache
    def judge_of(maze: str) -> Judge | None:
        path, answers = os.path.join(folder, maze), answers_in(options)
        document = open_document(session.terminal, path, answers, options.guess, is_quiet=True)
        return Judge(document.maze, session.solver, session.order) if document else None

    checker = ClassChecker(roll, judge_of, told, longer_names(files, named, roll))
    rows = []
    with session.terminal.working("Checking") as progress:
        for file, mazes in zip(files, named, strict=True):
            rows.append(checker.row_for(file, mazes))
            progress(len(rows) / len(files))
    return rows, marks_for(roll, rows)
