"""The views as plain text, in chunks: for pipes, for `--plain`, and for other programs."""

import json
from collections.abc import Iterator

from ..files.saving import digits, format_cells, spaced
from ..maze import OUTSIDE, Cells, Grid, recode
from ..solver.paths.counting import PathCount
from ..solver.replay.cursor import all_steps
from ..solver.replay.steps import LEAVE
from ..solver.table import SOLVERS, Solution
from .wording import WORDINGS

MOST_JSON_DIGITS = 4300  # Python's own reader refuses a longer integer


def map_text(grid: Grid) -> Iterator[str]:
    yield digits(grid).decode()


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
    return json_object(
        {
            "rows": maze.rows,
            "cols": maze.cols,
            "entrance": maze.entrance,
            "exits": maze.exits,
            "solver": solution.solver,
            "status": solution.status,
            "moves": solution.moves,
            "visited": solution.visited,
            "backtracks": solution.backtracks,
            "expanded": solution.expanded,
            "directions": solution.directions,
            "path": solution.path,
        }
    )


def count_json(count: PathCount) -> Iterator[str]:
    digits = count.digits
    paths = count.paths if len(digits) <= MOST_JSON_DIGITS else None
    return json_object({"paths": paths, "exact": count.exact, "digits": digits})
