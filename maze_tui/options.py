"""The command line's options, and which of them go together."""

import argparse
from collections.abc import Callable
from typing import NoReturn, TypeVar

from .errors import MazeError, printable
from .files.reading import STANDARD_INPUT
from .generator.styles import STYLES
from .solver.orders import parse_order
from .solver.table import DEFAULT_SOLVER, SOLVERS
from .ui import parsing

Value = TypeVar("Value")

VIEW_NAMES = ["map", "path", "simulation", "steps", "compare", "count", "paths"]
EPILOG = """\
exit status: 0 done, 1 no exit reached or a checked path is wrong, 2 bad input, 130 interrupted

examples:
  maze-tui                              the menu, on map.txt or the classic maze
  maze-tui loops --solver bfs           the menu, on a bundled maze
  maze-tui classic --show steps         every push and pop, as a table
  maze-tui lab.txt --check out/*.txt    a verdict on each student's path
  maze-tui --generate 21x41 --save my.txt"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"maze-tui: {printable(message)}\nTry maze-tui --help.\n")


def checked(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """Return `parse` as an argparse type that keeps its own error message."""

    def convert(text: str) -> Value:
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
        choices=SOLVERS,
        default=DEFAULT_SOLVER,
        type=str.lower,
        metavar="NAME",
        help=f"{', '.join(SOLVERS)} (default: {DEFAULT_SOLVER})",
    )
    add(
        "--order",
        type=checked(parse_order),
        metavar="NESW",
        help="the order in which neighbours are tried; U D L R work too",
    )
    add(
        "--check",
        nargs="+",
        metavar="FILE",
        help="check the paths that programs printed; - is a pipe",
    )

    add = parser.add_argument_group("reading").add_argument
    cell = checked(parsing.parse_cell)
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
        type=checked(parsing.parse_symbol),
        action="append",
        default=[],
        metavar="X=ROLE",
        help="X is wall, open, entrance or exit; repeatable",
    )
    add("--maze", type=checked(parsing.parse_count), metavar="N", help="which of the file's mazes")
    add("--guess", action="store_true", help="take the proposed reading of a doubtful file")

    add = parser.add_argument_group("output").add_argument
    add("--show", choices=VIEW_NAMES, metavar="VIEW", help=", ".join(VIEW_NAMES))
    add("--json", action="store_true", help="the result as JSON; with --show count, the count")
    add("--plain", action="store_true", help="uncoloured digits, and the # and - picture")
    add("--ascii", action="store_true", help="draw with ASCII characters only")
    add(
        "--save",
        metavar="OUT",
        help="write the maze (.txt, .csv, .png) or a worksheet (.pdf); with --show simulation, "
        "the answer (.txt, .png, .gif); with --show path or steps, that table (.csv)",
    )
    add("--force", action="store_true", help="let --save replace a file")

    add = parser.add_argument_group("generating").add_argument
    add(
        "--generate",
        type=checked(parsing.parse_size),
        metavar="ROWSxCOLS",
        help="a new maze in place of FILE",
    )
    add("--style", choices=STYLES, metavar="STYLE", help=", ".join(STYLES))
    add(
        "--loops",
        type=checked(parsing.parse_percentage),
        metavar="PERCENT",
        help="how many of the inner walls to knock out",
    )
    add(
        "--seed",
        type=checked(parsing.parse_seed),
        metavar="N",
        help="the same seed gives the same maze",
    )
    add(
        "--sheets",
        type=checked(parsing.parse_count),
        metavar="N",
        help="with --save OUT.pdf, N different worksheets and their keys",
    )
    return parser


def parse_options(arguments: list[str] | None) -> argparse.Namespace:
    parser = build_parser()
    options = parser.parse_args(arguments)
    for name in "style", "loops", "seed", "sheets":
        if getattr(options, name) is not None and not options.generate:
            parser.error(f"--{name} goes with --generate")
    if options.generate and (options.file is not None or options.symbol or options.maze):
        parser.error("--generate makes a new maze, so it takes no FILE, --symbol or --maze")
    for name in "force", "sheets":
        if getattr(options, name) and options.save is None:
            parser.error(f"--{name} goes with --save")
    if options.check and (options.show or options.save is not None):
        parser.error("--check goes with --json, but not with --show or --save")
    if [options.file, *(options.check or [])].count(STANDARD_INPUT) > 1:
        parser.error("standard input can be read only once, so give - only once")
    if options.json and options.show not in (None, "path", "count"):
        parser.error(f"--show {options.show} has no JSON: only the path and the count do")
    if options.save is not None and options.show in ("compare", "count", "paths"):
        parser.error(f"--show {options.show} cannot be saved: send it to a file with >")
    return options
