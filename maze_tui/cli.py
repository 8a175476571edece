"""The command: its options in, an exit status out."""

import argparse
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NoReturn

from . import __version__
from ._native.hook import build_name
from .errors import BAD_INPUT, FAILURE, INTERRUPTED, SUCCESS, MazeError, printable
from .features import table
from .features.table import KINDS, Option, View
from .render import messages, plain
from .render.theme import STATUS_STYLES
from .signals import signals_as_exits
from .solver.solve import DEFAULT_SOLVER, SOLVERS, parse_order, parse_solver
from .ui import views
from .ui.answers import parse_cell, parse_choice, parse_count, parse_symbol
from .ui.open import open_as_asked
from .ui.save import Members, kind_meant, save_as
from .ui.session import Session
from .ui.terminal import Terminal, until_the_pipe_closes

if TYPE_CHECKING:
    from .render.page import Page

EPILOG = """\
exit status:
  0 done, 1 no exit reached or a checked path is not right,
  2 bad input, 130 interrupted

examples:
  maze-tui                          the menu, on map.txt or the classic maze
  maze-tui swamp --solver astar     the menu, on a bundled maze
  maze-tui classic --show steps     every push and pop, as a table
  maze-tui map.txt --run './solver map.txt' --solver bfs
  ./solver map.txt | maze-tui map.txt --check - --show simulation
  maze-tui --generate 11x21 --names names.txt --solver bfs --save class/lab.txt
  maze-tui class --save lab.pdf     a worksheet for each maze of that set
  maze-tui class --check handed-in --save marks.csv"""


def main(arguments: list[str] | None = None) -> int:
    """Run the command, and return its exit status. With no `arguments`, it takes the shell's."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    status = SUCCESS  # of a menu whose reader has left
    try:
        with signals_as_exits(), until_the_pipe_closes(sys.stdout):
            status = run(parse_options(arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        print("maze-tui: there is not enough free memory for that", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        print(f"maze-tui: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    gc.freeze()  # collecting on the way out would take a tenth of a small run
    return status


def run(options: Namespace) -> int:
    """Open the menu, or do the task that the options name; return the exit status."""
    if options.version:
        print(f"maze-tui {__version__} ({build_name()})")
        return SUCCESS
    tasks = options.check, options.run, options.show, options.json, options.save
    wants_menu = all(task is None for task in tasks)
    terminal = Terminal(plain=options.plain, menu=wants_menu, ascii_only=options.ascii)
    session = Session(terminal, options.solver or DEFAULT_SOLVER, options.order)
    try:
        if (options.check or options.save is not None) and table.names_a_folder(options):
            return table.use_folder_as_asked(session, options)
        makes_mazes = options.generate or options.names
        members = table.generate_as_asked(session, options) if makes_mazes else []
        if options.run is not None:
            return table.run_as_asked(session, options)
        if options.check:
            return table.check_as_asked(session, options)
        open_as_asked(session, options, input_is_free=not wants_menu)
        if wants_menu:
            from .menu import Menu

            return SUCCESS if Menu(session).run() else BAD_INPUT
        return produce(session, options, members) if session.has_maze else BAD_INPUT
    except MazeError as error:
        terminal.report(error, "maze-tui")
        if error.advice:
            terminal.note(error.advice)
        return BAD_INPUT


def produce(session: Session, options: Namespace, members: Members) -> int:
    """Save or print what the options ask for; return the exit status."""
    view = VIEWS[options.show or ("path" if options.json else "map")]
    if options.save is not None:
        kind = kind_meant(options.save, options.show, bool(members), KINDS)
        save_as(session, kind, options.save, options.force, members)
    with until_the_pipe_closes(sys.stdout):
        if options.json and view.json:
            view.json(session)
        elif options.save is None and (page := view.show(session)):
            print_page(session, page, view.needs_path)
    return FAILURE if view.needs_path and session.solution.status != "solved" else SUCCESS


def print_page(session: Session, page: "Page", with_result: bool) -> None:
    """Print a page where no menu follows it, whose header would give the result."""
    terminal = session.terminal
    console = terminal.console
    console.print(page, height=max(1, console.height - terminal.lines_below_page))
    if with_result:
        terminal.say(messages.headline(session.outcome), STATUS_STYLES[session.solution.status])


def show_json(session: Session) -> None:
    session.terminal.write(plain.solution_json(session.solution))
    if session.solution.status in ("stuck", "gave-up"):
        session.terminal.note(messages.verdict(session.outcome))


VIEWS = {
    "map": View(views.show_map),
    "path": View(views.show_path, show_json, needs_path=True),
    "simulation": View(views.show_simulation, needs_path=True),
    "steps": View(views.show_steps, needs_path=True),
    "compare": View(views.show_comparison),
    **table.VIEWS,
}

# fmt: off
OPTIONS: dict[str, Sequence[Option]] = {
    "solving": [
        Option("solver", "NAME", f"{', '.join(SOLVERS)} (default: {DEFAULT_SOLVER})", parse_solver),
        Option("order", "NESW", "the order in which neighbours are tried; U D L R work too",
               parse_order),
    ],
    "reading": [
        Option("entrance", "ROW,COL", "replace the file's entrance; counted from 0", parse_cell),
        Option("exit", "ROW,COL", "replace the file's exits; repeatable", parse_cell,
               action="append"),
        Option("symbol", "X=ROLE", "X is wall, open, mud, entrance or exit; repeatable",
               parse_symbol, action="append"),
        Option("maze", "N", "which of the file's mazes", parse_count),
        Option("guess", "", "take the proposed reading of a doubtful file"),
    ],
    "output": [
        Option("show", "VIEW", ", ".join(VIEWS), lambda text: parse_choice(text, VIEWS)),
        Option("json", "", "the result as JSON; with --show count, the count"),
        Option("plain", "", "uncoloured digits, and the # and - picture"),
        Option("ascii", "", "draw with ASCII characters only"),
        Option("save", "OUT",
               "write the maze (.txt, .csv, .png) or a worksheet (.pdf); with --show simulation, "
               "the answer (.txt, .png, .gif); with --show path or steps, that table (.csv); "
               "with --check, the marks (.csv) or the run (.gif); with --run, the small maze"),
        Option("force", "", "let --save replace a file", needs=["save"]),
        Option("version", "", "show the version and the build, and exit"),
    ],
    **table.OPTIONS,
}
# fmt: on


class Parser(argparse.ArgumentParser):
    """argparse's parser, with a short message in place of the usage when an option is wrong."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"maze-tui: {printable(message)}\nTry maze-tui --help.\n")


def checked(parse: Callable[[str], object], text: str) -> object:
    """Parse an option's value, and have argparse keep the message of any error."""
    try:
        return parse(text)
    except MazeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def build_parser() -> Parser:
    parser = Parser(
        prog="maze-tui",
        usage="maze-tui [FILE] [options]",
        description="Solve a maze and watch it. Options that print or save skip the menu.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a file, a bundled maze, -, or the folder of a class",
    )
    for heading, options in OPTIONS.items():
        group = parser.add_argument_group(heading)
        for option in options:
            flag = f"--{option.name}"
            if option.metavar:
                group.add_argument(
                    flag,
                    metavar=option.metavar,
                    help=option.help,
                    type=partial(checked, option.parse),
                    nargs=option.nargs,
                    action=option.action,
                )
            else:  # a switch. Like any other option, it is None unless it is given
                group.add_argument(flag, action="store_true", default=None, help=option.help)
    parser.set_defaults(exit=[], symbol=[])
    return parser


def parse_options(arguments: list[str] | None) -> Namespace:
    """Return the options. Exit with a message if some of them do not go together."""
    parser = build_parser()
    options = parser.parse_args(arguments)
    for option in chain(*OPTIONS.values()):
        is_alone = all(getattr(options, needed) is None for needed in option.needs)
        if option.needs and is_alone and getattr(options, option.name) is not None:
            parser.error(f"--{option.name} goes with --{' or --'.join(option.needs)}")
    if options.sheets and options.save is None:
        parser.error("--sheets goes with --save")
    if options.sheets and options.names:
        parser.error("--names takes the place of --sheets, so give only one of them")
    if options.json and options.show and not VIEWS[options.show].json:
        others = " and the ".join(name for name, view in VIEWS.items() if view.json)
        parser.error(f"--show {options.show} has no JSON: only the {others} do")
    if options.save is not None and not any(options.show in kind.views for kind in KINDS):
        parser.error(f"--show {options.show} cannot be saved: send it to a file with >")
    return options
