"""Who is to blame: how a run ended, what it answered, and whether the program was ever right."""

from collections import Counter
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

from hunts import BUSY, RIGHT_PATH, build, copy_here, has_a_way_out, in_open_rooms, on_its_own_maze
from maze_tui.features.hunt import blame
from programs import PYTHON

DIES = "sh -c 'kill -ABRT $$'"
MAY_BE_MISREAD = "may be misreading the program or its maze"
SKIPS_A_CELL = r"./solver | sed 's/ \[[0-9],[0-9]]//4'"
YES_OR_NO = "./solver | grep -q Route && echo Kyllä || echo Ei"


@pytest.fixture(autouse=True)
def solver(lab):
    build("plain")


def test_the_table_has_a_row_for_every_ending_and_answer():
    for ending, answer in product(get_args(blame.Ending), get_args(blame.Answer)):
        rows = [row for row in blame.TABLE if row[0] in (ending, None) and row[1] in (answer, None)]
        assert rows


@pytest.mark.parametrize(
    ("grades", "needs_right_paths", "is_seen"),
    [
        ({"path": 5}, True, True),
        ({"path": 4}, True, False),
        ({"path": 2, "length": 3}, True, True),
        ({"path": 4, "yes or no": 30, "ended": 30}, True, False),
        ({"path": 1, "yes or no": 4}, False, True),
        ({"yes or no": 4, "ended": 30, "slow": 5}, False, False),
    ],
)
def test_a_program_must_be_right_on_five_mazes_in_the_same_way(grades, needs_right_paths, is_seen):
    problem = blame.Problem("", None, needs_right_paths)
    assert blame.is_seen_to_be_right(problem, Counter(grades)) == is_seen


@pytest.mark.parametrize("fault", [SKIPS_A_CELL, "echo No path", DIES, BUSY])
@pytest.mark.parametrize("where", [in_open_rooms, on_its_own_maze])
def test_a_fault_is_wrong_if_the_program_is_right_elsewhere(hunt, short_limits, fault, where):
    fields = hunt(where(fault, "./solver"), "--solver", "stack", "--json").json
    if fault == BUSY and where is in_open_rooms:  # where backtracking may be slow
        assert fields["verdict"] == "right" and "too slow to judge" in fields["reason"]
    else:
        assert fields["verdict"] == "wrong" and MAY_BE_MISREAD not in fields["reason"]


@pytest.mark.parametrize("fault", [SKIPS_A_CELL, "cat map.txt; echo No path", DIES, BUSY])
def test_the_same_fault_is_unclear_if_it_is_seldom_right(hunt, short_limits, fault):
    fields = hunt(on_its_own_maze(f"echo {RIGHT_PATH}", fault), "--json").json
    assert fields["verdict"] == "unclear" and MAY_BE_MISREAD in fields["reason"]
    assert "on only 1 of" in fields["reason"]


def test_a_right_yes_or_no_is_enough_to_blame_it_for_a_crash(hunt):
    assert hunt(in_open_rooms(DIES, YES_OR_NO), "--json").json["verdict"] == "wrong"


def test_an_early_fault_is_followed_by_forty_mazes_and_no_more(hunt, monkeypatch):
    monkeypatch.setattr("maze_tui.features.hunt.hunting.MOST_MAZES", 200)
    assert hunt(on_its_own_maze(DIES, "./solver"), "--json").json["tried"] == 40


def test_a_fault_with_no_way_out_does_not_end_the_hunt(hunt, monkeypatch):
    monkeypatch.setattr("maze_tui.features.hunt.hunting.MOST_MAZES", 60)
    fields = hunt(f"./solver | grep Route || {DIES}", "--json").json
    assert (fields["verdict"], fields["tried"], has_a_way_out(fields)) == ("wrong", 60, False)
    assert "No fault showed on any maze that has a way out. Its path was right" in fields["reason"]


def test_a_fault_with_no_way_out_comes_after_any_other(hunt):
    fields = hunt(in_open_rooms(SKIPS_A_CELL, f"./solver | grep Route || {DIES}"), "--json").json
    assert has_a_way_out(fields) and fields["reason"].startswith("broken at move")
    assert "with no way out: the program crashed" in fields["reason"].rpartition("It also fails")[2]


@pytest.mark.parametrize("status", [1, 14, 139, 255])
def test_an_exit_status_that_every_run_gives_means_nothing(hunt, status):
    assert hunt(f"./solver; exit {status}").status == 0


def test_an_exit_status_for_no_way_out_means_nothing(hunt):
    assert hunt("./solver; ./solver | grep -q Route").status == 0


@pytest.mark.parametrize("usual", ["./solver", "./solver; ./solver | grep -q Route", YES_OR_NO])
def test_an_exit_status_that_no_control_run_gave_is_unclear(hunt, usual):
    fields = hunt(in_open_rooms("echo Jono on täynnä; exit 1", usual), "--json").json
    assert (fields["verdict"], fields["output"]) == ("unclear", "Jono on täynnä\n")
    assert "exit status 1" in fields["reason"]


def test_a_wrong_path_is_wrong_whatever_its_exit_status(hunt):
    assert hunt(in_open_rooms(f"{SKIPS_A_CELL}; exit 3"), "--json").json["verdict"] == "wrong"


def test_a_pause_on_other_mazes_is_never_wrong(hunt, short_limits):
    result = hunt("./solver | grep Route || sleep 300")
    assert result.status == 0
    assert "On 3 mazes it waited too long" in result.out and "take the pause out" in result.out


def test_an_endless_run_gets_a_fact_and_no_guess(hunt, short_limits):
    Path("map.txt").write_text("3 0 0 0\n1 1 1 0\n1 1 1 4\n")
    printed = hunt(f"./solver | grep Route || {BUSY}").out
    assert "Wrong: the program had not ended" in printed and "mazes with no way out" in printed
    assert "?" not in printed


def test_a_trace_that_goes_round_still_gets_its_question(hunt, short_limits):
    result = hunt("while :; do echo 'push (1, 1)'; echo 'push (1, 2)'; done")
    assert "on its own maze" in result.out and "Is each cell marked" in result.out


@pytest.mark.parametrize(
    ("solver", "verdict", "words"),
    [("stack", "right", "too slow to judge"), ("bfs", "unclear", "bfs is quick on any maze")],
)
def test_only_backtracking_may_be_slow_among_many_loops(hunt, short_limits, solver, verdict, words):
    copy_here("solver_package")
    command = in_open_rooms(BUSY, f"{PYTHON} -m solver_package")
    fields = hunt(command, "--solver", solver, "--json").json
    assert fields["verdict"] == verdict and words in fields["reason"]
