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


@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_no_answer_passes_on_another_maze_of_the_set(solver):
    mazes = mazes_in_set(30, "9x13", "--solver", solver)
    for own in mazes:
        path = maze_tui.solve(own, solver).path
        assert [maze for maze in mazes if maze_tui.check(maze, path, solver=solver).valid] == [own]


def test_a_larger_set_starts_with_the_same_mazes_and_replacing_one_warns():
    first = mazes_in_set(5, "11x21", "--solver", "bfs")
    done = run("--generate", "11x21", "--sheets", 6, "--save", "lab.txt")
    assert "handed out may not fit" in done.stderr
    assert mazes_in_set(6, "11x21", "--solver", "bfs", "--force")[:5] == first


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


@pytest.mark.parametrize(("solver", "mud"), [("bfs", 0), ("astar", 0), ("dijkstra", 30)])
def test_a_set_for_the_best_path_catches_the_plain_mistakes(solver, mud):
    for maze in mazes_in_set(10, "11x21", "--solver", solver, "--mud", mud):
        mistakes = ["stack", "dfs", "greedy"] + ["bfs"] * bool(mud)
        least = maze_tui.solve(maze, solver).cost
        assert all(maze_tui.solve(maze, name).cost > least for name in mistakes)


def test_a_set_that_cannot_catch_them_says_so():
    done = run("--generate", 9, "--loops", 0, "--solver", "bfs", "--sheets", 2, "--save", "a.txt")
    assert "On 2 of these mazes, a plain mistake" in done.stderr
    assert maze_tui.count_paths(maze_tui.load("a-01.txt")).paths == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"Ada Lovelace\n\nLOVELACE, Ada", "lines 1 and 3"),
        ("José Li\nJose Li".encode(), "the same name"),
        ("José".encode("cp1252"), "UTF-8"),
        (b",,\n", "no name"),
    ],
)
def test_a_list_that_cannot_name_a_set_is_refused_before_any_write(text, cause):
    Path("names").write_bytes(text)
    done = run("--generate", 9, "--names", "names", "--save", "set/lab.txt")
    assert (done.returncode, os.listdir()) == (2, ["names"]) and cause in done.stderr


def test_a_name_is_never_a_path():
    Path("names").write_text("../../etc/x\nC:\\May\nAmy\n李雷", encoding="utf-8")
    run("--generate", 9, "--names", "names", "--save", "set/a.txt")
    assert set(os.listdir("set")) == {"a-etc-x.txt", "a-C-May.txt", "a-Amy.txt", "a-李雷.txt"}


def test_a_smaller_set_over_a_larger_one_names_what_is_left():
    mazes_in_set(4, "9x9")
    done = run("--generate", 9, "--sheets", 2, "--save", "lab.txt", "--force")
    assert "left in place: lab-03.txt and 1 more" in done.stderr


def test_the_menu_takes_a_file_of_names(launch):
    Path("names.txt").write_text("Ada Lovelace\nAlan Turing")
    app = launch("--generate", "9x11").choose("9").answer("Save what", "9")
    app.answer("file of names", "names.txt").answer("File name", "lab").sees("Saved 2 mazes")
    assert Path("lab-Alan-Turing.txt").exists()
