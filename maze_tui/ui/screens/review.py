"""A proposed reading of a file: its map and its symbols, each of which can be changed."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from ...errors import MazeError
from ...files import revising
from ...files.attempt import Answers
from ...files.forms.sheet import Sheet
from ...files.proposal import ROLES, Proposal, propose
from ...files.reading import in_words
from ...maze import Cell
from ...render import palette
from ...render.lines import GAP, Line, beside, width_of
from ...render.phrases import capitalised, counted, ends_of
from ...render.scene import bare_scene, path_scene
from ...render.symbols import symbol_lines
from ...render.viewport import Viewport
from ...solver.table import solve
from ..terminal import Terminal
from .base import Key
from .map import ARROWS, MapScreen

DOUBT_LINES = 3


class Review(MapScreen):
    def __init__(self, terminal: Terminal, name: str, sheets: list[Sheet], first: Proposal) -> None:
        super().__init__(terminal, name, bare_scene(first.maze))
        self.sheets = sheets
        self.history: list[Proposal] = []
        self.cursor: Cell | None = None  # until an arrow is pressed
        self.chosen = 0  # among the symbols
        self.is_accepted = False
        self.show(first)

    def own_keys(self) -> list[Key]:
        moves = {key: partial(self.move, *way) for key, way in ARROWS.items()}
        symbols = {"c-i": partial(self.choose, 1), "s-tab": partial(self.choose, -1)}
        ends = {
            "3": partial(self.place, revising.with_entrance),
            "4": partial(self.place, revising.with_exit),
        }
        invert = partial(self.revise, revising.with_wall_and_floor_swapped)
        swap_ends = partial(self.revise, revising.with_ends_swapped)
        add_exit = partial(self.place, revising.with_another_exit)
        keys = [
            Key({"c-m": self.accept, "c-j": self.accept}, "accept", "take this reading", "enter"),
            Key(symbols, "symbol", "choose the next symbol; with Shift, the one before", "tab"),
            Key({" ": self.next_role}, "role", "give the chosen symbol its next role"),
            Key({"x": invert}, "invert", "swap wall and floor"),
            Key(ends, "place", "put the entrance, or the exit, at the cursor"),
            Key({"t": swap_ends}, "swap ends", "swap the entrance and the exit"),
            Key(moves, "cursor", "move the cursor", "arrows"),
            Key({"e": add_exit}, "", "add one more exit at the cursor"),
            Key({"u": self.undo}, "undo", "undo the last change"),
            *self.view_keys(),
        ]
        if len(self.sheets) > 1:
            turns = {"n": partial(self.turn, 1), "p": partial(self.turn, -1)}
            keys.insert(1, Key(turns, "maze", "the file's next maze, or the one before"))
        return keys

    @property
    def characters(self) -> list[str]:
        return [char for char, _ in self.proposal.attempt.sheet.counts.most_common()]

    def show(self, proposal: Proposal) -> None:
        self.proposal, maze = proposal, proposal.maze
        self.before_turning: Proposal | None = None
        self.solution = solve(maze, "bfs")
        self.scene = path_scene(maze, self.solution.path)
        if (maze.rows, maze.cols) != (self.viewport.grid.rows, self.viewport.grid.cols):
            self.viewport, self.cursor = Viewport(maze, 0, 0, maze.entrance), None
        self.chosen %= len(self.characters)
        self.show_cursor()

    def show_cursor(self) -> None:
        self.scene.cursor = self.cursor
        self.scene.cursor_look = palette.CURSOR if self.cursor else None

    def adopt(self, answers: Answers) -> bool:
        """Show the reading that these answers give; return False if they give none."""
        try:
            proposal = propose(self.sheets, answers)
        except MazeError as reason:
            self.message = capitalised(f"{reason}.")
            return False
        self.history.append(self.proposal)
        self.message = ""
        self.show(proposal)
        return True

    def revise(self, change: Callable[[Proposal], Answers]) -> None:
        self.adopt(change(self.proposal))

    def place(self, change: Callable[[Proposal, Cell], Answers]) -> None:
        if self.cursor:
            self.adopt(change(self.proposal, self.cursor))
        else:
            self.move(0, 0)
            self.message = "Move the cursor with the arrows, and press the key again."

    def turn(self, step: int) -> None:
        self.adopt(revising.with_next_maze(self.proposal, step))

    def next_role(self) -> None:
        """Give the chosen symbol the next role that leaves a maze."""
        char, before = self.characters[self.chosen], self.before_turning or self.proposal
        at = ROLES.index(self.proposal.attempt.roles[char])
        for role in ROLES[at + 1 :] + ROLES[:at]:
            if self.adopt(revising.with_roles(before, {char: role})):
                break
        self.before_turning = before  # so that passing through "entrance" costs no other end

    def choose(self, step: int) -> None:
        self.chosen, self.before_turning = (self.chosen + step) % len(self.characters), None

    def move(self, down: int, right: int) -> None:
        maze = self.proposal.maze
        row, col = self.cursor or maze.entrance
        self.cursor, self.follows = maze.nearest((row + down, col + right)), True
        self.show_cursor()

    def undo(self) -> None:
        if self.history:
            self.show(self.history.pop())
        else:
            self.message = "There is nothing to undo."

    def accept(self) -> None:
        self.is_accepted = True
        self.close()

    def title(self) -> Text:
        title = Text.assemble(("Is this your maze?  ", palette.KEY), super().title())
        if len(self.sheets) > 1:
            title.append(f"  maze {self.proposal.number} of {len(self.sheets)}", palette.ACCENT)
        return title

    def body(self, width: int, height: int) -> list[Line]:
        symbols = symbol_lines(self.proposal.attempt, self.chosen, self.pen, height)
        panel = [self.line(text) for text in symbols]
        lines = super().body(max(width // 3, width - width_of(panel) - GAP), height)
        return beside(lines, width_of(lines), panel)

    def status(self, width: int) -> list[Text]:
        doubts = "\n".join(capitalised(f"{in_words(doubt)}.") for doubt in self.proposal.doubts)
        said = Text(doubts, palette.WARNING) if doubts else Text(self.proposal.note, palette.MUTED)
        lines = list(said.wrap(self.console, width))
        if len(lines) > DOUBT_LINES:
            lines[DOUBT_LINES - 1].truncate(width - 2)
            lines[DOUBT_LINES - 1].append(" …")
        lines += [Text()] * DOUBT_LINES  # a steady height, so that the map keeps its size
        verdict = Text(f"{ends_of(self.proposal.maze)}: ")
        if self.solution.moves:
            verdict.append(f"a path of {counted(self.solution.moves, 'move')}", palette.GOOD)
        else:
            verdict.append("no path", palette.BAD)
        return [*super().status(width), verdict, *lines[:DOUBT_LINES]]
