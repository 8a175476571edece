"""Short hunts in this process, on a small maze, for programs with one habit each."""

import io
import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import maze_tui
from driver import PATIENCE
from maze_tui.cli import main
from programs import PROGRAMS, compile_c

HABITS = PROGRAMS / "habits"
# Its way out never goes north, so a program that cannot go north is right on it.
MAZE = """\
1 1 1 1 1 1 1 1 1
1 3 0 0 0 0 1 0 1
1 0 1 1 1 0 1 0 1
1 0 0 0 1 0 0 0 1
1 1 1 0 1 1 1 0 1
1 0 0 0 0 0 1 4 1
1 1 1 1 1 1 1 1 1
"""
RIGHT_PATH = "Path: RRRRDDRRDD"
BUSY = "while :; do :; done"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def hunter(monkeypatch, capsys):
    def hunt(command, *options, maze="map.txt", typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        status = main([maze, "--run", command, *options])
        return Result(status, *capsys.readouterr())

    return hunt


def build(habit, is_faulty=False):
    """Make ./solver."""
    compile_c(HABITS / f"{habit}.c", *(["-DFAULTY"] if is_faulty else []))


def copy_here(*names):
    for name in names:
        (shutil.copytree if (HABITS / name).is_dir() else shutil.copy)(HABITS / name, name)


def outside(name):
    """Return a path that is the same for every copy, in which a test can see what the runs do."""
    return os.path.abspath(f"../{name}")


def outside_for_a_run(name):
    """Return the same path for a command, in a form that the guard of real files cannot follow."""
    return f"${{OUTSIDE:?}}/{name}"


def on_its_own_maze(command, otherwise):
    """Return a command that does one thing on the student's own maze, and another on the rest."""
    return f"if cmp -s map.txt {os.path.abspath('map.txt')}; then {command}; else {otherwise}; fi"


def in_open_rooms(command, otherwise="./solver"):
    """Return a command that does one thing on the few mazes with much floor, and else another."""
    return f"if test $(tr -cd 0 < map.txt | wc -c) -gt 28; then {command}; else {otherwise}; fi"


def has_a_way_out(fields):
    return maze_tui.solve(maze_tui.parse(fields["maze"])).status == "solved"


def files_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def have_ended(pids):
    listed = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True)
    return all(state.startswith(b"Z") for state in listed.stdout.split())
