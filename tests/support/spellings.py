"""A path as programs print it."""

import json
from itertools import pairwise

from forms import rows_of

WAYS = {(-1, 0): 0, (0, 1): 1, (1, 0): 2, (0, -1): 3}


def each(cells, template, between="\n"):
    return between.join(template.format(*cell, n=n, d=n % 4) for n, cell in enumerate(cells, 1))


def wrapped(cells):
    return "\n".join(each(cells[at : at + 5], "({},{})", " ") for at in range(0, len(cells), 5))


PAIRS = {
    "arrows": lambda cells: each(cells, "({},{})", " -> "),
    "long arrows": lambda cells: each(cells, "({}, {})", " → "),
    "bare arrows": lambda cells: each(cells, "{},{}", "->"),
    "json": lambda cells: json.dumps({"length": len(cells), "path": cells}, indent=2),
    "objects": lambda cells: json.dumps([{"row": a, "col": b} for a, b in cells]),
    "python": lambda cells: f"Path: {cells}",
    "tabs": lambda cells: each(cells, "{}\t{}"),
    "csv": lambda cells: "row,col\n" + each(cells, "{},{}"),
    "spaced apart": lambda cells: each(cells, "{} {}", "\n\n"),
    "flat": lambda cells: each(cells, "{} {}", " "),
    "numbered": lambda cells: each(cells, "{n}: ({},{})"),
    "numbered bare": lambda cells: each(cells, "{n}. {} {}"),
    "steps": lambda cells: each(cells, "Step {n}: now in row {}, col {}"),
    "triples": lambda cells: each(cells, "({},{},{d})", ""),
    "bare triples": lambda cells: each(cells, "{} {} {d}"),
    "subscripts": lambda cells: each(cells, "maze[{}][{}]"),
    "java": lambda cells: each(cells, "lab.Cell[row={}, col={}]", ", "),
    "numpy": lambda cells: each(cells, "(np.int64({}), np.int64({}))", ", "),
    "wrapped": wrapped,
    "edges": lambda cells: "\n".join(f"Move from {a} to {b}" for a, b in pairwise(cells)),
}
LABELLED = {"objects", "csv", "steps", "java"}  # these name their axes


def ways(path, names, between=""):
    steps = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))
    return between.join(names[WAYS[step]] for step in steps)


DIRECTIONS = {
    "letters": lambda path: ways(path, "URDL"),
    "small letters": lambda path: "Moves: " + ways(path, "nesw"),
    "compass": lambda path: ways(path, "NESW", " "),
    "words": lambda path: ways(path, ["up", "right", "down", "left"], ", "),
    "lines": lambda path: ways(path, ["Go North", "Go East", "Go South", "Go West"], "\n"),
    "list": lambda path: str(list(ways(path, "URDL"))),
    "arrows": lambda path: ways(path, "↑→↓←", " "),
    "ascii arrows": lambda path: ways(path, "^>v<"),
}


def marked(maze, path, symbols, mark, between="", keeps_ends=True):
    rows = [list(row) for row in rows_of(maze, symbols)]
    for row, col in path:
        if not keeps_ends or ((row, col) != maze.entrance and (row, col) not in maze.exits):
            rows[row][col] = mark
    return "\n".join(between.join(row) for row in rows)


MAPS = {
    "stars": lambda maze, path: marked(maze, path, " #SE", "*"),
    "pluses": lambda maze, path: marked(maze, path, "0134", "+", " "),
    "dots": lambda maze, path: marked(maze, path, " █AB", "."),
    "twos": lambda maze, path: marked(maze, path, "0100", "2", keeps_ends=False),
    "original": lambda maze, path: marked(maze, path, "----", "#", " ", keeps_ends=False),
}


def in_prose(maze, text):
    """Return `text` among what programs print around their path."""
    return (
        f"Maze solver v2.1, lab 3\nRead a maze of {maze.rows} x {maze.cols}\n"
        + "\n".join(map(" ".join, rows_of(maze)))
        + f"\nStart: {maze.entrance}  End: {maze.exits[0]}\nTrying E S W N\nWe found a way!\n"
        + f"{text}\nVisited 40 cells in 0.003 s. All right, see you.\n"
    )
