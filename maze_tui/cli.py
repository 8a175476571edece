"""The command: arguments in, exit status out."""

import gc
import os
import sys
from argparse import Namespace

from . import __version__
from ._native.hook import build_name
from .errors import MazeError
from .files.finding import resolve
from .files.reading import Answers, read_file
from .generator.styles import DEFAULT_STYLE
from .maze import Maze
from .options import parse_options
from .render import phrases, plain
from .ui.documents import Document, generate_document, open_document
from .ui.saving import save_as_asked
from .ui.session import Session
from .ui.terminal import Terminal

DONE, UNSOLVED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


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
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        print("maze-tui: there is not enough free memory for that", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python's last flush fails again
        if isinstance(error, BrokenPipeError):
            return DONE
        print(f"maze-tui: {error.strerror}", file=sys.stderr)
        return BAD_INPUT


def run(options: Namespace) -> int:
    if options.version:
        print(f"maze-tui {__version__} ({build_name()})")
        return DONE
    wants_menu = not (options.show or options.json or options.save is not None)
    terminal = Terminal(plain=options.plain, menu=wants_menu, ascii_only=options.ascii)
    session = Session(terminal, options.solver, options.order)
    path, answers = (
        resolve(options.file),
        Answers(options.entrance, options.exit, dict(options.symbol)),
    )
    at_fault = ""
    try:
        if options.generate:
            generate(session, options)
        if wants_menu:
            from .ui.menu import Menu

            return DONE if Menu(session).run(path, answers) else BAD_INPUT
        if not options.generate:
            at_fault = path
            session.document = open_document(terminal, path, read_file(path), answers)
            at_fault = ""
        return produce(session, options)
    except MazeError as error:
        terminal.report(error, at_fault or "maze-tui")
        if error.advice:
            terminal.note(error.advice)
        return BAD_INPUT


def generate(session: Session, options: Namespace) -> None:
    session.document = generate_document(
        session.terminal,
        options.generate,
        options.style or DEFAULT_STYLE,
        options.loops or 0,
        options.seed,
    )
    maze = Maze.on(session.maze, options.entrance or session.maze.entrance, options.exit)
    session.document = Document(maze, session.document.name)


def produce(session: Session, options: Namespace) -> int:
    """Save or print what the options ask for; return the exit status."""
    terminal, view = session.terminal, options.show
    if options.save is not None:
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
