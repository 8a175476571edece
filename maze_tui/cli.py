"""The command: its options in, an exit status out."""

import argparse
import gc
import os
import sys
from argparse import Namespace
from typing import NoReturn

from . import __version__
from ._native.hook import build_name
from .errors import BAD_INPUT, FAILURE, INTERRUPTED, SUCCESS, MazeError, printable
from .features import FEATURES, View
from .lazy import Call, lazy
from .render import messages, plain
from .solver.solve import DEFAULT_SOLVER, SOLVERS, parse_order, parse_solver
from .ui.open import open_as_asked
from .ui.parsing import parse_cell, parse_count, parse_symbol
from .ui.rescue import signals_as_exits
from .ui.save import KINDS, save_as_asked
from .ui.session import Session
from .ui.terminal import Terminal, until_the_pipe_closes

Menu = lazy(".menu:Menu")


EPILOG = """\
exit status: 0 done, 1 no exit reached or a checked path is not right, 2 bad input, 130 interrupted

examples:
  maze-tui                              the menu, on map.txt or the classic maze
  maze-tui loops --solver bfs           the menu, on a bundled maze
  maze-tui classic --show steps         every push and pop, as a table
  maze-tui lab.txt --check out/*.txt    a verdict on each student's path
  maze-tui --generate 21x41 --save my.txt"""


def main(arguments: list[str] | None = None) -> int:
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
    if options.version:
        print(f"maze-tui {__version__} ({build_name()})")
        return SUCCESS
    commands = [
        feature.run_command
        for feature in FEATURES
        if feature.run_command and getattr(options, feature.options[0].name)
    ]
    wants_menu = not (commands or options.show or options.json or options.save is not None)
    terminal = Terminal(plain=options.plain, menu=wants_menu, ascii_only=options.ascii)
    session = Session(terminal, options.solver, options.order)
    try:
        if commands:
            return int(commands[0](session, options))
        open_as_asked(session, options, input_is_free=not wants_menu)
        if wants_menu:
            return SUCCESS if Menu(session).run() else BAD_INPUT
        return produce(session, options) if session.has_maze else BAD_INPUT
    except MazeError as error:
        terminal.report(error, "maze-tui")
        if error.advice:
            terminal.note(error.advice)
        return BAD_INPUT


def produce(session: Session, options: Namespace) -> int:
    """Save or print what the options ask for; return the exit status."""
    view = VIEWS[options.show or ("path" if options.json else "map")]
    if options.save is not None:
        save_as_asked(session, options)
    with until_the_pipe_closes(sys.stdout):
        if options.json and view.json:
            view.json(session)
        elif options.save is None:
            view.show(session)
    return FAILURE if view.needs_path and session.solution.status != "solved" else SUCCESS


def show_json(session: Session) -> None:
    session.terminal.write(plain.solution_json(session.solution))
    if session.solution.status in ("stuck", "gave-up"):
        session.terminal.note(messages.verdict(session.outcome))


VIEWS = {
    "map": View(lazy(".ui.views:show_map")),
    "path": View(lazy(".ui.views:show_path"), show_json, needs_path=True),
    "simulation": View(lazy(".ui.views:show_simulation"), needs_path=True),
    "steps": View(lazy(".ui.views:show_steps"), needs_path=True),
    "compare": View(lazy(".ui.views:show_comparison")),
    **{name: view for feature in FEATURES for name, view in feature.views.items()},
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"maze-tui: {printable(message)}\nTry maze-tui --help.\n")


def checked(parse: Call) -> Call:
    """Return `parse` as an argparse type that keeps its own error message."""

    def convert(text: str) -> object:
        try:
            return parse(text)
        except MazeError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def build_parser() -> Parser:
    parser = Parser(
        prog="maze-tui",
        usage="maze-tui [FILE] [options]",
        description="Solve a maze and watch it. --show, --json, --check and --save skip the menu.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a maze file, a bundled maze, or - for a pipe")
    add("--version", action="store_true", help="show the version and the build, and exit")

    add = parser.add_argument_group("solving").add_argument
    add(
        "--solver",
        default=DEFAULT_SOLVER,
        type=checked(parse_solver),
        metavar="NAME",
        help=f"{', '.join(SOLVERS)} (default: {DEFAULT_SOLVER})",
    )
    add(
        "--order",
        type=checked(parse_order),
        metavar="NESW",
        help="the order in which neighbours are tried; U D L R work too",
    )

    add = parser.add_argument_group("reading").add_argument
    cell = checked(parse_cell)
    add(
        "--entrance",
        type=cell,
        metavar="ROW,COL",
        help="replace the file's entrance; counted from 0",
    )
    add(
        "--exit",
        type=cell,
        action="append",
        default=[],
        metavar="ROW,COL",
        help="replace the file's exits; repeatable",
    )
    add(
        "--symbol",
        type=checked(parse_symbol),
        action="append",
        default=[],
        metavar="X=ROLE",
        help="X is wall, open, mud, entrance or exit; repeatable",
    )
    add("--maze", type=checked(parse_count), metavar="N", help="which of the file's mazes")
    add("--guess", action="store_true", help="take the proposed reading of a doubtful file")

    add = parser.add_argument_group("output").add_argument
    add("--show", choices=VIEWS, metavar="VIEW", help=", ".join(VIEWS))
    add("--json", action="store_true", help="the result as JSON; with --show count, the count")
    add("--plain", action="store_true", help="uncoloured digits, and the # and - picture")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add(
        "--save",
        metavar="OUT",
        help="write the maze (.txt, .csv, .png) or a worksheet (.pdf); with --show simulation, "
        "the answer (.txt, .png, .gif); with --show path or steps, that table (.csv); "
        "with --check, the marks (.csv)",
    )
    add("--force", action="store_true", help="let --save replace a file")

    for feature in FEATURES:
        add = parser.add_argument_group(feature.folder).add_argument
        for option in feature.options:
            add(
                f"--{option.name}",
                type=checked(option.parse),
                nargs=option.nargs,
                action=option.action,
                metavar=option.metavar,
                help=option.help,
            )
    return parser


def parse_options(arguments: list[str] | None) -> Namespace:
    parser = build_parser()
    options = parser.parse_args(arguments)
    for option in (option for feature in FEATURES for option in feature.options):
        for needed in option.needs:
            if getattr(options, option.name) is not None and getattr(options, needed) is None:
                parser.error(f"--{option.name} goes with --{needed}")
    if options.force and options.save is None:
        parser.error("--force goes with --save")
    if options.json and options.show and not VIEWS[options.show].json:
        others = " and the ".join(name for name, view in VIEWS.items() if view.json)
        parser.error(f"--show {options.show} has no JSON: only the {others} do")
    if options.save is not None and not any(options.show in kind.views for kind in KINDS.values()):
        parser.error(f"--show {options.show} cannot be saved: send it to a file with >")
    return options
