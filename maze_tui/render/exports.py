"""A result as a text file: the path, the answer on its map, and the trace of the search."""

from collections.abc import Iterator

from .._native.buffers import Progress
from ..files.forms.answer import LEGEND
from ..files.saving import format_cells
from ..maze import EXIT, OUTSIDE, WALL, Cells, Maze, recode
from ..solver.replay.cursor import Replay
from ..solver.replay.steps import LEAVE
from ..solver.table import Solution
from .wording import WORDINGS

SHORT = 20  # cells: a longer stack or queue is left out of the trace


def path_csv(path: Cells) -> Iterator[bytes]:
    yield b"row,col\n"
    yield from map(str.encode, format_cells(path, "%d,%d\n"))


def answer_text(maze: Maze, path: Cells) -> Iterator[bytes]:
    """Yield the map: `#` wall, `.` floor, `*` path, S the entrance and E each exit."""
    symbols = recode(maze.squares, {WALL: ord("#"), EXIT: ord("E"), OUTSIDE: 0}, ord("."))
    for index in path.indices[1:-1]:
        symbols[index] = ord("*")
    symbols[maze.start] = ord("S")
    for row in range(maze.rows):
        start = maze.index((row, 0))
        yield bytes(symbols[start : start + maze.cols]) + b"\n"
    if b"#" not in symbols or b"*" not in symbols:
        yield f"\n{LEGEND}\n".encode()


def trace_csv(solution: Solution, progress: Progress) -> Iterator[bytes]:
    """Yield a row for each step. Every field is a number or the app's own word, never a formula."""
    replay, wording = Replay(solution), WORDINGS[solution.solver]
    has_costs = wording.figure == "f"
    heading = ["step", "action", "row", "col", "direction"]
    if has_costs:
        heading += ["g", "h", "f"]
    yield ",".join([*heading, "size", wording.title.lower()]).encode() + b"\n"
    for step in replay:
        fields = [replay.position, wording.actions[step.action], *step.cell]
        fields.append("" if step.action == LEAVE else step.came)
        if has_costs:
            fields += replay.costs(step.cell)
        waiting = replay.front(SHORT) if replay.waiting <= SHORT else []
        cells = " ".join(str(entry.cell) for entry in waiting)
        fields += [replay.waiting, f'"{cells}"' if cells else ""]
        yield ",".join(map(str, fields)).encode() + b"\n"
        progress(replay.position / len(replay))
