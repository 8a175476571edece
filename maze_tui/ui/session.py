"""The maze in hand, where it came from, and the solver in use; and losing none of its edits."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..errors import MazeError, printable
from ..lazy import lazy
from ..loader.file import RESCUED, Source, bundled
from ..loader.interpret import Answers
from ..loader.sheet import Placement
from ..maze import Maze
from ..saver import digits, numbered_names, saved_form, write
from ..solver.solve import DEFAULT_SOLVER, SOLVERS, Outcome, Solution, solve
from .prompts import Prompter
from .terminal import Terminal, saved_modes

CHANGES_WILL_GO = ", and it has changed since it was loaded: those changes will go"
SYMBOLS_WILL_GO = ": only digits are saved, so its own symbols and any title or notes will go"

temporary_folder = lazy("tempfile:gettempdir")

FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]
PLAIN_STEM = "maze"


@dataclass
class Document:
    """A maze and its history."""

    maze: Maze
    name: str  # safe to print
    path: str | None = None
    source: Source | None = None
    as_read: Maze | None = None  # the maze that `source` holds
    placement: Placement | None = None  # of its squares, if `source` is somebody else's picture
    answers: Answers = field(default_factory=Answers)  # how the user settled its reading
    undo: list[Any] = field(default_factory=list)  # the editor's, which outlasts its screen

    def __post_init__(self) -> None:
        self.saved = self.maze
        self.homes = [self.path] if self.path else []  # every file that has held this maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.maze != self.saved

    def lives_in(self, path: str) -> bool:
        for home in self.homes:
            with suppress(OSError, ValueError):
                if os.path.samefile(home, path):
                    return True
        return False

    def remember_saved(self, path: str) -> None:
        self.saved = self.as_read = self.maze
        self.source = Source(path, bytes(saved_form(self.maze, path)))
        self.path, self.name = path, printable(os.path.basename(path))
        self.answers, self.placement = Answers(), None
        self.homes.append(path)

    def loss_from_replacing(self, path: str) -> str:
        """Return what would go if the maze were saved over `path`: nothing, or a clause on it."""
        source, as_read = self.source, self.as_read
        with suppress(OSError):
            if source and source.path and as_read and os.path.samefile(source.path, path):
                with open(path, "rb") as file:
                    if file.read(len(source.data) + 1) != source.data:
                        return CHANGES_WILL_GO
                if source.data != saved_form(as_read, path):
                    return SYMBOLS_WILL_GO
        return ""


@dataclass
class Session:
    terminal: Terminal
    solver: str = DEFAULT_SOLVER
    order: str | None = None  # None for the solver's own
    document: Document = field(init=False)
    last_solution: Solution | None = None
    last_outcome: Outcome | None = None

    @cached_property
    def prompter(self) -> Prompter:
        return Prompter(self.terminal)

    @property
    def has_maze(self) -> bool:
        return hasattr(self, "document")

    @property
    def maze(self) -> Maze:
        return self.document.maze

    @property
    def solution(self) -> Solution:
        """What the solver in use makes of the maze in hand."""
        if not self.last_solution or self.last_solution.maze is not self.maze:
            with self.terminal.working("Solving"):
                self.last_solution = solve(self.maze, self.solver, self.order)
        return self.last_solution

    @property
    def outcome(self) -> Outcome:
        """The solution set against the truth, which can take a second search."""
        solution = self.solution
        if not self.last_outcome or self.last_outcome.solution is not solution:
            with self.terminal.working("Solving"):
                self.last_outcome = Outcome(solution)
        return self.last_outcome

    def remember(self, outcome: Outcome) -> None:
        """Keep an outcome that was worked out elsewhere."""
        self.last_solution, self.last_outcome = outcome.solution, outcome

    def choose(self, solver: str, order: str | None) -> None:
        self.solver = solver
        self.last_solution = self.last_outcome = None
        if self.order or order != SOLVERS[solver].order:  # to accept its own order is no choice
            self.order = order


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack: the terminal is restored, edits stay and drafts go."""
    restore_modes = saved_modes()

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        restore_modes()  # prompt_toolkit does not, if it is stopped just as it changes them
        raise SystemExit(128 + number)  # as a shell reports it

    handlers = {number: signal.getsignal(number) for number in FATAL_SIGNALS}
    for number, handler in handlers.items():
        if handler != signal.SIG_IGN:  # as it is under `nohup`
            signal.signal(number, leave)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def ignore_signals() -> None:
    """A closing terminal often sends a second signal, which must not cut the rescue short."""
    for number in FATAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def rescue(document: Document) -> None:
    """Write unsaved edits to a new file, and say where."""
    if not document.has_unsaved_edits:
        return
    ignore_signals()
    message = "The unsaved edits are lost: no folder could be written to"
    for path in rescue_names(document):
        with suppress(MazeError):
            write(path, [digits(document.maze)], force=False)
            message = f"The unsaved edits are in {printable(path)}"
            break
    with suppress(OSError):  # the terminal may be gone
        print(f"\n{message}", file=sys.stderr, flush=True)


def rescue_names(document: Document) -> Iterator[str]:
    """Yield free names to try: the maze's own and a plain one, in its folder and then in others."""
    beside, name = os.path.split(document.path or PLAIN_STEM)
    folders = [] if document.path in bundled() else [beside]
    folders += ["", os.path.expanduser("~")]
    with suppress(OSError):  # there may be none
        folders.append(temporary_folder())
    for folder in folders:
        for stem in os.path.splitext(name)[0], PLAIN_STEM:
            names = numbered_names(os.path.join(folder, stem + RESCUED), ".txt")
            yield next(name for name in names if not os.path.lexists(name))
