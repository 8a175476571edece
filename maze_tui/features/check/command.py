"""`--check`: checking outputs against one maze. A class with a folder of mazes is in `classes/`."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT, Source
from ...saver import Content
from ...ui.open import open_as_asked
from ...ui.session import Document, Session
from ...ui.terminal import until_the_pipe_closes
from . import report
from .files import expanded
from .judging.judge import Judge
from .outputs import Row, check_output
from .reading.conventions import Told, parse_told
from .report import show_rows


def check_as_asked(session: Session, options: Namespace) -> int:
    """Do what `--check` asks for on one maze; return the exit status."""
    told = parse_told(getattr(options, "as") or [])
    files = outputs_named_by(options)
    open_as_asked(session, options, STANDARD_INPUT not in options.check, must_be_named=True)
    if not session.has_maze:
        return BAD_INPUT
    saver.refuse_to_replace([session.document.path], options.save, "a maze")
    rows = check_here(session, files, told)
    deliver(session, options, rows, report.rows_csv(rows), lambda: show_rows(session, rows))
    return status_of(report.counted_rows(rows))


def deliver(
    session: Session,
    options: Namespace,
    rows: Sequence[Row],
    sheet: Content,
    show: Callable[[], None],
) -> None:
    """Save the `sheet` if that is asked for. Then watch one row, print all as JSON, or `show`."""
    terminal = session.terminal
    if options.save is not None and not options.show:
        saver.write(options.save, sheet, options.force)
        terminal.note(printable(f"Saved the marks as {options.save}"))
    with until_the_pipe_closes(sys.stdout):
        if options.show:
            watch_as_asked(session, rows[0], options)
        elif options.json:
            terminal.write(report.rows_json(rows))
        else:
            show()


def status_of(rows: Sequence[Row]) -> int:
    return SUCCESS if all(row.verdict.valid for row in rows) else FAILURE


def outputs_named_by(options: Namespace) -> list[str]:
    """Return the files to check, or refuse options that do not go with them."""
    if saver.suffix_of(options.save or "") == ".gif":
        options.show = options.show or "simulation"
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
