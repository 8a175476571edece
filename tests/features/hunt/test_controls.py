"""Before any blame: does the program start, read this file, and end on its own maze?"""

import os
from pathlib import Path

import pytest

from hunts import BUSY, MAZE, RIGHT_PATH, at_home, build, copy_here
from programs import PYTHON, compile_c

HOW_TO_ANSWER = "If it asks for a file name or a menu choice"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("./gone map.txt", "cannot start ./gone map.txt"),
        ("./map.txt", "Permission denied"),
        ("cat 'map.txt", "fails in the same way on every maze"),
        ("echo 'Usage: lab FILE' >&2; exit 1", "Usage: lab FILE"),
        (f"{PYTHON} ../beyond.py", "start in one that holds all its files"),
    ],
)
def test_a_command_that_never_gets_to_work(hunt, command, message):
    result = hunt(command)
    assert (result.status, result.out) == (2, "") and message in result.err


@pytest.mark.parametrize(
    ("habit", "command"),
    [
        ("in_the_source", "./solver"),
        ("in_the_source", "./solver; echo Took $RANDOM$$ ms"),
        ("plain", "./solver HERE/map.txt"),
        ("plain", "./solver other.txt"),
        ("floods", "cd HERE; ./solver"),
    ],
)
def test_a_program_that_does_not_read_the_file_is_not_blamed(hunt, habit, command):
    build(habit)
    Path("other.txt").write_text(MAZE.replace("1 0 0 0 1 0 0 0 1", "1 0 0 0 0 0 0 0 1"))
    result = hunt(command.replace("HERE", os.getcwd()))
    assert (result.status, result.out) == (2, "")
    assert "does not read map.txt" in result.err and "absolute path" in result.err
    assert "maze-tui lab.c --run 'cc lab.c && ./a.out'" in result.err


def test_a_bug_that_gives_every_maze_one_answer_is_still_found(hunt):
    result = hunt("test -r map.txt && echo No path || echo Cannot open it")
    assert result.status == 1 and "Wrong: it says that there is no path" in result.out


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("./solver", "crashed (Segmentation fault"),
        (f"{PYTHON} -c 'open(input())'", "crashed"),
        ("while :; do read choice; echo Again?; done", "had not ended"),
        (BUSY, "had not ended"),
        ('read name; test -f "$name" && cat "$name"', "it printed nothing"),
        (f"echo {RIGHT_PATH}; {PYTHON} -c 'input()' < /dev/null", "crashed"),
    ],
)
def test_a_program_that_may_want_an_answer_is_not_wrong(hunt, short_limits, command, reason):
    build("asks")
    result = hunt(command)
    assert result.status == 1 and result.out.startswith(
        f"Your program's answer is unclear on its own maze.\n{MAZE}"
    )
    assert reason in result.out and HOW_TO_ANSWER in result.out
    assert "no way out" not in result.out and "every index" not in result.out


def test_the_answers_that_the_report_asks_for_do_help(hunt):
    build("asks")
    assert hunt("./solver", typed="map.txt\n").status == 0


def test_input_that_runs_out_on_another_maze_is_not_wrong(hunt):
    command = at_home(f"echo {RIGHT_PATH}", f"{PYTHON} -c 'input()' < /dev/null")
    fields = hunt(command, "--json").json
    assert fields["verdict"] == "unclear" and "more input" in fields["reason"]


@pytest.mark.parametrize("is_only_there", [False, True])
def test_a_true_crash_at_home_is_wrong_and_is_not_shrunk(hunt, is_only_there):
    build("plain")
    dies = "sh -c 'kill -ABRT $$'"
    command = at_home(dies, "./solver") if is_only_there else f"./solver; {dies}"
    result = hunt(command, "--json")
    assert (result.json["verdict"], result.json["maze"]) == ("wrong", MAZE)
    assert HOW_TO_ANSWER not in result.json["reason"]


@pytest.mark.parametrize("program", ["print('push (1, 1)'); [][0]", "f = lambda: f(); f()"])
def test_an_exception_in_the_search_is_wrong_though_every_maze_gives_it(hunt, program):
    assert "Wrong: the program crashed" in hunt(f'{PYTHON} -c "{program}"').out


@pytest.mark.parametrize("status", [1, 139, 255])
def test_an_exit_status_alone_is_no_crash(hunt, status):
    build("plain")
    assert hunt(f"./solver; exit {status}").status == 0


def test_a_c_programs_trace_survives_its_crash(hunt):
    steps = r'puts("push (1, 1)\npush (1, 2)");'
    Path("a.c").write_text(f"#include <stdio.h>\nint main() {{ {steps} *(volatile int *)0 = 1; }}")
    compile_c("a.c")
    result = hunt("./solver")
    assert "push (1, 2)" in result.out and "After this step it crashes" in result.out


def test_a_long_animation_is_told_to_take_the_pause_out(hunt, short_limits):
    build("animates")
    result = hunt("./solver 200")
    assert (result.status, result.out) == (2, "") and "take the pause out" in result.err


def test_a_pause_on_other_mazes_is_never_wrong(hunt, short_limits):
    build("plain")
    result = hunt("./solver | grep Route || sleep 300")
    assert result.status == 0
    assert "On 3 it waited too long" in result.out and "take the pause out" in result.out


def test_a_program_that_is_busy_without_a_way_out_is_asked_about_its_marks(hunt, short_limits):
    Path("map.txt").write_text("3 0 0\n1 1 0\n1 1 4\n")
    build("plain")
    result = hunt(f"./solver | grep Route || {BUSY}")
    assert "Wrong: the program had not ended" in result.out and "Is each cell marked" in result.out


@pytest.mark.parametrize(
    ("solver", "verdict", "words"),
    [("stack", "right", "too slow to judge"), ("bfs", "unclear", "bfs is quick on any maze")],
)
def test_only_backtracking_may_be_slow_among_many_loops(hunt, short_limits, solver, verdict, words):
    copy_here("solver_package")
    is_a_room = "test $(tr -cd 0 < map.txt | wc -c) -gt 28"
    command = f"{is_a_room} && {BUSY}; {PYTHON} -m solver_package"
    fields = hunt(command, "--solver", solver, "--json").json
    assert fields["verdict"] == verdict and words in fields["reason"]


def test_a_search_that_goes_round_at_home_is_wrong(hunt, short_limits):
    result = hunt("while :; do echo 'push (1, 1)'; echo 'push (1, 2)'; done")
    assert "is wrong on its own maze" in result.out and "Is each cell marked" in result.out


DOUBTFUL = "a b a a\na b a b\na a a b\nb b a a\n"
READS_LETTERS = "sed '1s/a/3/; $s/a$/4/; y/ab/01/' map.txt | ./solver /dev/stdin"


def test_a_right_path_settles_a_doubt(hunt):
    Path("map.txt").write_text(DOUBTFUL)
    build("plain")
    result = hunt(READS_LETTERS)
    assert result.status == 0 and "your program's path fits it" in result.err


@pytest.mark.parametrize("command", ["echo No path", "echo Path: RRRDDD", "echo Hello"])
def test_anything_else_leaves_the_doubt(hunt, command):
    Path("map.txt").write_text(DOUBTFUL)
    result = hunt(command)
    assert (result.status, result.out) == (2, "") and "Add --guess" in result.err


def test_a_doubt_about_a_third_symbol_always_stands(hunt):
    Path("map.txt").write_text(MAZE.replace("1 0 0 0 0 0 1 4", "1 7 7 0 0 0 1 4"))
    build("plain")
    result = hunt("./solver")
    assert result.status == 2 and "'7' is unknown" in result.err


def test_a_path_between_other_ends_is_not_blamed(hunt):
    build("plain")
    result = hunt("tr 34 00 < map.txt | sed '2s/0 1$/3 1/; 6s/0/4/' | ./solver /dev/stdin")
    assert "unclear on its own maze" in result.out and "--entrance" in result.out


def test_a_path_to_another_cell_is_wrong_only_if_the_exit_is_known(hunt):
    Path("map.txt").write_text(MAZE.replace("3", "0").replace("4", "0"))
    build("plain")
    command = "sed '2s/0/3/; 6s/0/4/3' map.txt | ./solver /dev/stdin"
    result = hunt(command)
    assert "unclear on its own maze" in result.out and "ends at (5, 3)" in result.out
    assert hunt(command, "--exit", "5,3").status == 0
    assert "Wrong: broken" in hunt(command, "--exit", "5,7").out


@pytest.mark.parametrize("command", ["./solver; ./solver two.txt", "./solver two.txt; ./solver"])
def test_a_program_that_solves_a_second_maze_too_is_not_blamed(hunt, command):
    Path("two.txt").write_text("1 1 1 1 1\n1 3 0 0 1\n1 1 1 0 1\n1 4 0 0 1\n1 1 1 1 1\n")
    build("plain")
    result = hunt(command)
    assert result.status == 2 and "solves another maze too" in result.err


def test_a_second_path_that_is_broken_is_still_wrong(hunt):
    build("plain")
    assert "Wrong: broken" in hunt(r"./solver; ./solver | sed 's/ \[[0-9],[0-9]]//4'").out
