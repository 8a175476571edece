import os
import subprocess
import sys
import zlib
from functools import partial
from glob import glob
from itertools import permutations, product
from pathlib import Path

import pytest

import maze_tui
from driver import CTRL_C, run
from exports import CLASS


def mazes_in_set(count, size, *options):
    done = run("--generate", size, "--seed", 5, "--sheets", count, *options, "--save", "lab.txt")
    assert done.returncode == 0, done.stderr
    return [maze_tui.load(name) for name in sorted(glob("lab-*"))]


@pytest.mark.parametrize("solver", ["stack", "bfs", "wall-follower"])
def test_the_mazes_differ_and_each_makes_the_solver_turn_back(solver):
    mazes = mazes_in_set(30, "11x15", "--solver", solver)
    assert sorted(os.listdir()) == [
        *(f"lab-{number:02}.txt" for number in range(1, 31)),
        "roll.json",
    ]
    assert len(set(mazes)) == 30
    solutions = [maze_tui.solve(maze, solver) for maze in mazes]
    assert all(solution.visited > len(solution.path) for solution in solutions)


def make(names, *options, seed=1, save="class/lab.txt"):
    Path("names.txt").write_text("\n".join(names), encoding="utf-8")
    options = "--seed", seed, "--names", "names.txt", "--solver", "bfs", *options
    return run("--generate", "11x21", *options, "--save", save)


def files_in(folder="class"):
    return {path.name: path.read_bytes() for path in Path(folder).glob("lab-*")}


def test_a_class_of_40_survives_a_drop_out_a_late_student_and_a_sorted_list():
    assert "copied" not in make(CLASS).stderr
    handed_out = files_in()
    assert len(set(handed_out.values())) == 40

    done = make(CLASS[1:])
    assert (done.returncode, files_in()) == (0, handed_out)
    assert "no new maze" in done.stderr

    done = make(sorted(["Ben Late", *CLASS[1:]], reverse=True))
    assert "Saved 1 maze" in done.stderr and "unchanged: 39 mazes" in done.stderr
    now = files_in()
    late = now.pop("lab-Ben-Late.txt")
    assert now == handed_out and late not in handed_out.values()

    # Not only because the files were there.
    make(["Ben Late", CLASS[0]], save="afresh/lab.txt")
    assert files_in("afresh").items() <= files_in().items()


def test_another_seed_gives_other_mazes_and_changes_none_unasked():
    make(CLASS[:6])
    before = files_in()
    done = make(CLASS[:7], seed=2)
    assert (done.returncode, files_in()) == (2, before) and "6 mazes would change" in done.stderr
    assert "Changed 6 mazes" in make(CLASS[:7], "--force", seed=2).stderr
    assert not set(files_in().values()) & set(before.values())


def test_a_respelled_name_keeps_its_maze_and_its_file():
    make(["José Li", "Ada Lovelace"])
    ada = Path("class/lab-Ada-Lovelace.txt")
    ada.write_bytes(ada.read_bytes().replace(b"\n", b"\r\n"))
    before = files_in()
    assert make(["LOVELACE, Ada", "Li, Jose"]).returncode == 0
    assert files_in() == before


def test_a_students_maze_is_the_same_in_every_release():
    make(["Ada Lovelace", "किरण शर्मा"])
    assert [zlib.crc32(data) for _, data in sorted(files_in().items())] == [3520828159, 1152829615]


def test_a_numbered_set_grows_without_force():
    first = mazes_in_set(3, "11x21", "--solver", "bfs")
    assert mazes_in_set(4, "11x21", "--solver", "bfs")[:3] == first


def test_a_set_of_an_earlier_release_is_not_changed_and_can_take_a_late_student():
    Path("class").mkdir()
    for seed, name in enumerate(["Ada-Lovelace", "Alan-Turing"]):  # its seeds counted up
        maze_tui.save(maze_tui.generate(11, 21, loops=25, seed=seed), f"class/lab-{name}.txt")
    before = files_in()
    assert "copy only the new ones" in make(["Ada Lovelace", "Alan Turing", "Ben Late"]).stderr
    assert files_in() == before
    assert make(["Ben Late"]).returncode == 0
    assert before.items() < files_in().items()


def test_the_longest_chinese_name_fits_a_file():
    assert make(["王" * 80]).returncode == 0


@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_a_set_on_which_copies_pass_says_how_often(solver):
    done = run(
        "--generate", "9x9", "--seed", 5, "--sheets", 12, "--solver", solver, "--save", "a.txt"
    )
    mazes = [maze_tui.load(name) for name in glob("a-*")]
    fits = sum(
        maze_tui.check(other, maze_tui.solve(own, solver).path, solver=solver).valid
        for own, other in permutations(mazes, 2)
    )
    assert f"fits about 1 other maze in {round(12 * 11 / fits)}:" in done.stderr


def test_where_few_mazes_test_every_order_they_still_test_the_solvers_own():
    assert all(maze_tui.solve(maze).backtracks for maze in mazes_in_set(10, "9x13"))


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
    assert sorted(os.listdir()) == ["lab-01.txt", "lab-02.txt", "lab-03.txt", "roll.json"]


def steps_from(maze, cell, order):
    cells = [(cell[0] + down, cell[1] + across) for down, across in order]
    return [cell for cell in cells if not maze.is_wall(cell)]


def recursive(maze, order, path=None, seen=None):
    path, seen = path or [maze.entrance], seen or {maze.entrance}
    if maze.is_exit(path[-1]):
        return path
    for cell in steps_from(maze, path[-1], order):
        if cell not in seen:
            seen.add(cell)
            if found := recursive(maze, order, [*path, cell], seen):
                return found
    return None


def with_a_list(take, marks_early, maze, order):
    paths, seen = [[maze.entrance]], {maze.entrance}
    while not maze.is_exit((path := take(paths))[-1]):
        seen.add(path[-1])
        for cell in steps_from(maze, path[-1], order):
            if cell not in seen:
                paths.append([*path, cell])
                if marks_early:
                    seen.add(cell)
    return path


def nearest(paths):
    paths.sort(key=lambda path: -sum(path[-1]))  # the exit is at the bottom right
    return paths.pop(0)


DEEP = [recursive, *(partial(with_a_list, list.pop, early) for early in (True, False))]
GREEDY = partial(with_a_list, nearest, True)
WIDE = partial(with_a_list, lambda paths: paths.pop(0), True)
ORDERS = list(permutations([(-1, 0), (0, 1), (1, 0), (0, -1)]))


@pytest.mark.parametrize(("solver", "mud"), [("bfs", 0), ("astar", 0), ("dijkstra", 30)])
def test_the_plain_mistakes_give_a_worse_path_in_all_24_orders(solver, mud):
    mistakes = [*DEEP, GREEDY, WIDE] if mud else [*DEEP, GREEDY]
    for maze in mazes_in_set(10, "11x21", "--solver", solver, "--mud", mud):
        least = maze_tui.solve(maze, solver).cost
        for search, order in product(mistakes, ORDERS):
            assert sum(5 if maze.is_mud(cell) else 1 for cell in search(maze, order)[1:]) > least


def test_a_search_that_never_turns_back_is_stuck_in_all_24_orders():
    for maze, order in product(mazes_in_set(10, "11x21"), ORDERS):
        walk = [maze.entrance]
        while ways := [cell for cell in steps_from(maze, walk[-1], order) if cell not in walk]:
            walk.append(ways[0])
        assert maze.exits[0] not in walk


def test_a_save_that_fails_leaves_no_folder():
    Path("old").mkdir()
    done = make(["Ada Lovelace", "語" * 80], save="old/new/er/a-long-name.txt")
    assert (done.returncode, os.listdir("old")) == (2, []) and "cannot save" in done.stderr


def test_a_set_that_cannot_catch_them_says_so():
    done = run("--generate", 9, "--loops", 0, "--solver", "bfs", "--sheets", 2, "--save", "a.txt")
    assert "On 2 of these mazes, a plain mistake" in done.stderr
    assert maze_tui.count_paths(maze_tui.load("a-01.txt")).paths == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"Ada Lovelace\n\nLOVELACE, Ada", "lines 1 and 3"),
        ("José Li\nJose Li".encode(), "José Li and Jose Li differ only in accents"),
        (b"Kim Min-ji\nKim Ji-min", "Kim Min-ji and Kim Ji-min have the same words"),
        (b"Lin An\nLi Nan", "Lin An and Li Nan can look the same in an export that runs"),
        (b"Li Na\nLi Na", "are the same name"),
        (("Ada\n" + "王" * 81).encode(), "line 2 of names is too long"),
        ("José".encode("cp1252"), "UTF-8"),
        (b",,\n", "no name"),
        ("Ada Lovelace\n李雷\n".encode("gbk"), "line 2 of names has letters that cannot be read"),
        (b"Ada Lovelace\nNguy?n An", "line 2 of names has letters that cannot be read"),
        (b"Ada Lovelace\n---", "line 2 of names has no letter"),
        (b'"First name","Last name","Email address"\nAda,Lovelace,ada@example.org', "columns"),
        (b'"Lovelace, Ada",4711,,alovelace,CS 101', "keep only the names"),
        ("Lovelace\tAda\talovelace".encode("utf-16"), "columns"),
        (b"Lovelace;Ada", "columns"),
        (b"Ada Lovelace, 4711", "columns"),
        (b"Ada Lovelace <ada@example.org>", "columns"),
        (b"Student name\nAda Lovelace", "line 1 of names is a heading"),
        (b"PK\3\4\x14\0\6\0\x08\0", "not plain text"),
        pytest.param(b"Ada " + b"9" * 5000, "too long", id="a huge number"),
        pytest.param(b"a " * 600_000, "at most 1 MiB", id="a huge line"),
        pytest.param(b"a\n" * 501, "limit of 500", id="too many"),
    ],
)
def test_a_list_that_cannot_name_a_set_is_refused_before_any_write(text, cause):
    Path("names").write_bytes(text)
    done = run("--generate", 9, "--names", "names", "--save", "set/lab.txt")
    assert (done.returncode, os.listdir()) == (2, ["names"]) and cause in done.stderr


def test_names_that_are_no_columns_and_differ_only_in_vowel_signs_are_taken():
    names = ['"King, Martin Luther, Jr.",,', "017 Lovelace, Ada", "ada@example.org"]
    names += ["रमा", "राम", "रीमा", "สุดา", "สีดา", "はら", "ばら"]
    assert make(names).returncode == 0
    assert len(set(files_in().values())) == len(names) and "lab-रीमा.txt" in files_in()


def test_a_name_is_never_a_path():
    Path("names").write_text("../../etc/x\nC:\\May\nAmy\n李雷", encoding="utf-8")
    run("--generate", 9, "--names", "names", "--save", "set/a.txt")
    assert set(glob("*.txt", root_dir="set")) == {
        "a-etc-x.txt",
        "a-C-May.txt",
        "a-Amy.txt",
        "a-李雷.txt",
    }


def test_a_smaller_set_over_a_larger_one_names_what_is_left():
    mazes_in_set(4, "9x9")
    done = run("--generate", 9, "--seed", 6, "--sheets", 2, "--save", "lab.txt", "--force")
    assert "left in place: lab-03.txt and 1 more" in done.stderr


def test_the_menu_adds_a_late_student_and_asks_before_it_changes_a_maze(launch):
    def save(app, names, file=""):
        Path("names.txt").write_text("\n".join(names), encoding="utf-8")
        app.choose("9").answer("Save what", "9").answer("file of names", "names.txt")
        return app.answer("File name [backtracker-seed-1.txt]", file)

    app = launch("--generate", "11x21", "--seed", 1, "--solver", "bfs")
    save(app, CLASS[:2]).sees("Saved 2 mazes")
    save(app, CLASS[:3]).sees("Saved 1 maze")
    make(CLASS[:3], seed=2)
    before = files_in()
    save(app, CLASS[:3], "class/lab").sees("would change").answer("Replace them?", "no")
    app.sees("Nothing was saved").asks("File name").press(CTRL_C)
    assert files_in() == before
    save(app, CLASS[:3], "class/lab").answer("Replace them?", "yes").sees("Changed 3")
    assert make(CLASS[:3]).returncode == 0  # so the command makes the same mazes
