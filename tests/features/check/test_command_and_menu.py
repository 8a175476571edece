"""Checking through the command and the menu: one output, several, and a whole class."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pytest

import maze_tui
from driver import COMMAND, run
from maze_tui.features.check.judging import verdicts
from maze_tui.features.check.judging.judge import Judge
from maze_tui.features.check.reading.conventions import parse_told

SHORT = "(3,3) (3,2) (4,2) (5,2) (5,3) (5,4) (4,4) (4,5) (4,6)"
LONG = "(3,3) (3,2) (4,2) (5,2) (5,3) (6,3) (7,3) (7,4) (6,4) (5,4) (4,4) (4,5) (4,6)"
WALLED = "(3,3) (3,2) (4,2) (4,3) (4,4) (4,5) (4,6)"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def test_one_file_gets_a_full_verdict():
    done = run("classic", "--check", "-", typed=LONG)
    assert done.returncode == 0
    assert "Right: 12 moves, where the shortest path has 8." in done.stdout
    assert "path of stack (" in done.stdout
    assert "path of bfs (" in run("classic", "--solver", "bfs", "--check", "-", typed=SHORT).stdout


def test_several_files_get_a_row_each_whatever_they_hold():
    files = {"a.txt": SHORT, "[red]\x1b[2J.txt": WALLED, "c.bin": "\x7fELF\2\0\0", "d.txt": ""}
    write(files)
    Path("e.txt").write_bytes("西 南 南 东 东 北 东 东".encode("gbk"))
    with open("huge.txt", "wb") as huge:
        huge.truncate(40 << 20)
    arguments = ["classic", "--check", *files, "e.txt", "huge.txt", "gone.txt"]
    done = run(*arguments)
    _, *rows, tally = done.stdout.splitlines()
    expected = ["shortest", "(4, 3) is a wall", "not text", "empty", "UTF-8", "limit", "no such"]
    assert all(words in row for words, row in zip(expected, rows, strict=True))
    assert (done.returncode, tally[:12], "\x1b" in done.stdout) == (1, "1 of 7 right", False)
    assert json.loads(run(*arguments, "--json").stdout)[1] == {
        "file": "[red]\x1b[2J.txt",
        "maze": "classic.txt",
        "verdict": "wrong",
        "valid": False,
        "reason": "broken at move 3: (4, 3) is a wall",
        "shortest": False,
        "cheapest": False,
        "moves": 6,
        "cost": None,
        "read_as": "row, col from 0",
        "fault": {"move": 3, "cell": [4, 3], "reason": "wall"},
        "matches": [],
        "trace": None,
    }


def test_a_search_is_named_only_where_it_tells_something():
    for_bfs = "--solver", "bfs", "--check", "-"
    assert "stack" not in run("classic", *for_bfs, typed=SHORT).stdout
    assert "This is the path of" in run("classic", *for_bfs, typed=LONG).stdout
    assert "path of stack" not in run("tortuous", "--check", "-", typed="Path: DDRRRD").stdout


def test_as_settles_an_unclear_verdict():
    done = run("classic", "--check", "-", typed="RRURRDDL")
    assert done.returncode == 1 and "Unclear" in done.stdout and "--as backwards" in done.stdout
    told = ["classic", "--check", "-", "--as", "backwards", "--as", "from-0"]
    assert run(*told, typed="RRURRDDL").returncode == 0
    assert run(*told, "--as", "from-1", typed="RRURRDDL").returncode == 2


def test_with_no_maze_it_refuses():
    write({"a.txt": SHORT})
    done = run("--check", "a.txt")
    assert (done.returncode, done.stdout) == (2, "") and "name the maze" in done.stderr
    write({"map.txt": run("classic", "--show", "map").stdout})
    assert run("--check", "a.txt").returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="a closed pipe is another error there")
@pytest.mark.parametrize(("text", "status"), [(SHORT, 0), (WALLED, 1)])
def test_a_closed_pipe_keeps_the_status(text, status):
    write({"a.txt": text})
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, "classic", "--check", "a.txt"], stdout=writing)
    os.close(writing)
    assert done.returncode == status


@pytest.mark.parametrize(
    ("start", "again", "verdict"),
    [
        (f"Path: {SHORT}\n", "Again?\n", "unclear"),
        ("push (3,3)\n", "push (3,2)\npop (3,2)\n", "unclear"),
        ("Path: (3,3)", " (3,2) (4,2)", "wrong"),
    ],
)
def test_an_endless_output_is_cut_off_and_never_right(monkeypatch, start, again, verdict):
    monkeypatch.setattr(verdicts, "MAX_BYTES", 1000)
    write({"a.txt": start + again * 200})
    judge = Judge(maze_tui.parse(run("classic", "--show", "map").stdout))
    found = verdicts.check_file(judge, "a.txt", parse_told())
    assert found.verdict == verdict and "past the limit" in found.reason
    assert len(found.path) > 8 or len(found.trace) > 80


def test_only_the_start_of_an_endless_output_is_read(monkeypatch):
    monkeypatch.setattr(verdicts, "MAX_BYTES", 100_000)
    monkeypatch.setattr("maze_tui.features.check.reading.parts.MOST_LISTED", 0)
    judge = Judge(maze_tui.parse(run("classic", "--show", "map").stdout))
    lines = "push (3,3)\npop (3,3)\n"
    write({"long.txt": lines * 4000, "endless.txt": lines * 5000})
    assert len(verdicts.check_file(judge, "long.txt", parse_told()).trace) == 8000
    assert 0 < len(verdicts.check_file(judge, "endless.txt", parse_told()).trace) < 1000


def test_a_class_on_a_folder_of_mazes():
    Path("mazes").mkdir()
    paths = {}
    for seed, name in enumerate(["lab-1", "lab-10", "lab-2"]):
        maze = maze_tui.generate(9, 13, seed=seed)
        maze_tui.save(maze, f"mazes/{name}.txt")
        paths[name] = f"Path: {maze_tui.solve(maze).path}"
    write({"mazes/lab.txt": Path("mazes/lab-2.txt").read_text()})
    write({"mazes/lab-3.txt": "no maze", "out/=José-lab-3.txt": paths["lab-1"]})
    write({"out/ada-lab-10.txt": paths["lab-10"], "out/ben/week/LAB-1.out": paths["lab-1"]})
    write({"out/cy-lab-1.txt": paths["lab-10"], "out/di-17.txt": paths["lab-1"]})
    arguments = ["mazes", "--check", "out", "--save", "out/marks.csv"]
    done = run(*arguments)
    assert done.returncode == 1 and "2 of 5 right" in done.stdout
    saved = Path("out/marks.csv").read_bytes()
    heading, *lines = saved.decode("utf-8").splitlines()
    assert heading == "\ufeffstudent,file,maze,verdict,moves,shortest,reason,cost,cheapest,id"
    rows = list(csv.reader(lines))
    assert [(row[0], Path(row[1]).name, *row[2:4], row[5]) for row in rows] == [
        ("'=José-lab-3.txt", "=José-lab-3.txt", "lab-3.txt", "unclear", "false"),
        ("ada-lab-10.txt", "ada-lab-10.txt", "lab-10.txt", "right", "true"),
        ("ben", "LAB-1.out", "lab-1.txt", "right", "true"),
        ("cy-lab-1.txt", "cy-lab-1.txt", "lab-1.txt", "unclear", "false"),
        ("di-17.txt", "di-17.txt", "", "unclear", "false"),
    ]
    assert "not read" in rows[0][6] and "no maze" in rows[4][6]
    assert run(*arguments).returncode == 2  # the marks are there already
    done = run(*arguments, "--force", "--json")
    verdicts = [mark["verdict"] for mark in json.loads(done.stdout)]
    assert verdicts == ["unclear", "right", "right", "unclear", "unclear"]
    assert "has no roll.json" in done.stderr
    assert Path("out/marks.csv").read_bytes() == saved


def test_the_marks_never_replace_what_is_checked():
    write({"a.csv": SHORT})
    assert run("classic", "--check", "a.csv", "--save", "a.csv", "--force").returncode == 2
    assert run("classic", "--check", "a.csv", "--save", "a.txt").returncode == 2
    assert Path("a.csv").read_text() == SHORT


def test_a_path_typed_a_cell_to_a_line_or_pasted_at_the_menu(launch):
    app = launch("tortuous").check("1 1")
    for line in "2 1", "3 1", "":
        app.answer("Next", line)
    app.sees("stops short at (3, 1)").answer("watch it", "no").asks("Choose")
    app.press("\x1b[200~1 1\r2 1\r3 1\r3 2\r3 3\r3 4\r4 4\x1b[201~").sees("Right: a shortest")


def test_the_rest_of_a_typed_path_may_be_pasted(launch):
    app = launch("tortuous").check("1 1").asks("Next")
    app.press("\x1b[200~2 1\r3 1\r3 2\r3 3\r3 4\r4 4\x1b[201~").sees("Right: a shortest")


def test_the_menu_draws_a_path_and_asks_what_is_unclear(launch):
    app = launch().check(LONG).sees("Right: 12 moves")
    app.answer("watch it", "no").check("RRURRDDL").sees("directions, last first")
    app.answer("Does it mean that?", "y").sees("Right: a shortest")
    app.answer("watch it", "no").check("RRURRDDL").answer("Does it mean that?", "n")
    app.sees("breaks here", "Wrong: broken at move")


def test_the_menu_says_that_a_folder_is_checked_against_one_maze():
    Path("in").mkdir()
    for name in "ab":
        Path("in", f"{name}.txt").write_text(LONG)
    assert "All were checked against classic.txt" in run(typed="10\nin\n0\n").stdout


def test_a_programs_source_and_the_keys_of_a_game_are_unclear():
    Path("mine.py").write_text("print('No path')")
    Path("keys.txt").write_text("Moves: a s s d d w d d")
    for maze, output in ("no-way-out", "mine.py"), ("classic", "keys.txt"):
        assert run(maze, "--check", output).stdout.startswith("Unclear")


def test_each_of_several_answers_gets_its_own_line_and_its_own_object():
    typed = f"Path: {WALLED}\nPath: {SHORT}\n"
    lines = run("classic", "--check", "-", typed=typed).stdout.splitlines()
    assert [line[:10] for line in lines[-2:]] == ["  1. Wrong", "  2. Right"]
    [marks] = json.loads(run("classic", "--check", "-", "--json", typed=typed).stdout)
    assert [answer["verdict"] for answer in marks["paths"]] == ["wrong", "right"]


def test_the_json_tells_where_a_trace_breaks():
    typed = "push (3, 3)\npush (4, 3)\n"
    [marks] = json.loads(run("classic", "--check", "-", "--json", typed=typed).stdout)
    assert marks["trace"]["fault"] == {"step": 2, "cell": [4, 3], "reason": "wall"}


def test_a_path_that_names_two_mazes_is_unclear():
    write({"mazes/red.txt": "3 0 4", "mazes/blue.txt": "3 0 4", "in/red-blue.txt": "Path: RR"})
    [marks] = json.loads(run("mazes", "--check", "in", "--json").stdout)
    assert (marks["verdict"], marks["maze"]) == ("unclear", None) and "several" in marks["reason"]
