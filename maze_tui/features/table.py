"""The table of features: what each adds to the menu, to the options and to what can be saved.

A handler imports its feature only when it is called, so that the app starts quickly.
"""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..saver import Content
from ..ui.dialogs import load_paste
from ..ui.prompts import Pasted, parse_count, parse_percentage, parse_seed, parse_size
from ..ui.save import CORE_KINDS, MAP, SIMULATION, Kind, Members, Output, Request
from ..ui.session import Session

Action = Callable[[Session], object]


class Item(NamedTuple):
    number: int  # in the menu
    label: str
    action: Action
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


def explore_paths(session: Session) -> None:
    from .count import browser

    browser.explore_paths(session)


def show_count(session: Session, as_json: bool = False) -> None:
    from .count import paths

    (paths.show_count_as_json if as_json else paths.show_count)(session)


def show_paths(session: Session) -> None:
    from .count import paths

    paths.show_paths(session)


def edit_maze(session: Session) -> None:
    from .editor import editing

    editing.edit_maze(session)


def ask_and_generate(session: Session) -> None:
    from .generate import questions

    questions.ask_and_generate(session)


def generate_as_asked(session: Session, options: Namespace) -> Members:
    from .generate import questions

    return questions.generate_as_asked(session, options)


def ask_for_set(session: Session) -> Members:
    from .generate import sets

    return sets.ask_for_set(session)


def set_files(request: Request) -> Output:
    from .generate import sets

    return sets.set_files(request)


def check_path(session: Session) -> None:
    from .check import dialog
    from .hunt import command

    dialog.check_path(session, command.ask_and_run)


def run_as_asked(session: Session, options: Namespace) -> int:
    from .hunt import command

    return command.run_as_asked(session, options)


def check_as_asked(session: Session, options: Namespace) -> int:
    from .check import marking

    return marking.check_as_asked(session, options)


def item_for_paste(paste: Pasted) -> Item:
    from .check import dialog, parts

    if parts.holds_only_a_path(paste.text):
        return Item(10, "Check the paste", partial(dialog.show_check, files=[paste.source]))
    return Item(4, "Load the paste", partial(load_paste, source=paste.source), discards=True)


def ask_for_worksheets(session: Session) -> Members:
    from .handouts import worksheets

    return worksheets.ask_for_worksheets(session)


def worksheet_files(request: Request) -> Output:
    from .handouts import worksheets

    return worksheets.worksheet_files(request)


def animation_file(request: Request) -> Content:
    from ..render.stage import SolverLane
    from .handouts.animation import animation_of

    yield animation_of(SolverLane(request.session.outcome), request.progress)


ITEMS = [
    Item(6, "Show all paths", explore_paths),
    Item(7, "Edit maze", edit_maze),
    Item(8, "Generate maze", ask_and_generate, discards=True),
    Item(10, "Check a path,\nor find a bug", check_path),
]
VIEWS = {"count": View(show_count, partial(show_count, as_json=True)), "paths": View(show_paths)}
# fmt: off
OPTIONS = {
    "generate": [
        Option("generate", "ROWSxCOLS", "a new maze in place of FILE", parse_size),
        Option("style", "STYLE", "backtracker, prim, wilson or blank", needs=["generate"]),
        Option("loops", "PERCENT", "how many of the inner walls to knock out",
               parse_percentage, needs=["generate"]),
        Option("mud", "PERCENT", "how much of the floor to turn into mud, which costs 5",
               parse_percentage, needs=["generate"]),
        Option("seed", "N", "the same seed gives the same mazes", parse_seed, ["generate", "run"]),
        Option("sheets", "N", "with --save, N different mazes: as files, or as worksheets",
               parse_count, needs=["generate"]),
        Option("names", "FILE", "as --sheets, with a maze for the name on each line of FILE",
               needs=["generate"]),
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
