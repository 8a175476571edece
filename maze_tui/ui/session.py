"""The maze in hand, where it came from, and the solver in use."""

import os
from contextlib import suppress
from dataclasses import dataclass, field

from ..editing import Edit
from ..errors import MazeError, printable
from ..files import saving
from ..files.reading import Answers, interpret
from ..generator import generate, odd_size
from ..maze import Maze
from ..solver.count import PathCount, count_paths
from ..solver.outcome import Outcome
from ..solver.solvers import DEFAULT_SOLVER, SOLVERS, Solution, solve
from .terminal import Terminal


@dataclass
class Document:
    """A maze and its history."""

    maze: Maze
    name: str  # safe to print
    path: str | None = None
    symbols: dict[str, str] = field(default_factory=dict)  # what the user said that they mean
    undo: list[Edit] = field(default_factory=list)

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


@dataclass
class Session:
    terminal: Terminal
    solver: str = DEFAULT_SOLVER
    order: str | None = None  # None for the solver's own
    document: Document = field(init=False)
    last_solution: Solution | None = None
    last_outcome: Outcome | None = None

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

    def count_paths(self) -> PathCount:
        with self.terminal.working("Counting paths") as progress:
            return count_paths(self.maze, progress=progress)

    def choose(self, solver: str, order: str | None) -> None:
        self.solver, self.last_solution = solver, None
        self.order = None if order == SOLVERS[solver].order else order

    def open(self, path: str, data: bytes, answers: Answers) -> None:
        with self.terminal.working("Reading"):
            maze, note = interpret(data, path, answers)
        name = printable(os.path.basename(path))
        self.document = Document(maze, name, path, dict(answers.symbols))
        self.terminal.note(f"{name}: {note}")

    def generate(self, size: tuple[int, int], style: str, loops: float, seed: int | None) -> None:
        seed = int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed
        with self.terminal.working("Generating") as progress:
            maze = generate(*size, style, loops, seed, progress=progress)
        name = style if style == "blank" else f"{style}, seed {seed}"
        self.document = Document(maze, name)
        rounded = f" (rounded up from {size[0]} × {size[1]})" * (odd_size(*size) != size)
        looped = f", {loops:g}% loops" * (style != "blank")
        self.terminal.note(f"Generated {maze.size}{rounded}, {style}{looped}, seed {seed}")

    def save(self, what: str, path: str, force: bool) -> None:
        """Save the `maze`, its `path`, its `picture` or its `solved picture`."""
        document = self.document
        if what != "maze" and document.lives_in(path):
            raise MazeError(f"cannot save the {what} as {path}: that is the maze's own file")
        route = self.solution.path if what in ("path", "solved picture") else None
        with self.terminal.working("Saving"):
            if what == "maze":
                saving.save_maze(self.maze, path, force=force)
                document.saved, document.path, document.symbols = self.maze, path, {}
                document.name = printable(os.path.basename(path))
                document.homes.append(path)
            elif what == "path" and route:
                saving.save_path(route, path, force=force)
            else:
                saving.save_picture(self.maze, route, path, force=force)
        self.terminal.note(f"Saved the {what} as {printable(path)}")
