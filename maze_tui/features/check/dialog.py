"""Menu item 10."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import replace

from ...errors import MazeError, printable
from ...loader.file import Source, likely_files, read_start
from ...render import theme
from ...saver import is_same
from ...ui.answers import parse_choice, parse_path
from ...ui.prompts import Pasted, Prompter, Question, source_of
from ...ui.session import Session
from .command import check_here
from .files import OUTPUT_SUFFIXES, expanded
from .outputs import is_a_program
from .reading.conventions import parse_told
from .report import show_rows

RUN = "r"
MOST_LISTED = 30  # files
JOBS = "check", "run"
JOB = Question(
    "How do you want to test your program?",
    "Choose 1 or 2",
    choices=[
        ("1", "Check what it printed for this maze"),
        ("2", "Run it on many mazes, to find one on which it fails"),
    ],
    takes_paste=True,
)
OUTPUT = Question(
    "What did your program print?",
    "Output",
    explanation="Paste its output, or name a file that holds it. "
    "You can also type the cells of a path, as in (3, 3) (3, 2) (4, 2).",
    completes_files=True,
    takes_paste=True,
)
NEXT_CELL = Question(
    "Which cell comes next?",
    "Next cell",
    "end",
    "Type its row and col, or press Enter at the end of the path.",
    takes_paste=True,
)
WATCH_OR_NOT = "Step through it in the player", "Go back to the menu"
FOR_A_SET = "All were checked against {}. To mark a set of mazes: maze-tui MAZES --check OUTPUTS"
ONE_STEP = re.compile(r"\W*\d+\W+\d+\W*")  # then the path is being typed a cell to a line

# Asks for a command and runs it. Its second argument is a command to propose.
Runner = Callable[[Session, str], None]


def test_program(session: Session, run_a_program: Runner) -> None:
    """Item 10. A pipe is not asked for the job, as its first answer is an output or `r`."""
    prompter = session.prompter
    here = likely_files(".", OUTPUT_SUFFIXES)
    here = [name for name in here if not is_same(name, session.document.path)][:MOST_LISTED]
    files = {str(number): name for number, name in enumerate(here, 1)}
    choices = [(number, printable(name)) for number, name in files.items()]

    def parse_job(answer: str) -> str:
        """Take the name of a file or a command too, from a user who is a question ahead."""
        if is_a_command(answer) or os.path.exists(parse_path(answer)):
            return answer
        return RUN if parse_choice(answer, JOBS) == "run" else ""

    def parse_output(answer: str) -> str:
        path = files.get(answer) or parse_path(answer)
        first, *_ = files_at(path)
        if session.terminal.can_ask and path.endswith(OUTPUT_SUFFIXES) and not is_a_command(answer):
            read_start(first, 0)  # it raises for a file that is not there
        return files.get(answer, answer)

    try:
        answer = ""
        if session.terminal.can_ask:
            answer = prompter.ask(JOB, parse_job)
        answer = answer or prompter.ask(OUTPUT._replace(choices=choices), parse_output)
        if answer.lower() == RUN:
            run_a_program(session, "")
        elif session.terminal.can_ask and is_a_command(answer):
            run_a_program(session, answer)
        else:
            show_check(session, outputs_in(answer, prompter))
    except Pasted as paste:
        show_check(session, [paste.source])


def is_a_command(answer: str) -> bool:
    """Return whether an answer names a program, and so is no output of one."""
    if os.path.isfile(path := parse_path(answer)):
        is_executable = os.access(path, os.X_OK) and not path.lower().endswith(OUTPUT_SUFFIXES)
        return is_executable or is_a_program(path)
    first, *arguments = answer.split()
    if os.path.isfile(first):
        return is_a_command(first)
    return bool(arguments and shutil.which(first))


def files_at(path: str) -> list[str]:
    """Return the files that a path stands for, or refuse a folder that has none."""
    if not (files := expanded([path])):
        raise MazeError(f"there is no output in {path}")
    return files


def outputs_in(answer: str, prompter: Prompter) -> list[str | Source]:
    """Return the files that an answer names, or else the answer itself as an output."""
    path = parse_path(answer)
    files = files_at(path)
    if os.path.exists(files[0]) or path.endswith(OUTPUT_SUFFIXES):
        return [*files]
    return [source_of(with_further_lines(answer, prompter))]


def with_further_lines(first: str, prompter: Prompter) -> str:
    """Return the whole of a path that is typed a cell to a line. A paste gives all the rest."""
    lines = [first]
    try:
        while ONE_STEP.fullmatch(lines[-1]):
            line = prompter.ask(NEXT_CELL, str)
            lines.append("" if line == NEXT_CELL.default else line)
    except Pasted as paste:
        lines.append(paste.text)
    return "\n".join(lines)


def show_check(session: Session, files: list[str | Source]) -> None:
    rows = check_here(session, files, parse_told())
    for at, row in enumerate(rows):
        if meanings := row.verdict.meanings:
            plainest, other = meanings
            subject = printable(row.file) if len(files) > 1 else "It"
            doubt = f"{subject} is right only if it means {other.read_as}."
            session.terminal.say(doubt, theme.WARNING)
            is_meant = session.prompter.confirm(
                "Does it mean that?", f"It means {other.read_as}", f"It means {plainest.read_as}"
            )
            rows[at] = replace(row, verdict=other if is_meant else plainest)
    show_rows(session, rows)
    if len(files) > 1:
        session.terminal.say(FOR_A_SET.format(session.document.name), theme.WARNING)
    verdict = rows[0].verdict
    has_a_run = len(files) == 1 and (verdict.trace or verdict.path)
    can_watch = has_a_run and session.terminal.can_fill_screen
    if can_watch and session.prompter.confirm("Do you want to watch it?", *WATCH_OR_NOT, "yes"):
        from .watching.lanes import watch

        watch(session, verdict)
