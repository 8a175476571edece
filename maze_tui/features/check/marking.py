"""`--check`: marking one output or a class, on one maze or a folder of them."""

import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT, Source, likely_files, resolve
from ...ui.open import answers_in, open_as_asked, open_document
from ...ui.session import Document, Session
from ...ui.terminal import until_the_pipe_closes
from . import report
from .conventions import Told, parse_told
from .judge import Judge
from .pairing import expanded, is_a_marks_file, mazes_in, mazes_named_by
from .report import Row, show_rows
from .verdicts import Verdict, check_file

SOURCE_SUFFIXES = (".c", ".cpp", ".cc", ".h", ".hpp", ".cs", ".java", ".js", ".py")
ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
Outputs = Sequence[tuple[str | Source, list[str]]]  # each with the mazes that it names
Judges = dict[str, Judge]  # by the name of the maze

NO_MAZE = "no maze's name is part of this file's name or of its folder's"


def check_as_asked(session: Session, options: Namespace) -> int:
    terminal, told = session.terminal, parse_told(getattr(options, "as") or [])
    if saver.suffix_of(options.save or "") == ".gif":
        options.show = options.show or "simulation"
    files, absent = outputs_named_by(options), list[str]()
    if options.file and os.path.isdir(resolve(options.file)):
        mazes = [os.path.join(options.file, name) for name in likely_files(options.file)]
        saver.refuse_to_replace(
            [maze for maze in mazes if not is_a_marks_file(maze)], options.save, "a maze"
        )
        names = mazes_in(options.file, files)
        outputs = list(zip(files, mazes_named_by(files, names), strict=True))
        rows = check_a_class(session, options, outputs, told)
        answered = {row.maze for row in rows if not row.is_a_program}
        absent = sorted(name for name in names if name not in answered)
    else:
        open_as_asked(session, options, STANDARD_INPUT not in options.check, must_be_named=True)
        if not session.has_maze:
            return BAD_INPUT
        saver.refuse_to_replace([session.document.path], options.save, "a maze")
        rows = check_here(session, files, told)

    if options.save is not None and not options.show:
        saver.write(options.save, report.marks_csv(rows, absent), options.force)
        terminal.note(printable(f"Saved the marks as {options.save}"))
    with until_the_pipe_closes(sys.stdout):
        if options.show:
            watch_as_asked(session, rows[0], options)
        elif options.json:
            terminal.write(report.marks_json(rows))
        else:
            show_rows(session, rows)
        for remark in [] if options.show else remarks_on(rows, absent):
            (terminal.note if options.json else terminal.say)(printable(remark))
    return SUCCESS if all(row.verdict.valid for row in report.counted_rows(rows)) else FAILURE


def outputs_named_by(options: Namespace) -> list[str]:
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
    name, judge = session.document.name, Judge(session.maze, session.solver, session.order)
    return check_all(session, [(file, [name]) for file in files], {name: judge}, told)


def check_a_class(session: Session, options: Namespace, outputs: Outputs, told: Told) -> list[Row]:
    judges = {}
    for name in dict.fromkeys(names[0] for _, names in outputs if len(names) == 1):
        path, answers = os.path.join(options.file, name), answers_in(options)
        if document := open_document(session.terminal, path, answers, options.guess, is_quiet=True):
            judges[name] = Judge(document.maze, session.solver, session.order)
    return check_all(session, outputs, judges, told)


def check_all(session: Session, outputs: Outputs, judges: Judges, told: Told) -> list[Row]:
    rows = []
    with session.terminal.working("Checking") as progress:
        for file, mazes in outputs:
            name = file if isinstance(file, str) else STANDARD_INPUT
            maze = mazes[0] if len(mazes) == 1 else None
            judge, excuse = judges.get(maze or ""), why_not_checked(name, mazes)
            verdict = Verdict("unclear", excuse or "its maze was not read")
            if judge and not excuse:
                verdict = check_file(judge, file, told)
            rows.append(Row(name, verdict, maze, judge, name.lower().endswith(SOURCE_SUFFIXES)))
            progress(len(rows) / len(outputs))
    return rows


def why_not_checked(name: str, mazes: list[str]) -> str:
    if name.lower().endswith(SOURCE_SUFFIXES):
        return "this is a program: run it, and check what it prints"
    if name.lower().endswith(ARCHIVE_SUFFIXES):
        return "this is an archive: unpack it, and check again"
    if os.path.basename(name).lower().startswith("readme"):
        return "these are notes, which may only quote an output"
    if os.path.isdir(name):
        return "this folder cannot be read"
    if len(mazes) > 1:
        return f"its path names several mazes: {', '.join(mazes)}"
    return "" if mazes else NO_MAZE


def remarks_on(rows: list[Row], absent: list[str]) -> list[str]:
    counts = Counter(row.maze for row in rows if row.maze and not row.is_a_program)
    several = sorted(maze for maze, count in counts.items() if count > 1)
    remarks = [f"No output for {', '.join(absent)}."] if absent else []
    if 0 < 2 * len(several) < len(counts):
        remarks.append(f"Several outputs for {', '.join(several)}.")
    return remarks


def watch_as_asked(session: Session, row: Row, options: Namespace) -> None:
    from .watching import save_animation, watch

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
