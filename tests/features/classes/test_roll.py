"""A set keeps its roll: making it again, printing it, and what a damaged roll gets."""

import json
import os
from pathlib import Path

import pytest

from driver import run

# As the first release with a roll wrote it. Every later one must read it.
FORMAT_1 = """{"format": 1, "set": "lab",
"options": {"generate": "11x21", "style": "backtracker", "loops": 25, "mud": 0, "seed": 1,
            "solver": "bfs", "order": null, "entrance": null, "exit": []},
"students": [{"name": "Siobhán O'Brien", "file": "lab-Siobhán-O-Brien.txt"}]}"""


def make(names, *options, save="class/lab.txt"):
    Path("names.txt").write_text("\n".join(names), encoding="utf-8")
    return run("--names", "names.txt", *options, "--save", save)


def roll():
    return json.loads(Path("class/roll.json").read_bytes())


def names_on_the_roll():
    return [student["name"] for student in roll()["students"]]


def files():
    return {path.name: path.read_bytes() for path in Path("class").iterdir()}


@pytest.fixture
def a_set():
    options = "--generate", "11x21", "--seed", 1, "--solver", "bfs"
    assert "maze-tui class --save lab.pdf" in make(["Siobhán O'Brien"], *options).stderr


def test_the_roll_has_the_options_and_the_names_as_typed(a_set):
    assert roll() == json.loads(FORMAT_1)


@pytest.mark.parametrize("given", [[], ["--generate", "11x21"], ["--solver", "dijkstra"]])
def test_making_it_again_takes_what_is_left_out_from_the_roll(given):
    options = ["--generate", "11x21", "--solver", "dijkstra", "--mud", 20, "--style", "prim"]
    options += ["--exit", "1,19", "--order", "NESW"]
    make(["Ada"], *options)  # with a seed that the app picks
    assert make(["Ada", "Ben"], *given).returncode == 0
    make(["Ada", "Ben"], *options, "--seed", roll()["options"]["seed"], save="afresh/lab.txt")
    assert files() == {path.name: path.read_bytes() for path in Path("afresh").iterdir()}


@pytest.mark.parametrize("other", ["--seed 2", "--solver astar", "--generate 9x13", "--mud 10"])
def test_other_options_are_refused_without_force(a_set, other):
    before = files()
    done = make(["Siobhán O'Brien", "Ben"], *other.split())
    assert (done.returncode, files()) == (
        2,
        before,
    ) and f"leave out {other.split()[0]}" in done.stderr
    assert make(["Siobhán O'Brien"], *other.split(), "--force").returncode == 0
    name, value = other.removeprefix("--").split()
    assert str(roll()["options"][name]).removesuffix(".0") == value


def test_a_student_stays_on_the_roll_until_their_maze_is_deleted(a_set):
    make(["Ben Late"])
    assert names_on_the_roll() == ["Siobhán O'Brien", "Ben Late"]
    Path("class/lab-Siobhán-O-Brien.txt").unlink()
    make(["LATE, Ben"])
    assert names_on_the_roll() == ["LATE, Ben"]


def test_a_second_set_does_not_take_the_folder_unasked(a_set):
    before = files()
    done = make(["Ben"], "--generate", "11x21", save="class/resit.txt")
    assert (done.returncode, files()) == (2, before) and "a folder of its own" in done.stderr


def test_the_roll_is_written_with_the_mazes_or_not_at_all(a_set):
    before = files()
    os.mkdir("class/lab-Cy.txt")
    assert make(["Ben", "Cy"]).returncode == 2
    os.rmdir("class/lab-Cy.txt")
    assert files() == before


def test_names_alone_make_no_new_set():
    done = make(["Ada"])
    assert done.returncode == 2 and "--names goes with --generate" in done.stderr


def test_worksheets_from_the_folder_are_those_of_its_own_mazes():
    make(["Ada", "Ben"], "--generate", "11x21", "--solver", "bfs")  # with a seed that the app picks
    done = run("class", "--save", "lab.pdf")
    assert done.returncode == 0 and "2 worksheets" in done.stderr and "is bfs" in done.stderr
    options = "--generate", "11x21", "--solver", "bfs", "--seed", roll()["options"]["seed"]
    assert "maze-tui FOLDER --save" in make(["Ada", "Ben"], *options, save="anew.pdf").stderr
    assert Path("lab.pdf").read_bytes() == Path("anew.pdf").read_bytes()
    again = run("class", "--save", "lab.pdf")
    assert again.returncode == 2 and "handed out may not fit a new key" in again.stderr


def test_a_folder_with_no_roll_is_printed_too(a_set):
    Path("class/roll.json").unlink()
    assert "1 worksheet" in run("class", "--save", "lab.pdf").stderr
    assert "it goes with --check" in run("class", "--save", "lab.txt").stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMAT_1[:150], "not whole JSON, from line 3"),
        ("", "not whole JSON"),
        ("[]", "not laid out as a roll"),
        (FORMAT_1.replace('"format": 1', '"format": 2'), "it has format 2"),
        (FORMAT_1.replace('"students"', '"people"'), "it lacks 'students'"),
        (FORMAT_1.replace('"bfs"', '"best"'), "best"),
        (FORMAT_1.replace('"Siobhán O\'Brien"', "null"), "lacks a name"),
        (FORMAT_1.replace('"lab-S', '"../lab-S'), "not a file of its own folder"),
        (FORMAT_1.replace('"lab-S', '"/tmp/lab-S'), "not a file of its own folder"),
    ],
)
def test_a_damaged_roll_gets_a_message_and_no_marks(a_set, text, cause):
    Path("class/roll.json").write_text(text, encoding="utf-8")
    Path("Siobhan OBrien.txt").write_text("No path")
    marking = "class", "--check", "Siobhan OBrien.txt"
    for done in run(*marking), run("class", "--save", "lab.pdf"), make(["Ben"], "--generate", 9):
        assert (done.returncode, done.stdout) == (2, "")
        assert "cannot read class/roll.json" in done.stderr and cause in done.stderr
    Path("names.txt").write_text("Siobhán O'Brien", encoding="utf-8")
    assert "1 wrong" in run(*marking, "--names", "names.txt").stdout
