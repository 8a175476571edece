"""What a map shows: a mark for each square, what the marks mean, and a cursor."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..maze import Cell, Cells, Grid, Maze
from ..solver import codes
from ..solver.codes import DONE, FLOOR, PATH, SINGLED_OUT, SOLID, WAITING
from ..solver.replay import Replay
from ..solver.scans import mark_path
from ..solver.solve import SOLVERS, Outcome, Solution
from . import theme
from .pseudocode import WORDINGS
from .theme import Look


class Numbers(NamedTuple):
    """What the large squares that a search has reached show."""

    meaning: str
    of: Callable[[Cell], float]


@dataclass
class Scene:
    grid: Grid
    marks: bytearray
    meanings: dict[int, Look] = field(default_factory=dict)  # of the flags above wall and floor
    cursor: Cell | None = None
    cursor_look: Look | None = None
    numbers: Numbers | None = None

    @cached_property
    def block_looks(self) -> list[Look]:
        """For any OR of marks, the look of its highest flag."""
        meanings = {FLOOR: theme.FLOOR, SOLID: theme.WALL, **self.meanings}
        looks = [meanings.get(codes.flag_of(mark), theme.FLOOR) for mark in range(256)]
        looks[FLOOR | SOLID] = theme.MIXED
        return looks

    @cached_property
    def square_looks(self) -> list[Look]:
        looks = list(self.block_looks)
        for direction, arrow in enumerate(theme.ARROWS):
            looks[codes.pointing(PATH, direction)] = arrow
        looks[codes.PATH_END] = theme.PATH_END
        return looks

    def number(self, cell: Cell) -> str:
        if self.numbers and self.marks[self.grid.index(cell)] & (DONE | WAITING | PATH):
            return str(self.numbers.of(cell))
        return ""

    def legend(self, zoom: int) -> list[Look]:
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
            looks.append(theme.ARROWS[1] if look is theme.PATH and zoom <= 0 else look)
        return [*looks, self.cursor_look] if self.cursor_look else looks


def bare_scene(grid: Grid) -> Scene:
    return Scene(grid, codes.unmarked(grid))


def path_scene(maze: Maze, path: Cells) -> Scene:
    """Return the maze with `path`, which may repeat cells, jump, cross walls or stop short."""
    return with_path(bare_scene(maze), path)


def with_path(scene: Scene, path: Cells) -> Scene:
    if path:
        mark_path(scene.marks, path.indices, path.stride)
        scene.meanings = {PATH: theme.PATH, **scene.meanings}
    return scene


def part_within(grid: Grid, path: Iterable[Cell]) -> Cells:
    return grid.cells(grid.index(cell) for cell in path if grid.holds(cell))


def done_look(solver: str) -> Look:
    return theme.DEAD_END if SOLVERS[solver].counts_backtracks else theme.EXPLORED


def outcome_scene(outcome: Outcome) -> Scene:
    """Return the path and the cells tried; with no way out, the reach and the walls to remove."""
    maze, solution = outcome.maze, outcome.solution
    scene = Scene(maze, (solution if outcome.has_path else outcome.truth).marks())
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
    meaning = WORDINGS[solution.solver].number
    return Numbers(meaning, lambda cell: replay.costs(cell).f) if meaning else visit_order(replay)


def replay_scene(solution: Solution, replay: Replay) -> Scene:
    meanings = {WAITING: replace(theme.WAITING, label=WORDINGS[solution.solver].waiting)}
    if (solution.backtracks or solution.expanded) and replay.recording.done_mark == DONE:
        meanings[DONE] = done_look(solution.solver)
    numbers = numbers_of(solution, replay)
    return Scene(solution.maze, replay.marks, meanings, None, theme.CURRENT, numbers)


def final_scene(outcome: Outcome, replay: Replay) -> Scene:
    solution = outcome.solution
    if not outcome.has_path:
        has_been_everywhere = solution.status == "no-path"
        numbers = numbers_of(solution, replay) if has_been_everywhere else None
        return replace(outcome_scene(outcome), numbers=numbers)
    scene = replace(replay_scene(solution, replay), marks=bytearray(replay.marks), cursor_look=None)
    if replay.waiting == len(solution.path) and not replay.recording.has_frontier:
        del scene.meanings[WAITING]  # the stack or the walk is just the path
    return with_path(scene, solution.path)
