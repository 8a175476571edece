"""`--run` finds each usual bug, and accuses no right program."""

import json
import shlex
import subprocess
from pathlib import Path

import pytest

import maze_tui
from driver import END, run
from hunts import build, in_open_rooms
from programs import LAB, PROGRAMS, PYTHON, compile_c, set_up

RIGHT, FAULTY = ([case for case in LAB if bool(case["bug"]) == bug] for bug in (False, True))
WALLED = "".join(f"{row}\n" for row in ["1" * 10, *["1000000001"] * 3, "1011111101"])
WALLED += "".join(f"{row}\n" for row in [*["1000000001"] * 4, "1" * 10])


def folder_of(case):
    return case["folder"]


def hunt_in_full(case, command, *more):
    options = ["--solver", case["solver"], "--guess", "--json", *more]
    options += ["--as", case["unit"]] if "unit" in case else []
    done = run(case["maze"], "--run", command, *options, typed=case.get("typed", ""))
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("case", RIGHT, ids=folder_of)
def test_a_right_program_is_not_accused(case):
    status, result = hunt_in_full(case, set_up(case))
    assert (status, result["verdict"], result["maze"], result["output"]) == (0, "right", None, None)
    assert result["tried"] > 150 and f"on {result['tried']} mazes" in result["reason"]


@pytest.mark.parametrize("case", FAULTY, ids=folder_of)
def test_a_fault_is_found_on_a_maze_that_still_fails_by_hand(case):
    command, own = set_up(case), Path(case["maze"]).read_bytes()
    maze = maze_tui.load(case["maze"], guess=True)
    status, result = hunt_in_full(case, command, "--save", "small")
    only_its_length_is_false = case["folder"] == "bfs-report"
    assert (status, result["verdict"]) == (1, "unclear" if only_its_length_is_false else "wrong")
    assert Path(case["maze"]).read_bytes() == own and len(result["maze"]) == len(own)

    Path("small").replace(case["maze"])
    typed = case.get("typed", result["maze"])
    done = subprocess.run(shlex.split(command), input=typed, capture_output=True, text=True)
    ends = {"entrance": maze.entrance, "exit": list(maze.exits), "symbols": {"1": "wall"}}
    small = maze_tui.load(case["maze"], guess=True, **ends)
    verdict = maze_tui.check(small, done.stdout + done.stderr, case.get("unit"), case["solver"])
    assert not verdict.valid or done.returncode < 0


@pytest.fixture
def original():
    Path("map.txt").write_text(WALLED)
    compile_c(PROGRAMS / "original.c", "-DNO_NORTH")


@pytest.mark.parametrize("typed", ["2\n0\n", "3\n0\n"])
def test_the_original_menu_is_answered_and_the_failure_shrinks_to_a_corridor(original, typed):
    result = json.loads(run("map.txt", "--run", "./solver", "--json", typed=typed).stdout)
    small = maze_tui.parse(result["maze"])
    way_out = maze_tui.solve(small, "bfs")
    assert "no way out" in result["output"] and "N" in way_out.directions
    assert result["maze"].count("0") == len(way_out.path)


def test_the_same_command_tries_the_same_mazes_and_a_seed_others(original):
    seeds = [[], [], ["--seed", "5"]]
    first, again, other = (run("map.txt", "--run", "./solver", *s, typed="2 0") for s in seeds)
    assert first.stdout == again.stdout != other.stdout
    assert "in which every path goes north, and on none of the other" in first.stdout


def test_slow_backtracking_on_its_own_maze_is_not_wrong(hunt, short_limits):
    shut = "10000000000011\n10000000000101\n"
    Path("map.txt").write_text("1" * 14 + "\n" + "10000000000001\n" * 10 + shut + "1" * 14)
    compile_c(PROGRAMS / "original.c")
    result = hunt("./solver", typed="2 0")
    assert result.status == 0 and "too slow to judge" in result.out


def test_a_broken_path_opens_in_the_player_at_the_break(lab, launch):
    build("plain")
    app = launch("map.txt", "--run", in_open_rooms(r"./solver | sed 's/ \[[0-9],[0-9]]//4'"))
    app.sees("Your program", "paused", "Your path breaks").press(END + "q")
    app.sees("It printed:", "Wrong: broken at move")
    assert app.status() == 1


def test_the_player_does_not_open_on_a_run_that_shows_no_steps(original, launch):
    """It would have only the app's own route to show."""
    Path("answers").write_text("2 0")
    app = launch("map.txt", "--run", "./solver < answers")
    app.sees("The maze has no way out!", "Wrong: it says that there is no path")
    assert app.status() == 1 and "paused" not in app.output


@pytest.mark.parametrize(("name", "proposed"), [("solver", "[./solver]"), ("lab.py", "Command ›")])
def test_item_10_proposes_only_a_command_that_can_start(original, launch, name, proposed):
    Path("lab.py").write_text("import sys\n")
    launch("map.txt").choose("10").answer("test your program", name).sees(proposed)


def test_item_10_runs_a_program_and_keeps_the_maze(original, launch):
    app = launch("map.txt").choose("10").answer("test your program", "2")
    app.answer("command", "./solver").answer("Its answers", "2 0").sees("goes north")
    app.answer("keep that maze", "small.txt").sees("Saved the maze").asks("Choose")
    assert Path("small.txt").read_text().count("0") < WALLED.count("0")
    assert Path("map.txt").read_text() == WALLED


def test_item_10_takes_an_answer_that_holds_spaces(lab, launch):
    build("asks")
    Path("map.txt").rename("my map.txt")
    app = launch("my map.txt").choose("10").answer("test your program", "2")
    app.answer("command", "./solver").answer("Its answers", "").sees("give item 10 all its answers")
    app.choose("10").answer("test your program", "2").answer("command", "./solver")
    app.answer("Its answers", '"my map.txt"').sees("No fault showed", "in item 5").asks("Choose")


SWAPS_THE_AXES = r"./solver | sed -E 's/([0-9]+),([0-9]+)/\2,\1/g'"


def test_a_convention_that_the_first_run_settles_holds_for_all(hunt):
    build("plain")
    assert hunt(SWAPS_THE_AXES).status == 0
    fields = hunt(in_open_rooms(SWAPS_THE_AXES), "--json").json
    assert fields["verdict"] == "wrong"


def test_a_convention_that_is_open_on_its_own_maze_is_asked_about(hunt):
    Path("map.txt").write_text("3 0 0 0\n1 1 1 0\n0 0 0 0\n0 0 0 4\n")
    build("plain")
    result = hunt(SWAPS_THE_AXES)
    assert "unclear on its own maze" in result.out and "--as x-y" in result.out
    assert hunt(SWAPS_THE_AXES, "--as", "x-y").status == 0


@pytest.mark.parametrize(
    ("little", "error"), [(15, "IndexError"), (5, "KeyError")], ids=["another kind", "no way out"]
)
def test_shrinking_slips_into_no_other_crash(hunt, little, error):
    """It crashes on a maze with much floor, and for another reason on one with little."""
    build("plain")
    floor = "$(tr -cd 0 < map.txt | wc -c)"
    with_much = f"test {floor} -gt 25 && echo KeyError: 5"
    with_little = f"test {floor} -lt {little} && echo {error}: 5"
    fields = hunt(f"./solver; {with_much}; {with_little}; true", "--json").json
    assert "crashed" in fields["reason"] and fields["maze"].count("0") == 26


def test_a_walk_that_never_turns_back_gets_only_mazes_that_it_can_solve():
    Path("map.txt").write_text("3 1 0\n0 0 0\n0 1 4\n".replace("0 1 4", "1 0 4"))
    Path("walk.py").write_text(
        "m, r, c, p = [line.split() + ['1'] for line in open('map.txt')] + ['1111'], 0, 0, ''\n"
        "while m[r + 1][c] != '1' or m[r][c + 1] != '1':\n"
        "    r, c, p = (r + 1, c, p + 'D') if m[r + 1][c] != '1' else (r, c + 1, p + 'R')\n"
        "print('Path: ' + p if m[r][c] == '4' else 'No path')"
    )
    command = "map.txt", "--run", f"{PYTHON} walk.py"
    assert (run(*command, "--solver", "down-right").returncode, run(*command).returncode) == (0, 1)
