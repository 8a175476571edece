"""The command: arguments in, exit status out."""

import errno
import gc
import os
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace

from . import __version__
from ._native.hook import build_name
from .errors import MazeError
from .files.attempt import Answers
from .files.finding import expanded, resolve
from .files.reading import STANDARD_INPUT, Source, read_file
from .generator.styles import DEFAULT_STYLE
from .maze import Maze
from .options import parse_options
from .render import phrases, plain
from .ui.documents import Document, generate_document
from .ui.opening import open_document
from .ui.session import Session
from .ui.terminal import Terminal

DONE, UNSOLVED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
PATIENCE = 2  # seconds
WAITING = "maze-tui: reading a maze from standard input, until it ends"


def main(arguments: list[str] | None = None) -> int:
    # Start-up makes many objects and no garbage, so collecting would only delay it.
    gc.set_threshold(100_000)
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    try:
        try:
            return run(parse_options(arguments))
        finally:
            sys.stdout.flush()
            gc.freeze()  # nor is there any point in collecting on the way out
    except KeyboardInterrupt:
        return INTERRUPTED
    except MazeError as error:
        print(f"maze-tui: {error}", file=sys.stderr)
        return BAD_INPUT
    except MemoryError:
        print("maze-tui: there is not enough free memory for that", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python's last flush fails again
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return DONE
        print(f"maze-tui: {error.strerror}", file=sys.stderr)
        return BAD_INPUT


def run(options: Namespace) -> int:
    if options.version:
        print(f"maze-tui {__version__} ({build_name()})")
        return DONE
    wants_menu = not (options.show or options.json or options.check or options.save is not None)
    piped = maze_on_standard_input(options, wants_menu)
    terminal = Terminal(plain=options.plain, menu=wants_menu, ascii_only=options.ascii)
    session = Session(terminal, options.solver, options.order)
    try:
        if options.generate:
            session.document = generated(terminal, options)
        else:
            answers = Answers(options.entrance, options.exit, dict(options.symbol), options.maze)
            document = open_document(
                terminal, piped or resolve(options.file), answers, options.guess
            )
            if document:
                session.document = document
        if wants_menu:
            from .ui.menu import Menu

            return DONE if Menu(session).run() else BAD_INPUT
        return produce(session, options) if session.has_maze else BAD_INPUT
    except MazeError as error:
        terminal.report(error, "maze-tui")
        if error.advice:
            terminal.note(error.advice)
        return BAD_INPUT


def maze_on_standard_input(options: Namespace, wants_menu: bool) -> Source | None:
    """Return what is piped in, if FILE is `-`, or if nothing else can be meant by it."""
    is_named = options.file == STANDARD_INPUT
    is_spoken_for = wants_menu or STANDARD_INPUT in (options.check or [])
    is_implied = options.file is None and not (
        is_spoken_for or options.generate or sys.stdin.isatty()
    )
    if not is_named and not is_implied:
        return None
    # A script may leave a pipe open that it never writes to.
    reminder = threading.Timer(PATIENCE, print, [WAITING], {"file": sys.stderr})
    reminder.start()
    try:
        source = read_file(STANDARD_INPUT)
    finally:
        reminder.cancel()
    if wants_menu and sys.stdout.isatty():  # the menu's keys then come from the terminal itself
        with suppress(OSError), open("CONIN$" if os.name == "nt" else "/dev/tty") as keyboard:
            os.dup2(keyboard.fileno(), 0)
            sys.stdin = open(0, closefd=False)  # noqa: SIM115
    return source if is_named or source.data.strip() else None


def generated(terminal: Terminal, options: Namespace) -> Document:
    style = options.style or DEFAULT_STYLE
    document = generate_document(
        terminal, options.generate, style, options.loops or 0, options.seed
    )
    maze = Maze.on(document.maze, options.entrance or document.maze.entrance, *options.exit)
    return replace(document, maze=maze)


def produce(session: Session, options: Namespace) -> int:
    """Save or print what the options ask for; return the exit status."""
    terminal, view = session.terminal, options.show
    if options.check:
        from .ui.checking import check_files

        verdicts = check_files(session, expanded(options.check), options.json)
        return DONE if all(verdict.valid for verdict in verdicts) else UNSOLVED
    if options.save is not None:
        from .ui.saving import save_as_asked

        save_as_asked(session, options)

    if options.json and view == "count":
        terminal.write(plain.count_json(session.count_paths()))
    elif options.json:
        terminal.write(plain.solution_json(session.solution))
        if session.solution.status in ("stuck", "gave-up"):
            terminal.note(phrases.verdict(session.outcome))
    elif options.save is None:
        from .ui.views import VIEWS

        VIEWS[view](session)
    needs_path = view in ("path", "simulation", "steps") or (options.json and view is None)
    return UNSOLVED if needs_path and session.solution.status != "solved" else DONE
