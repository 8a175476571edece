"""The table of features: what each adds to the menu, to the options and to what can be saved.

A handler imports its feature only when it is called, so that the app starts quickly.
"""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..loader.file import resolve
from ..saver import Content
from ..ui.answers import parse_count, parse_percentage, parse_seed, parse_size
from ..ui.prompts import Pasted
from ..ui.save import CORE_KINDS, MAP, SIMULATION, Kind, Members, Output, Request
from ..ui.session import Session
from ..ui.views import show_new_maze

if TYPE_CHECKING:
    from ..render.page import Page

Action = Callable[[Session], "Page | None"]  # with no page, it has printed its result


class Item(NamedTuple):
    key: str  # what the user types in the menu
    label: str
    word: str  # in place of the label, in a small window
    action: Action
    help: str
    discards: bool = False  # whether it puts the maze in hand aside


class Option(NamedTuple):
    name: str
    metavar: str  # empty for a switch, which takes no value
    help: str
    parse: Callable[[str], object] = str
    needs: Sequence[str] = ()  # it means nothing without one of these options
    nargs: str | None = None
    action: str = "store"  # or "append", for one that is repeatable


class View(NamedTuple):
    """A value of `--show`."""

    show: Action
    json: Action | None = None  # in its place with `--json`
    needs_path: bool = False  # if so, the exit status says whether the solver found one


def explore_paths(session: Session) -> "Page | None":
    from .count import browser

    return browser.explore_paths(session)


def show_count(session: Session, as_json: bool = False) -> None:
    from .count import paths

    (paths.show_count_as_json if as_json else paths.show_count)(session)


def show_paths(session: Session) -> None:
    from .count import paths

    paths.show_paths(session)


def edit_maze(session: Session) -> "Page | None":
    from .editor import editing

    return editing.edit_maze(session)


def ask_and_generate(session: Session) -> "Page | None":
    """Make a maze and show it. A blank room is for drawing in, so it opens in the editor."""
    from .generate import questions

    recipe = questions.ask_and_generate(session)
    if recipe.style == "blank" and session.terminal.can_fill_screen:
        return edit_maze(session)
    return show_new_maze(session)


def generate_as_asked(session: Session, options: Namespace) -> Members:
    """Give the session a new maze; return the members of the set that is asked for, if any."""
    from .generate import questions

    if not options.names and not options.sheets:
        questions.generate_as_asked(session, options)
        return []
    from .classes import sets

    return sets.begin_as_asked(session, options)


def ask_for_set(session: Session) -> Members:
    from .classes import sets

    return sets.ask_for_set(session)


def set_files(request: Request) -> Output:
    from .classes import sets

    return sets.set_files(request)


def test_program(session: Session) -> None:
    from .check import dialog

    dialog.test_program(session, ask_and_run)


def ask_and_run(session: Session, proposed: str) -> None:
    from .hunt import command

    command.ask_and_run(session, proposed)


def run_as_asked(session: Session, options: Namespace) -> int:
    from .hunt import command

    return command.run_as_asked(session, options)


def check_as_asked(session: Session, options: Namespace) -> int:
    from .check import command

    return command.check_as_asked(session, options)


def names_a_folder(options: Namespace) -> bool:
    return bool(options.file) and os.path.isdir(resolve(options.file))


def use_folder_as_asked(session: Session, options: Namespace) -> int:
    """Mark a class on a folder of mazes, or else print them; return the exit status."""
    if options.check:
        from .classes import command

        return command.mark_as_asked(session, options)
    from .classes import worksheets

    return worksheets.print_folder_as_asked(session, options)


def item_for_paste(paste: Pasted) -> Item:
    """Return what to do with a text that is pasted at the menu. It is listed nowhere."""
    from ..ui.loading.choosing import load
    from .check import dialog
    from .check.reading import parts

    if parts.holds_only_a_path(paste.text):
        return Item("", "", "", partial(dialog.show_check, files=[paste.source]), "")
    return Item("", "", "", partial(load, choice=paste.source), "", discards=True)


def ask_for_worksheets(session: Session) -> Members:
    from .classes import worksheets

    return worksheets.ask_for_worksheets(session)


def worksheet_files(request: Request) -> Output:
    if request.members:
        from .classes.worksheets import worksheet_files as for_a_class

        return for_a_class(request)
    from .handouts.worksheets import worksheet_files as for_one_maze

    return for_one_maze(request)


def animation_file(request: Request) -> Content:
    from ..render.stage import SolverLane
    from .handouts.animation import animation_of

    yield animation_of(SolverLane(request.session.outcome), request.progress)


VIEWS = {"count": View(show_count, partial(show_count, as_json=True)), "paths": View(show_paths)}
MAKING = "generate", "names"  # a set that has been made before needs no --generate
# fmt: off
ITEMS = [
    Item("6", "Show all paths", "paths", explore_paths,
         "Count the paths through the maze, and look at them one by one."),
    Item("7", "Edit maze", "edit", edit_maze,
         "Draw walls and mud, and move the entrance and the exit."),
    Item("8", "Generate maze", "new", ask_and_generate,
         "Make a random maze, or a blank room to draw in.", discards=True),
    Item("10", "Test a program", "test", test_program,
         "Check what your own program printed, or run it to find its bug."),
]
OPTIONS = {
    "generate": [
        Option("generate", "ROWSxCOLS", "a new maze in place of FILE", parse_size),
        Option("style", "STYLE", "backtracker, prim, wilson or blank", needs=MAKING),
        Option("loops", "PERCENT", "how many of the inner walls to knock out",
               parse_percentage, needs=MAKING),
        Option("mud", "PERCENT", "how much of the floor to turn into mud, which costs 5",
               parse_percentage, needs=MAKING),
        Option("seed", "N", "the same seed gives the same mazes", parse_seed, [*MAKING, "run"]),
        Option("sheets", "N", "with --save, N different mazes: as files, or as worksheets",
               parse_count, needs=["generate"]),
        Option("names", "FILE", "as --sheets, with a maze for the name on each line of FILE; "
               "with --check, the list of a set that has no roll.json", needs=["save", "check"]),
    ],
    "check": [
        Option("check", "FILE", "check the paths that programs printed; - is a pipe", nargs="+"),
        Option("as", "CONVENTION",
               "row-col, x-y, from-0, from-1, backwards, moves or cells; repeatable",
               needs=["check", "run"], action="append"),
        Option("run", "COMMAND", "find and shrink a maze like FILE on which a program fails"),
    ],
}
KINDS = sorted([
    *CORE_KINDS,
    Kind(5, "worksheet", "to trace by hand, and its key", [".pdf"], "", MAP + SIMULATION,
         worksheet_files, ask_for_set=ask_for_worksheets),
    Kind(6, "animation", "the search, for slides", [".gif"], "", SIMULATION, animation_file),
    Kind(9, "class set", "different mazes, a file each", [".txt", ".csv"], "", MAP,
         set_files, ask_for_set=ask_for_set),
])
# fmt: on
