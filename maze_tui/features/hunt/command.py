"""`--run`, and the same from menu item 10: from what the user gives to a hunt and its result."""

import json
import os
import re
import sys
from argparse import Namespace
from functools import partial

from ... import saver
from ...errors import BAD_INPUT, FAILURE, SUCCESS, MazeError, printable
from ...loader.file import STANDARD_INPUT
from ...ui.answers import parse_path
from ...ui.dialogs import save_asking
from ...ui.open import open_as_asked, read_standard_input
from ...ui.prompts import Question
from ...ui.session import Session
from ..check.judging.judge import Method
from ..check.reading.conventions import parse_told
from . import report
from .controls import SetUpError
from .doubts import options_for, settles_the_doubt
from .hunting import Finding, Hunt
from .runner import Program
from .shell import Shell
from .template import Template
from .trials import Reader

SEED = 1
COMMAND = Question(
    "Which command runs your program?",
    "Command",
    explanation=f"Type it as you would in this folder, as in {Shell.starting('solver')} map.txt "
    "or python3 solver.py.",
    completes_files=True,
    takes_q=True,
)
ANSWERS = Question(
    "Does your program ask questions?",
    "Its answers",
    "none",
    'Type the answers that you would give it, with spaces between them, as in 2 "my map" 0.',
    takes_q=True,
)
KEEP = Question(
    "Do you want to keep that maze?",
    "File name",
    explanation="Type a name to save it under, or press Enter to go on without it.",
    completes_files=True,
    takes_q=True,
)
WORD = re.compile(r""""([^"]*)"|'([^']*)'|(\S+)""")  # in quotes, it may hold spaces
NOT_IN_A_FILE = "a program needs its maze in a file: save this maze first"


def run_as_asked(session: Session, options: Namespace) -> int:
    """Do what `--run` asks for; return the exit status."""
    terminal = session.terminal
    if options.check or options.show:
        raise MazeError("--run goes with neither --check nor --show")
    if not options.run.strip():
        raise MazeError("--run needs the command that you type to run your program")
    if options.file == STANDARD_INPUT:
        raise MazeError(NOT_IN_A_FILE)
    told = parse_told(getattr(options, "as") or [])
    reader = Reader(Method(session.solver, session.order), told)
    typed = b"" if sys.stdin.isatty() else read_standard_input(terminal).data
    if not options.json:
        terminal.take_keyboard()  # for the review and the player
    witness = partial(settles_the_doubt, terminal, options.run, typed, reader)
    try:
        open_as_asked(session, options, input_is_free=False, must_be_named=True, witness=witness)
    except SetUpError as error:
        report.explain(terminal, error)
        return BAD_INPUT
    if not session.has_maze:
        return BAD_INPUT

    program = program_for(session, options.run, typed)
    if session.document.is_reviewed:
        terminal.note("Next time, these options say the same:")
        terminal.note(printable(f"  {options_for(program.template)}"))
    if options.save is not None:
        protect(program, options.save)
        saver.check_names([options.save], options.force)
    hunt = Hunt(program, reader, SEED if options.seed is None else options.seed)
    if not carry_out(session, hunt):
        return BAD_INPUT
    if (finding := hunt.finding) and options.save is not None:
        keep(session, program, finding, options.save, options.force)
    if options.json:
        terminal.write([json.dumps(report.fields_of(hunt)), "\n"])
    else:
        report.show(session, hunt)
    return SUCCESS if hunt.has_passed else FAILURE


def ask_and_run(session: Session, proposed: str) -> None:
    """Menu item 10's second job. The last command and its answers are the defaults."""
    prompter, last = session.prompter, session.last_answers
    if session.terminal.can_ask:
        program_for(session, "", b"")  # it refuses a maze that is in no file, before any question
    default = command_for(proposed) or last.get(COMMAND.label, "")
    command = last[COMMAND.label] = prompter.ask(COMMAND._replace(default=default), str)
    default = last.get(ANSWERS.label, ANSWERS.default)
    answers = last[ANSWERS.label] = prompter.ask(ANSWERS._replace(default=default), str)
    lines = [] if answers == ANSWERS.default else words_in(answers)
    typed = "".join(f"{line}\n" for line in lines)
    program = program_for(session, command, typed.encode(errors="replace"))
    hunt = Hunt(program, Reader(Method(session.solver, session.order), parse_told()), SEED)
    if not carry_out(session, hunt):
        return
    report.show(session, hunt)
    if (finding := hunt.finding) and finding.trial.maze != session.maze:

        def save(name: str) -> None:
            protect(program, name)
            save_asking(session, partial(keep, session, program, finding, name))

        prompter.ask_and_do(KEEP, parse_path, save)


def command_for(answer: str) -> str:
    """Return the command that an earlier answer gives, if any. The name of a source gives none."""
    if not answer or not os.path.isfile(path := parse_path(answer)):
        return answer
    return Shell.starting(os.path.normpath(path)) if os.access(path, os.X_OK) else ""


def words_in(text: str) -> list[str]:
    return ["".join(groups) for groups in WORD.findall(text)]


def program_for(session: Session, command: str, typed: bytes) -> Program:
    document = session.document
    if not document.source or not document.source.path or document.maze != document.as_read:
        raise MazeError(NOT_IN_A_FILE)
    return Program(command, Template(document.source, document.maze, document.answers), typed)


def carry_out(session: Session, hunt: Hunt) -> bool:
    """Run the hunt. Return False, after saying why, if the program could not be tested."""
    try:
        hunt.run(session.terminal.working)
    except SetUpError as error:
        report.explain(session.terminal, error)
        return False
    except KeyboardInterrupt:
        report.tell_how_far(session.terminal, hunt)
        raise
    return True


def protect(program: Program, name: str) -> None:
    """Refuse to save over the maze, or over a file that the command names."""
    named = map(os.path.expanduser, words_in(program.command))
    saver.refuse_to_replace([program.template.path, *named], name, "the program or its maze")


def keep(session: Session, program: Program, finding: Finding, name: str, force: bool) -> None:
    saver.write(name, [program.template.filled_in(finding.trial.maze)], force)
    session.terminal.note(printable(f"Saved the maze on which it fails as {name}"))
