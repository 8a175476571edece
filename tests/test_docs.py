"""The examples in the manual work as written."""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import maze_tui
from driver import COMMAND
from examples import CASES
from maze_tui.cli import EPILOG
from programs import PROGRAMS, PYTHON

DOCS = Path(__file__).parent.parent / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("example", blocks("formats.md", "text"))
def test_each_form_loads(example):
    assert maze_tui.solve(maze_tui.parse(example)).status == "solved"


def shell(script):
    if os.name == "nt":
        pytest.skip("the examples are for a POSIX shell")
    env = os.environ | {"PATH": os.path.dirname(COMMAND) + os.pathsep + os.environ["PATH"]}
    return subprocess.run(["sh", "-ec", script], input="", capture_output=True, text=True, env=env)


def make_a_solver():
    shutil.copy(CASES / "classic.txt", "map.txt")
    Path("solver").write_text(f'#!/bin/sh\nexec {PYTHON} "{PROGRAMS}/searches.py" "$1" bfs')
    Path("solver").chmod(0o755)


@pytest.mark.parametrize("page", ["usage.md", "checking.md", "handouts.md", "solvers.md"])
def test_each_command_runs(page):
    make_a_solver()
    done = shell("".join(blocks(page, "sh")).replace("--sheets 30", "--sheets 2"))
    assert done.returncode == 0, done.stderr


def test_each_example_in_the_help_runs():
    make_a_solver()
    Path("names.txt").write_text("Ada Lovelace\nAlan Turing")
    *examples, marking = [
        line.split("   ")[0] for line in EPILOG.split("examples:\n")[1].split("\n")
    ]
    handing_in = "mkdir handed-in; ./solver class/lab-Alan-Turing.txt > handed-in/turingalan.txt"
    done = shell("\n".join([*examples, handing_in, marking]))
    assert done.returncode == 0 and "No fault showed" in done.stdout, done.stderr


def test_finding_the_bug_goes_as_its_page_says():
    [program], [script] = (blocks("find-the-bug.md", language) for language in ("python", "sh"))
    Path("solver.py").write_text(program)
    done = shell(script)
    assert done.returncode == 1 and "goes north" in done.stdout
    assert shell("python3 solver.py map.txt | maze-tui map.txt --check -").returncode == 0
    assert shell("python3 solver.py small.txt").stdout == "No path\n"


def test_marking_a_class_goes_as_its_page_says():
    printed = shell("".join(blocks("mark-a-class.md", "sh"))).stdout
    assert "1 of 4 right" in printed and "asks for a shortest" in printed and "broken at" in printed
    assert "Dijkstra.txt,missing" in Path("marks.csv").read_text()


def test_the_library_example(capsys):
    [program] = blocks("usage.md", "python")
    exec(program, {})
    assert re.match(r"solved \d+ \(1, 39\)\n", capsys.readouterr().out)


def test_the_steps_for_adding_a_solver_are_true():
    text = (DOCS / "architecture.md").read_text(encoding="utf-8")
    priority, row = map(textwrap.dedent, re.findall(r"```python\n(.*?) *```", text, re.DOTALL))
    solver = shutil.copytree(Path(maze_tui.__file__).parent, Path("maze_tui")) / "solver"
    with open(solver / "searches.py", "a") as source:
        source.write(priority)
    table = (solver / "solve.py").read_text(encoding="utf-8")
    (solver / "solve.py").write_text(
        table.replace("SOLVERS = {", "SOLVERS = {" + row), encoding="utf-8"
    )

    command = [sys.executable, "-m", "maze_tui", CASES / "classic.txt", "--solver", "weighted"]
    for more in "--show steps --save a.csv", "--save a.pdf", "--show simulation --save a.gif":
        subprocess.run([*command, *more.split()], check=True)
    assert Path("a.csv").read_text().splitlines()[1].startswith("1,add,3,3,,0,4,8,")
    assert b"Lowest g + 2h" in subprocess.check_output([*command, "--show", "compare"])


@pytest.mark.parametrize("language", ["c", "python"])
def test_the_lines_that_a_student_adds_make_a_trace(language):
    [lines] = blocks("checking.md", language)
    Path("lines.py").write_text(f"row = col = 3\n{lines}")
    command = [sys.executable, "lines.py"]
    if language == "c":
        if not shutil.which("cc"):
            pytest.skip("there is no C compiler")
        Path("a.c").write_text(
            f"#include <stdio.h>\nint main() {{ int row = 3, col = 3; {lines} }}"
        )
        subprocess.run(["cc", "a.c", "-o", "lines"], check=True)
        command = ["./lines"]
    printed = subprocess.check_output(command, text=True)
    trace = maze_tui.check(maze_tui.load(CASES / "classic.txt"), printed).trace
    assert (len(trace), trace.fault) == (2, None)
