"""From a file to a document: at once if its reading is sure, and else by way of the user."""

import os

from ..errors import MazeError, printable
from ..files.attempt import Answers
from ..files.finding import RESCUED, rescued_beside
from ..files.forms.sheet import Sheet
from ..files.proposal import Proposal, propose
from ..files.reading import Source, read_file
from ..render.palette import BAD, WARNING
from ..render.phrases import ends_of
from .documents import Document
from .terminal import Terminal

MOST_DOUBTS = 5  # that are printed
INVERTED = (
    "It has no path, but it would have one if 0 were the wall: "
    "give --symbol 0=wall --symbol 1=open, or review it in item 4."
)


def open_document(
    terminal: Terminal,
    file: str | Source,
    answers: Answers,
    guess: bool = False,
    review: bool = False,
    nameless: str = "standard input",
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

    if proposal.doubts and guess:
        report_doubts(terminal, label, proposal)
    elif proposal.doubts or review:
        if not (settled := settle(terminal, label, name, sheets, proposal)):
            return None
        proposal = settled
    terminal.note(f"{name}: {proposal.note}")
    if proposal.is_only_solved_inverted():
        terminal.note(INVERTED, WARNING)
    if terminal.can_ask and source.path:
        mention_rescued_edits(terminal, source.path)
    maze = proposal.maze
    return Document(maze, name, source.path, source=source, as_read=maze, answers=proposal.answers)


def mention_rescued_edits(terminal: Terminal, path: str) -> None:
    start = os.path.splitext(path)[0] + RESCUED
    for rescued in rescued_beside(path):
        if rescued.startswith(start):
            note = f"Unsaved edits to it are in {printable(rescued)}; item 4 opens them."
            terminal.note(note, WARNING)


def settle(
    terminal: Terminal, label: str, name: str, sheets: list[Sheet], proposal: Proposal
) -> Proposal | None:
    """Return the reading that the user accepts, if there is a user to ask."""
    if terminal.can_fill_screen:
        from .screens.review import Review

        review = Review(terminal, name, sheets, proposal)
        review.run()
        if review.is_accepted:
            return review.proposal
        terminal.note(f"{name}: the reading was not accepted")
        return None

    report_doubts(terminal, label, proposal)
    terminal.note(f"Proposed: {proposal.note}. {ends_of(proposal.maze)}")
    if terminal.can_ask and is_confirmed(terminal, proposal):
        return proposal
    options = dict.fromkeys(
        doubt.options for doubt in proposal.doubts[:MOST_DOUBTS] if doubt.options
    )
    advice = f", or settle it with {', '.join(options)}" if options else ""
    roles = " ROLE is wall, open, entrance or exit." if "ROLE" in advice else ""
    terminal.note(printable(f"Add --guess to take that reading{advice}.{roles}"))
    return None


def is_confirmed(terminal: Terminal, proposal: Proposal) -> bool:
    from .prompts import Prompter
    from .views import print_grid

    print_grid(terminal, proposal.maze)
    try:
        return Prompter(terminal).confirm("Take this reading?", default="yes")
    except EOFError:
        return False


def report_doubts(terminal: Terminal, label: str, proposal: Proposal) -> None:
    for doubt in proposal.doubts[:MOST_DOUBTS]:
        terminal.report(MazeError(doubt.cause, doubt.place), label, WARNING)
    if more := len(proposal.doubts[MOST_DOUBTS:]):
        terminal.note(f"… and {more:,} more doubts")
