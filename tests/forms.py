"""A maze written out in each text form."""

import json

from maze_tui.files.saving import digits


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


FORMS = {
    "compact": lines,
    "spaces": lambda maze: lines(maze, between=" "),
    "aligned": lambda maze: lines(maze, cell="{:>3}"),
    "commas": lambda maze: lines(maze, between=","),
    "padded commas": lambda maze: lines(maze, between=", ", line="  {},"),
    "semicolons": lambda maze: lines(maze, between=";", line="{};;"),
    "tabs": lambda maze: lines(maze, between="\t"),
    "quoted": lambda maze: lines(maze, between=",", cell='"{}"'),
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
    "json characters": lambda maze: json.dumps([list(row) for row in rows_of(maze, " #SE")]),
    "python": lambda maze: f"maze = [\n{lines(maze, between=', ', line='  [{}],  # row')}]\n",
    "tuples": lambda maze: f"maze = {tuple(map(tuple, numbers(maze)))}",
    "c": lambda maze: f"int m[9][9] = {{\n{lines(maze, between=',', line='{{{}}}, /* x */')}}};",
    "java": lambda maze: "char[][] m = {" + lines(maze, ".#SE", ",", "'{}'", "{{{}}},") + "};",
    "numpy": lambda maze: "[" + lines(maze, between=" ", line=" [{}]").strip() + "]",
    "strings": lambda maze: "maze = [\n" + lines(maze, ".#SE", line='    "{}",') + "]",
}
