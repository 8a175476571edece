"""What a map shows: a mark for each square, what the marks mean, and a cursor."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..maze import WALL, Cell, Cells, Grid, Maze, recode
from ..solver.outcome import Outcome
from ..solver.replay.cursor import Replay, unmarked
from ..solver.replay.marks import mark_path
from ..solver.replay.steps import BREACH, DONE, FLOOR, PATH, REACHED, RELEASED, SOLID, WAITING
from ..solver.table import SOLVERS
from . import palette
from .palette import Look

WAITING_LABELS = {
    "stack": "on the stack",
    "walk": "walked",
    "queue": "in the queue",
    "frontier": "in the frontier",
}


@dataclass
class Scene:
    grid: Grid
    marks: bytearray
    meanings: dict[int, Look] = field(default_factory=dict)  # of the flags above wall and floor
    cursor: Cell | None = None
    cursor_look: Look | None = None

    @cached_property
    def block_looks(self) -> list[Look]:
        """For any OR of marks, the look of its highest flag."""
        meanings = {FLOOR: palette.FLOOR, SOLID: palette.WALL, **self.meanings}
        looks = [meanings.get(1 << mark.bit_length() >> 1, palette.FLOOR) for mark in range(256)]
        looks[FLOOR | SOLID] = palette.MIXED
        return looks

    @cached_property
    def square_looks(self) -> list[Look]:
        """For any one mark, its look."""
        return self.block_looks[:PATH] + palette.ARROWS + self.block_looks[PATH + 4 :]

    def legend(self, zoom: int) -> list[Look]:
        looks = [palette.WALL, *[palette.MIXED] * (zoom > 1)]
        looks += [] if self.meanings or self.cursor_look else [palette.FLOOR]
        looks += [palette.ENTRANCE, palette.EXIT] if isinstance(self.grid, Maze) else []
        for look in self.meanings.values():
            looks.append(palette.ARROWS[1] if look is palette.PATH and not zoom else look)
        return [*looks, self.cursor_look] if self.cursor_look else looks


def bare_scene(grid: Grid) -> Scene:
    return Scene(grid, unmarked(grid))


def path_scene(maze: Maze, path: Cells) -> Scene:
    return with_path(bare_scene(maze), path)


def with_path(scene: Scene, path: Cells) -> Scene:
    if path:
        mark_path(scene.marks, path.indices)
        scene.meanings = {PATH: palette.PATH, **scene.meanings}
    return scene


def done_look(solver: str) -> Look:
    return palette.EXPLORED if SOLVERS[solver].finds_shortest else palette.DEAD_END


def outcome_scene(outcome: Outcome) -> Scene:
    """Return the path and the cells tried; with no way out, the reach and the walls to remove."""
    maze, solution = outcome.maze, outcome.solution
    state = (solution if outcome.has_path else outcome.truth).state
    been = dict.fromkeys([RELEASED, *range(REACHED, REACHED + 4)], DONE)
    scene = Scene(maze, recode(state, {WALL: SOLID, **been}, FLOOR))
    if not outcome.has_path:
        scene.meanings = {DONE: palette.REACHABLE, BREACH: palette.BREACH}
        for index in outcome.walls_to_remove.indices:
            scene.marks[index] = BREACH
    elif solution.visited > len(solution.path):
        scene.meanings = {DONE: done_look(solution.solver)}
    return with_path(scene, solution.path)


def replay_scene(replay: Replay) -> Scene:
    """Return a scene that shares the replay's marks, and so follows it."""
    solution = replay.solution
    meanings = {WAITING: replace(palette.WAITING, label=WAITING_LABELS[replay.solver.keeps])}
    if solution.solver not in ("backtrack", "down-right"):  # these two leave nothing behind
        meanings[DONE] = done_look(solution.solver)
    return Scene(solution.maze, replay.marks, meanings, cursor_look=palette.CURRENT)


def final_scene(replay: Replay, outcome: Outcome) -> Scene:
    """Return the scene for a replay that is at its end."""
    if not outcome.has_path:
        return outcome_scene(outcome)
    scene = replace(replay_scene(replay), marks=bytearray(replay.marks), cursor_look=None)
    if outcome.solution.path and not replay.solver.finds_shortest:
        del scene.meanings[WAITING]  # the stack is the path
    return with_path(scene, outcome.solution.path)
