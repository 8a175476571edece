"""The menu items that ask a few questions and then act: solver, generate and save."""

import os
import re

from ..errors import MazeError, printable
from ..files.finding import bundled
from ..files.saving import WouldReplaceError, check_suffix, suffix_of
from ..generator import DEFAULT_STYLE, STYLES
from ..render.phrases import verdict
from ..render.reports import choices
from ..solver.solvers import SOLVERS, parse_order
from .loading import show_if_it_fits
from .parsing import parse_choice, parse_path, parse_percentage, parse_seed, parse_size
from .prompts import Prompter
from .session import Session
from .views import show_comparison

SAVES = {
    "maze": (".txt", "to load again (.txt or .csv)"),
    "path": ("-path.csv", "its rows and cols (.csv)"),
    "picture": (".png", "to print (.png)"),
    "solved picture": ("-solved.png", "with the path drawn in (.png)"),
}


def pick(prompter: Prompter, question: str, options: dict[str, str], default: str) -> str:
    console, width = prompter.terminal.console, max(map(len, options))
    items = [
        (str(n), f"{name:<{width}}  {text}") for n, (name, text) in enumerate(options.items(), 1)
    ]
    console.print(choices(items, console.width, most_columns=1))
    return prompter.ask(question, lambda text: parse_choice(text, options), default)


def choose_solver(session: Session, prompter: Prompter) -> None:
    show_comparison(session)
    name = prompter.ask("Solver", lambda text: parse_choice(text, SOLVERS), session.solver)
    order = None
    if SOLVERS[name].has_order:
        order = prompter.ask("Direction order", parse_order, SOLVERS[name].order)
    session.choose(name, order)


def generate_maze(session: Session, prompter: Prompter) -> None:
    # The default leaves room for the menu below it, and for the player's panel beside it.
    width, height = session.terminal.console.size
    rows, cols = max(5, height - 13) | 1, max(5, (width - 28) // 2 - 1) | 1
    size = prompter.ask("Size as rows x cols", parse_size, f"{rows}x{cols}")
    styles = {name: style.summary for name, style in STYLES.items()}
    style = pick(prompter, "Style", styles, DEFAULT_STYLE)
    loops, seed = 0.0, None
    if style != "blank":
        loops = prompter.ask("Loops, as a percentage of the inner walls", parse_percentage, "0")
        seed = prompter.ask(
            "Seed", lambda text: None if text == "random" else parse_seed(text), "random"
        )
    session.generate(size, style, loops, seed)
    show_if_it_fits(session)


def save(session: Session, prompter: Prompter) -> None:
    what = pick(prompter, "Save what", {name: text for name, (_, text) in SAVES.items()}, "maze")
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
        session.save(what, path, force=False)
    except WouldReplaceError:
        if prompter.confirm(f"{printable(path)} exists. Replace it?"):
            session.save(what, path, force=True)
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
