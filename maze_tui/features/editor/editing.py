"""Menu item 7: changes to a maze, and the screen on which they are made."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rich.text import Text

from ...errors import MazeError
from ...maze import EXIT, MUD, MUD_COST, OPEN, WALL, Cell, Maze
from ...render import messages, theme
from ...render.page import Page
from ...render.scene import Scene, bare_scene, outcome_scene, path_scene
from ...render.tables import verdict_text
from ...solver.solve import Outcome, solve
from ...ui.dialogs import save_maze
from ...ui.prompts import BackToMenu
from ...ui.screen import Key
from ...ui.session import Session
from ...ui.viewer import ARROWS, CursorScreen
from ...ui.views import show_new_maze

NAMES = {OPEN: "floor", WALL: "wall", MUD: "mud", EXIT: "exit"}
LEAP = 10
ARROWS_MOVE_IT = ("   The arrows move it.", theme.MUTED)
SOLVED_IN_AN_INSTANT = 100_000  # squares
INSTANT = 0.04  # seconds to wait for the path before drawing the change without it


class Edit(NamedTuple):
    """A change made at `cell`: new values for a few squares, and where the entrance is."""

    cell: Cell
    squares: dict[int, int]
    entrance: Cell

    def apply(self, maze: Maze) -> tuple[Maze, "Edit"]:
        """Return the changed maze, and the edit that takes the change back."""
        squares = bytearray(maze.squares)
        for index, value in self.squares.items():
            squares[index] = value
        inverse = Edit(self.cell, {at: maze.squares[at] for at in self.squares}, maze.entrance)
        return replace(maze, squares=bytes(squares), entrance=self.entrance), inverse


def is_an_end(maze: Maze, cell: Cell) -> bool:
    return cell == maze.entrance or maze.is_exit(cell)


def toggle(paint: int, maze: Maze, cell: Cell) -> Edit:
    """Put `paint`, which is WALL or MUD, on a cell. If it is there already, take it away."""
    if is_an_end(maze, cell):
        raise MazeError(f"no {NAMES[paint]} can go on the entrance or an exit")
    index = maze.index(cell)
    return Edit(cell, {index: OPEN if maze.squares[index] == paint else paint}, maze.entrance)


def place_entrance(maze: Maze, cell: Cell) -> Edit:
    require_floor(maze, cell, "entrance")
    return Edit(cell, {maze.index(cell): OPEN}, cell)  # an end is never muddy


def place_exit(maze: Maze, cell: Cell) -> Edit:
    """Move the only exit to `cell`. Among several, remove the one there, or else add one."""
    exits = maze.exits.indices
    if len(exits) > 1 and maze.is_exit(cell):
        return Edit(cell, {maze.index(cell): OPEN}, maze.entrance)
    edit = add_exit(maze, cell)
    if len(exits) == 1:
        edit.squares[exits[0]] = OPEN
    return edit


def add_exit(maze: Maze, cell: Cell) -> Edit:
    require_floor(maze, cell, "exit")
    return Edit(cell, {maze.index(cell): EXIT}, maze.entrance)


def require_floor(maze: Maze, cell: Cell, end: str) -> None:
    if maze.is_wall(cell):
        raise MazeError(f"the {end} cannot go on a wall: open it with Space first")
    if cell == maze.entrance:
        raise MazeError("the entrance is here already")
    if maze.is_exit(cell):
        raise MazeError("an exit is here already")


class Stroke:
    """The cells that the mouse has passed since its button went down. It is one edit."""

    def __init__(self, maze: Maze, cell: Cell, paint: int) -> None:
        self.before = maze
        self.cells = [cell]
        self.paint = paint

    def go_to(self, cell: Cell) -> None:
        """Take in the cells on the way, which a quick mouse does not report."""
        row, col = self.cells[-1]
        down, right = cell[0] - row, cell[1] - col
        length = max(abs(down), abs(right))
        for at in range(1, length + 1):
            self.cells.append((row + round(down * at / length), col + round(right * at / length)))

    def edit(self) -> Edit:
        """Drag the end on which it began. From its own paint, a stroke takes that paint away."""
        maze, first = self.before, self.cells[0]
        passed = [cell for cell in self.cells if not is_an_end(maze, cell)]
        floor = [cell for cell in passed if not maze.is_wall(cell)]
        if not is_an_end(maze, first):
            painted = [cell for cell in passed if maze.squares[maze.index(cell)] == self.paint]
            cells, square = (painted, OPEN) if first in painted else (floor, self.paint)
            return Edit(first, dict.fromkeys(map(maze.index, cells), square), maze.entrance)
        last = next(cell for cell in reversed(self.cells) if cell == first or cell in floor)
        if first == maze.entrance:
            return Edit(first, {maze.index(last): OPEN}, last)
        return Edit(first, {maze.index(first): OPEN, maze.index(last): EXIT}, maze.entrance)


class Editor(CursorScreen):
    """A cursor on the map, with the path following each change.

    A worker thread does the solving, so that a key never waits for a large maze.
    """

    cursor: Cell

    def __init__(self, session: Session) -> None:
        self.session = session
        super().__init__(session.terminal, session.document.name, bare_scene(session.maze))
        self.document = session.document
        self.cursor = session.maze.entrance
        self.outcome: Outcome | None = None  # None while the solver is behind
        self.solved: tuple[Outcome, Scene] | None = None  # what the worker finished last
        self.worker: threading.Thread | None = None
        self.stroke: Stroke | None = None
        self.wants_to_save = False
        self.refresh()

    def own_keys(self) -> list[Key]:
        leaps = {}
        for (arrow, (down, right)), letter in zip(ARROWS.items(), "WSAD", strict=True):
            leaps[f"s-{arrow}"] = leaps[letter] = partial(self.move, LEAP * down, LEAP * right)
        ends = {"3": partial(self.edit, place_entrance), "4": partial(self.edit, place_exit)}
        wall = partial(self.edit, partial(toggle, WALL))
        mud = partial(self.edit, partial(toggle, MUD))
        return [
            Key({" ": wall}, "wall", "build or remove a wall"),
            Key({"m": mud}, "mud", f"lay or remove mud: a move into it costs {MUD_COST}"),
            Key(ends, "ends", "put the entrance (3) or the exit (4) here"),
            Key({}, "draw", "drag to draw walls, or to move the entrance or an exit", "mouse"),
            Key({}, "", "drag with the right button to lay mud", "mouse"),
            Key({"u": self.undo}, "undo", "undo the last change"),
            Key({"9": self.save, "c-s": self.save}, "save", "save the maze (also Ctrl-S)", "9"),
            self.arrow_keys("move"),
            *self.view_keys(),
            Key({"e": partial(self.edit, add_exit)}, "add exit", "add an exit; 4 removes one"),
            Key(leaps, "", f"move the cursor {LEAP} squares (also Shift and an arrow)", "WASD"),
        ]

    def first_zoom(self) -> int:
        return min(0, self.viewport.fitting_zoom)

    def edit(self, change: Callable[[Maze, Cell], Edit]) -> None:
        self.follows = True
        try:
            edit = change(self.session.maze, self.cursor)
        except MazeError as reason:
            self.message = messages.capitalised(f"{reason}.")
            return
        self.document.maze, inverse = edit.apply(self.session.maze)
        self.document.undo.append(inverse)
        self.refresh()

    def press(self, pressed: str) -> None:
        self.stroke = None
        super().press(pressed)

    def point(self, line: int, char: int, is_drag: bool) -> None:
        super().point(line, char, is_drag)
        if not is_drag:
            cell = self.viewport.cell_at(line, char)
            paint = MUD if self.is_right_click else WALL
            self.stroke = Stroke(self.session.maze, cell, paint) if cell else None
        if self.viewport.zoom > 0:
            self.message = "Zoom in with Z to draw with the mouse."
        elif self.stroke:
            self.stroke.go_to(self.cursor)
            self.draw(self.stroke)

    def draw(self, stroke: Stroke) -> None:
        """Make the whole stroke again, in place of what it had done so far."""
        if self.session.maze != stroke.before:
            self.document.undo.pop()
        self.document.maze, inverse = stroke.edit().apply(stroke.before)
        if self.session.maze != stroke.before:
            self.document.undo.append(inverse)
        self.refresh()

    def undo(self) -> None:
        if not self.document.undo:
            self.message = "There is nothing to undo."
            return
        inverse = self.document.undo.pop()
        self.document.maze, _ = inverse.apply(self.session.maze)
        self.cursor = inverse.cell
        self.follows = True
        self.refresh()

    def save(self) -> None:
        """Leave the screen for a moment, as saving may have to ask for a name."""
        self.wants_to_save = True
        self.close()

    def refresh(self) -> None:
        """Show the maze as it now is. A small one is solved by the time that it is drawn."""
        self.outcome = None
        self.scene = bare_scene(self.session.maze)
        if len(self.session.maze.squares) < SOLVED_IN_AN_INSTANT:
            self.tick(0)
            if self.worker:
                self.worker.join(INSTANT)
            self.tick(0)

    def tick(self, seconds: float) -> bool:
        """Take the worker's answer if it is for this maze, or else set it to work."""
        if self.outcome or (self.worker and self.worker.is_alive()):
            return False
        if self.solved and self.solved[0].maze is self.session.maze:
            self.outcome, self.scene = self.solved
            self.session.remember(self.outcome)
            return True
        self.worker = threading.Thread(target=self.work, args=[self.session.maze], daemon=True)
        self.worker.start()
        return False

    def work(self, maze: Maze) -> None:
        """Solve `maze`, on the worker's thread, and leave the answer for `tick` to take."""
        outcome = Outcome(solve(maze, self.session.solver, self.session.order))
        outcome.least_cost  # noqa: B018 (on a maze with mud this is one more search)
        if outcome.has_path:
            self.solved = outcome, path_scene(maze, outcome.solution.path)
        else:
            self.solved = outcome, outcome_scene(outcome)

    def title(self) -> Text:
        title = super().title()
        if self.document.has_unsaved_edits:
            title.append("  unsaved edits", f"bold {theme.WARNING}")
        return title

    def status(self, width: int) -> list[Text]:
        maze, cursor = self.session.maze, self.cursor
        square = "entrance" if cursor == maze.entrance else NAMES[maze.squares[maze.index(cursor)]]
        result = verdict_text(self.outcome) if self.outcome else Text("solving…", theme.MUTED)
        place = Text.assemble((f"Cursor {cursor}", "bold"), f": {square}", ARROWS_MOVE_IT)
        return [*super().status(width), place, result]


def edit_maze(session: Session) -> Page | None:
    """Item 7."""
    if not session.terminal.can_fill_screen:
        raise MazeError("the editor needs a terminal that can show a full screen")
    editor = Editor(session)
    editor.run()
    while editor.wants_to_save:
        editor.wants_to_save = False
        editor.message = "Nothing was saved."
        with suppress(BackToMenu, EOFError, KeyboardInterrupt):
            save_maze(session, show_new_maze(session))
            editor.name = session.document.name
            editor.message, editor.is_good_news = f"Saved as {editor.name}.", True
        editor.run()
    return show_new_maze(session)
