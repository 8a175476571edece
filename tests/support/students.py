"""Small solvers with the usual bugs, and the many ways in which students' programs print a run."""

import json
from itertools import pairwise
from typing import NamedTuple

from spellings import each, ways

BUGS = ["walls ignored", "off by one", "swapped", "no marking", "no pop", "visited", "one short"]
MOST_STEPS = 120
NAMES = ["UP", "RIGHT", "DOWN", "LEFT"]


class Run(NamedTuple):
    maze: object
    path: list  # empty if it found none
    seen: list
    steps: list  # each is a verb, a cell, and what waits after it

    @property
    def is_line(self):
        return all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(self.path))


def search(maze, is_breadth_first, order, bug=None):
    goal = maze.exits[0]

    def is_open(row, col):
        if bug == "off by one" and row >= goal[0]:
            return False
        if bug == "walls ignored":
            return maze.holds((row, col))
        return not maze.is_wall((col, row) if bug == "swapped" else (row, col))

    waiting, parents = [maze.entrance], {maze.entrance: None}
    steps = [("push", maze.entrance, [maze.entrance])]
    while waiting and waiting[0 if is_breadth_first else -1] != goal:
        if bug == "no marking" and len(steps) > MOST_STEPS:
            return Run(maze, waiting, list(parents), steps)
        cell = waiting[0 if is_breadth_first else -1]
        beside = [(cell[0] + down, cell[1] + across) for down, across in order]
        new = [c for c in beside if is_open(*c) and (c not in parents or bug == "no marking")]
        if is_breadth_first or not new:
            waiting.pop(0 if is_breadth_first else -1)
            steps.append(("pop", cell, waiting[:]))
        for other in new if is_breadth_first else new[:1]:
            parents.setdefault(other, cell)
            waiting.append(other)
            steps.append(("push", other, waiting[:]))
    path = [goal] if waiting else []
    while path and parents[path[0]]:
        path.insert(0, parents[path[0]])
    if path and bug in ("no pop", "visited"):
        path = list(parents)[: list(parents).index(goal) + 1]
    return Run(maze, path[:-2] if bug == "one short" else path, list(parents), steps)


def grid(run, wall="#", floor=" ", mark=None, tried=None, ends="SE", between="", margin=0):
    maze = run.maze

    def symbol(cell):
        if ends and (cell == maze.entrance or maze.is_exit(cell)):
            return ends[maze.is_exit(cell)]
        if mark and cell in run.path:
            return mark(run.path.index(cell)) if callable(mark) else mark
        return wall if maze.is_wall(cell) else tried if tried and cell in run.seen else floor

    rows, cols = range(margin, maze.rows - margin), range(margin, maze.cols - margin)
    return "\n".join(between.join(symbol((row, col)) for col in cols) for row in rows)


def log(run, push, pop):
    lines = []
    for number, (verb, (row, col), waiting) in enumerate(run.steps, 1):
        if template := push if verb == "push" else pop:
            top = waiting[-1] if waiting else (row, col)
            fields = {"n": number, "all": waiting, "size": len(waiting), "top": top}
            lines.append(template.format(row, col, pad=" " * len(waiting), **fields))
    return "\n".join(lines)


def digits(run, **settings):
    return grid(run, "1", "0", ends="", **{"between": " ", **settings})


def one_based(cells):
    return [(row + 1, col + 1) for row, col in cells]


def flipped(cells):
    return [(col, row) for row, col in cells]


def framed(text):
    rule = "+" + "-" * len(text.partition("\n")[0]) + "+"
    return "\n".join([rule, *(f"|{line}|" for line in text.split("\n")), rule])


def ruled(run, text):
    ruler = "   " + " ".join(str(col % 10) for col in range(run.maze.cols))
    return "\n".join([ruler, *(f"{n:2} {line}" for n, line in enumerate(text.split("\n")))])


def wrapped(cells, template, width):
    return "\n".join(
        each(cells[at : at + width], template, "") for at in range(0, len(cells), width)
    )


def distances(run):
    cells = {cell: min(99, number) for number, cell in enumerate(run.seen)}
    rows, cols = range(run.maze.rows), range(run.maze.cols)
    return "\n".join("".join(f"{cells.get((r, c), -1):3}" for c in cols) for r in rows)


# Each program: what it prints first, then for a path, and then for none.
PROGRAMS = {
    "c textbook": (
        lambda r: f"Enter rows and cols: Enter the maze:\n{digits(r)}",
        lambda r: "The path is:\nrow  col\n" + each(r.path, "{:2}{:5}"),
        "The maze does not have a path",
    ),
    "c triples": (
        lambda r: "Please input the entrance: Please input the exit: ",
        lambda r: "Path found:\n" + wrapped(r.path, "({},{},{d}) ", 5),
        "No way out!",
    ),
    "c reversed": (
        lambda r: f"maze size: {r.maze.rows} {r.maze.cols}",
        lambda r: (
            "Printing stack from top to bottom\n"
            + each(r.path[::-1], "[{}, {}]")
            + "\n\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue."
        ),
        "Sorry, there is no path through this maze.",
    ),
    "c debug": (
        lambda r: log(r, "DEBUG push r={} c={} top={size}", "DEBUG pop r={} c={} top={size}"),
        lambda r: f"SUCCESS after {len(r.steps)} iterations\n" + each(r.path, "{},{}", " => "),
        "FAILURE: exit not reachable",
    ),
    "c judge": (lambda r: "", lambda r: f"{len(r.path) - 1}\n" + each(r.path, "{} {}"), "-1"),
    "c yes": (lambda r: "", lambda r: f"YES\n{len(r.path) - 1}\n" + ways(r.path, "URDL"), "NO"),
    "c twos": (
        lambda r: f"Before:\n{digits(r)}\n",
        lambda r: f"After:\n{digits(r, mark='2', tried='3')}",
        "Cannot find the exit",
    ),
    "c solution matrix": (
        lambda r: "",
        lambda r: grid(r, "0", "0", "1", ends="", between="  "),
        "Solution doesn't exist",
    ),
    "c menu": (
        lambda r: (
            "1. Show maze\n2. Show path\n3. Simulate\n0. Exit\nChoice: "
            + "\n"
            + digits(r, between="")
        ),
        lambda r: (
            "Choice: \n"
            + each(one_based(r.path), "({},{})", "->")
            + "\n1. Show maze\n2. Show path\n3. Simulate\n0. Exit\nChoice: Bye!"
        ),
        "Choice: no path!\n1. Show maze\n0. Exit",
    ),
    "c chinese": (
        lambda r: f"迷宫如下:\n{digits(r)}",
        lambda r: "迷宫路径如下:\n" + wrapped(r.path, "\t({},{})", 5),
        "该迷宫没有解!",
    ),
    "c spanish": (
        lambda r: (
            f"Laberinto cargado ({r.maze.rows}x{r.maze.cols})\n"
            + log(r, "Visitando ({}, {})", "Retrocediendo desde ({}, {})")
        ),
        lambda r: "Camino encontrado:\n" + each(r.path, "Paso {n}: ({}, {})"),
        "No se encontró ningún camino.",
    ),
    "c portuguese": (
        lambda r: grid(r, "X", "."),
        lambda r: "Saída encontrada!\n" + each(r.path, "linha {}, coluna {}"),
        "Labirinto sem saída",
    ),
    "cpp bfs": (
        lambda r: f"Reading maze.txt... done.\nStart = {r.maze.entrance}, Goal = {r.maze.exits[0]}",
        lambda r: (
            f"Shortest path length = {len(r.path) - 1}\n"
            + each(r.path, "({},{})", " ")
            + f"\nNodes expanded = {len(r.seen)}\nElapsed: 1.2e-05 s"
        ),
        "Destination can't be reached from given source",
    ),
    "cpp distances": (
        lambda r: f"dist:\n{distances(r)}",
        lambda r: "route: " + each(r.path, "<{},{}>", " "),
        "Shortest distance: -1",
    ),
    "cpp table": (
        lambda r: "",
        lambda r: (
            "+------+-----+-----+\n| Step | Row | Col |\n+------+-----+-----+\n"
            + each(r.path, "| {n:4} | {:3} | {:3} |")
            + "\n+------+-----+-----+"
        ),
        "No solution.",
    ),
    "cpp framed": (
        lambda r: framed(grid(r)),
        lambda r: "Solved!\n" + framed(grid(r, mark=".")),
        "Maze is unsolvable",
    ),
    "cpp ruled": (
        lambda r: "",
        lambda r: ruled(r, grid(r, floor=".", mark="o", between=" ")),
        "There isn't a way out.",
    ),
    "cpp wide": (
        lambda r: "",
        lambda r: grid(r, "██", "  ", "··", ends=["S ", "E "]) + f"\n{len(r.path)} cells",
        "NO PATH",
    ),
    "cpp tried": (
        lambda r: "Legend: # wall, * path, x dead end",
        lambda r: grid(r, mark="*", tried="x"),
        "No exit.",
    ),
    "cpp moves": (
        lambda r: "Starting at the top left corner",
        lambda r: (
            "\n".join(f"Move {n}: {w}" for n, w in enumerate(ways(r.path, NAMES, " ").split(), 1))
            + "\nYou escaped the maze!"
        ),
        "You are trapped in the maze!",
    ),
    "cpp edges": (
        lambda r: "",
        lambda r: "\n".join(
            f"{a} --{ways([a, b], NAMES)}--> {b}" if r.is_line else f"{a} --> {b}"
            for a, b in pairwise(r.path)
        ),
        "Path not found",
    ),
    "cpp recursion": (
        lambda r: log(r, "{pad}solve({}, {})", "{pad}return false"),
        lambda r: "Solution (exit to entrance): " + each(r.path[::-1], "({}, {})", " <- "),
        "solve() returned false\nThe maze has no solution",
    ),
    "java points": (
        lambda r: "Maze loaded successfully.",
        lambda r: "Path: [" + each(flipped(r.path), "java.awt.Point[x={},y={}]", ", ") + "]",
        "Path: []",
    ),
    "java records": (
        lambda r: log(
            r,
            "Pushing Cell[row={}, col={}] onto the stack",
            "Popping Cell[row={}, col={}] off the stack",
        ),
        lambda r: (
            "Maze solved! Final stack: ["
            + each(r.path, "Cell[row={}, col={}]", ", ")
            + "]\nBUILD SUCCESSFUL (total time: 0 seconds)"
        ),
        "Stack is empty. The maze could not be solved.",
    ),
    "java lewis": (
        lambda r: grid(r, "0", "1", ends="") + "\n",
        lambda r: "The maze was successfully traversed!\n\n" + grid(r, "0", "1", "7", "3", ends=""),
        "There is no possible path.",
    ),
    "java deep": (
        lambda r: "[" + ", ".join(f"[{row}]" for row in digits(r, between=", ").split("\n")) + "]",
        lambda r: (
            "Solvable: true\nSteps: ["
            + ways(r.path, ["NORTH", "EAST", "SOUTH", "WEST"], ", ")
            + "]"
        ),
        "Solvable: false",
    ),
    "java logger": (
        lambda r: log(
            r,
            "12:04:{size:02}.113 [main] INFO Solver - enqueue ({}, {})",
            "12:04:{size:02}.113 [main] INFO Solver - dequeue ({}, {})",
        ),
        lambda r: "12:05:00.001 [main] INFO Solver - result " + each(r.path, "({}, {})", ","),
        "12:05:00.001 [main] WARN Solver - no route to the exit",
    ),
    "java sentences": (
        lambda r: "Welcome to MazeRunner 3000!\nEnter file name: ",
        lambda r: (
            "Here is the way out:\n"
            + each(r.path, "The mouse is now at row {} and column {}.")
            + "\nThe mouse found the cheese!"
        ),
        "The mouse could not find a way out.",
    ),
    "java german": (
        lambda r: "Labyrinth:\n" + grid(r, floor="."),
        lambda r: f"Besuchte Felder: {r.seen}\nLösung: {r.path}\nSchritte: {len(r.path) - 1}",
        "Kein Weg gefunden.",
    ),
    "python cs50": (
        lambda r: f"Maze:\n\n{grid(r, '█', ends='AB')}\n\nSolving...",
        lambda r: (
            f"States Explored: {len(r.seen)}\nSolution:\n\n{grid(r, '█', mark='*', ends='AB')}\n"
        ),
        "no solution",
    ),
    "python list": (lambda r: "", lambda r: str(r.path), "None"),
    "python pprint": (lambda r: "", lambda r: "[" + each(r.path, "({}, {})", ",\n ") + "]", "[]"),
    "python tuple": (lambda r: "", lambda r: str((len(r.path) - 1, r.path)), "(-1, [])"),
    "python dict": (
        lambda r: "",
        lambda r: str({"found": True, "path": r.path, "visited": set(r.seen), "time": 0.0004}),
        "{'found': False, 'path': [], 'time': 0.0004}",
    ),
    "python json": (
        lambda r: "",
        lambda r: json.dumps(
            {"start": r.maze.entrance, "end": r.maze.exits[0], "path": r.path, "explored": r.seen},
            indent=4,
        ),
        '{\n    "path": null\n}',
    ),
    "python queue dump": (
        lambda r: log(r, "", "Current: ({}, {})  Queue: {all}"),
        lambda r: f"Goal reached!\nPath taken: {r.path}\nCost: {len(r.path) - 1}",
        "Queue exhausted, goal unreachable",
    ),
    "python bare dump": (
        lambda r: log(r, "{all}", ""),
        lambda r: f"Found it: {r.path}",
        "Couldn't find a path :(",
    ),
    "python stack dump": (
        lambda r: log(r, "stack = {all}", "stack = {all}"),
        lambda r: f"done, {len(r.path)} cells\npath = {r.path}",
        "stack empty -> no path",
    ),
    "python visited after": (
        lambda r: "=" * 30 + "\n   MAZE SOLVER (BFS)\n" + "=" * 30,
        lambda r: (
            f"Path ({len(r.path) - 1} steps): "
            + each(r.path, "({}, {})", " → ")
            + f"\nCells visited ({len(r.seen)}): {sorted(r.seen)}"
        ),
        "✗ No path exists",
    ),
    "python numpy": (
        lambda r: "[[" + digits(r).replace("\n", "]\n [") + "]]",
        lambda r: "[[" + each(r.path, "{:2} {:2}", "]\n [") + "]]",
        "Path does not exist",
    ),
    "python rows": (
        lambda r: "",
        lambda r: "\n".join(str(list(row)) for row in grid(r, mark="+").split("\n")),
        "Maze not solvable",
    ),
    "python emoji": (
        lambda r: "",
        lambda r: grid(r, "⬛", "⬜", "🟩", ends="🐭🧀"),
        "No route found 😢",
    ),
    "python colour": (
        lambda r: "",
        lambda r: grid(r, floor=".", mark="\x1b[92m@\x1b[0m", between=" "),
        "\x1b[91mNo path found\x1b[0m",
    ),
    "python numbered map": (
        lambda r: "",
        lambda r: grid(r, " ##", "  .", lambda n: f"{n:3}", ends=""),
        "No valid route",
    ),
    "python inner": (
        lambda r: digits(r, margin=1),
        lambda r: "Path: " + each(r.path, "({},{})", "") + f"\nLength: {len(r.path)}",
        "There's no path from start to end",
    ),
    "python x y": (
        lambda r: "Coordinates are (x, y)",
        lambda r: each(flipped(r.path), "x: {}, y: {}"),
        "Unable to reach the goal",
    ),
    "python checks": (
        lambda r: log(
            r,
            "Checking ({0}, {1})... ok\nMoving to ({0}, {1})",
            "Dead end at ({}, {}), backtracking to {top}",
        ),
        lambda r: "Exit found!\nFinal route:\n" + each(r.path, "  {n}) ({}, {})"),
        "All options exhausted. No exit found.",
    ),
    "python both": (
        lambda r: "--- DFS ---",
        lambda r: f"{r.path}\nlength {len(r.path)}\n--- BFS ---\n{r.path}\nlength {len(r.path)}",
        "No path\n--- BFS ---\nNo path",
    ),
    "python astar": (
        lambda r: log(
            r, "  open += ({}, {}) g={size} h=4 f={n}", "Expanding node ({}, {}) with f = {n}"
        ),
        lambda r: (
            f"A* found a path of cost {len(r.path) - 1}:\n" + each(r.path, "({}, {})", " -> ")
        ),
        "A* failed to find a path",
    ),
    "python actions": (
        lambda r: "",
        lambda r: (
            "Actions: " + str(ways(r.path, NAMES, " ").lower().split()) + f"\nCells: {r.path[1:]}"
        ),
        "Search failed.",
    ),
    "python french": (
        lambda r: "Résolution du labyrinthe...",
        lambda r: f"Chemin trouvé en {len(r.path) - 1} étapes : " + each(r.path, "({};{})", " "),
        "Aucun chemin trouvé",
    ),
    "python frames": (
        lambda r: "\n\n".join(
            grid(r._replace(path=r.path[:n]), mark="*") for n in range(2, min(6, len(r.path)))
        ),
        lambda r: "\n" + grid(r, mark="*") + "\nDone",
        "No path to the exit",
    ),
}
CRASHES = [
    "Segmentation fault (core dumped)",
    'Traceback (most recent call last):\n  File "a.py", line 9, in <module>\nKeyError: (3, 4)',
    'Exception in thread "main" java.util.EmptyStackException\n\tat Maze.solve(Maze.java:41)',
    "terminate called after throwing an instance of 'std::out_of_range'",
]


def printed(program, run):
    """Return what a program prints, or None if it has no way to spell this run."""
    start, found, none = PROGRAMS[program]
    try:
        return f"{start(run)}\n{found(run) if run.path else none}\n"
    except KeyError:  # a jump has no direction
        return None


def is_right(run, has_path):
    maze, path = run.maze, run.path
    if not path:
        return not has_path
    return run.is_line and maze.is_exit(path[-1]) and not any(map(maze.is_wall, path))
