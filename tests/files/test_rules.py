"""The rules for roles and ends, the errors, and the limits."""

import json
import os
from pathlib import Path

import pytest

import maze_tui
from driver import run
from examples import CASES, maze_of, read
from maze_tui import MazeError

BOX = "11111\n10001\n10001\n11111\n"


@pytest.mark.parametrize(
    "case", json.loads((CASES / "expected.json").read_text()), ids=lambda case: case["file"]
)
def test_case_files_through_the_command(case):
    done = run(CASES / case["file"], "--json", *case.get("args", []))
    if "error" in case:
        assert (done.returncode, done.stdout) == (2, "")
        assert all(text.lower() in done.stderr.lower() for text in case["error"])
    else:
        answer = json.loads(done.stdout)
        assert {field: answer[field] for field in case["result"]} == case["result"]
        assert done.returncode == (answer.get("status", "solved") != "solved")


@pytest.mark.parametrize(
    ("text", "entrance", "exit"),
    [
        (BOX, (1, 1), (2, 3)),
        ("4 5\n" + BOX, (1, 1), (2, 3)),
        ("Maze\n5,4\n" + BOX, (1, 1), (2, 3)),
        (BOX + "4 5\n", (1, 1), (2, 3)),
        ("4 5\n1 1\n1 3\n" + BOX, (1, 1), (1, 3)),
        ("5 4\n3 1\n1 1\n" + BOX, (1, 3), (1, 1)),
        ("3 3\n0 0\n2 2\n0 0 1\n1 0 1\n1 0 0", (0, 0), (2, 2)),
        ("10011\n10001\n11001", (0, 1), (2, 2)),
        ("11111\n00000\n11111", (1, 0), (1, 4)),
        ("11111\n10000\n10111", (1, 4), (2, 1)),
        ("11100\n10000\n00111\n01111", (0, 3), (2, 0)),
        ("00111\n00001\n11101", (0, 0), (2, 3)),
        ("#####\n\n#####", (1, 0), (1, 4)),
    ],
)
def test_unmarked_ends(text, entrance, exit):
    maze = maze_of(text)
    assert (maze.entrance, maze.exits) == (entrance, [exit])


@pytest.mark.parametrize(
    ("text", "answers", "same_as"),
    [
        ("3 0 4", {"exit": (0, 1)}, "340"),
        ("3 0 4 4", {"entrance": (0, 1)}, "0344"),
        ("3 3 4", {"entrance": (0, 1)}, "034"),
        ("9 9\n" + BOX, {"entrance": (1, 1), "exit": (2, 3)}, BOX),
        ("200 0 1\n1 0 -1", {"symbols": {"200": "entrance", "-1": "exit"}}, "301\n104"),
        ("2 0 1\n1 0 3", {"symbols": {"2": "entrance"}}, "301\n104"),
        ("XXXX\nS--E\nXXXX", {"symbols": {"X": "wall", "-": "open"}}, "1111\n3004\n1111"),
        ("XXXX\nS  E\nXXXX", {"symbols": {"X": "wall"}}, "1111\n3004\n1111"),
        ("255,0,255\n255,0,255", {"symbols": {"255": "wall"}}, "131\n141"),
        (
            "+-+-+\n+---+\n+++++",
            {"symbols": {"+": "wall", "-": "open"}, "entrance": (0, 1), "exit": (0, 3)},
            "13141\n10001\n11111",
        ),
        ("🧱🧱🧱\nS🟩E", {"symbols": {"🧱": "wall", "🟩": "open"}}, "111\n304"),
        ("#####\n#S. E\n# .# \n#####", {}, "11111\n13004\n10010\n11111"),
        ("Maze\n=======\n3000\n0110\n0104", {}, "3000\n0110\n0104"),
        ("#\n# My maze\n#\n\n#####\n#S E#\n#####", {}, "11111\n13041\n11111"),
        ("#########\n# My maze\n#########\n111\n304\n111", {}, "111\n304\n111"),
        ("0123456\n#######\n#S   E#\n#######", {}, "1111111\n1300041\n1111111"),
        ("0,1,2,3\n3,0,1,0\n1,0,0,4", {}, "3010\n1004"),
        ("\t####\n\t#SE#\t\n\t####", {}, "1111\n1341\n1111"),
        ("\to-o-o\n\t|S G|\n\to-o-o\nok", {}, "11111\n13041\n11111"),
        ("000\n010\n000\n0 0\n2 2", {"entrance": (0, 0), "exit": (2, 2)}, "300\n010\n004"),
        ("// m = {{3,1,0},{0,1,0},{0,0,4}};\nm = {{3/*in*/,0},{1,4}};", {}, "30\n14"),
        ("# m = [[3,1,0],[0,1,0],[0,0,4]]\nm = [[3,0],[1,4]]", {}, "30\n14"),
        ("int[][] m = {\nnew int[]{3,0,1},\nnew int[]{1,0,4}};", {}, "301\n104"),
        ('char[][] m = {\n"S.#".toCharArray(),\n"#.E".toCharArray()};', {}, "301\n104"),
        ("m=[[3,1,0],[0,1,0],[0,0,4]]\nd=[" + "(0,1),(1,0)," * 4 + "]", {}, "310\n010\n004"),
        ("```\ntype octile\nheight 2\nwidth 2\nmap\n.@\n..\n```", {}, "31\n04"),
        (",,\n,3,0\n,1,4", {}, "30\n14"),
        ("int m[] = {3,0,1,\n 1,0,1,\n 1,0,4};", {}, "301\n101\n104"),
        (
            "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[][3] = {{3,0,1},{1,0,1},{1,0,4}};",
            {},
            "301\n101\n104",
        ),
    ],
)
def test_answers_and_odd_forms(text, answers, same_as):
    assert maze_of(text, **answers) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S.E\n#.G", "line 2, column 3: unknown symbol 'G'"),
        ("#G#\n#.#", "line 1, column 2: unknown symbol 'G'"),
        ("3, 0, 1\n1, 7, 4", "line 2, column 4: unknown symbol '7'"),
        ("3,0,1\n1,,4", "line 2, column 3: this cell is empty"),
        ("[[3, 0, 1], [1, 7, 4]]", "line 1, column 17: unknown symbol '7'"),
        ("[[3,0,1],\n[1,4],\n[1,1,1]]", "line 2, column 5: this row has 2 cells"),
        ("[[3,0,1,1],\n[1,0,4,1],\n", "the file ends before the array does"),
        ("a = [[3,0,1],[1,0,4]]\nb = [[3,0,1],[1,1,4]]", "line 2, column 6: a second array"),
        ("1111\n" + BOX, "line 1, column 1: this row is not as wide"),
        (BOX + "1111\n", "line 5, column 1: this row is not as wide"),
        ("11111\n10 01\n10001\n11111", "line 2, column 3: a space splits this row"),
        ("####\n#..\n####", "line 2, column 4: this row has 3 cells"),
        (BOX + "Second try\n" + BOX, "line 5, column 3: this does not look like a maze"),
        (BOX + "Maze\n" + BOX, "line 5, column 1: this line inside the grid is text"),
        ("###\n# #\n###\n\n###\n# #\n###", "line 5, column 1: a second maze"),
        (BOX + "start: [2, 1]", "line 5, column 1: this may give the ends"),
        (BOX + "Start 2 1, end 1 3", "line 5, column 1: this may give the ends"),
        (
            '{"start": [\n2,\n1], "maze": [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]}',
            "may give the ends",
        ),
        ("+--+--+\n|     |\n+  +-- \n|     |\n+--+--+", "line 3, column 7: in this thin-wall"),
        ("+--+--+\n| |   |\n+--+--+", "line 2, column 1: in this thin-wall"),
        ("+--+--+\n|     |\n+  +--+\n|     |", "line 4, column 1: in this thin-wall"),
        ("+--+--+\n|  | X|\n+--+--+", "line 2, column 6: unknown symbol 'X'"),
        (
            "type octile\nheight 3\nwidth 2\nmap\n..\n..",
            "line 2, column 1: the header gives height 3",
        ),
        ("0001  // the top row\n0100\n0000", "line 1, column"),
        ("0 0 0\n0 1 0\n0 0 0  # the bottom row", "line 3, column"),
        ("3 3 // size\n0 2 // start\n000\n010\n000", "line 2, column 1: this may give the ends"),
        ("...\n.#.\n...\nS 0 2\nE 2 0", "line 4, column 1: this may give the ends"),
        ("+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+", "line 5, column 1: a second maze"),
        ("m={\n{3,0,0},\n{0,1,4},)\n{0,0,0}\n};", "line 4, column 1: this row lies outside"),
        ("3 0 0 0 4\n1 0 0 0 1\n1 1", "line 3, column 1: this row is not as wide"),
        ("111\n101\n111", "both at (1, 1)"),
        ("111\n111", "no cell is open"),
        ("PK\3\4\0\0", "neither text nor"),
        (" \n\t\n", "the file is empty"),
    ],
)
def test_errors_name_the_cause_and_the_place(text, message):
    with pytest.raises(MazeError) as raised:
        read(text)
    assert message in str(raised.value)


def test_the_note_says_how_the_file_was_read():
    assert read("Title\n11111\n00000\n11111\n").note == (
        "3 rows × 5 cols, 1 = wall, ends from the two gaps in the border, skipped line 1"
    )


def test_load_takes_the_answers():
    Path("x.txt").write_text("X.X\nX.X")
    maze = maze_tui.load("x.txt", entrance=(1, 1), exit=(0, 1), symbols={"X": "wall"})
    assert maze == maze_of("141\n131")


def limit_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.skipif(not os.path.exists("/proc"), reason="needs a cap on memory")
@pytest.mark.parametrize(
    "parts",
    [
        [("10" * 2501 + "\n", 5001)],
        [("#", 100_000), ("\n", 100_000), ("#", 1)],
        [("1 ", 26_000_000)],
        [("10101\n", 5_100_000)],
        None,
    ],
    ids=["square", "long row above empty ones", "one row", "tall", "endless"],
)
def test_input_past_the_limits_is_refused_within_a_gibibyte(parts):
    Path("huge.txt").write_text("".join(text * count for text, count in parts or []))
    done = run("huge.txt" if parts else "/dev/zero", "--json", preexec_fn=limit_memory)
    Path("huge.txt").unlink()
    assert done.returncode == 2
    assert "past the limit" in done.stderr
