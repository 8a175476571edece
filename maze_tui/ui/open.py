"""From a file to a document: at once if its reading is sure, and else by way of the user."""

import os
import sys
import threading
from argparse import Namespace
from collections.abc import Callable

from ..errors import MazeError, printable
from ..loader.file import STANDARD_INPUT, Source, bundled, read_file, resolve
from ..loader.interpret import Answers, Proposal, propose
from ..loader.sheet import Sheet
from ..maze import Maze
from ..render.messages import Remark, ends_of
from ..render.theme import BAD, WARNING
from .prompts import BackToMenu, Prompter
from .rescue import notes_on_rescued_edits
from .session import Document, Session
from .terminal import Terminal
from .views import print_grid

# Whether something other than the user can show that a doubtful reading is right.
Witness = Callable[[Source, Proposal], bool]

PATIENCE = 2  # seconds
REMINDER = "maze-tui: reading standard input, until it ends"

MOST_DOUBTS = 5  # that are printed
ROLE_IS = " ROLE is wall, open, mud, entrance or exit."
INVERTED = (
    "It has no path, but it would have one if 0 were the wall: "
    "give --symbol 0=wall --symbol 1=open, or review it in item 4."
)


def open_as_asked(
    session: Session,
    options: Namespace,
    input_is_free: bool,
    must_be_named: bool = False,
    witness: Witness | None = None,
) -> None:
    if session.has_maze:  # it was generated
        return
    piped = None
    if options.file == STANDARD_INPUT:
        piped = read_standard_input(session.terminal)
    elif options.file is None and input_is_free and not sys.stdin.isatty():
        source = read_standard_input(session.terminal)
        piped = source if source.data.strip() else None
    file = piped or resolve(options.file)
    if must_be_named and options.file is None and file in bundled():
        raise MazeError("there is no map.txt here, so name the maze first, before any option")
    answers = answers_in(options)
    if document := open_document(session.terminal, file, answers, options.guess, witness=witness):
        session.document = document


def answers_in(options: Namespace) -> Answers:
    return Answers(options.entrance, options.exit, dict(options.symbol), options.maze)


def read_standard_input(terminal: Terminal) -> Source:
    # A script may leave a pipe open that it never writes to.
    reminder = threading.Timer(PATIENCE, terminal.note, [REMINDER])
    reminder.start()
    try:
        source = read_file(STANDARD_INPUT)
    finally:
        reminder.cancel()
    if terminal.has_menu:
        terminal.take_keyboard()
    return source


def open_document(
    terminal: Terminal,
    file: str | Source,
    answers: Answers,
    guess: bool = False,
    review: bool = False,
    nameless: str = "standard input",
    is_quiet: bool = False,
    witness: Witness | None = None,
) -> Document | None:
    """Return the maze in a file, or None after saying why not. `review` shows even a sure one."""
    label = file if isinstance(file, str) else file.path or nameless
    name = printable(os.path.basename(label))
    try:
        with terminal.working("Reading"):
            source = read_file(file) if isinstance(file, str) else file
            sheets = source.sheets()
            proposal = propose(sheets, answers)
    except MazeError as error:
        terminal.report(error, label, BAD)
        return None

    is_reviewed = False
    if proposal.doubts and guess:
        report_doubts(terminal, label, proposal)
    elif proposal.doubts and witness and witness(source, proposal):
        terminal.note(f"{name}: the reading was in doubt, but your program's answer fits it")
    elif proposal.doubts or review:
        if not (settled := settle(terminal, label, name, sheets, proposal)):
            return None
        proposal, is_reviewed = settled, True
    warnings = [INVERTED] if proposal.is_only_solved_inverted() else []
    if terminal.can_ask and source.path:
        warnings += notes_on_rescued_edits(source.path)
    maze, placement = proposal.maze, proposal.plan.sheet.placement
    document = Document(maze, name, source.path, source, maze, placement, proposal.answers)
    document.is_reviewed = is_reviewed
    if terminal.shows_pages:
        document.remarks = [Remark(warning, WARNING) for warning in warnings]
        if choices := " ".join(proposal.choices()):
            document.remarks.append(Remark(choices))
        return document
    if not is_quiet:
        terminal.note(f"{name}: {proposal.note}")
    for warning in warnings:
        terminal.note(warning, WARNING)
    return document


def settle(
    terminal: Terminal, label: str, name: str, sheets: list[Sheet], proposal: Proposal
) -> Proposal | None:
    """Return the reading that the user accepts, if there is a user to ask."""
    if terminal.can_fill_screen:
        from .review import Review

        review = Review(terminal, name, sheets, proposal)
        review.run()
        if review.is_accepted:
            return review.proposal
        terminal.report(MazeError("you left the review, so this reading is not used"), label)
        return None

    report_doubts(terminal, label, proposal)
    terminal.note(f"Proposed: {proposal.note}. {ends_of(proposal.maze)}")
    if terminal.can_ask and is_confirmed(terminal, proposal.maze):
        return proposal
    doubts = proposal.doubts[:MOST_DOUBTS]
    options = dict.fromkeys(option for doubt in doubts for option in doubt.options)
    advice = f", or settle it with {' '.join(options)}" if options else ""
    roles = ROLE_IS if any(doubt.is_about_a_role for doubt in doubts) else ""
    terminal.note(printable(f"Add --guess to take that reading{advice}.{roles}"))
    return None


def is_confirmed(terminal: Terminal, maze: Maze) -> bool:
    """Show a maze that was read with a doubt, and return whether the user takes it."""
    print_grid(terminal, maze)
    try:
        return Prompter(terminal).confirm("Is this your maze?", "Take it", "Leave it", "yes")
    except (BackToMenu, EOFError):
        return False


def report_doubts(terminal: Terminal, label: str, proposal: Proposal) -> None:
    for doubt in proposal.doubts[:MOST_DOUBTS]:
        terminal.report(MazeError(doubt.cause, doubt.place), label, WARNING)
    if more := len(proposal.doubts[MOST_DOUBTS:]):
        terminal.note(f"… and {more:,} more doubts")
