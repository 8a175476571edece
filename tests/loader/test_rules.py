"""The rules for roles and ends, the errors, and the limits."""

import json
import os
from pathlib import Path

import numpy
import pytest

import maze_tui
from driver import run
from examples import CASES, maze_of, read
from maze_tui import MazeError

GRID = "[[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]"
BOX = "11111\n10001\n10001\n11111\n"


def cases():
    for listing in sorted(CASES.glob("**/expected.json")):
        for case in json.loads(listing.read_text()):
            yield pytest.param(listing.parent / case["file"], case, id=case["file"])


@pytest.mark.parametrize(("path", "case"), list(cases()))
def test_case_files_through_the_command(path, case):
    arguments = [path, "--json", *case.get("args", [])]
    done = run(*arguments)
    if (
        "error" in case
        or case.get("doubt") == "must"
        or (case.get("doubt") and done.returncode == 2)
    ):
        assert (done.returncode, done.stdout) == (2, "")
        assert all(text.lower() in done.stderr.lower() for text in case.get("error", ["--guess"]))
        if "error" in case:
            return
        done = run(*arguments, "--guess")
    answer = json.loads(done.stdout)
    assert {field: answer[field] for field in case["result"]} == case["result"]
    assert done.returncode == (answer.get("status", "solved") != "solved")


@pytest.mark.parametrize(
    ("text", "entrance", "exit"),
    [
        (BOX, (1, 1), (2, 3)),
        ("4 5\n" + BOX, (1, 1), (2, 3)),
        ("4\n5\n" + BOX, (1, 1), (2, 3)),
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
    maze = maze_tui.parse(text)
    assert (maze.entrance, maze.exits) == (entrance, [exit])


@pytest.mark.parametrize(
    ("text", "answers", "same_as"),
    [
        ("3 0 4", {"exit": (0, 1)}, "340"),
        ("3 0 4 4", {"entrance": (0, 1)}, "0344"),
        ("3 3 4", {"entrance": (0, 1)}, "034"),
        ("9 9\n" + BOX, {"entrance": (1, 1), "exit": (2, 3)}, "11111 13001 10041 11111"),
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
        ("#####\n#S. E\n# .# \n#####", {}, "11111\n13004\n10010\n11111"),
        ("Maze\n=======\n3000\n0110\n0104", {}, "3000\n0110\n0104"),
        ("#\n# My maze\n#\n\n#####\n#S E#\n#####", {}, "11111\n13041\n11111"),
        ("0123456\n#######\n#S   E#\n#######", {}, "1111111\n1300041\n1111111"),
        ("0,1,2,3\n3,0,1,0\n1,0,0,4", {}, "3010\n1004"),
        ("\t####\n\t#SE#\t\n\t####", {}, "1111\n1341\n1111"),
        ("\to-o-o-o\n\t|S   G|\n\to-o-o-o\ndone", {}, "1111111 1300041 1111111"),
        ("000\n010\n000\n0 0\n2 2", {"entrance": (0, 0), "exit": (2, 2)}, "300\n010\n004"),
        ("// m = {{3,1,0},{0,1,0},{0,0,4}};\nm = {{3/*in*/,0},{0,4}};", {}, "30\n04"),
        ("# m = [[3,1,0],[0,1,0],[0,0,4]]\nm = [[3,0],[0,4]]", {}, "30\n04"),
        (
            "int[][] m = {\nnew int[]{3,0,1},\nnew int[]{1,0,1},new int[]{1,0,4}};",
            {},
            "301\n101\n104",
        ),
        (
            'char[][] m = {\n"S.#".toCharArray(),\n"#.#".toCharArray(),\n"#.E".toCharArray()};',
            {},
            "301\n101\n104",
        ),
        ("m=[[3,1,0],[0,1,0],[0,0,4]]\nd=[" + "(0,1),(1,0)," * 4 + "]", {}, "310\n010\n004"),
        ("```\ntype octile\nheight 2\nwidth 2\nmap\n.@\n..\n```", {}, "31\n04"),
        (r'{"name": "a", "maze": "####\n#S #\n# E#\n"}', {}, "1111 1301 1041"),
        ("m = [1 1 1; 3 0 4; 1 1 1];", {}, "111 304 111"),
        ("1,1,1;3,0,4;1,1,1", {}, "111 304 111"),
        ("####/S..E/####", {}, "1111 3004 1111"),
        ("From maze/aaa/bbb/cccc/ddd\n" + BOX, {}, "11111 13001 10041 11111"),
        ("3;0;0;4", {}, "3004"),
        (",,,\n,3,0,1\n,1,0,4", {}, "301\n104"),
        ("0000  // the top row\n0100\n0000", {}, "3000 0100 0004"),
        ("0 0 0\n0 1 0\n0 0 0  # the bottom row", {}, "300\n010\n004"),
        (BOX + "start: row 1, col 3\nexit: row 2, col 1", {}, "11111\n10031\n14001\n11111"),
        (BOX + "Start 1 3, end 1 1", {}, "11111\n14031\n10001\n11111"),
        ("11111\n10301\n\n10401\n11111", {}, "11111\n10301\n10401\n11111"),
        ("0 ####\n1 #S.#\n2 #.E#\n3 ####", {}, "1111\n1301\n1041\n1111"),
        (
            "wall,wall,wall\nstart,path,goal\nwall,path,wall\nwall,wall,wall",
            {},
            "111\n304\n101\n111",
        ),
        ("[[false,false,true],[true,false,true],[true,false,false]]", {}, "301\n101\n104"),
        ("⬛⬛⬛⬛\n      ⬛\n⬛⬛  ⬛", {}, "1111\n3001\n1141"),
        ("[][][][][]\n[]S []  []\n[]    E []\n[][][][][]", {}, "11111\n13101\n10041\n11111"),
        ("#####\n#S**#\n#.#*#\n#E**#\n#####", {}, "11111\n13001\n10101\n14001\n11111"),
        (" ### \n#   #\n#   #\n ### ", {}, "01110\n13001\n10041\n01110"),
        (
            '{"m": ["....", ".##."], "exits": [[0, 3], [1, 3]], "startRow": 1, "startCol": 0}',
            {},
            "0004\n3114",
        ),
        (BOX + "\n11111\n13041\n11111", {"maze": 2}, "11111\n13041\n11111"),
        (BOX, {"exit": [(1, 3), (2, 1)]}, "11111\n13041\n14001\n11111"),
        ("E = entrada\nS = salida\n#####\n#E.S#\n#####", {}, "11111 13041 11111"),
        ("// start (3), goal (2)\n11111\n13021\n11111", {}, "11111 13041 11111"),
        ("A maze with one exit\n#####\n#A.B#\n#####", {}, "11111 13041 11111"),
        ("00000\n0S 00\n00 E0\n00000", {}, "11111 13011 11041 11111"),
        (
            " --- --- \n| S | G |\n         \n|       |\n --- --- ",
            {},
            "11111 13141 10101 10001 11111",
        ),
        ("\x1b[44m#####\n#S E#\x1b[0m\n#####", {}, "11111 13041 11111"),
        ("int m[] = {3,0,1,\n 1,0,1,\n 1,0,4};", {}, "301\n101\n104"),
        (
            "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[][3] = {{3,0,1},{1,0,1},{1,0,4}};",
            {},
            "301\n101\n104",
        ),
    ],
)
def test_answers_and_odd_forms(text, answers, same_as):
    assert maze_tui.parse(text, **answers) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3,0,1\n1,,4", "line 2, column 3: this cell is empty"),
        ("[[3,0,1],\n[1,4],\n[1,1,1]]", "line 2, column 5: this row has 2 cells"),
        ("[[3,0,1,1],\n[1,0,4,1],\n", "line 2, column 10: the array breaks off"),
        ("1111\n" + BOX, "line 1, column 5: this row has 4 cells"),
        ("11111\n10 01\n10001\n11111", "line 2, column 3: a space splits this row"),
        ("####\n#..\n####", "line 2, column 4: this row has 3 cells"),
        ("+--+--+\n| |   |\n+--+--+", "line 2, column 3: in this thin-wall"),
        ("+--+--+\n|     |\n+  +--+\n|     |", "line 4, column 1: in this thin-wall"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "line 2, column 1: the header gives 3 × 2"),
        ("D53D53\n97C552\n855196\nC57C47", "line 3, column 5: this cell and its neighbour"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(1, 2)",0,1,0,0\n"(2, 1)",0,0,1,0', "is missing"),
        ("111\n101\n111", "both at (1, 1)"),
        ("111\n111", "no cell is open"),
        ("PK\3\4\0\0", "neither text nor"),
        (" \n\t\n", "the file is empty"),
    ],
)
def test_damage_is_an_error_with_its_cause_and_place(text, message):
    with pytest.raises(MazeError) as raised:
        maze_tui.parse(text, guess=True)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("text", "message", "proposed"),
    [
        ("S.E\n#.G", "line 2, column 3: 'G' is unknown", "304 100"),
        ("[[1,1,1], [3,7,4], [1,0,1]]", "line 1, column 14: '7' is unknown", "111 304 101"),
        ("#####\n#@.$#\n#####", "'@' occurs once", "11111 13041 11111"),
        ("######\n#S.*E#\n#*...#\n######", "'*' is unknown", "111111 130041 100001 111111"),
        ("*******\n*P G G*\n*******", "'G' occurs 2 times", "1111111 1304041 1111111"),
        (
            "--------\n|...|..|\n|.|.|..|\n|.|....|\n--------",
            "taken as wall",
            "11111111 13001001 10101001 10100041 11111111",
        ),
        ("##.##\n#S...\n#####", "no exit", "11411 13004 11111"),
        ("1111111\n1233331\n1003301\n1111111", "occurs 6 times", "1111111 1344441 1004401 1111111"),
        (
            "a = [[3,0,1],[1,0,4]]\nb = [[3,0,1],[1,1,4]]",
            "line 2, column 7: a second maze",
            "301 104",
        ),
        (BOX + "Second try\n" + BOX, "line 6, column 1: a second maze", "11111 13001 10041 11111"),
        ("####\n#SE#\n####\n\n###\n# #\n###", "line 5, column 1: a second maze", "1111 1341 1111"),
        (
            "+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+",
            "line 5, column 1: a second",
            "11111 13041 11111",
        ),
        (
            "Mouse 1 3\nCheese 2 1\n" + BOX,
            "line 1, column 1: this may give",
            "11111 10031 14001 11111",
        ),
        ("(1,3)\n(2,1)\n" + BOX, "line 1, column 1: this may give", "11111 10031 14001 11111"),
        (
            f"m = {GRID}\nsolve(m, (1, 3), (2, 1))",
            "line 2, column 1: this may",
            "11111 10031 14001 11111",
        ),
        (
            ".....\n.###.\n.#S#.\n.###.\n..E..\n.....",
            "'.' is taken as the wall",
            "11111 10001 10301 10001 11411 11111",
        ),
        (
            "+-----+\n|S # E|\n|# # #|\n|#   #|\n+-----+",
            "taken as wall",
            "1111111 1301041 1101011 1100011 1111111",
        ),
        (
            "######\n#S.X.#\n#X.XE#\n#X...#\n######",
            "taken as wall",
            "111111 130101 110141 110001 111111",
        ),
        ("%%%%%%\n%P G.%\n%.   %\n%%%%%%", "'G' is unknown", "111111 130041 140001 111111"),
        (BOX + "2 1 1 3", "line 5, column 1: this may give the ends", "11111 10041 13001 11111"),
        ("...\n.#.\n...\nS 0 2\nE 2 0", "line 4, column 1: these ends fit more", "003 010 400"),
        (
            "3 3 // size\n0 2 // start\n000\n010\n000",
            "line 2, column 1: this may give",
            "003 010 004",
        ),
        (
            '{"start": [3, 4], "end": [1, 1], "m": ["....", "##.#", "...."]}',
            "counted from 0",
            "4000 1101 0003",
        ),
        (
            "m={\n{3,0,0},\n{0,1,4},)\n{0,0,0}\n};",
            "line 4, column 1: this line is skipped",
            "300 014",
        ),
        ("3 0 0 0 4\n1 0 0 0 1\n1 1", "line 3, column 1: this line is skipped", "30004 10001"),
        (
            "#####\n#S  #\n\n#  E#\n#####",
            "line 3, column 1: this empty line",
            "11111 13001 10041 11111",
        ),
        (
            "#####\n#S #\n#  E#\n#####",
            "line 2, column 5: this row has 4",
            "11111 13010 10041 11111",
        ),
        ("S#E \n #  \n    ", "spaces at the bottom may be floor", "3140 0100 0000"),
        ("+---+\n|S+E|\n| |  -+\n+-----+", "not evenly spaced", "1111100 1314100 1010011 1111111"),
        ("00000\n01110\n01010\n00000", "'0' is taken as the wall", "11111 13001 10141 11111"),
        ("0010 0100".replace(" ", ""), "all the cells are in one row", "30100104"),
    ],
)
def test_a_doubt_names_its_cause_and_a_guess_takes_the_proposal(text, message, proposed):
    with pytest.raises(MazeError) as raised:
        maze_tui.parse(text)
    assert message in str(raised.value)
    assert maze_tui.parse(text, guess=True) == maze_of(proposed)


def test_a_saved_maze_is_read_as_saved_and_says_if_it_looks_inverted():
    Path("a.txt").write_text("3 1 0\n0 1 0\n0 1 4\n")
    done = run("a.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "no-path")
    assert "if 0 were the wall" in done.stderr


def test_a_doubt_on_the_command_line_gives_the_proposal_and_the_options():
    done = run(CASES / "forms" / "rat.txt", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Proposed: 7 rows × 11 cols, 0 = wall" in done.stderr
    assert "--guess" in done.stderr and "--symbol 0=wall" in done.stderr
    assert run(CASES / "forms" / "rat.txt", "--json", "--symbol", "0=wall").returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        f'{{"m": {GRID}, "start": {{"x": 3, "y": 1}}, "goal": {{"y": 2, "x": 1}},}} // mine',
        f'```json\n{{"entrance": ["1", "3"], "m": {GRID}, "exits": [[2, 1], [2, 1]]}}\n```',
        json.dumps(
            {"start": [3, 1], "end": [1, 2], "way": [[3, 1], [2, 1]], "m": json.loads(GRID)},
            indent=1,
        ),
        f"int startRow = 1, startCol = 3;\nint END_ROW = 2;\nint END_COL = 1;\nm = {GRID};",
    ],
)
def test_named_ends_however_they_are_written(text):
    assert maze_tui.parse(text) == maze_of("11111 10031 14001 11111")


@pytest.mark.parametrize("file", [[], ["-"]])
def test_a_maze_on_a_pipe(file):
    assert json.loads(run(*file, "--json", typed="S..E\n").stdout)["moves"] == 3


def test_an_empty_pipe_is_no_maze():
    assert json.loads(run("--json").stdout)["moves"] == 8
    assert "standard input: the file is empty" in run("-", "--json").stderr


@pytest.mark.parametrize("kind", [list, numpy.array, lambda rows: numpy.array(rows, float)])
def test_rows_of_values(kind):
    assert maze_tui.parse(kind([[3, 0, 1], [1, 0, 1], [1, 0, 4]])) == maze_of("301 101 104")


def test_rows_of_other_things():
    assert maze_tui.parse(["#S#", "# #", "#E#"]) == maze_of("131 101 141")
    assert maze_tui.parse(numpy.eye(3, k=2, dtype=bool)) == maze_of("301 000 004")
    for rows in [], [1, 2], [[0, 1], [0]], [[[0]]], None:
        with pytest.raises(MazeError):
            maze_tui.parse(rows)


def test_numpy_integers_work_as_ints_do():
    entrance, exit = numpy.array([[199, 150], [3, 250]], numpy.uint8)
    maze = maze_tui.parse(numpy.zeros((255, 255), numpy.uint8), entrance=entrance, exit=exit)
    assert (maze.entrance, maze.exits) == ((199, 150), [(3, 250)])
    size, loops, seed = numpy.array([201, 5, 7], numpy.uint8)
    maze = maze_tui.generate(size, size, loops=loops, seed=seed)
    assert maze == maze_tui.generate(201, 201, loops=5, seed=7)
    assert maze.is_wall(numpy.array([200, 199], numpy.uint8))


def test_the_note_says_how_the_file_was_read():
    assert read("Title\n11111\n00000\n11111\n").note == (
        "3 rows × 5 cols, 1 = wall, ends from the two gaps in the border, skipped line 1"
    )


def test_load_takes_the_answers():
    Path("x.txt").write_text("X.X\nX.X")
    maze = maze_tui.load("x.txt", entrance=(1, 1), exit=(0, 1), symbols={"X": "wall"})
    assert maze == maze_of("141 131")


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


@pytest.mark.parametrize(
    ("text", "entrance", "exit"),
    [
        ("9553\nC556\n\nexit: 0,0\nentry: 3,1\n", (3, 7), (1, 1)),
        ("+--+--+\n|S    |  <- here\n+--+  +\n|E    |\n+--+--+\n", (1, 1), (3, 1)),
        ("type octile\nwidth 4\nheight 2\nmap\n....\n.@..\n", (0, 0), (1, 3)),
    ],
)
def test_parts_may_come_in_an_unusual_order_or_with_a_note(text, entrance, exit):
    maze = maze_tui.parse(text)
    assert (maze.entrance, list(maze.exits)) == (entrance, [exit])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11111\n13001\n10141\n11111\n\n11111\n1301\n10141\n11111\n", "maze"),
        (f"start: 1 2\n{BOX}We go to (2, 1).\n", "no exit"),
    ],
)
def test_what_may_be_a_second_maze_or_an_end_is_a_doubt(text, cause):
    with pytest.raises(MazeError, match=f"{cause}.*guess=True"):
        maze_tui.parse(text)


@pytest.mark.parametrize("line", ["// {}", "# {}", " * {}", "> {}", "-- {}", '  - "{}"'])
@pytest.mark.parametrize(
    "rows", [["#####", "#S# #", "#  E#", "#####"], ["11111", "13001", "10041"]]
)
def test_a_margin_is_no_part_of_the_maze(line, rows):
    plain = maze_tui.parse("\n".join(rows))
    assert maze_tui.parse("\n".join(map(line.format, rows))) == plain


def test_hashes_are_a_margin_only_beside_other_walls():
    assert maze_tui.parse(
        "# 1 1 1 1 1 1\n# 1 3 0 0 0 1\n# 1 0 0 0 4 1\n# 1 1 1 1 1 1\n"
    ).entrance == (1, 1)
    assert maze_tui.parse("# . . . .\n# . S . .\n# . . E .\n").entrance == (1, 2)
    assert maze_tui.parse("# #####\n# #   #\n#   # #\n# #####\n").entrance == (0, 1)


def test_a_skipped_line_as_wide_as_the_grid_is_a_doubt():
    with pytest.raises(MazeError, match=r"line 1.*may be a row"):
        maze_tui.parse("S,T,*\n.,*,*\n.,.,.\n*,.,.\n.,.,*\n.,.,.\n")


def test_rows_that_start_like_a_list_of_cells_are_damage():
    with pytest.raises(MazeError, match="row"):
        maze_tui.parse("0 0 0 0 0 0 0 0 0\n0 0 1 0 1 0 1 0 1 0 1 0")


def test_an_exit_must_be_a_pair():
    with pytest.raises(MazeError, match="a row and a col"):
        maze_tui.parse(BOX, exit=5)


def test_a_stated_entrance_on_an_exits_marker_is_a_doubt():
    proposal = read("The start is at (1, 1)\n1 1 1 1 1\n1 4 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n")
    assert proposal.doubts and proposal.maze.exits == [(1, 1)]
