"""Marking outputs: `--check` for one maze or a folder of them, and menu item 10."""

import glob
import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...lazy import lazy
from ...loader.file import PICTURE_SUFFIXES, STANDARD_INPUT, Source, likely_files, resolve
from ...maze import Maze
from ...render import theme
from ...render.messages import solver_name
from ...render.scene import part_within, path_scene
from ...render.tables import choices
from ...solver.solve import SOLVERS, first_parting, spelled
from ...ui.dialogs import MOST_LISTED, is_same
from ...ui.open import answers_in, open_as_asked, open_document
from ...ui.prompts import Pasted, Prompter, parse_path, source_of
from ...ui.session import Document, Session
from ...ui.terminal import until_the_pipe_closes
from ...ui.views import print_scene
from .. import Item
from . import report
from .conventions import Convention, conventions_for
from .judge import Judge, Match
from .parts import holds_only_a_path
from .report import STYLES, Marked
from .verdicts import Verdict, check_file

watch = lazy(".features.check.watching:watch")
save_animation = lazy(".features.check.watching:save_animation")

PARTING = replace(theme.CURRENT, label="parts here")
ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line
OUTPUT_SUFFIXES = (".txt", ".out", ".log", ".csv", ".json")
WHOLE_NUMBER = r"(?!(?<=\d)\d)"  # no edge of a name lies within a number: lab-1 is not in lab-17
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
    allowed, files = conventions_for(getattr(options, "as") or []), expanded(options.check)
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
        return mark(session, [(file, session.document.name, judge) for file in files], allowed), []

    mazes = mazes_in(options.file, [*files, options.save or ""])
    names = [maze_named_in(file, mazes) for file in files]
    judges: dict[str | None, Judge] = {}
    for name in dict.fromkeys(filter(None, names)):
        path, answers = os.path.join(options.file, name), answers_in(options)
        if document := open_document(session.terminal, path, answers, options.guess, is_quiet=True):
            judges[name] = judge_of(session, document.maze)
    outputs = [(file, name, judges.get(name)) for file, name in zip(files, names, strict=True)]
    return mark(session, outputs, allowed), sorted(set(mazes.values()).difference(names))


def expanded(names: list[str]) -> list[str]:
    """Return `names` with the files below each folder, and those of each unexpanded pattern."""
    files = []
    for name in names:
        if os.path.isfile(name):
            files.append(name)
        else:
            pattern = os.path.join(glob.escape(name), "**") if os.path.isdir(name) else name
            files += sorted(filter(os.path.isfile, glob.glob(pattern, recursive=True))) or [name]
    return files


def mazes_in(folder: str, outputs: list[str]) -> dict[str, str]:
    """Return the folder's mazes by their names less the ending. A text comes before its picture."""
    others = set(map(os.path.abspath, outputs))
    mazes: dict[str, str] = {}
    for name in sorted(likely_files(folder), key=lambda name: name.endswith(PICTURE_SUFFIXES)):
        if os.path.abspath(os.path.join(folder, name)) not in others:
            mazes.setdefault(os.path.splitext(name)[0].lower(), name)
    if not mazes:
        raise MazeError(f"there is no maze in the folder {folder}, apart from the outputs")
    return mazes


def maze_named_in(path: str, mazes: dict[str, str]) -> str | None:
    """Return the maze with the longest name in `path`, and of those the last."""
    path = path.lower()
    found = [
        stem
        for stem in mazes
        if stem in path and re.search(WHOLE_NUMBER + re.escape(stem) + WHOLE_NUMBER, path)
    ]
    return mazes[max(found, key=lambda stem: (len(stem), path.rfind(stem)))] if found else None


def judge_of(session: Session, maze: Maze) -> Judge:
    solver = SOLVERS[session.solver]
    order = spelled(session.order or solver.order) if solver.takes_order else None
    return Judge(maze, Match(session.solver, order))


def mark(
    session: Session, outputs: Sequence[Submission], allowed: list[Convention]
) -> list[Marked]:
    class_marks = []
    with session.terminal.working("Checking") as progress:
        for file, maze, judge in outputs:
            verdict = Verdict("unclear", "its maze was not read" if maze else NO_MAZE)
            if judge:
                verdict = check_file(judge, file, allowed)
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
    parting = first_parting(path, solution.path) if verdict.valid else None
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
        sentences = list(report.sentences(marked))
    for sentence in sentences:
        terminal.say(sentence)
    if parting:
        goes = f"move {parting:,} goes to {path[parting]}, not to {solution.path[parting]}"
        terminal.say(f"It parts from {solver_name(solution)} at {path[parting - 1]}: {goes}.")


def check_path(session: Session) -> None:
    """Menu item 10: check a path that is typed, pasted or picked from the files."""
    terminal, prompter = session.terminal, session.prompter
    here = likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    numbered = {str(number): name for number, name in enumerate(here, 1)}
    if numbered:
        items = [(number, printable(name)) for number, name in numbered.items()]
        terminal.console.print(choices(items, terminal.console.width))

    def parse(answer: str) -> list[str | Source]:
        path = numbered.get(answer) or parse_path(answer)
        files = expanded([path])
        if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
            return [*files]
        return [source_of(with_further_lines(answer, prompter))]

    try:
        files = prompter.ask(
            "Type or paste a path, or name files", parse, paths=True, takes_paste=True
        )
    except Pasted as paste:
        files = [paste.source]
    show_check(session, files)


def with_further_lines(first: str, prompter: Prompter) -> str:
    """Return the whole of a path that is typed a cell to a line. A paste gives all the rest."""
    lines = [first]
    try:
        while ONE_STEP.fullmatch(lines[-1]):
            lines.append(prompter.read("Next, or Enter to end", takes_paste=True))
    except Pasted as paste:
        lines.append(paste.text)
    return "\n".join(lines)


def show_check(session: Session, files: list[str | Source]) -> None:
    name, judge = session.document.name, judge_of(session, session.maze)
    class_marks = mark(session, [(file, name, judge) for file in files], conventions_for([]))
    for at, marked in enumerate(class_marks):
        if meanings := marked.verdict.meanings:
            plainest, other = meanings
            subject = printable(marked.file) if len(files) > 1 else "It"
            doubt = f"{subject} is right only if it means {other.read_as}."
            session.terminal.say(doubt, theme.WARNING)
            is_meant = session.prompter.confirm("Does it mean that?")
            class_marks[at] = marked._replace(verdict=other if is_meant else plainest)
    show_marks(session, class_marks)
    verdict = class_marks[0].verdict
    has_a_run = len(files) == 1 and (verdict.trace or verdict.path)
    can_watch = has_a_run and session.terminal.can_fill_screen
    if can_watch and session.prompter.confirm("Watch it in the player?", "yes"):
        watch(session, verdict)


def item_for_paste(paste: Pasted) -> Item | None:
    if not holds_only_a_path(paste.text):
        return None
    return Item(10, "Check the paste", lambda session: show_check(session, [paste.source]))
