"""Before any blame: does the program start, does it read this file, and does it want answers?"""

import os
from pathlib import Path

import pytest

from hunts import BUSY, MAZE, RIGHT_PATH, build, on_its_own_maze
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
    assert (
        result.status == 1 and "it says that there is no path, but the maze has one" in result.out
    )


def test_a_program_that_takes_the_maze_on_its_input_is_not_said_to_ignore_it(hunt):
    result = hunt("cat > /dev/null; echo Got there; exit 14", "--json")
    assert (result.status, result.json["verdict"]) == (1, "unclear") and result.json["maze"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("./solver", "crashed (Segmentation fault"),
        (f"{PYTHON} -c 'open(input())'", "crashed"),
        (f"{PYTHON} -c 'while True: input()'", "more input"),
        ("while :; do read choice; echo Again?; done", "had not ended"),
        ('read name; test -f "$name" && cat "$name"', "were not judged"),
    ],
)
def test_a_program_that_reads_its_input_is_told_how_to_get_answers(
    hunt, short_limits, command, reason
):
    build("asks")
    result = hunt(command)
    assert result.status == 1 and "unclear" in result.out.splitlines()[0].lower()
    assert reason in result.out and HOW_TO_ANSWER in result.out


@pytest.mark.parametrize("command", [BUSY, f"{PYTHON} -c '[][0]'", "cksum map.txt", "echo Usage"])
def test_a_program_that_reads_no_input_is_not(hunt, short_limits, command):
    result = hunt(command)
    assert result.status != 0 and HOW_TO_ANSWER not in result.out + result.err


def test_the_answers_that_the_report_asks_for_do_help(hunt):
    build("asks")
    assert hunt("./solver", typed="map.txt\n").status == 0


def test_input_that_runs_out_on_another_maze_is_not_wrong(hunt):
    command = on_its_own_maze(f"echo {RIGHT_PATH}", f"{PYTHON} -c 'input()' < /dev/null")
    fields = hunt(command, "--json").json
    assert fields["verdict"] == "unclear" and "more input" in fields["reason"]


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


def test_a_path_between_other_ends_is_not_blamed(hunt):
    build("plain")
    result = hunt("tr 34 00 < map.txt | sed '2s/0 1$/3 1/; 6s/0/4/' | ./solver /dev/stdin")
    assert "unclear on its own maze" in result.out and "--entrance" in result.out


def test_a_path_to_another_exit_is_not_blamed_and_the_report_gives_the_exit(hunt):
    Path("map.txt").write_text(MAZE.replace("3", "0").replace("4", "0"))
    build("plain")
    command = "sed '2s/0/3/; 6s/0/4/3' map.txt | ./solver /dev/stdin"
    result = hunt(command)
    assert "unclear on its own maze" in result.out and "stops short at (5, 3)" in result.out
    assert "exit (5, 7)" in result.out


@pytest.mark.parametrize("command", ["./solver; ./solver two.txt", "./solver two.txt; ./solver"])
def test_a_program_that_solves_a_second_maze_too_is_not_blamed(hunt, command):
    Path("two.txt").write_text("1 1 1 1 1\n1 3 0 0 1\n1 1 1 0 1\n1 4 0 0 1\n1 1 1 1 1\n")
    build("plain")
    result = hunt(command)
    assert result.status == 2 and "solves another maze too" in result.err


def test_a_second_path_that_is_broken_is_still_a_finding(hunt):
    build("plain")
    result = hunt(r"./solver; ./solver | sed 's/ \[[0-9],[0-9]]//4'")
    assert result.status == 1 and "broken at move" in result.out
