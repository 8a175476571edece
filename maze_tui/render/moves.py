"""A path as a list of moves, and the page of item 2 that has it beside the map."""

import math
from dataclasses import dataclass

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from ..solver.scans import directions_along
from ..solver.solve import DIRECTION_NAMES, Solution, letters_of
from . import theme
from .grid import GridView, Pen, legend, square
from .page import Page
from .scene import Numbers, path_scene
from .tables import GAP, Line, beside, line_of, width_of
from .viewport import whole_view

MOVE, CELL, ONWARD = "move", "row, col", "then go"  # the headings
ONWARD_WIDTH = len("## north")  # a square of the map, and a word
QUIET, BOLD = Style.parse(theme.MUTED), Style(bold=True)


class MoveList:
    """A line for each cell of a path: its number, its row and col, and the way on from it.

    The way on has the square that the map shows there, so that the eye can find it.
    """

    def __init__(self, solution: Solution) -> None:
        self.maze = maze = solution.maze
        self.path = solution.path
        self.words = [DIRECTION_NAMES[letter] for letter in letters_of(solution.order)]
        self.number_width = max(len(MOVE), len(str(len(self.path) - 1)))
        self.cell_width = max(len(CELL), len(str((maze.rows - 1, maze.cols - 1))))
        self.column_width = self.number_width + 2 + self.cell_width + 2 + ONWARD_WIDTH

    def width_for(self, columns: int) -> int:
        return columns * (self.column_width + GAP) - GAP

    def columns_in(self, width: int) -> int:
        """Return how many columns fit. There is always one."""
        return max(1, (width + GAP) // (self.column_width + GAP))

    def lines(self, moves: range, height: int, pen: Pen) -> list[Line]:
        """Return the headings, and below them `moves` in columns of `height` lines."""
        entries = [self.entry(move, pen) for move in moves]
        columns = math.ceil(len(entries) / height)
        rows = [entries[row::height] for row in range(min(height, len(entries)))]
        return [side_by_side(row) for row in [[self.headings()] * columns, *rows]]

    def headings(self) -> Line:
        text = f"{MOVE:>{self.number_width}}  {CELL:<{self.cell_width}}  {ONWARD:<{ONWARD_WIDTH}}"
        return [Segment(text, BOLD)]

    def entry(self, move: int, pen: Pen) -> Line:
        cell = self.path[move]
        look, word = self.way_on(move)
        return [
            Segment(f"{move:>{self.number_width}}  ", QUIET),
            Segment(str(cell), pen.style(theme.ENTRANCE) if move == 0 else None),
            Segment(" " * (self.cell_width - len(str(cell)) + 2)),
            square(pen, look.in_mud if self.maze.is_mud(cell) else look),
            Segment(f" {word}".ljust(ONWARD_WIDTH - len(look.glyph))),
        ]

    def way_on(self, move: int) -> tuple[theme.Look, str]:
        """Return how a cell of the path looks on the map, and in a word what happens next."""
        if self.maze.is_exit(self.path[move]):
            return theme.EXIT, "exit"
        look, word = theme.PATH_END, "stuck"
        for direction in directions_along(self.path.indices[move : move + 2], self.maze.stride):
            look, word = theme.ARROWS[direction], self.words[direction]
        return look, word

    def numbers(self, moves: range) -> Numbers:
        """Return the numbers of these moves, for the map's large squares."""
        by_cell = {self.path[move]: move for move in moves}
        return Numbers("moves", by_cell.get)


def side_by_side(entries: list[Line]) -> Line:
    line = list(entries[0])
    for entry in entries[1:]:
        line += [Segment(" " * GAP), *entry]
    return line


@dataclass
class PathPage(Page):
    """The path on the map, beside as many of its moves as there is room for."""

    solution: Solution

    def columns(self, width: int, height: int) -> int:
        """Return the columns that list every move, or 0 if they would leave the map too small."""
        maze, moves = self.solution.maze, MoveList(self.solution)
        needed = math.ceil(len(moves.path) / max(1, height - 1))  # less the headings
        if needed > moves.columns_in(width * 2 // 3):
            return 0
        zoom_beside_one = whole_view(maze, width - moves.width_for(1) - GAP, height).zoom
        zoom = whole_view(maze, width - moves.width_for(needed) - GAP, height).zoom
        return needed if zoom <= max(0, zoom_beside_one) else 0

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        maze, path = self.solution.maze, self.solution.path
        pen, moves = Pen.of(console), MoveList(self.solution)
        if columns := self.columns(width, height):
            listed = range(len(path))
            listing = moves.lines(listed, math.ceil(len(path) / columns), pen)
        else:
            listed = range(min(len(path), max(1, height - 2)))  # less the first and last line
            rest = Text(f"… {len(path) - len(listed):,} more: type 2", theme.MUTED)
            listing = [*moves.lines(listed, len(listed), pen), line_of(rest, console)]

        scene = path_scene(maze, path)
        scene.numbers = moves.numbers(listed)
        viewport = whole_view(maze, width - width_of(listing) - GAP, height)
        picture = list(GridView(scene, viewport).lines(pen))
        lines = beside(picture, width_of(picture), listing)
        if len(lines) < height:
            lines.append(line_of(legend([scene], viewport.zoom, pen, width), console))
        return lines


@dataclass
class AllMovesPage(Page):
    """Every move of a long path, however many lines that takes, where there is no pager."""

    solution: Solution

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        moves = MoveList(self.solution)
        count = len(moves.path)
        lines = math.ceil(count / moves.columns_in(width))
        return moves.lines(range(count), lines, Pen.of(console))
