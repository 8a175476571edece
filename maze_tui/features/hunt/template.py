"""A student's maze file, to be written again with other walls and nothing else changed."""

import json
import os
import re
from contextlib import suppress
from statistics import mode

from ...errors import MazeError
from ...loader.file import Source
from ...loader.interpret import Answers, propose
from ...maze import MUD, OPEN, WALL, Maze

MOST_SQUARES = 50_000


class Template:
    def __init__(self, source: Source, maze: Maze, answers: Answers) -> None:
        if maze.rows * maze.cols > MOST_SQUARES:
            raise MazeError(f"{maze.size} is past the limit of {MOST_SQUARES:,} squares for a run")
        plan = propose(source.sheets(), answers).plan
        self.source, self.maze, self.is_walled = source, maze, plan.border.is_walled
        symbols = {plan.sheet.symbol(char): role for char, role in plan.roles.items()}
        self.answers = Answers(maze.entrance, list(maze.exits), symbols, answers.maze)
        self.spellings: dict[int, str] = {}  # of a wall, of floor and of mud
        self.spans: dict[int, tuple[int, int]] = {}  # in the text, of each square that may change
        if source.is_picture or maze.has_thin_walls:
            return
        self.encoding = json.detect_encoding(source.data)
        self.text = source.data.decode(self.encoding, "surrogateescape")
        lines = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.text))]
        starts = {}
        for row in range(maze.rows):
            for col in range(maze.cols):
                if place := plan.sheet.locate(row, col):
                    starts[maze.index((row, col))] = lines[place.line - 1] + place.column - 1
        self.learn_spellings(starts)
        for index, start in starts.items():
            spelling = self.spellings.get(maze.squares[index])
            if (
                spelling is not None
                and self.text.startswith(spelling, start)
                and self.varies(index)
            ):
                self.spans[index] = start, start + len(spelling)

    def learn_spellings(self, starts: dict[int, int]) -> None:
        """A square's text runs up to the next square, less the separator that all of them share."""
        texts: dict[int, list[str]] = {}
        for index, start in starts.items():
            if index + 1 in starts and index != self.maze.start and start < starts[index + 1]:
                texts.setdefault(self.maze.squares[index], []).append(
                    self.text[start : starts[index + 1]]
                )
        usual = {kind: mode(texts[kind]) for kind in (WALL, OPEN, MUD) if kind in texts}
        separator = os.path.commonprefix([text[::-1] for text in usual.values()])[::-1]
        if {WALL, OPEN} <= usual.keys():
            self.spellings = {kind: text.removesuffix(separator) for kind, text in usual.items()}

    def varies(self, index: int) -> bool:
        """The ends stay, and so does an outer wall: programs rely on both."""
        maze, (row, col) = self.maze, self.maze.cell(index)
        is_inside = 0 < row < maze.rows - 1 and 0 < col < maze.cols - 1
        return index != maze.start and (is_inside or not self.is_walled)

    def filled_in(self, maze: Maze) -> bytes:
        pieces: list[str] = []
        done = 0
        for index, (start, stop) in self.spans.items():
            pieces += self.text[done:start], self.spellings[maze.squares[index]]
            done = stop
        return "".join([*pieces, self.text[done:]]).encode(self.encoding, "surrogateescape")

    def can_write(self, maze: Maze) -> bool:
        """Return whether the file with the walls of `maze` reads back as that maze."""
        with suppress(MazeError):
            sheets = Source(None, self.filled_in(maze)).sheets()
            return propose(sheets, self.answers).maze == maze
        return False
