"""A student's maze file, to be written again with other walls and nothing else changed."""

import json
import re
from collections import Counter
from os.path import commonprefix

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
        self.source, self.maze, self.margin = source, maze, int(plan.border.is_walled)
        symbols = {plan.sheet.symbol(char): role for char, role in plan.roles.items()}
        self.answers = Answers(maze.entrance, list(maze.exits), symbols, answers.maze)
        self.encoding = json.detect_encoding(source.data)
        self.text = source.data.decode(self.encoding, "surrogateescape")

        lines = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.text))]
        starts = {}
        for index in range(len(maze.squares)):
            if maze.holds(cell := maze.cell(index)) and (place := plan.sheet.locate(*cell)):
                starts[index] = lines[place.line - 1] + place.column - 1
        self.spellings = self.spellings_at(starts)  # of a wall, of floor and of mud
        self.spans: dict[int, tuple[int, int]] = {}  # in the text, of each square that may change
        for index, start in starts.items():
            spelling, (row, col) = self.spellings.get(maze.squares[index]), maze.cell(index)
            depth = min(row, col, maze.rows - 1 - row, maze.cols - 1 - col)
            stays = index == maze.start or depth < self.margin  # programs rely on both
            if spelling is not None and self.text.startswith(spelling, start) and not stays:
                self.spans[index] = start, start + len(spelling)

    def spellings_at(self, starts: dict[int, int]) -> dict[int, str]:
        """A square's text runs up to the next square, less the separator that all of them share."""
        maze = self.maze
        inner = (at for at in starts if at + 1 in starts and at != maze.start)
        texts = Counter((maze.squares[at], self.text[starts[at] : starts[at + 1]]) for at in inner)
        rarest_first = reversed(texts.most_common())
        usual = {kind: text for (kind, text), _ in rarest_first if kind in (WALL, OPEN, MUD)}
        if maze.has_thin_walls or not {WALL, OPEN} <= usual.keys():
            return {}
        separator = commonprefix([text[::-1] for text in usual.values()])[::-1]
        return {kind: text.removesuffix(separator) for kind, text in usual.items()}

    def filled_in(self, maze: Maze) -> bytes:
        pieces, done = list[str](), 0
        for index, (start, stop) in self.spans.items():
            pieces += self.text[done:start], self.spellings[maze.squares[index]]
            done = stop
        return "".join([*pieces, self.text[done:]]).encode(self.encoding, "surrogateescape")

    def can_write(self, maze: Maze) -> bool:
        """Return whether the file with the walls of `maze` reads back as that maze."""
        try:
            return propose(Source(None, self.filled_in(maze)).sheets(), self.answers).maze == maze
        except MazeError:
            return False
