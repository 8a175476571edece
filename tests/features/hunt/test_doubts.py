"""A doubt about the maze's file is settled by the program's answers, or else by the user."""

import re
import shlex
from pathlib import Path

import pytest

from driver import COMMAND, run
from hunts import MAZE, build, on_its_own_maze

DOUBTFUL = "a b a a\na b a b\na a a b\nb b a a\n"
READS_LETTERS = "sed '1s/a/3/; $s/a$/4/; y/ab/01/' map.txt | ./solver /dev/stdin"
COUNTS_CELLS = f"{READS_LETTERS} | tr -cd '[' | wc -c"
SAYS_YES_OR_NO = f"{READS_LETTERS} | grep -q Route && echo Kyllä || echo Ei"


@pytest.fixture(autouse=True)
def doubtful(lab):
    Path("map.txt").write_text(DOUBTFUL)
    build("plain")


def test_a_right_path_settles_a_doubt(hunt):
    result = hunt(READS_LETTERS)
    assert result.status == 0 and "your program's answer fits it" in result.err


@pytest.mark.parametrize("command", ["echo No path", "echo Path: RRRDDD", "echo Hello"])
def test_anything_else_leaves_the_doubt(hunt, command):
    result = hunt(command)
    assert (result.status, result.out) == (2, "") and "Add --guess" in result.err


def test_a_length_settles_it_once_it_is_right_on_several_mazes(hunt):
    assert "your program's answer fits it" in hunt(COUNTS_CELLS, "--as", "cells").err


def test_a_length_that_is_right_on_one_maze_does_not(hunt):
    result = hunt(on_its_own_maze("echo 7", "echo 8"), "--as", "cells")
    assert result.status == 2 and "Add --guess" in result.err


def test_a_doubt_about_a_third_symbol_always_stands(hunt):
    Path("map.txt").write_text(MAZE.replace("1 0 0 0 0 0 1 4", "1 7 7 0 0 0 1 4"))
    result = hunt("./solver")
    assert result.status == 2 and "'7' is unknown" in result.err


def test_a_command_that_cannot_start_is_refused_before_any_question(hunt):
    result = hunt("./gone")
    assert result.status == 2 and "cannot start" in result.err and "--guess" not in result.err


@pytest.mark.parametrize("floor", ["a", "-7"])
def test_a_terminal_gets_the_review_and_then_the_options_that_say_the_same(launch, floor):
    Path("map.txt").write_text(DOUBTFUL.replace("a", floor))
    command = f"sed s/{floor}/a/g map.txt > a.txt; {SAYS_YES_OR_NO.replace('map.txt', 'a.txt')}"
    app = launch("map.txt", "--run", command).sees("Is this your maze?").press("\r")
    app.sees("Next time", "Its yes or no was right")
    options = shlex.split(re.search(r"--symbol[^\r\n\x1b]*", app.output)[0])
    done = run("map.txt", "--run", command, *options)
    assert "--guess" not in options and "Its yes or no was right" in done.stdout


def test_the_review_opens_though_the_programs_answers_are_piped_in(launch):
    line = f"echo 2 | {COMMAND} map.txt --run {shlex.quote(SAYS_YES_OR_NO)}"
    app = launch("-c", line, command="sh").sees("Is this your maze?").press("q")
    assert app.sees("left the review").status() == 2
