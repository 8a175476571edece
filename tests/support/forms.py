"""A maze written out in each text form."""

import json
import re
from functools import partial

from maze_tui.loader.forms.saved import digits


def rows_of(maze, symbols="0134"):
    text = digits(maze).decode().replace(" ", "")
    return text.translate(str.maketrans("0134", symbols)).splitlines()


def lines(maze, symbols="0134", between="", cell="{}", line="{}"):
    rows = rows_of(maze, symbols)
    return "\n".join(line.format(between.join(map(cell.format, row))) for row in rows) + "\n"


def numbers(maze):
    return [list(map(int, row)) for row in rows_of(maze)]


def thin_walls(maze, post="+", width=3, height=1):
    drawn = []
    for at, row in enumerate(rows_of(maze, " #SG")):
        if at % 2:
            line = [c.center(width) if n % 2 else c.replace("#", "|") for n, c in enumerate(row)]
        else:
            line = [c.replace("#", "-") * width if n % 2 else post for n, c in enumerate(row)]
        drawn += ["".join(line).rstrip()] * (height if at % 2 else 1)
    return "\n".join(drawn)


def box_drawing(maze, width=3, low=False):
    """With `low`, there are no lines of cells between the lines of posts, and so no markers."""
    parts = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by the arms: 1 up, 2 right, 4 down, 8 left
    drawn = []
    for at, line in enumerate(thin_walls(maze, width=width).splitlines()):
        if at % 2:
            drawn += [] if low else [line.replace("|", "│")]
            continue
        posts = []
        for col in range(0, maze.cols, 2):
            beside = [(at - 1, col), (at, col + 1), (at + 1, col), (at, col - 1)]
            arms = [maze.holds(cell) and maze.is_wall(cell) for cell in beside]
            posts.append(parts[sum(arm << bit for bit, arm in enumerate(arms))])
        drawn.append(line.replace("-", "─").replace("+", "{}").format(*posts))
    return "\n".join(drawn)


def box_drawing_with_gaps(maze):
    return re.sub("[SG]", " ", box_drawing(maze, width=1, low=True))


def underscores(maze, width=1):
    drawn = []
    for row in range(0, maze.rows, 2):
        line = ""
        for col in range(maze.cols):
            if col % 2:
                line += ("_" if maze.is_wall((row, col)) else " ") * width
            else:
                line += "|" if row and maze.is_wall((row - 1, col)) else " "
        drawn.append(line)
    return "\n".join(drawn)


def cells_of(maze):
    """Yield each cell of a maze of rooms, with whether it has a wall to the N, E, S and W."""
    for row in range(1, maze.rows, 2):
        for col in range(1, maze.cols, 2):
            beside = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
            yield row // 2, col // 2, [int(maze.is_wall(cell)) for cell in beside]


def hex_walls(maze):
    digits = [f"{n + 2 * e + 4 * s + 8 * w:X}" for _, _, (n, e, s, w) in cells_of(maze)]
    rows = [
        "".join(digits[at : at + maze.cols // 2]) for at in range(0, len(digits), maze.cols // 2)
    ]
    ends = [f"{col // 2},{row // 2}" for row, col in (maze.entrance, maze.exits[0])]
    return "\n".join([*rows, "", *ends, ""])


def pyamaze(maze):
    rows = [
        f'"({row + 1}, {col + 1})",{1 - e},{1 - w},{1 - n},{1 - s}'
        for row, col, (n, e, s, w) in cells_of(maze)
    ]
    return "\n".join(["  cell  ,E,W,N,S", *rows, ""])


def num(maze):
    cells = sorted((col, maze.rows // 2 - 1 - row, *walls) for row, col, walls in cells_of(maze))
    return "".join(" ".join(map(str, cell)) + "\n" for cell in cells)


def table(maze, symbols, corner, heading, index, between):
    rows = [[index.format(at), *row] for at, row in enumerate(rows_of(maze, symbols))]
    top = [corner, *map(heading.format, range(maze.cols))]
    return "".join(
        between.join(f"{cell:>{3 * (between == ' ')}}" for cell in row) + "\n"
        for row in [top, *rows]
    )


def markdown(maze, symbols):
    top = "| " + " | ".join(map(str, range(maze.cols))) + " |\n" + "|---" * maze.cols + "|\n"
    return top + lines(maze, symbols, " | ", line="| {} |")


def cells(maze, symbols):
    return [list(row) for row in rows_of(maze, symbols)]


# Each takes a maze, and its symbols for floor, wall, entrance and exit.
ANY_SYMBOLS = {
    "compact": lambda m, s: lines(m, s),
    "spaces": lambda m, s: lines(m, s, " "),
    "aligned": lambda m, s: lines(m, s, cell="{:>3}"),
    "commas": lambda m, s: lines(m, s, ","),
    "padded commas": lambda m, s: lines(m, s, ", ", line="  {},"),
    "semicolons": lambda m, s: lines(m, s, ";", line="{};;"),
    "tabs": lambda m, s: lines(m, s, "\t"),
    "quoted": lambda m, s: lines(m, s, ",", '"{}"'),
    "pandas": lambda m, s: table(m, s, "", "{}", "{}", ","),
    "r": lambda m, s: table(m, s, '""', '"V{}"', '"{}"', ","),
    "rulers": lambda m, s: table(m, s, "", "{}", "{}", " "),
    "markdown": lambda m, s: markdown(m, s),
    "labelled": lambda m, s: 'maze = """' + lines(m, s).rstrip("\n") + '"""\n',
    "json characters": lambda m, s: json.dumps(cells(m, s)),
    "json strings": lambda m, s: json.dumps({"rows": rows_of(m, s)}, indent=1),
    "java": lambda m, s: "char[][] m = {" + lines(m, s, ",", "'{}'", "{{{}}},") + "};",
    "strings": lambda m, s: "maze = [\n" + lines(m, s, line='    "{}",') + "]",
    "lists of strings": lambda m, s: "maze = [\n" + lines(m, s, line='    list("{}"),') + "]",
}
FORMS = {
    **{name: partial(write, s="0134") for name, write in ANY_SYMBOLS.items()},
    "floats": lambda maze: lines(maze, between=" ", cell="{}.000e+00", line="{} "),
    "decimal commas": lambda maze: lines(maze, between=";", cell="{},0", line="{};"),
    "markers 2 and 3": lambda maze: lines(maze, "0123", ","),
    "letters among digits": lambda maze: lines(maze, "01sf"),
    "art": lambda maze: lines(maze, ".#SE"),
    "blocks": lambda maze: lines(maze, ".█AB"),
    "spaced art": lambda maze: lines(maze, ".@SG", " "),
    "art with commas": lambda maze: lines(maze, ".*ST", ","),
    "json": lambda maze: json.dumps(numbers(maze)),
    "indented json": lambda maze: json.dumps({"maze": numbers(maze)}, indent=2),
    "python": lambda maze: f"maze = [\n{lines(maze, between=', ', line='  [{}],  # row')}]\n",
    "appended": lambda maze: lines(maze, between=", ", line="m.append([{}])"),
    "tuples": lambda maze: f"maze = {tuple(map(tuple, numbers(maze)))}",
    "c": lambda maze: f"int m[9][9] = {{\n{lines(maze, between=',', line='{{{}}}, /* x */')}}};",
    "numpy": lambda maze: "[" + lines(maze, between=" ", line=" [{}]").strip() + "]",
}
