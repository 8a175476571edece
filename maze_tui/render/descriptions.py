"""What each solver is, and what each bundled maze teaches, in the words of a lecture."""

import os
from typing import NamedTuple

from ..loader.file import bundled
from ..solver.solve import SOLVERS


class Description(NamedTuple):
    """A solver, as a lecture introduces it."""

    name: str  # as it is written in the middle of a sentence
    short_name: str  # beside its moves in a race
    about: str  # its idea, what it promises, and its name in a textbook


G = "the cost so far"
H = "the distance left to the exit, as if there were no walls"

DESCRIPTIONS = {
    "stack": Description(
        "stack search",
        "Stack",
        "It keeps its path on a stack: it pushes and marks the next open neighbour, and at a dead "
        "end it pops a cell to back up. It finds a path if there is one, but not always the "
        "shortest. This is the depth-first search of most lectures.",
    ),
    "backtrack": Description(
        "backtracking",
        "Backtrack",
        "It is the stack search, but a popped cell loses its mark, so another route may enter it "
        "again. It finds the same path, but can take exponentially longer. Textbooks call this "
        "backtracking: it goes depth first through every route, not just every cell.",
    ),
    "down-right": Description(
        "down-or-right walk",
        "Walk",
        "It steps down if it can, or else right, and it never goes back. It promises nothing, as "
        "it can get stuck where there is a path. A textbook would call it a greedy walk.",
    ),
    "bfs": Description(
        "breadth-first search",
        "BFS",
        "Cells wait in a queue, and the one that has waited longest is taken next, so the search "
        "spreads out in rings. Its path always has the fewest moves. Textbooks call it "
        "breadth-first search, or BFS.",
    ),
    "astar": Description(
        "A* search",
        "A*",
        f"It takes the cell with the lowest f = g + h, where g is {G} and h is {H}. "
        "Like Dijkstra's algorithm it finds a cheapest path, but it expands fewer cells, as h "
        "makes those far from the exit wait.",
    ),
    "dfs": Description(
        "depth-first search",
        "DFS",
        "It pops the latest cell from a stack, and pushes all its open neighbours at once. It "
        "finds a path if there is one, but not always the shortest. This is DFS as AI textbooks "
        "give it; the recursive one of most lectures goes as the stack search does.",
    ),
    "wall-follower": Description(
        "wall follower",
        "Wall",
        "It keeps its right hand on the wall, and needs no stack and no marks. It finds an exit "
        "only if that wall leads to one, and else goes round for ever. Textbooks call this the "
        "right-hand rule.",
    ),
    "greedy": Description(
        "greedy search",
        "Greedy",
        f"It takes the cell with the lowest h, which is {H}. That "
        "is often quick, but its path need not be the cheapest. Textbooks call it greedy "
        "best-first search.",
    ),
    "dijkstra": Description(
        "Dijkstra's algorithm",
        "Dijkstra",
        f"It takes the cell with the lowest g, which is {G}, from the entrance. Its path is "
        "always a cheapest one, but it spreads in every direction, as it does not look where the "
        "exit is. AI textbooks call it uniform-cost search.",
    ),
}


def description_of(solver: str) -> Description:
    """A solver that has been added with no description goes by its key."""
    if solver in DESCRIPTIONS:
        return DESCRIPTIONS[solver]
    about = ""
    if priority := SOLVERS[solver].priority:
        about = (
            f"It takes the cell with the lowest {priority.formula}: g is {G}, and h is "
            f"{H}. Textbooks call this a best-first search."
        )
    return Description(f"{solver} search", solver, about)


class Lesson(NamedTuple):
    """What a bundled maze teaches."""

    title: str  # short enough for a list
    detail: str


LESSONS = {
    "backtracking": Lesson(
        "The order changes the path",
        "The stack search takes 16 moves if it tries east first, and 22 if it tries north first.",
    ),
    "classic": Lesson(
        "A first maze for a stack",
        "The stack search runs into dead ends here, and has to back out of them.",
    ),
    "dead-room": Lesson(
        "Backtracking gives up",
        "It tries route after route in the room, which the stack search goes through only once.",
    ),
    "detour": Lesson(
        "50 moves where 6 would do",
        "The stack search takes the first way that is open. Breadth-first search does better.",
    ),
    "large": Lesson(
        "Larger than the screen",
        "The map zooms and pans, and the path's coordinates come in pages.",
    ),
    "loops": Lesson(
        "1,880 different paths",
        "Loops give a choice of ways. Item 6 counts the paths and shows each one.",
    ),
    "no-way-out": Lesson(
        "Two walls too many",
        "A search must visit every cell that it can reach before it may say that there is no path.",
    ),
    "swamp": Lesson(
        "Short is not always cheap",
        "A move into mud costs 5. A* finds the cheapest path by expanding 40 cells, and "
        "Dijkstra's algorithm 136.",
    ),
    "tortuous": Lesson(
        "Only one path",
        "It goes only down and right, so even a walk that never turns back finds it.",
    ),
    "trap": Lesson(
        "A* is lured into a pocket",
        "The cells in the pocket are near the exit, so A* tries them before it goes round.",
    ),
}


def lesson_of(path: str | None) -> Lesson | None:
    """Return what the maze in a file teaches, if that is a bundled one."""
    if path is None or path not in bundled():
        return None
    return LESSONS.get(os.path.splitext(os.path.basename(path))[0])
