"""A maze with its name and its history, from a file or from the generator."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ..editing import Edit
from ..errors import printable
from ..files.attempt import Answers
from ..files.reading import Source
from ..files.saving import saved_form
from ..generator.styles import generate, odd_size
from ..maze import Maze
from .terminal import Terminal

SEEDS = 1_000_000  # a seed that the app picks is short enough to copy by hand
CHANGES_WILL_GO = ", and it has changed since it was loaded: those changes will go"
SYMBOLS_WILL_GO = ": only digits are saved, so its own symbols and any title or notes will go"


class Recipe(NamedTuple):
    """What makes a generated maze again."""

    size: tuple[int, int]
    style: str
    loops: float
    seed: int


@dataclass
class Document:
    """A maze and its history."""

    maze: Maze
    name: str  # safe to print
    path: str | None = None
    source: Source | None = None
    as_read: Maze | None = None  # the maze that `source` holds
    answers: Answers = field(default_factory=Answers)  # how the user settled its reading
    recipe: Recipe | None = None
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

    def remember_saved(self, path: str) -> None:
        self.saved = self.as_read = self.maze
        self.source = Source(path, bytes(saved_form(self.maze, path)))
        self.path, self.name = path, printable(os.path.basename(path))
        self.answers = Answers()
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


def generate_document(
    terminal: Terminal, size: tuple[int, int], style: str, loops: float, seed: int | None
) -> Document:
    if seed is None:
        seed = int.from_bytes(os.urandom(4)) % SEEDS
    with terminal.working("Generating") as progress:
        maze = generate(*size, style, loops, seed, progress=progress)
    name = style if style == "blank" else f"{style}, seed {seed}"
    rounded = f" (rounded up from {size[0]} × {size[1]})" if odd_size(*size) != size else ""
    looped = f", {loops:g}% loops" if style != "blank" else ""
    terminal.note(f"Generated {maze.size}{rounded}, {style}{looped}, seed {seed}")
    return Document(maze, name, recipe=Recipe(size, style, loops, seed))
