"""`--check`: marking one output or a class, on one maze or a folder of them."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import cache

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT, Source, likely_files, resolve
from ...ui.open import answers_in, open_as_asked, open_document
from ...ui.session import Document, Session
from ...ui.terminal import until_the_pipe_closes
from . import report
from .classes import ClassChecker
from .judging.judge import Judge
from .marks import marks_for
from .outputs import check_output
from .pairing import (
    expanded,
    is_a_marks_file,
    longer_names,
    mazes_in,
    mazes_named_by,
    refuse_two_sets,
)
from .platforms import labels_in
from .reading.conventions import Told, parse_told
from .report import Mark, Row, show_marks, show_rows
from .roll import Roll


def check_as_asked(session: Session, options: Namespace) -> int:
    """Do what `--check` asks for; return the exit status."""
    terminal = session.terminal
    told = parse_told(getattr(options, "as") or [])
    if saver.suffix_of(options.save or "") == ".gif":
        options.show = options.show or "simulation"
    files = outputs_named_by(options)
    marks: list[Mark] = []  # only a class has them
    if options.file and os.path.isdir(resolve(options.file)):
        rows, marks = check_a_class(session, options, files, told)
        deciding = [mark.row for mark in marks if not mark.is_missing]
    else:
        open_as_asked(session, options, STANDARD_INPUT not in options.check, must_be_named=True)
        if not session.has_maze:
            return BAD_INPUT
        saver.refuse_to_replace([session.document.path], options.save, "a maze")
        rows = check_here(session, files, told)
        deciding = report.counted_rows(rows)

    if options.save is not None and not options.show:
        table = report.marks_csv(marks) if marks else report.rows_csv(rows)
        saver.write(options.save, table, options.force)
        terminal.note(printable(f"Saved the marks as {options.save}"))
    with until_the_pipe_closes(sys.stdout):
        if options.show:
            watch_as_asked(session, rows[0], options)
        elif options.json:
            terminal.write(report.rows_json(rows))
            if absent := [mark.student for mark in marks if mark.is_missing]:
                terminal.note(printable(f"No output for {', '.join(absent)}."))
        elif marks:
            show_marks(session, marks)
        else:
            show_rows(session, rows)
    return SUCCESS if all(row.verdict.valid for row in deciding) else FAILURE


def outputs_named_by(options: Namespace) -> list[str]:
    """Return the files to check, or refuse options that do not go with them."""
    if [options.file, *options.check].count(STANDARD_INPUT) > 1:
        raise MazeError("standard input can be read only once, so give - only once")
    if not (files := expanded(options.check)):
        raise MazeError(f"there is no output in {', '.join(options.check)}")
    gone = [file for file in files if file != STANDARD_INPUT and not os.path.lexists(file)]
    if gone and (options.save is not None or gone == files):
        raise MazeError(f"there is no file or folder {gone[0]}")
    if options.show and (options.show != "simulation" or len(files) > 1):
        raise MazeError("--check goes with --show only to watch one output: --show simulation")
    if options.save is not None:
        kind, suffix = ("animation", ".gif") if options.show else ("marks", ".csv")
        saver.check_suffix(options.save, kind, [suffix])
        saver.refuse_to_replace(files, options.save, "an output")
    return files


def check_here(session: Session, files: Sequence[str | Source], told: Told) -> list[Row]:
    """Return a row for each file, checked against the maze in hand."""
    judge = Judge(session.maze, session.solver, session.order)
    rows = []
    with session.terminal.working("Checking") as progress:
        for file in files:
            name = file if isinstance(file, str) else STANDARD_INPUT
            verdict = check_output(judge, file, told)
            rows.append(Row(name, verdict, session.document.name, judge))
            progress(len(rows) / len(files))
    return rows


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


def watch_as_asked(session: Session, row: Row, options: Namespace) -> None:
    """Play one output's run, or save it as an animation; then print its verdict."""
    from .watching.lanes import save_animation, watch

    terminal, verdict = session.terminal, row.verdict
    if row.judge and (verdict.trace or verdict.path):
        session.document = Document(row.judge.maze, printable(row.maze or ""))
        if options.save is None:
            terminal.take_keyboard()
            watch(session, verdict)
        else:
            save_animation(session, verdict, options.save, options.force)
    else:
        terminal.note("There is no trace and no path to show.")
    show_rows(session, [row])
