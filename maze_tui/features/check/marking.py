"""Marking outputs: `--check` for one maze or a folder of them."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT, Source, resolve
from ...maze import Maze
from ...render import theme
from ...render.messages import solver_name
from ...render.scene import part_within, path_scene
from ...solver.solve import first_parting
from ...ui.dialogs import is_same
from ...ui.open import answers_in, open_as_asked, open_document
from ...ui.session import Document, Session
from ...ui.terminal import until_the_pipe_closes
from ...ui.views import print_scene
from . import report
from .conventions import Told, parse_told
from .judge import Judge
from .pairing import expanded, maze_named_in, mazes_in
from .report import STYLES, Marked
from .verdicts import Verdict, check_file

PARTING = replace(theme.CURRENT, label="parts here")
NO_MAZE = "no maze's name is part of this file's name or of its folder's"

Submission = tuple[str | Source, str | None, Judge | None]  # with its maze's name and judge


def check_as_asked(session: Session, options: Namespace) -> int:
    """Do what `--check` asks for; return the exit status."""
    class_marks, unused = mark_as_asked(session, options)
    if not class_marks:
        return BAD_INPUT
    if options.save is not None and not options.show:
        saver.write(options.save, report.marks_csv(class_marks), options.force)
        session.terminal.note(printable(f"Saved the marks as {options.save}"))
    with until_the_pipe_closes(sys.stdout):
        if options.show:
            watch_as_asked(session, class_marks[0], options)
        elif options.json:
            session.terminal.write(report.marks_json(class_marks))
        else:
            show_marks(session, class_marks)
        if unused and not options.show:
            tell = session.terminal.note if options.json else session.terminal.say
            tell(printable(f"No output for {', '.join(unused)}."))
    return SUCCESS if all(marked.verdict.valid for marked in class_marks) else FAILURE


def watch_as_asked(session: Session, marked: Marked, options: Namespace) -> None:
    terminal, verdict = session.terminal, marked.verdict
    from .watching import save_animation, watch

    if marked.judge and (verdict.trace or verdict.path):
        session.document = Document(marked.judge.maze, printable(marked.maze or ""))
        if options.save is None:
            terminal.take_keyboard()
            watch(session, verdict)
        else:
            save_animation(session, verdict, options.save, options.force)
    else:
        terminal.note("There is no trace and no path to show.")
    show_marks(session, [marked])


def mark_as_asked(session: Session, options: Namespace) -> tuple[list[Marked], list[str]]:
    """Return each output with its verdict, and the mazes of a folder that have no output."""
    if [options.file, *options.check].count(STANDARD_INPUT) > 1:
        raise MazeError("standard input can be read only once, so give - only once")
    told, files = parse_told(getattr(options, "as") or []), expanded(options.check)
    if saver.suffix_of(options.save or "") == ".gif":
        options.show = options.show or "simulation"
    if options.show and (options.show != "simulation" or len(files) > 1):
        raise MazeError("--check goes with --show only to watch one output: --show simulation")
    if options.save is not None:
        kind, suffix = ("animation", ".gif") if options.show else ("marks", ".csv")
        saver.check_suffix(options.save, kind, [suffix])
        if any(is_same(options.save, name) for name in [options.file, *options.check]):
            raise MazeError(f"cannot save the marks as {options.save}: that file is being checked")
        files = [file for file in files if not is_same(file, options.save)] or options.check

    if not (options.file and os.path.isdir(resolve(options.file))):
        open_as_asked(session, options, STANDARD_INPUT not in options.check, must_be_named=True)
        if not session.has_maze:
            return [], []
        judge = judge_of(session, session.maze)
        return mark(session, [(file, session.document.name, judge) for file in files], told), []

    mazes = mazes_in(options.file, [*files, options.save or ""])
    names = [maze_named_in(file, mazes) for file in files]
    judges: dict[str | None, Judge] = {}
    for name in dict.fromkeys(filter(None, names)):
        path, answers = os.path.join(options.file, name), answers_in(options)
        if document := open_document(session.terminal, path, answers, options.guess, is_quiet=True):
            judges[name] = judge_of(session, document.maze)
    outputs = [(file, name, judges.get(name)) for file, name in zip(files, names, strict=True)]
    return mark(session, outputs, told), sorted(set(mazes.values()).difference(names))


def judge_of(session: Session, maze: Maze) -> Judge:
    return Judge(maze, session.solver, session.order)


def mark(session: Session, outputs: Sequence[Submission], told: Told) -> list[Marked]:
    class_marks = []
    with session.terminal.working("Checking") as progress:
        for file, maze, judge in outputs:
            verdict = Verdict("unclear", "its maze was not read" if maze else NO_MAZE)
            if judge:
                verdict = check_file(judge, file, told)
            name = file if isinstance(file, str) else STANDARD_INPUT
            class_marks.append(Marked(name, verdict, maze, judge))
            progress(len(class_marks) / len(outputs))
    return class_marks


def show_marks(session: Session, class_marks: list[Marked]) -> None:
    """Print the verdict in full for one output of the maze in hand, and else as a table."""
    terminal = session.terminal
    if len(class_marks) == 1 and session.has_maze:
        show_verdict(session, class_marks[0])
        return
    verdicts = [marked.verdict for marked in class_marks]
    lines = report.table_lines(class_marks, None if terminal.plain else terminal.console.width)
    styles = ["bold", *("" if one.valid else STYLES[one.verdict] for one in verdicts)]
    for line, style in zip(lines, styles, strict=True):
        terminal.say(line, style)
    terminal.say(report.tally(verdicts), "bold")


def show_verdict(session: Session, marked: Marked) -> None:
    terminal, maze, solution = session.terminal, session.maze, session.solution
    verdict, path = marked.verdict, marked.verdict.path
    wants_any_path = verdict.valid and not judge_of(session, maze).wants_the_best
    parting = first_parting(path, solution.path) if wants_any_path else None
    if path and not terminal.plain:
        scene = path_scene(maze, part_within(maze, path))
        if fault := verdict.fault:
            scene.cursor = fault.cell if maze.holds(fault.cell) else path[fault.move - 1]
            scene.cursor_look = theme.BREAK
        elif parting:
            scene.cursor, scene.cursor_look = path[parting - 1], PARTING
        print_scene(terminal, scene)
    terminal.say(report.judgement(verdict), STYLES[verdict.verdict])
    with terminal.working("Comparing"):
        sentences = list(report.sentences(verdict))
    for sentence in sentences:
        terminal.say(sentence)
    if parting:
        goes = f"move {parting:,} goes to {path[parting]}, not to {solution.path[parting]}"
        terminal.say(f"It parts from {solver_name(solution)} at {path[parting - 1]}: {goes}.")
