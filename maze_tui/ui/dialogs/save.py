"""Menu item 9: what to save, and where."""

import os
import re

from ...errors import MazeError, printable
from ...files.finding import bundled
from ...files.saving import WouldReplaceError, check_suffix, suffix_of
from ...render.phrases import verdict
from ..parsing import parse_path
from ..prompts import Prompter
from ..saving import save_as
from ..session import Session

SAVES = {
    "maze": (".txt", "to load again (.txt or .csv)"),
    "path": ("-path.csv", "its rows and cols (.csv)"),
    "picture": (".png", "to print (.png)"),
    "solved picture": ("-solved.png", "with the path drawn in (.png)"),
}


def save(session: Session, prompter: Prompter) -> None:
    what = prompter.pick("Save what", {name: text for name, (_, text) in SAVES.items()}, "maze")
    if what in ("path", "solved picture") and session.solution.status != "solved":
        raise MazeError(f"there is no path to save; {verdict(session.outcome)}")
    default = default_name(session, what)

    def parse_name(text: str) -> str:
        path = parse_path(text)
        if os.path.isdir(path):
            raise MazeError(f"{path} is a folder: add the name of a file")
        path += "" if suffix_of(path) else suffix_of(default)
        check_suffix(path, what.removeprefix("solved "))
        return path

    path = prompter.ask("File name", parse_name, default, paths=True)
    try:
        save_as(session, what, path, force=False)
    except WouldReplaceError:
        if prompter.confirm(f"{printable(path)} exists. Replace it?"):
            save_as(session, what, path, force=True)
        else:
            session.terminal.note("Nothing was saved.")


def default_name(session: Session, what: str) -> str:
    path, ending = session.document.path, SAVES[what][0]
    if path is None:
        return re.sub(r"\W+", "-", session.document.name) + ending
    stem, suffix = os.path.splitext(os.path.basename(path) if path in bundled() else path)
    if what == "maze" and suffix.lower() == ".csv":
        return stem + suffix
    return stem + "-copy" * (what == "picture" and suffix.lower() == ".png") + ending
