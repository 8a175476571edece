import os
import subprocess
import sys
from pathlib import Path

import pytest

import maze_tui
from driver import run


def mazes_in_set(count, size, *options):
    done = run("--generate", size, "--seed", 5, "--sheets", count, *options, "--save", "lab.txt")
    assert done.returncode == 0, done.stderr
    return [maze_tui.load(name) for name in sorted(os.listdir())]


@pytest.mark.parametrize("solver", ["stack", "bfs", "wall-follower"])
def test_the_mazes_differ_and_each_makes_the_solver_turn_back(solver):
    mazes = mazes_in_set(30, "11x15", "--solver", solver)
    assert sorted(os.listdir()) == [f"lab-{number:02}.txt" for number in range(1, 31)]
    assert len(set(mazes)) == 30
    solutions = [maze_tui.solve(maze, solver) for maze in mazes]
    assert all(solution.visited > len(solution.path) for solution in solutions)


def test_a_set_has_the_mazes_that_version_2_printed():
    assert mazes_in_set(4, "11x15") == [
        maze_tui.generate(11, 15, seed=seed) for seed in (12, 25, 26, 30)
    ]


def test_easy_mazes_will_do_where_there_are_no_others():
    assert len(set(mazes_in_set(4, "9x9", "--solver", "down-right"))) == 4


@pytest.mark.parametrize(
    ("size", "count", "cause"), [("3x9", 2, "only 1 different maze"), ("9x9", 501, "limit of 500")]
)
def test_a_set_that_cannot_be_made_leaves_no_file(size, count, cause):
    done = run("--generate", size, "--sheets", count, "--save", "lab.txt")
    assert (done.returncode, os.listdir()) == (2, [])
    assert cause in done.stderr


def test_no_file_is_written_unless_all_may_be():
    Path("lab-02.csv").write_text("mine")
    assert "lab-02.csv exists" in run("--generate", 9, "--sheets", 3, "--save", "lab.csv").stderr
    assert (os.listdir(), Path("lab-02.csv").read_text()) == (["lab-02.csv"], "mine")


def test_a_set_needs_no_pillow():
    program = "import sys; sys.modules['PIL'] = None; from maze_tui.cli import main; exit(main())"
    options = "--generate", "9", "--sheets", "2", "--save", "lab.csv"
    subprocess.run([sys.executable, "-c", program, *options], check=True, capture_output=True)
    assert Path("lab-02.csv").read_text().startswith("1,1,1")


def test_the_menu_offers_a_set_for_a_generated_maze_alone(launch):
    launch("classic").choose("9").answer("Save what", "9").sees("item 8")
    app = launch("--generate", "9x11", "--seed", 4).choose("9").answer("Save what", "9")
    app.answer("How many", "3").answer("File name", "lab")
    app.sees("Saved 3 mazes as lab-01.txt to lab-03.txt")
    assert sorted(os.listdir()) == ["lab-01.txt", "lab-02.txt", "lab-03.txt"]
