"""What a map shows: a mark for each square, what the marks mean, and a cursor.

A scene stands between a search and its picture. It has one byte for each square, the *mark*, which
says such things as SOLID, DONE or PATH (see `solver/codes.py`). The same mark can mean different
things: DONE is a dead end to the stack search, and an explored cell to breadth-first search. So a
scene also gives each mark its `Look`, which is a label, a glyph and a colour from `theme.py`.

A scene draws nothing. `grid.py` draws one on the terminal, and `pictures/` draws one in pixels.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..maze import Cell, Cells, Grid, Maze
from ..solver import codes
from ..solver.codes import DONE, FLOOR, PATH, SINGLED_OUT, SOLID, WAITING
from ..solver.replay import Replay
from ..solver.scans import mark_path
from ..solver.solve import COMPASS, SOLVERS, Outcome, Solution
from . import theme
from .pseudocode import WORDINGS
from .theme import Look


class Numbers(NamedTuple):
    """What the large squares that a search has reached show."""

    meaning: str
    of: Callable[[Cell], float | None]


@dataclass
class Scene:
    """A grid, and all that is to be drawn on it. `marks` has the same indices as its squares."""

    grid: Grid
    marks: bytearray
    meanings: dict[int, Look] = field(default_factory=dict)  # of the flags above wall and floor
    cursor: Cell | None = None  # the search's current cell, or the editor's
    cursor_look: Look | None = None
    numbers: Numbers | None = None

    @cached_property
    def block_looks(self) -> list[Look]:
        """For a zoomed-out map: the look of a block of squares, by the OR of their marks.

        The block shows the most important thing in it, which is the highest flag.
        """
        meanings = {FLOOR: theme.FLOOR, SOLID: theme.WALL, **self.meanings}
        looks = [meanings.get(codes.flag_of(mark), theme.FLOOR) for mark in range(256)]
        looks[FLOOR | SOLID] = theme.MIXED
        return looks

    @cached_property
    def square_looks(self) -> list[Look]:
        """The look of a single square, by its mark. Here the path has room for its arrows."""
        looks = list(self.block_looks)
        for direction, arrow in enumerate(theme.ARROWS):
            looks[codes.pointing(PATH, direction)] = arrow
        looks[codes.PATH_END] = theme.PATH_END
        return looks

    def number(self, cell: Cell) -> str:
        """Return the number to write on a large square: none, until the search has reached it."""
        if self.numbers and self.marks[self.grid.index(cell)] & (DONE | WAITING | PATH):
            number = self.numbers.of(cell)
            return "" if number is None else str(number)
        return ""

    def legend(self, zoom: int) -> list[Look]:
        """Return the looks that need explaining at this zoom, the plainest first."""
        looks = [theme.WALL]
        if zoom > 1:
            looks.append(theme.MIXED)
        if not self.meanings and not self.cursor_look:
            looks.append(theme.FLOOR)
        if isinstance(self.grid, Maze):
            looks += [theme.ENTRANCE, theme.EXIT]
        if self.grid.has_mud:
            looks.append(theme.MUD)
        for look in self.meanings.values():
            is_drawn_as_arrows = look is theme.PATH and zoom <= 0
            looks.append(theme.ARROWS[COMPASS.index("E")] if is_drawn_as_arrows else look)
        if self.cursor_look:
            looks.append(self.cursor_look)
        return looks


def bare_scene(grid: Grid) -> Scene:
    """Return the maze alone, with nothing of a search on it."""
    return Scene(grid, codes.unmarked(grid))


def path_scene(maze: Maze, path: Cells) -> Scene:
    """Return the maze with `path`, which may repeat cells, jump, cross walls or stop short."""
    return with_path(bare_scene(maze), path)


def with_path(scene: Scene, path: Cells) -> Scene:
    """Draw `path` on `scene` itself, and return that scene."""
    if path:
        mark_path(scene.marks, path.indices, path.stride)
        scene.meanings = {PATH: theme.PATH, **scene.meanings}
    return scene


def part_within(grid: Grid, path: Iterable[Cell]) -> Cells:
    """Return what can be drawn of a path that may leave the grid."""
    return grid.cells(grid.index(cell) for cell in path if grid.holds(cell))


def done_look(solver: str) -> Look:
    """Return the look of a cell that this solver has finished with."""
    return theme.DEAD_END if SOLVERS[solver].counts_backtracks else theme.EXPLORED


def outcome_scene(outcome: Outcome) -> Scene:
    """Return the solved map: the path, and the other cells that the solver tried.

    With no way out, it shows how far the entrance reaches, and which walls to remove.
    """
    maze, solution = outcome.maze, outcome.solution
    search = solution if outcome.has_path else outcome.truth  # the truth has been everywhere
    scene = Scene(maze, search.marks())
    if not outcome.has_path:
        scene.meanings = {DONE: theme.REACHABLE, SINGLED_OUT: theme.TO_REMOVE}
        for index in outcome.walls_to_remove.indices:
            scene.marks[index] = SINGLED_OUT
    elif solution.visited > len(solution.path):
        scene.meanings = {DONE: done_look(solution.solver)}
    return with_path(scene, solution.path)


def visit_order(replay: Replay) -> Numbers:
    return Numbers("visit order", replay.visit_number)


def numbers_of(solution: Solution, replay: Replay) -> Numbers:
    """Return what this solver's squares show: a distance or a priority, or else the visit order."""
    meaning = WORDINGS[solution.solver].number
    if not meaning:
        return visit_order(replay)
    return Numbers(meaning, lambda cell: replay.costs(cell).f)


def replay_scene(solution: Solution, replay: Replay) -> Scene:
    """Return a scene that shares the replay's marks, and so changes as the replay moves."""
    meanings = {WAITING: replace(theme.WAITING, label=WORDINGS[solution.solver].waiting)}
    if (solution.backtracks or solution.expanded) and replay.recording.done_mark == DONE:
        meanings[DONE] = done_look(solution.solver)
    numbers = numbers_of(solution, replay)
    return Scene(solution.maze, replay.marks, meanings, cursor_look=theme.CURRENT, numbers=numbers)


def final_scene(outcome: Outcome, replay: Replay) -> Scene:
    """Return the scene for a replay that is at its end."""
    solution = outcome.solution
    if not outcome.has_path:
        has_been_everywhere = solution.status == "no-path"
        numbers = numbers_of(solution, replay) if has_been_everywhere else None
        return replace(outcome_scene(outcome), numbers=numbers)
    scene = replace(replay_scene(solution, replay), marks=bytearray(replay.marks), cursor_look=None)
    if replay.waiting == len(solution.path) and not replay.recording.has_frontier:
        del scene.meanings[WAITING]  # the stack or the walk is just the path
    return with_path(scene, solution.path)
