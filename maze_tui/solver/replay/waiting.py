"""The ways to list the cells that wait at one moment of a replay.

Each returns the steps that added the first `most` of them, and is asked for no more than there are.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from . import scans
from .marks import direction_of
from .steps import JOIN, action_of, cell_of, growth_of, pack, way_of

if TYPE_CHECKING:
    from .cursor import Replay

Lister = Callable[["Replay", int], list[int]]


def path(replay: "Replay", most: int) -> list[int]:
    """A stack that holds the path: from its top back towards the entrance."""
    last = replay.steps_made[-1]
    cell = cell_of(last)
    if action_of(last) != JOIN:
        cell -= replay.offsets[way_of(last)]
    entries = []
    for _ in range(most):
        way = direction_of(replay.marks[cell])
        entries.append(pack(JOIN, cell, way))
        cell -= replay.offsets[way]
    return entries


def stack(replay: "Replay", most: int) -> list[int]:
    """A stack of cells still to expand: the latest first."""
    return scans.latest_waiting(replay.steps_made, replay.marks, 0, most)


def queue(replay: "Replay", most: int) -> list[int]:
    """A queue: the earliest first."""
    return scans.latest_waiting(replay.steps_made, replay.marks, replay.waiting - most, most)[::-1]


def best(replay: "Replay", most: int) -> list[int]:
    """A priority queue: the lowest f first."""
    maze = replay.maze
    lowest = replay.costs(replay.current or maze.entrance).f
    return scans.best_waiting(maze, replay.steps_made, replay.marks, replay.moves, lowest, most)


def walk(replay: "Replay", most: int) -> list[int]:
    """A walk, in which nothing waits: its moves, the latest first."""
    entries: list[int] = []
    for step in reversed(replay.steps_made):
        if len(entries) == most:
            break
        if growth_of(step) > 0:
            entries.append(step)
    return entries
