"""Menu item 9: what to save, and where."""

import os
import re

from ...errors import MazeError
from ...files.finding import bundled
from ...files.saving import (
    WouldReplaceError,
    check_characters,
    check_suffix,
    numbered_names,
    suffix_of,
)
from ...render.palette import WARNING
from ...render.phrases import verdict
from ..documents import Document
from ..outputs import KINDS, key_name
from ..parsing import parse_count, parse_path
from ..prompts import Prompter
from ..saving import save_as
from ..session import Session


def save(session: Session, prompter: Prompter) -> None:
    summaries = {what: f"{k.summary} ({' or '.join(k.suffixes)})" for what, k in KINDS.items()}
    what = prompter.pick("Save what", summaries, "maze")
    if KINDS[what].needs_path and session.solution.status != "solved":
        raise MazeError(f"there is no path to save; {verdict(session.outcome)}")
    sheets = ask_for_sheets(session, prompter) if what == "worksheet" else None
    default = default_name(session.document, what)

    def parse_name(text: str) -> str:
        check_characters(text)
        path = parse_path(text)
        if os.path.isdir(path):
            raise MazeError(f"{path} is a folder: add the name of a file")
        if not suffix_of(path):
            path += suffix_of(default)
        check_suffix(path, what, KINDS[what].suffixes)
        return path

    path = prompter.ask("File name", parse_name, default, paths=True)
    try:
        save_as(session, what, path, force=False, sheets=sheets)
    except WouldReplaceError as error:
        session.terminal.note(f"{error}.", WARNING)
        if prompter.confirm(error.question):
            save_as(session, what, path, force=True, sheets=sheets)
        else:
            session.terminal.note("Nothing was saved.")


def ask_for_sheets(session: Session, prompter: Prompter) -> int | None:
    """Return how many new mazes to make, or None for just the one in hand."""
    from ...render.paper.pages import page_for

    page_for(session.maze)  # a maze that is too large is refused before any question
    if not session.document.recipe:
        return None
    sheets = prompter.ask("How many different mazes (1 is this one)", parse_count, "1")
    return sheets if sheets > 1 else None


def default_name(document: Document, what: str) -> str:
    """Return the maze's own file if saving there loses nothing, or else a name that is free."""
    kind, path = KINDS[what], document.path
    if path is None:
        stem, suffix = re.sub(r"\W+", "-", document.name), ""
    else:
        stem, suffix = os.path.splitext(os.path.basename(path) if path in bundled() else path)
    if what != "maze" or suffix.lower() not in kind.suffixes:
        suffix = kind.suffixes[0]
    if what == "maze" and stem + suffix == path and not document.loss_from_replacing(path):
        return path

    def is_free(name: str) -> bool:
        files = [name, key_name(name)] if what == "worksheet" else [name]
        return not any(map(os.path.lexists, files))

    return next(filter(is_free, numbered_names(stem + kind.tag, suffix)))
