"""A folder of mazes, as marking and printing take it: with a roll, or with mazes that all share."""

import os
from argparse import Namespace

from ...errors import MazeError, printable
from ...loader.file import likely_files
from ...ui.open import answers_in, open_document
from ...ui.session import Document, Session
from ..check.files import is_a_marks_file
from .roll import Roll, is_a_picture, read_roll, roll_from_names, roll_path


def open_roll(session: Session, options: Namespace) -> Roll | None:
    """Return the roll of the folder that the options name, and give the session its solver."""
    folder = options.file
    roll = roll_from_names(folder, options.names) if options.names else read_roll(folder)
    if roll and roll.options and options.solver is None:
        session.solver = roll.options.solver
        session.order = options.order or roll.options.order
        says = f"The solver is {session.solver}, as {roll_path(folder)} says."
        session.terminal.note(printable(says))
    return roll


def shared_mazes(folder: str, outputs: list[str]) -> list[str]:
    """Return the names of the mazes in a folder with no roll. A text comes before its picture."""
    others = set(map(os.path.abspath, outputs))
    mazes: dict[str, str] = {}
    for name in sorted(likely_files(folder), key=is_a_picture):
        path = os.path.join(folder, name)
        if os.path.abspath(path) not in others and not is_a_marks_file(path):
            mazes.setdefault(os.path.splitext(name)[0].lower(), name)
    if not mazes:
        apart = ", apart from the outputs" if outputs else ""
        raise MazeError(f"there is no maze in the folder {folder}{apart}")
    return [mazes[key] for key in sorted(mazes)]


def open_maze(session: Session, options: Namespace, maze: str) -> Document | None:
    """Return one of the folder's mazes, or None after saying why not."""
    path = os.path.join(options.file, maze)
    return open_document(session.terminal, path, answers_in(options), options.guess, is_quiet=True)
