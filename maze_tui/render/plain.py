"""Results as plain text, in chunks: for pipes, for `--plain`, for other programs and for files."""

import json
from collections.abc import Iterator

from ..loader.forms.saved import spaced
from ..maze import OUTSIDE, Cells, Grid, recode
from ..progress import Progress
from ..solver.codes import LEAVE
from ..solver.replay import Replay, all_steps, record
from ..solver.solve import SOLVERS, Solution
from .pseudocode import WORDINGS

CHUNK = 50_000  # cells of a path that are written at once
SHORT = 20  # cells: a longer stack or queue is left out of the trace


def format_cells(cells: Cells, template: str, between: str = "") -> Iterator[str]:
    """Yield, in chunks, each cell's row and col filled into a `template` such as `%d,%d`."""
    for start in range(0, len(cells), CHUNK):
        text = between.join([template % cell for cell in cells[start : start + CHUNK]])
        yield between + text if start else text


def path_text(path: Cells) -> Iterator[str]:
    if path:
        yield "row col\n"
        yield from format_cells(path, "%3d %3d\n")


def simulation_text(grid: Grid, path: Cells) -> Iterator[str]:
    """Yield the original program's picture: `#` on the path and `-` everywhere else."""
    symbols = recode(grid.squares, {OUTSIDE: 0}, ord("-"))
    for index in path.indices:
        symbols[index] = ord("#")
    yield spaced(grid, symbols, " ").decode()


def path_line(path: Cells, most: int | None = None) -> Iterator[str]:
    yield from format_cells(path[:most], "(%d, %d)", " ")
    yield f" … {path[-1]}\n" if most and len(path) > most else "\n"


def steps_text(solution: Solution) -> Iterator[str]:
    names = WORDINGS[solution.solver].actions
    cell_width = len(str((solution.maze.rows, solution.maze.cols)))
    line = f"%6s  %-7s  %-{cell_width}s  %-9s  %5s\n"
    size = "size" if SOLVERS[solution.solver].has_frontier else "depth"
    yield line % ("step", "action", "cell", "direction", size)
    for number, (step, waiting) in enumerate(all_steps(solution), 1):
        came = step.came if step.came and step.action != LEAVE else "-"
        yield line % (number, names[step.action], step.cell, came, waiting)


def json_object(fields: dict[str, object]) -> Iterator[str]:
    """Yield one line of JSON. Lists of cells can be millions long, so they go out in chunks."""
    opening = "{"
    for name, value in fields.items():
        yield f'{opening}"{name}": '
        if isinstance(value, Cells):
            yield "["
            yield from format_cells(value, "[%d, %d]", ", ")
            yield "]"
        else:
            yield json.dumps(value)
        opening = ", "
    yield "}\n"


def solution_json(solution: Solution) -> Iterator[str]:
    maze = solution.maze
    fields: dict[str, object] = {
        "rows": maze.rows,
        "cols": maze.cols,
        "entrance": maze.entrance,
        "exits": maze.exits,
        "solver": solution.solver,
        "status": solution.status,
        "moves": solution.moves,
        "cost": solution.cost,
        "visited": solution.visited,
        "backtracks": solution.backtracks,
        "expanded": solution.expanded,
        "directions": solution.directions,
        "path": solution.path,
    }
    return json_object(fields)


def path_csv(path: Cells) -> Iterator[bytes]:
    yield b"row,col\n"
    yield from map(str.encode, format_cells(path, "%d,%d\n"))


def trace_csv(solution: Solution, progress: Progress) -> Iterator[bytes]:
    """Yield a row for each step. Every field is a number or the app's own word, never a formula."""
    replay = Replay(record(solution))
    wording = WORDINGS[solution.solver]
    has_costs = replay.recording.priority is not None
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
