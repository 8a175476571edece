"""Milliseconds for each feature, through each interface, at three sizes."""

import io
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import islice
from pathlib import Path

import maze_tui
from forms import FORMS, thin_walls
from maze_tui.cli import VIEWS
from maze_tui.features.editor.editing import Editor
from maze_tui.features.generate.recipes import STYLES
from maze_tui.solver.solve import SOLVERS
from samples import COMMAND, best_time, looped, player_on, session_on, with_mud

SIDES = [21, 201, 2001]


def press(screen, *keys):
    for key in keys:
        screen.press(key)
        screen.frame(80, 24)


def drag(editor):
    editor.viewport.zoom, editor.has_zoomed = 0, True
    editor.point(3, 20, is_drag=False)
    editor.point(6, 30, is_drag=True)
    editor.frame(80, 24)


def cost_with(maze, solver):
    return maze_tui.solve(maze, solver).cost


def command(*arguments, typed=b""):
    subprocess.run([COMMAND, *arguments], input=typed, capture_output=True, check=True)


def quietly(view, maze):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        view(session_on(maze))


def features(side, seed):
    """Yield each feature's name, and a call that does it once."""
    maze = looped(side, seed)
    for form, write in {**FORMS, "thin walls": thin_walls}.items():
        source = maze_tui.generate(side, side, seed=seed) if form == "thin walls" else maze
        Path("form.txt").write_text(write(source), encoding="utf-8")
        yield f"load: {form}", partial(maze_tui.load, "form.txt")
    for suffix in "txt", "csv", "png":
        yield f"save: {suffix}", partial(maze_tui.save, maze, f"maze.{suffix}", force=True)
    yield (
        "load: png",
        partial(maze_tui.load, "maze.png", entrance=maze.entrance, exit=maze.exits[0]),
    )
    for solver in SOLVERS:
        yield f"solve: {solver}", partial(maze_tui.solve, maze, solver)
    for style in STYLES:
        yield f"generate: {style}", partial(maze_tui.generate, side, side, style, 4, seed)
    yield "list ten paths", lambda: list(islice(maze_tui.all_paths(maze), 10))
    for name in (name for name in VIEWS if name != "paths"):
        yield f"view: {name}", partial(quietly, VIEWS[name].show, maze)

    yield "player: open", lambda: player_on(maze, "bfs").frame(80, 24)
    for solver in "stack", "bfs", "astar", "dfs", "wall-follower", "greedy", "dijkstra":
        player = player_on(maze, solver)
        press(player, "home")
        yield f"player: End, Home ({solver})", partial(press, player, "end", "home")
        middle = ["g", *str(player.length // 2), "c-m"]
        press(player, *middle)
        yield f"player: a step ({solver})", partial(press, player, "right")
    yield "player: race, and stop", partial(press, player_on(maze), "r", "r")
    editor = Editor(session_on(maze))
    press(editor, "right")
    yield "editor: toggle a wall", partial(press, editor, " ")
    yield "editor: move, move back", partial(press, editor, "down", "up")
    yield "editor: drag the mouse", partial(drag, editor)
    muddy = with_mud(maze, seed)
    yield "generate: with mud", partial(maze_tui.generate, side, side, "backtracker", 4, seed, 30)
    yield "view: compare, with mud", partial(quietly, VIEWS["compare"].show, muddy)
    for solver in "astar", "dijkstra", "greedy":
        yield f"solve with mud: {solver}", partial(cost_with, muddy, solver)
        player = player_on(muddy, solver)
        press(player, "g", *str(player.length // 2), "c-m")
        yield f"player with mud: a step ({solver})", partial(press, player, "right")
        yield f"player with mud: a step back ({solver})", partial(press, player, "left")
    path = str(list(maze_tui.solve(maze).path))
    yield "check: a path, and its searches", lambda: maze_tui.check(maze, path).matches
    yield "command: --json", partial(command, "maze.txt", "--json")
    yield "command: --show simulation", partial(command, "maze.txt", "--show", "simulation")
    yield "piped menu: 1, 2, 3", partial(command, "maze.txt", typed=b"1\n2\n3\n0\n")


def all_features(seed):
    table = {}
    for side in SIDES:
        for name, work in features(side, seed):
            table.setdefault(name, []).append(best_time(work, 3 if side < 1000 else 1)[0])
    print(f"\n{'ms at a side of':<44}" + "".join(f"{side:>10}" for side in SIDES))
    for name, times in table.items():
        print(f"{name:<44}" + "".join(f"{1000 * seconds:>10.1f}" for seconds in times))
