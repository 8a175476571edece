"""The maze in hand, where it came from, and the solver in use."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..errors import printable
from ..loader.file import Source, bundled
from ..loader.interpret import Answers
from ..loader.sheet import Placement
from ..loader.text import decode, tidy
from ..maze import Maze
from ..render.messages import Remark
from ..render.scene import Scene, bare_scene
from ..saver import MAZE_SEPARATORS, is_same, saved_form, suffix_of
from ..solver.solve import DEFAULT_SOLVER, SOLVERS, Outcome, Solution, solve
from .prompts import Prompter
from .terminal import Terminal

CHANGES_WILL_GO = ", and it has changed since it was loaded: those changes will go"
SYMBOLS_WILL_GO = ": only digits are saved, so its own symbols and any title or notes will go"


@dataclass
class Document:
    """A maze and its history: where it came from, how it was read, and the edits since."""

    maze: Maze
    name: str  # safe to print
    path: str | None = None
    source: Source | None = None
    as_read: Maze | None = None  # the maze that `source` holds
    placement: Placement | None = None  # of its squares, if `source` is somebody else's picture
    answers: Answers = field(default_factory=Answers)  # how the user settled its reading
    remarks: list[Remark] = field(default_factory=list)  # on how it was read or made
    is_reviewed: bool = False  # whether the user has looked at its reading, and accepted it
    undo: list[Any] = field(default_factory=list)  # the editor's, which outlasts its screen

    def __post_init__(self) -> None:
        self.saved = self.maze
        self.homes = [self.path] if self.path else []  # every file that has held this maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.maze != self.saved

    @property
    def own_file(self) -> str | None:
        """The file that the maze came from, if it can be saved there and nothing is lost."""
        path = self.path
        if path is None or path in bundled() or suffix_of(path) not in MAZE_SEPARATORS:
            return None
        return None if self.loss_from_replacing(path) else path

    def answers_for(self, path: str) -> Answers:
        """Return how to read a file. This maze's own is read as before, but its ends may move."""
        if not is_same(path, self.path):
            return Answers()
        return self.answers._replace(entrance=None, exits=())

    def remember_saved(self, path: str) -> None:
        self.saved = self.as_read = self.maze
        self.source = Source(path, bytes(saved_form(self.maze, path)))
        self.path = path
        self.name = printable(os.path.basename(path))
        self.answers = Answers()
        self.placement = None
        self.remarks = []
        self.homes.append(path)

    def loss_from_replacing(self, path: str) -> str:
        """Return what would go if the maze were saved over `path`: nothing, or a clause on it."""
        source, as_read = self.source, self.as_read
        with suppress(OSError):
            if source and as_read and is_same(path, source.path):
                with open(path, "rb") as file:
                    if file.read(len(source.data) + 1) != source.data:
                        return CHANGES_WILL_GO
                if tidy(decode(source.data)).split() != saved_form(as_read, path).decode().split():
                    return SYMBOLS_WILL_GO
        return ""


@dataclass
class Session:
    """What every action works on: the terminal, the document and the solver in use.

    It solves only when it is asked to, and keeps the answer until the maze or the solver changes.
    """

    terminal: Terminal
    solver: str = DEFAULT_SOLVER
    order: str | None = None  # None for the solver's own
    document: Document = field(init=False)
    last_solution: Solution | None = None
    last_outcome: Outcome | None = None
    last_scene: Scene | None = None
    last_answers: dict[str, str] = field(default_factory=dict)  # by question, to propose again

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

    @property
    def bare_scene(self) -> Scene:
        """The maze in hand with nothing on it, which several pages share. Leave it bare."""
        if not self.last_scene or self.last_scene.grid is not self.maze:
            self.last_scene = bare_scene(self.maze)
        return self.last_scene

    def remember(self, outcome: Outcome) -> None:
        """Keep an outcome that was worked out elsewhere."""
        self.last_solution, self.last_outcome = outcome.solution, outcome

    def choose(self, solver: str, order: str | None) -> None:
        self.solver = solver
        self.last_solution = self.last_outcome = None
        if self.order or order != SOLVERS[solver].order:  # to accept its own order is no choice
            self.order = order
