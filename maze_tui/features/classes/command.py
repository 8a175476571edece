"""`--check` with a folder of mazes: from the options to the marks of a class."""

import os
import shlex
from argparse import Namespace
from dataclasses import replace
from functools import cache, partial

from ... import saver
from ...errors import MazeError, printable
from ...render.theme import WARNING
from ...ui.session import Session
from ..check.command import deliver, outputs_named_by, status_of
from ..check.judging.judge import Judge
from ..check.reading.conventions import parse_told
from .checking import ClassChecker, Work
from .folder import open_maze, open_roll, shared_mazes
from .mark_sheet import marks_csv, show_marks
from .marks import marks_for
from .pairing import (
    Pairing,
    maze_named_after_a_sender,
    pair_with_own_mazes,
    pair_with_shared_mazes,
    submitters_of,
)
from .platforms import Labels, labels_of
from .roll import ROLL


def mark_as_asked(session: Session, options: Namespace) -> int:
    """Mark a class as the options ask; return the exit status."""
    terminal, folder = session.terminal, options.file
    files = outputs_named_by(options)
    if roll := open_roll(session, options):
        mazes = list(roll.students)
        files = without_the_mazes(files, folder, mazes)
        labels = labels_of(files)
        pairings = pair_with_own_mazes(labels, roll)
    else:
        mazes = shared_mazes(folder, files)
        labels = labels_of(files)
        if maze := maze_named_after_a_sender(labels, mazes):
            problem = f"{folder} has no {ROLL}, but {maze} is named after somebody who handed in"
            raise MazeError(problem, advice=how_to_give_the_names(options))
        pairings = pair_with_shared_mazes(labels, mazes)
    saver.refuse_to_replace([os.path.join(folder, maze) for maze in mazes], options.save, "a maze")

    rows = checked(session, options, mazes, labels, pairings)
    marks = marks_for(roll, rows, submitters_of(labels, [] if roll else mazes))
    show = partial(show_marks, session, marks, are_shared=not roll)
    deliver(session, options, rows, marks_csv(marks), show)
    absent = [mark.student for mark in marks if mark.is_missing]
    if options.json and absent:
        terminal.note(printable(f"No output for {', '.join(absent)}."))
    if not roll and any(not mark.row.maze for mark in marks):
        terminal.note(
            printable(f"{folder} has no {ROLL}, so its mazes are for everybody."), WARNING
        )
        terminal.note(how_to_give_the_names(options), WARNING)
    return status_of([mark.row for mark in marks if not mark.is_missing])


def without_the_mazes(files: list[str], folder: str, mazes: list[str]) -> list[str]:
    """Leave out the set's own files, which lie among the outputs if those are the whole folder."""
    own = {os.path.abspath(os.path.join(folder, maze)) for maze in [*mazes, ROLL]}
    if not (outputs := [file for file in files if os.path.abspath(file) not in own]):
        raise MazeError("the files to check are the mazes themselves: name what was handed in")
    return outputs


def how_to_give_the_names(options: Namespace) -> str:
    words = ["maze-tui", options.file, "--check", options.check[0], "--names", "names.txt"]
    if options.solver:
        words += ["--solver", options.solver]
    advice = "If it has a maze for each student, give the list with which it was made"
    return printable(f"{advice}: {shlex.join(words)}")


def checked(
    session: Session, options: Namespace, mazes: list[str], labels: Labels, pairings: list[Pairing]
) -> list[Work]:
    """Return a row for each file."""

    @cache
    def judge_of(maze: str) -> Judge | None:
        document = open_maze(session, options, maze)
        return Judge(document.maze, session.solver, session.order) if document else None

    checker = ClassChecker(mazes, judge_of, parse_told(getattr(options, "as") or []))
    rows = []
    with session.terminal.working("Checking") as progress:
        for file, pairing in zip(labels, pairings, strict=True):
            rows.append(replace(checker.checked(file, pairing), label=labels[file]))
            progress(len(rows) / len(pairings))
    return rows
