"""The real command, through pipes."""

import json
import os
import re
import runpy
import signal
import subprocess
import time
import tomllib
from pathlib import Path

import pytest

import maze_tui
from driver import COMMAND, json_of, run, run_python
from examples import CASES
from maze_tui.cli import VIEWS
from maze_tui.loader.file import bundled

CLASSIC = (CASES / "classic.txt").read_text()
MUDDY = "--generate=11x15", "--loops=50", "--seed=3", "--mud=40", "--solver=bfs"
SIMULATION = "- - # # - - - -\n- - # - # # # -\n- - # # # - - -\n"


def test_the_menu_on_a_pipe_prints_plain_views():
    done = run(typed="1\n2\n3\n6\n0\n")
    assert done.returncode == 0
    assert done.stdout.count(CLASSIC) == 2
    assert "row col\n  3   3\n  3   2\n" in done.stdout
    assert SIMULATION in done.stdout
    assert "\x1b" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("choice", "reason"), [("x", "number from 0 to 10"), ("7", "needs a terminal")]
)
def test_the_menu_on_a_pipe_goes_on_after_a_choice_that_it_cannot_serve(choice, reason):
    done = run(typed=f"{choice}\n2\n0\n")
    assert done.returncode == 0 and "row col" in done.stdout
    assert reason in done.stderr and "\x1b" not in done.stderr


def test_the_menu_reads_a_file_and_ends_with_it():
    Path("keys").write_text("5\nbfs\n\n8\n9x9\n\n\n7\n9\n\nnew\n")
    with open("keys") as keys:
        done = subprocess.run([COMMAND], stdin=keys, capture_output=True, text=True)
    assert done.returncode == 0
    assert "Breadth-first search finds a path" in done.stdout
    assert maze_tui.load("new.txt") == maze_tui.generate(9, 9, "wilson", seed=7)


def test_a_piped_menu_reports_and_does_not_ask():
    done = run(typed=f"4\n{CASES / 'no-exit.txt'}\n2\n0\n")
    assert "--exit" in done.stderr
    assert "row col" in done.stdout
    assert run(CASES / "no-exit.txt", typed="4,6\n").returncode == 2


def test_which_file_opens():
    assert json_of()["rows"] == 10
    Path("map.txt").write_text("304")
    Path("classic").write_text("3004")
    assert [json_of(*name)["cols"] for name in ([], ["classic"])] == [3, 4]


@pytest.mark.parametrize("path", bundled(), ids=os.path.basename)
def test_each_bundled_maze_opens_by_its_bare_name(path):
    assert json_of(Path(path).stem)["rows"] == maze_tui.load(path).rows


@pytest.mark.parametrize("view", VIEWS)
def test_exit_status_with_no_way_out_on_an_ascii_stream(view):
    done = run("no-way-out", "--show", view, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == (view in ("path", "simulation", "steps"))
    assert (done.stdout + done.stderr).isascii()
    assert "Traceback" not in done.stderr


def test_no_way_out_is_explained():
    assert (
        "Removing 1 wall would open a path: (1, 2)"
        in run(CASES / "walled-in.txt", "--show", "path").stdout
    )


def test_down_right_reports_as_the_original_does():
    assert "Resolved: 7 cells" in run("tortuous", "--solver", "down-right", "--show", "path").stdout
    assert (
        "Not resolved: 1 cell" in run("classic", "--solver", "down-right", "--show", "path").stdout
    )


def test_steps():
    lines = [line.split() for line in run("classic", "--show", "steps").stdout.splitlines()]
    assert len(lines) == 26
    assert lines[0] == ["step", "action", "cell", "direction", "depth"]
    assert lines[2] == ["2", "push", "(3,", "2)", "W", "2"]
    assert lines[-1] == ["25", "push", "(4,", "6)", "E", "9"]


def test_the_json_has_the_counts_and_the_directions_in_the_letters_of_the_order():
    result = json_of("backtracking", "--solver", "dfs", "--order", "udlr")
    assert (result["moves"], result["visited"], result["expanded"]) == (16, 28, 24)
    assert len(result["directions"]) == 16 and set(result["directions"]) <= set("UDLR")


def test_a_count_that_a_solver_does_not_have_is_null():
    assert json_of("classic")["expanded"] is None


def test_the_directions_follow_the_coordinates():
    assert "  4   6\nDirections: WSSEENEE\n" in run("classic", "--show", "path").stdout


def test_a_chosen_order_applies_to_the_whole_comparison():
    rows = run("classic", "--show", "compare", "--order", "UDLR").stdout.splitlines()[1:]
    assert [row.split()[2] for row in rows] == [
        *["UDLR"] * 2,
        "-",
        *["UDLR"] * 3,
        "-",
        *["UDLR"] * 2,
    ]


def test_a_count_of_thousands_of_digits():
    Path("ladder.txt").write_text("00\n" * 15_000)
    count = json_of("ladder.txt", "--show", "count")
    digits = count["digits"]
    assert (count["paths"], count["exact"], len(digits)) == (None, True, 4516)
    assert int(digits[-30:]) == pow(2, 14_999, 10**30)
    assert "10^4515" in run("ladder.txt", "--show", "count").stdout


@pytest.mark.parametrize("view", ["paths", "steps"])
def test_a_closed_pipe_ends_the_stream_quietly(view):
    command = [COMMAND, "--generate", "201x201", "--loops", "30", "--solver", "bfs", "--show", view]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read().count(b"\n") == 1  # the note on what was generated
        assert child.wait() == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "--json --show map",
        "--order NES",
        "--solver ids",
        "--entrance 3",
        "--symbol X=floor",
        "--seed 1",
        "--force",
        "--generate 9999x9999",
        "--generate 9x9 --loops nan",
        "classic --generate 9x9",
        "--save a.txt --show count",
        "--save a.png --show path",
        ". --json",
    ],
)
def test_bad_usage(arguments):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, os.listdir()) == (2, "", [])
    assert done.stderr and "Traceback" not in done.stderr


def test_generate_tells_the_seed_and_the_rounding():
    done = run("--generate", "8x10", "--save", "a.csv")
    assert "rounded up" in done.stderr
    seed = int(done.stderr.splitlines()[0].split()[-1])
    assert maze_tui.load("a.csv") == maze_tui.generate(9, 11, seed=seed)


def test_the_path_is_saved_as_a_table():
    Path("mine.csv").write_text("3,0,4\n")
    assert run("mine.csv", "--show", "path", "--save", "path.csv").returncode == 0
    assert Path("path.csv").read_text() == "row,col\n0,0\n0,1\n0,2\n"


def test_a_file_is_replaced_only_with_force():
    Path("a.csv").write_text("old")
    assert "--force" in run("classic", "--save", "a.csv").stderr
    assert Path("a.csv").read_text() == "old"
    assert run("classic", "--save", "a.csv", "--force").returncode == 0
    assert Path("a.csv").read_text() == CLASSIC.replace(" ", ",")


def test_even_with_force_a_path_never_replaces_its_maze():
    Path("mine.csv").write_text("3,0,4\n")
    assert run("mine.csv", "--show", "path", "--save", "./mine.csv", "--force").returncode == 2
    assert Path("mine.csv").read_text() == "3,0,4\n"


def test_with_no_way_out_no_path_is_saved():
    assert run("no-way-out", "--show", "path", "--save", "none.csv").returncode == 1
    assert not Path("none.csv").exists()


def test_json_imports_neither_rich_nor_prompt_toolkit():
    done = run_python("-X", "importtime", "-m", "maze_tui", "--json")
    assert json.loads(done.stdout)["moves"] == 8
    assert "rich" not in done.stderr and "prompt_toolkit" not in done.stderr


def test_an_edit_to_the_source_is_never_hidden_by_a_compiled_copy(package):
    with open(package / "solver" / "searches.py", "a") as source:
        source.write("print('edited')\n")
    done = run_python("-m", "maze_tui", "--version")
    assert done.stdout.startswith(f"edited\nmaze-tui {maze_tui.__version__} (")
    assert "(compiled)" not in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("closed", ["<&-", "</dev/null >&-", "--json 2>&-"])
def test_a_closed_stream_is_no_fault(closed):
    done = subprocess.run(["sh", "-c", f'"$0" classic {closed}', COMMAND], capture_output=True)
    assert done.returncode == 0


def test_a_module_that_cython_rejects_is_left_to_run_interpreted(package):
    pytest.importorskip("Cython")
    from setuptools import Distribution, Extension

    source = package / "solver" / "searches.py"
    generator = "    stack = Stack()\n    any(stack for _ in ())\n"  # none may be in a `cpdef`
    source.write_text(source.read_text().replace("    stack = Stack()\n", generator))
    builder = runpy.run_path(str(package / "_native" / "build.py"))["BuildFingerprinted"]
    module = Extension("maze_tui.solver.searches", [str(source)], optional=True)
    step = builder(Distribution({"ext_modules": [module]}))
    step.ensure_finalized()
    step.run()
    assert step.extensions == []
    done = run_python("-m", "maze_tui", CASES / "classic.txt", "--json")
    assert json.loads(done.stdout)["moves"] == 8


def test_no_cython_is_allowed_that_cannot_compile_the_searches():
    # With an older one the install succeeds all the same, and the searches run interpreted.
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    [cython] = [need for need in project["build-system"]["requires"] if need.startswith("cython")]
    lowest = tuple(map(int, cython.removeprefix("cython>=").split(".")))
    assert lowest >= (3, 3)


def modules_after(program):
    listing = f"import sys, maze_tui, maze_tui.loader.file as files\n{program}\nprint(*sys.modules)"
    return run_python("-c", listing).stdout.split()


def test_the_library_saves_and_loads_a_picture_without_the_terminal():
    modules = modules_after(
        "maze_tui.save(maze_tui.load(files.resolve(None)), 'a.png'); maze_tui.load('a.png')"
    )
    assert "PIL" in modules and not {"maze_tui.ui", "termios", "rich"} & set(modules)


def test_json_needs_no_feature_and_no_library():
    modules = modules_after("import maze_tui.cli as cli; cli.main(['classic', '--json'])")
    assert not {"rich", "prompt_toolkit", "PIL", "maze_tui.features.check"} & set(modules)


def test_the_library_has_each_of_its_names():
    assert all(hasattr(maze_tui, name) for name in maze_tui.__all__)


@pytest.mark.parametrize("view", VIEWS)
def test_without_mud_no_view_mentions_it(view):
    done = run("classic", "--solver", "dijkstra", "--show", view)
    assert not re.search("mud|cost|cheap", done.stdout + done.stderr, re.IGNORECASE)


def test_mud_has_a_cost():
    maze, result = maze_tui.generate(11, 15, loops=50, seed=3, mud=40), json_of(*MUDDY)
    assert result["cost"] == sum(1 + 4 * maze.is_mud(cell) for cell in result["path"][1:])
    assert result["cost"] > result["moves"]


@pytest.mark.parametrize(
    ("view", "name"), [("map", "a.txt"), ("map", "a.csv"), ("simulation", "a.txt")]
)
def test_every_text_that_is_saved_keeps_the_mud(view, name):
    run(*MUDDY, "--show", view, "--save", name)
    assert maze_tui.load(name) == maze_tui.generate(11, 15, loops=50, seed=3, mud=40)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("no-way-out --show steps", 1),
        ("no-way-out --json", 1),
        ("missing.txt --json", 2),
        ("--help", 0),
        ("large --show map", 0),
    ],
)
def test_a_closed_pipe_changes_no_exit_status(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writer, "stderr": writer}
    assert subprocess.run([COMMAND, *arguments.split()], **streams).returncode == status
    os.close(writer)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_during_a_save_leaves_no_draft(name):
    number = getattr(signal, name)
    command = [COMMAND, "--generate=999x999", "--solver=bfs", "--show=steps", "--save=a.csv"]
    with subprocess.Popen(command) as child:
        while not os.listdir() and child.poll() is None:
            time.sleep(0.01)
        child.send_signal(number)
    assert (child.returncode, os.listdir()) == (128 + number, [])


def test_the_comparison_says_which_paths_are_the_cheapest():
    rows = [row.split() for row in run("swamp", "--show", "compare").stdout.splitlines()]
    assert [(row[1], row[5]) for row in rows if "cheapest" in row] == [
        ("astar", "22"),
        ("dijkstra", "22"),
    ]
