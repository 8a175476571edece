"""A student's maze file, to be written again with other walls and nothing else changed."""

import json
import re
from collections import Counter
from os.path import commonprefix

from ...errors import MazeError
from ...loader.file import Source
from ...loader.interpret import Answers, propose
from ...loader.sheet import Sheet
from ...loader.text import LINE_ENDS
from ...maze import MUD, OPEN, WALL, Maze
from .shell import Shell

MOST_SQUARES = 50_000
LINE_END = re.compile(f"\r\r\n|\r\n|[\n{LINE_ENDS}]")  # as the reader counts lines
MARK = "\ufeff"  # of the byte order, at the start of a file

Spellings = dict[int, str]  # how the file writes a WALL, an OPEN square and any MUD
Starts = dict[int, int]  # for each square's index, where its text starts


class Template:
    """It knows where each square lies in the text. It refuses a file in which none can change."""

    def __init__(self, source: Source, maze: Maze, answers: Answers) -> None:
        if maze.rows * maze.cols > MOST_SQUARES:
            raise MazeError(f"{maze.size} is past the limit of {MOST_SQUARES:,} squares for a run")
        self.source = source
        self.path = source.path or ""
        self.maze = maze
        if source.is_picture or maze.has_thin_walls:
            raise self.refusal()
        plan = propose(source.sheets(), answers).plan
        self.margin = 1 if plan.border.is_walled else 0  # an outer wall stays
        symbols = {plan.sheet.symbol(char): role for char, role in plan.roles.items()}
        # They give this reading of the file, whatever its walls are.
        self.answers = Answers(maze.entrance, list(maze.exits), symbols, answers.maze)
        self.encoding = encoding_of(source.data)
        try:
            self.text = source.data.decode(self.encoding, "surrogateescape")
        except UnicodeError:  # UTF-16 that is cut in the middle of a character
            raise self.refusal() from None

        starts, gaps = self.starts_in(plan.sheet)
        if not starts:
            raise self.refusal()
        top = len(LINE_END.findall(self.text, 0, min(starts.values())))
        bottom = len(LINE_END.findall(self.text, 0, max(starts.values())))
        self.lines = range(top, bottom + 1)  # that hold the maze, from 0
        spellings = self.spellings_at(starts)
        if WALL not in maze.squares:
            spellings[WALL] = unused_wall(plan.sheet, answers)
        if not {WALL, OPEN} <= spellings.keys():
            raise self.refusal()
        self.spellings, starts = self.padded(spellings, starts)
        # For each square that may change, where its text starts and stops.
        self.spans = {
            index: (start, start + len(self.spellings[maze.squares[index]]))
            for index, start in starts.items()
            if self.may_change(index, start)
        }
        self.beside_a_gap = self.squares_beside(gaps)

    def refusal(self) -> MazeError:
        advice = f"Save it as digits: maze-tui {Shell.quoted(self.path)} --save digits.txt"
        return MazeError(f"the squares of this file cannot be rewritten in place. {advice}")

    def starts_in(self, sheet: Sheet) -> tuple[Starts, list[int]]:
        """Return where each square starts, and the gaps: those past the end of a short row."""
        line_ends = list(LINE_END.finditer(self.text))
        first_line = len(MARK) if self.text.startswith(MARK) else 0
        line_starts = [first_line, *(found.end() for found in line_ends)]
        line_stops = [*(found.start() for found in line_ends), len(self.text)]
        starts, gaps = {}, []
        for row in range(self.maze.rows):
            for col in range(self.maze.cols):
                if place := sheet.locate(row, col):
                    start = line_starts[place.line - 1] + place.column - 1
                    if start < line_stops[place.line - 1]:
                        starts[self.maze.index((row, col))] = start
                    else:
                        gaps.append(self.maze.index((row, col)))
        return starts, gaps

    def squares_beside(self, gaps: list[int]) -> list[int]:
        """Return the squares that must be wall in a variation, so that no path comes to a gap.

        The app reads a gap as floor, but a program may take it for a wall, or fall off the row.
        """
        maze = self.maze
        ends = {maze.start, *map(maze.index, maze.exits)}
        beside = {gap + offset for gap in set(gaps) - ends for offset in maze.offsets()}
        return [index for index in self.spans if index in beside]

    def spellings_at(self, starts: Starts) -> Spellings:
        """A square's text runs up to the next square, less the separator that all of them share."""
        texts: dict[int, Counter[str]] = {}
        for index, start in starts.items():
            square = self.maze.squares[index]
            if square in (WALL, OPEN, MUD) and index != self.maze.start and index + 1 in starts:
                texts.setdefault(square, Counter())[self.text[start : starts[index + 1]]] += 1
        usual = {square: counts.most_common(1)[0][0] for square, counts in texts.items()}
        if all(text.strip() for text in usual.values()):  # then spaces only part them, or pad them
            usual = {square: text.rstrip() for square, text in usual.items()}
        if len(usual) == 1:  # there is nothing to compare it with
            return {square: text.rstrip(",; ") for square, text in usual.items()}
        separator = commonprefix([text[::-1] for text in usual.values()])[::-1]
        return {square: text.removesuffix(separator) for square, text in usual.items()}

    def padded(self, spellings: Spellings, starts: Starts) -> tuple[Spellings, Starts]:
        """Where the file keeps its columns straight, take a square's padding as part of it."""
        width = max(map(len, spellings.values()))
        squares = self.maze.squares
        for justify in str.rjust, str.ljust:
            wide = {square: justify(text, width) for square, text in spellings.items()}
            moved = {
                index: start - wide[squares[index]].index(spellings[squares[index]])
                for index, start in starts.items()
                if squares[index] in wide and index != self.maze.start
            }
            pitches = {moved[index + 1] - moved[index] for index in moved if index + 1 in moved}
            if len(pitches) == 1:
                return wide, moved
        return spellings, starts

    def may_change(self, index: int, start: int) -> bool:
        """The ends and any outer wall stay, as programs rely on them."""
        maze = self.maze
        row, col = maze.cell(index)
        depth = min(row, col, maze.rows - 1 - row, maze.cols - 1 - col)
        if index == maze.start or depth < self.margin or maze.squares[index] not in self.spellings:
            return False
        return start >= 0 and self.text.startswith(self.spellings[maze.squares[index]], start)

    def filled_in(self, maze: Maze) -> bytes:
        """Return the file, with the walls of `maze`."""
        pieces = []
        done = 0
        for index, (start, stop) in self.spans.items():
            pieces.append(self.text[done:start])
            pieces.append(self.spellings[maze.squares[index]])
            done = stop
        pieces.append(self.text[done:])
        return "".join(pieces).encode(self.encoding, "surrogateescape")

    def can_write(self, maze: Maze) -> bool:
        """Return whether the file with the walls of `maze` reads back as that maze."""
        try:
            return propose(Source(None, self.filled_in(maze)).sheets(), self.answers).maze == maze
        except MazeError:
            return False


def encoding_of(data: bytes) -> str:
    """Return an encoding that keeps the file's mark and its byte order, as `utf-16` does not."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        is_little_endian = data.startswith(MARK.encode(f"{encoding}-le"))
        return f"{encoding}-le" if is_little_endian else f"{encoding}-be"
    return encoding


def unused_wall(sheet: Sheet, answers: Answers) -> str:
    """Return the symbol for a wall in a maze that has none, if its form or the user names one."""
    for symbol, role in [*answers.symbols.items(), *sheet.roles.items()]:
        if role == "wall":
            return symbol
    raise MazeError("this maze has no wall to show how your program wants one written: add a wall")
