"""The views as plain text, in chunks: for pipes, for `--plain`, and for other programs."""

import json
from collections.abc import Iterator

from ..files.saving import digits, format_cells, spaced
from ..maze import OUTSIDE, Cells, Grid, recode
from ..solver.paths.counting import PathCount
from ..solver.replay.cursor import all_steps
from ..solver.replay.steps import IMPROVE, JOIN, LEAVE, RELEASE
from ..solver.table import SOLVERS, Solution

ACTION_NAMES = {
    "stack": {JOIN: "push", LEAVE: "pop", RELEASE: "pop"},
    "walk": {JOIN: "move"},
    "queue": {JOIN: "enqueue", LEAVE: "dequeue"},
    "frontier": {JOIN: "add", LEAVE: "take", IMPROVE: "improve"},
}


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
    solver, maze = SOLVERS[solution.solver], solution.maze
    names = ACTION_NAMES[solver.keeps]
    line = f"%6s  %-7s  %-{len(str((maze.rows, maze.cols)))}s  %-9s  %5s\n"
    yield line % (
        "step",
        "action",
        "cell",
        "direction",
        "size" if solver.finds_shortest else "depth",
    )
    for number, (step, waiting) in enumerate(all_steps(solution), 1):
        came = step.came if step.came and step.action in (JOIN, IMPROVE) else "-"
        yield line % (number, names[step.action], step.cell, came, waiting)


def solution_json(solution: Solution) -> Iterator[str]:
    maze = solution.maze
    fields = {
        "rows": maze.rows,
        "cols": maze.cols,
        "entrance": maze.entrance,
        "exits": list(maze.exits),
        "solver": solution.solver,
        "status": solution.status,
        "moves": solution.moves,
        "visited": solution.visited,
        "backtracks": solution.backtracks,
    }
    yield json.dumps(fields)[:-1] + ', "path": ['
    yield from format_cells(solution.path, "[%d, %d]", ", ")
    yield "]}\n"


def count_json(count: PathCount) -> Iterator[str]:
    yield f'{{"paths": {count.digits}, "exact": {json.dumps(count.exact)}}}\n'
