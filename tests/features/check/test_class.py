"""A class, from a list of names to its marks."""

import csv
import json
import os
import unicodedata
from pathlib import Path

import pytest

import maze_tui
from driver import run
from maze_tui.features.check.pairing import mazes_named_by

FIRST = ["Ann", "Anna", "José", "Zoë", "Søren", "Li"]
LAST = ["Lee", "Li", "O'Neil", "Smith-Kline", "van Dijk"]
NAMES = [(first, last) for first in FIRST for last in LAST]  # every one is made up of these
LATE, COPIER, ABSENT = 3, 7, 12


def plain(text):
    text = unicodedata.normalize("NFKD", text.replace("ø", "o"))
    return "".join(filter(str.isalpha, text)).lower()


def moodle(first, last, number):
    folder = unicodedata.normalize("NFD", f"{first} {last}")
    return f"{folder}_{100 + number}_assignsubmission_file/out.txt"


def canvas(first, last, number):
    return f"{plain(last + first)}_{'LATE_' * (number == LATE)}{number}_34_Lab04.txt"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def marks(name="marks.csv"):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answer(maze, solver="bfs"):
    return f"Path: {maze_tui.solve(maze_tui.load(maze), solver).path}"


@pytest.mark.parametrize("layout", [moodle, canvas])
def test_thirty_students_in_two_commands(layout):
    lines = [f"{last}, {first}" for first, last in NAMES]
    Path("names.txt").write_bytes("\r\n\r\n".join(lines).encode("utf-8-sig"))
    for_bfs = "--solver", "bfs", "--save"
    run("--generate", "11x21", "--seed", 1, "--names", "names.txt", *for_bfs, "class/lab.txt")
    mazes = [f"lab-{last} {first}.txt".replace(" ", "-").replace("'", "-") for first, last in NAMES]
    assert sorted(os.listdir("class")) == sorted(mazes)
    texts = [answer(f"class/{maze}") for maze in mazes]
    texts[COPIER] = texts[0]
    files = {f"in/{layout(*NAMES[at], at)}": texts[at] for at in range(30) if at != ABSENT}
    write(files)

    done = run("class", "--check", "in", *for_bfs, "marks.csv")
    expected = {
        (*pair, "right") for pair in zip(files, mazes[:ABSENT] + mazes[ABSENT + 1 :], strict=True)
    }
    copied = list(files)[COPIER], mazes[COPIER]
    expected ^= {(*copied, "right"), (*copied, "wrong"), ("", mazes[ABSENT], "missing")}
    assert {(row["file"], row["maze"], row["verdict"]) for row in marks()} == expected
    assert done.returncode == 1 and "28 of 29 right" in done.stdout


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("ada/Lab4.txt", ["lab-04"]),
        ("ada_lab_004.out", ["lab-04"]),
        ("adal_12_4_lab-12.txt", ["lab-12"]),
        ("lab-41.txt", []),
        ("week 4/lab.txt", []),
        ("smallwood/big.txt", ["big"]),
        ("small/big.txt", ["small", "big"]),
        ("x/BIG-ROOM.txt", ["big-room"]),
    ],
)
def test_pairing_is_by_whole_words(path, named):
    mazes = ["lab-04.txt", "lab-12.txt", "small.txt", "big.txt", "big-room.txt"]
    assert mazes_named_by([path, "a.txt"], mazes)[0] == [f"{name}.txt" for name in named]


def test_a_shared_folder_names_a_maze_only_if_nothing_below_it_does():
    mazes = ["lab-03.txt", "lab-07.txt"]
    files = ["lab-03/ada/lab-7.txt", "lab-03/ben/out.txt"]
    assert mazes_named_by(files, mazes) == [["lab-07.txt"], []]
    assert mazes_named_by([files[1], "lab-03/cy/out.txt"], mazes) == [["lab-03.txt"]] * 2


@pytest.fixture
def small_class():
    run("--generate", "9x9", "--seed", 1, "--sheets", 3, "--save", "mazes/lab.csv")
    write({f"in/s{n}/lab-0{n}.csv": answer(f"mazes/lab-0{n}.csv") for n in (1, 2, 3)})


def test_litter_gets_no_row_and_a_program_is_not_in_the_tally(small_class):
    litter = ["in/Thumbs.db", "in/s1/desktop.ini", "in/.DS_Store", "in/__MACOSX/lab-01.txt"]
    write(dict.fromkeys([*litter, "mazes/._lab-09.txt", "in/s1/lab-1.py"], "x"))
    for _ in range(2):
        done = run("mazes", "--check", "in", "--save", "in/marks.csv", "--force")
        assert done.returncode == 0 and "3 of 3 right" in done.stdout
        assert len(marks("in/marks.csv")) == 4 and "No output" not in done.stdout


def test_an_archive_and_a_second_output_are_mentioned(small_class):
    write({"in/s2/lab-02.zip": "PK"})
    printed = run("mazes", "--check", "in").stdout
    assert "unpack it" in printed and "Several outputs for lab-02.csv." in printed


def test_notes_that_quote_an_output_are_not_wrong(small_class):
    write({"in/s2/lab-02-notes/README.md": "It prints this if it is stuck:\nNo path found\n"})
    assert "0 wrong, 1 unclear" in run("mazes", "--check", "in").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_links_are_followed_once_and_never_in_circles(small_class):
    Path("in/s3").rename("elsewhere")
    for link, target in [("s1/up", ".."), ("s2/up", "../.."), ("s3", "../elsewhere"), ("t", "s1")]:
        os.symlink(target, f"in/{link}")
    assert len(json.loads(run("mazes", "--check", "in", "--json").stdout)) == 3


def test_a_folder_that_cannot_be_read_gets_a_row(small_class, monkeypatch, capsys):
    def listdir(folder, real=os.listdir):
        if folder.endswith("s2"):
            raise PermissionError
        return real(folder)

    monkeypatch.setattr(os, "listdir", listdir)
    from maze_tui.cli import main

    assert main(["mazes", "--check", "in"]) == 1
    assert "this folder cannot be read" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("outputs", "name"),
    [
        ("mistyped", "marks.csv"),
        ("in in/gone.txt", "marks.csv"),
        ("in", "in/s2/lab-02.csv"),
        ("in", "mazes/../mazes/lab-03.csv"),
        ("in/s1", "link.csv"),
    ],
)
def test_saving_marks_destroys_nothing(small_class, outputs, name):
    run("mazes", "--check", "in", "--save", "marks.csv")
    os.link("mazes/lab-02.csv", "link.csv")
    before = Path(name).read_bytes()
    assert run("mazes", "--check", *outputs.split(), "--save", name, "--force").returncode == 2
    assert Path(name).read_bytes() == before


def test_the_marks_tell_the_shortest_from_the_cheapest():
    write(
        {
            f"{solver}.txt": answer(maze_tui.loader.file.resolve("swamp"), solver)
            for solver in ("bfs", "astar")
        }
    )
    run("swamp", "--check", "bfs.txt", "astar.txt", "--save", "marks.csv")
    assert list(marks()[0])[-4:] == ["shortest", "reason", "cost", "cheapest"]
    rows = [(row["verdict"], row["shortest"], row["cheapest"]) for row in marks()]
    assert rows == [("right", "true", "false"), ("right", "false", "true")]
    assert marks()[1]["cost"] == "22"


def test_no_cell_is_a_formula_even_split_at_semicolons():
    write({"=a;=1+1; @b.txt": "x", "c.txt": "x"})
    run("classic", "--check", "=a;=1+1; @b.txt", "c.txt", "--save", "marks.csv")
    assert marks()[0]["file"] == "'=a;'=1+1;' @b.txt"
