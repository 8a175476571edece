"""Saving what the session holds, for the menu and the command line alike."""

import os
from argparse import Namespace

from ..errors import MazeError, printable
from ..files import saving
from ..render import phrases
from .session import Session


def save_as(session: Session, what: str, path: str, force: bool) -> None:
    """Save the `maze`, its `path`, its `picture` or its `solved picture`."""
    document = session.document
    if what != "maze" and document.lives_in(path):
        raise MazeError(f"cannot save the {what} as {path}: that is the maze's own file")
    route = session.solution.path if what in ("path", "solved picture") else None
    with session.terminal.working("Saving"):
        if what == "maze":
            saving.save_maze(session.maze, path, force=force)
            document.saved, document.path, document.symbols = session.maze, path, {}
            document.name = printable(os.path.basename(path))
            document.homes.append(path)
        elif what == "path" and route:
            saving.save_path(route, path, force=force)
        else:
            saving.save_picture(session.maze, route, path, force=force)
    session.terminal.note(f"Saved the {what} as {printable(path)}")


def save_as_asked(session: Session, options: Namespace) -> None:
    """Do what `--save` asks for."""
    terminal, view = session.terminal, options.show
    whole = "picture" if saving.suffix_of(options.save) == ".png" else "maze"
    what = {"path": "path", "simulation": "solved picture"}.get(view, whole)
    if what == whole or session.solution.status == "solved":
        save_as(session, what, options.save, options.force)
    else:
        terminal.note(f"Nothing was saved; {phrases.verdict(session.outcome)}")
