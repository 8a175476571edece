"""The verdicts on what real programs print."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

import maze_tui
from examples import CASES, maze_of

OUTPUTS = Path(__file__).parent / "outputs"
CLASSIC = maze_tui.load(CASES / "classic.txt")
SHORT = "(3,3) (3,2) (4,2) (5,2) (5,3) (5,4) (4,4) (4,5) (4,6)"
LONG = "(3,3) (3,2) (4,2) (5,2) (5,3) (6,3) (7,3) (7,4) (6,4) (5,4) (4,4) (4,5) (4,6)"
WALLED = "(3,3) (3,2) (4,2) (4,3) (4,4) (4,5) (4,6)"
BARE = "\n".join(f"{cell[1]} {cell[3]}" for cell in SHORT.split())
LATER = "".join(f"At {cell}\n" for cell in SHORT.split()[3:])
TRACE = "".join(f"Visiting {cell}\n" for cell in [*SHORT.split()[:3], "(4,1)", "(5,1)", "(5,2)"])


def samples():
    for listing in sorted(OUTPUTS.glob("**/expected.json")):
        for case in json.loads(listing.read_text()):
            yield pytest.param(listing.parent, case, id=case["check"])


@pytest.mark.parametrize(("folder", "case"), list(samples()))
def test_each_sample(folder, case):
    maze, text = maze_tui.load(folder / case["file"]), (folder / case["check"]).read_bytes()
    options = dict(pairwise(case.get("args", [])))
    verdict = maze_tui.check(maze, text.decode(), options.get("--as"), options.get("--solver"))
    assert verdict.verdict in case["verdicts"]
    assert verdict.valid == (verdict.verdict == "right")


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        (f"10 8\n{BARE}\n8\n", "row, col from 0"),
        (f"3 3\n4 6\n{BARE}", "row, col from 0"),
        (f"Path from (3,3) to (4,6):\n{SHORT}", "row, col from 0"),
        (f"Exit: (4,6)\n{SHORT}", "row, col from 0"),
        (f"{TRACE}Path: {SHORT}", "row, col from 0"),
        (f"Stack: (3,3) (3,2)\nStack: (3,3) (3,2) (4,2) (4,1)\nStack: {SHORT}", "row, col"),
        ("".join(f"pop {cell}\n" for cell in SHORT.split()[::-1]), "from the trace"),
        (f"\x1b[32m{SHORT}\x1b[0m", "row, col from 0"),
        ("9 " + BARE.replace("\n", " "), "row, col from 0"),
        (
            TRACE.replace("Visiting", "At").replace("(5,2)", "(6,1)") + LATER + SHORT,
            "row, col from 0",
        ),
        ("Error in f(x)\n    ^^^^\nLDDR\nRURR", "directions"),
        (f"Weg von (3,3) nach (4,6): {SHORT}", "row, col from 0"),
        (f"{BARE}\n9 21", "row, col from 0"),
        (f"dirs = [(-1,0), (0,1), (1,0), (0,-1)]\n{SHORT}", "row, col from 0"),
        ("\n".join(f"fila {cell[1]} columna {cell[3]}" for cell in SHORT.split()), "row, col"),
        (
            "in (3,3)\nin (2,3)\nout (2,3)\n" + LATER.replace("At", "in") + f"=> {SHORT}",
            "row, col from 0",
        ),
        (
            "push (3,3)\npush (2,3)\npop (2,3)\n" + SHORT[6:].replace("(", "\npush ("),
            "from the trace",
        ),
        ("Path from S to E: W S S E E N E E", "directions"),
        (f"{SHORT} (-1,-1)", "row, col from 0"),
        ("\n".join([*SHORT.split()[::-1], "(-1,-1)"]), "exit first"),
        ("1W\n2S\n2E\n1N\n2E", "directions"),
        ("W1 S2 E2 N1 E2", "directions"),
        ("left, down 2, right 2, up 1, right 2", "directions"),
        ("1. left\n2. down\n3. down\n4. right\n5. right\n6. up\n7. right\n8. right", "directions"),
        ("left → down → down → right → right → up → right → right", "directions"),
        ("WWSWWNNE", "from the exit"),
    ],
)
def test_a_right_path_among_other_things(text, read_as):
    verdict = maze_tui.check(CLASSIC, text)
    assert (verdict.valid, verdict.shortest, verdict.paths) == (True, True, [])
    assert read_as in verdict.read_as


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (WALLED, (3, (4, 3), "wall")),
        (SHORT.replace("(4,6)", "(10,8)"), (8, (10, 8), "outside")),
        ("Path: " + SHORT.replace("(5,2)", "(5,2) (5,1) (6,1)"), (6, (5, 3), "jump")),
        (SHORT + " (4,5)", (9, (4, 5), "passes the exit")),
        ("Path: (3,3) (5,2) (4,4) (4,6)", (1, (5, 2), "jump")),
        ("Path: (7,4)\n" + SHORT[6:].replace(" ", "\n"), (1, (7, 4), "jump")),
        (SHORT[:17] + " (5,2) (5,1) (4,1) (4,2)" * 3, (6, (4, 2), "loop")),
        (SHORT[:-5] + "\nStuck, giving up", (8, (4, 5), "stops short")),
        ("LDDRRUR", (8, (4, 5), "stops short")),
        ("LDDRRURR LDRRRR", (3, (4, 3), "wall")),
        ("\n".join("LDDRRURRL"), (9, (4, 5), "passes the exit")),
        (f"BFS: {SHORT}\nUsing a stack: {WALLED}", (3, (4, 3), "wall")),
        (SHORT.replace("(", "\nVisiting (") + "\nPath: (3,3) (4,6)", (1, (4, 6), "jump")),
        ("(3,3) (2,3) (2,4) (2,5) (3,5) (4,5) (4,6)", (3, (2, 5), "wall")),
        (f"Path 1: {SHORT}\nPath 2: {WALLED}", (3, (4, 3), "wall")),
    ],
)
def test_a_broken_path_is_never_mended(text, fault):
    verdict = maze_tui.check(CLASSIC, text)
    assert (verdict.verdict, verdict.fault) == ("wrong", fault)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nAnother:\n"])
@pytest.mark.parametrize("inside", [" ", "\n"])
def test_several_paths_are_each_checked(between, inside):
    verdict = maze_tui.check(CLASSIC, between.join(p.replace(" ", inside) for p in [SHORT, LONG]))
    assert [path.moves for path in verdict.paths] == [8, 12]
    assert verdict.valid and "path 1 of 2" in verdict.read_as


@pytest.mark.parametrize(
    "text",
    [
        "Path: 27 26 34 42 43 44 36 37 38",
        "Directions: 3 2 2 1 1 0 1 1",
        "Path rows: 3 3 4 5 5 5 4 4 4\nPath cols: 3 2 2 2 3 4 4 5 6",
        f"{SHORT}\nPath statistics:\n9 21 80 0",
        f"{SHORT}\n\n(3,3) (3,2) (2,3) (4,2) (2,4) (5,2)",
    ],
)
def test_a_guess_that_comes_out_broken_is_unclear(text):
    verdict = maze_tui.check(CLASSIC, text)
    assert verdict.verdict == "unclear" and "if line" in verdict.reason


def test_no_path():
    sealed = maze_of("314")
    assert maze_tui.check(sealed, "Tried (0,0).\nNo path found.").valid
    assert maze_tui.check(sealed, []).valid
    assert not maze_tui.check(sealed, "Error: file not found").valid
    assert not maze_tui.check(CLASSIC, SHORT[:-5] + "\nStuck! No path found.").valid
    assert not maze_tui.check(CLASSIC, "The maze has no solution").valid
    assert maze_tui.check(CLASSIC, (CASES / "classic.txt").read_text()).moves is None


def test_cells_and_repeats():
    verdict = maze_tui.check(maze_of("3004"), [(0, 0), (0, 1), (0, 0), (0, 1), (0, 2), (0, 3)])
    assert (verdict.valid, verdict.shortest) == (True, False)


@pytest.mark.parametrize(
    "text", ["(0,0) (1,0) (1,1) (0,1)", "SEN", "+-+-+\n|*|*|\n+ + +\n|* *|\n+-+-+"]
)
def test_a_thin_walled_maze_may_be_counted_in_cells(text):
    assert maze_tui.check(maze_tui.parse("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+"), text).moves == 6


ROOM = maze_tui.parse("#######\n#S    #\n#     #\n#     #\n#    E#\n#######\n")


@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        ("#S****# #*****# #*****# #****E#", None),  # the stars may be the floor
        ("#S**..# #***..# #***..# #..**E#", None),
        ("#S>>v.# #...v.# #...v.# #...>E#", 7),
        ("#S>>v.# #...v.# #...v.# #...<E#", None),
        ("#S>^v.# #...v.# #...v.# #...>E#", None),
        ("#S>>>.# #...v.# #...v.# #...vE#", 7),
        ("#S**..# #.**..# #.**..# #.***E#", None),
    ],
)
def test_marks_that_touch_are_right_only_as_the_path_of_a_search(rows, moves):
    lines = ["#######", *rows.split(), "#######"]
    for between in "", "|":
        verdict = maze_tui.check(ROOM, "\n".join(between.join(line) for line in lines))
        assert (verdict.moves if verdict.valid else None) == moves


@pytest.mark.parametrize("last_line", ["None", "Unreachable cells: 0", "Trapped 3 times", "[]"])
def test_a_stray_last_line_does_not_take_back_a_path(last_line):
    assert maze_tui.check(CLASSIC, f"{SHORT}\n{last_line}\n").valid


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("None", True),
        ("No path\nPath: (0,0) (0,1)", True),
        ("Path: (0,0) (0,1)", False),
        ("Checking whether a path exists\nNo", True),
        ("The exit is unreachable", True),
        ("This maze cannot be solved", True),
        ("Visiting (0,0)\nVisiting (0,1)\nVisiting (0,2)\nTrapped!", True),
        ("Traceback (most recent call last):\nValueError: no path exists", True),
        ("Traceback (most recent call last):\nRuntimeError: impossible state", False),
        ("error: no such maze file", False),
        ("Maze not found", False),
        ("(0,0) (0,1) (0,2) (0,3) (0,4)\nUnreachable cells: 0", False),
        ("(0,0) (0,1) (0,2) (0,3) (0,4)\nNone", False),
        ("\ufeff", False),
    ],
)
def test_only_a_text_that_means_no_path_is_right_for_a_sealed_maze(text, valid):
    assert maze_tui.check(maze_of("30014"), text).valid == valid


def test_the_convention_is_never_chosen_by_the_walls():
    room = maze_tui.load(OUTPUTS / "room.txt")
    cells = [(1, col) for col in range(1, 7)] + [(row, 6) for row in range(2, 7)]
    verdict = maze_tui.check(room, cells)
    assert (verdict.verdict, verdict.fault) == ("unclear", (3, (1, 4), "wall"))
    assert "--as x-y" in verdict.reason
    assert maze_tui.check(room, cells, convention="x-y").verdict == "right"
    assert maze_tui.check(room, cells, convention=["row-col", "from-0"]).verdict == "wrong"
    assert maze_tui.check(room, f"Path (x, y): {cells}").verdict == "right"
    assert maze_tui.check(room, f"Path (col, row): {cells}").verdict == "right"
    assert maze_tui.check(room, f"Cells are (row, col)\n\n{cells}").verdict == "wrong"
    for told in ["x-y", "row-col"], ["sideways"]:
        with pytest.raises(maze_tui.MazeError):
            maze_tui.check(room, cells, convention=told)


def test_a_program_that_calls_the_row_x_is_unclear():
    assert maze_tui.check(CLASSIC, f"Path (x, y): {SHORT}").verdict == "unclear"


def test_the_last_answer_decides_between_wrong_and_unclear():
    assert maze_tui.check(CLASSIC, f"DFS: {WALLED}\nBFS: {SHORT}").verdict == "unclear"
    assert maze_tui.check(CLASSIC, f"BFS: {SHORT}\nDFS: {WALLED}").verdict == "wrong"
    assert maze_tui.check(CLASSIC, f"{SHORT}\nSegmentation fault").verdict == "wrong"
    assert maze_tui.check(CLASSIC, " \n").verdict == "wrong"
    assert maze_tui.check(CLASSIC, "Hello").verdict == "unclear"


def test_a_file_of_hex_walls_with_its_route_below():
    text = (CASES / "forms" / "hex.txt").read_text()
    assert maze_tui.check(maze_tui.parse(text), text).verdict == "right"


def test_three_cells_on_a_tiny_maze():
    for text in "0 0\n0 1\n1 1", "0,0\n0,1\n1,1\n", "(0,0) (0,1) (1,1)", "[[0, 0], [0, 1], [1, 1]]":
        assert maze_tui.check(maze_of("30 14"), text).verdict == "right"
        assert maze_tui.check(maze_of("31 04"), text, "row-col").verdict == "wrong"


def test_mud_has_a_cost_and_is_no_mark():
    swamp = maze_of("11111 13541 10001 11111")
    through, around = "(1,1) (1,2) (1,3)", "#####\n#S~E#\n#***#\n#####"
    verdict = maze_tui.check(swamp, f"1 1 1 1 1\n1 3 5 4 1\n1 0 0 0 1\n1 1 1 1 1\n{through}")
    assert (verdict.cost, verdict.shortest) == (6, True) and "cheapest costs 4" in verdict.reason
    assert "costs 4, which is the cheapest" in maze_tui.check(swamp, around).reason
    verdict = maze_tui.check(CLASSIC, SHORT)
    assert verdict.cost == 8 and "cost" not in verdict.reason


STEPS = "".join(f"push {cell}\n" for cell in SHORT.split())


@pytest.mark.parametrize(
    ("after", "verdict"),
    [
        ("Found the exit!\nSteps: 8", "right"),
        ("Not found", "wrong"),
        ("Path: LDD", "wrong"),
        ("The path is:", "unclear"),
        ("[(4, 6)]", "unclear"),
        ("Error: stack underflow", "unclear"),
    ],
)
def test_a_good_trace_hides_nothing_that_follows_it(after, verdict):
    assert maze_tui.check(CLASSIC, STEPS + after).verdict == verdict


def test_a_list_that_never_ends_is_cut_off_early(monkeypatch):
    monkeypatch.setattr("maze_tui.features.check.reading.parts.MOST_LISTED", 0)
    for text in "Path: (3,3)" + " (3,2) (4,2)" * 5000, "3 3\n" + "3 2\n4 2\n" * 5000:
        verdict = maze_tui.check(CLASSIC, text)
        assert verdict.fault == (3, (3, 2), "loop") and "past the limit" in verdict.reason
        assert verdict.moves < 3000


def test_a_table_of_cells_is_no_map():
    maze = maze_of("1111111 1310001" + " 1010101" * 9 + " 1000041 1111111")
    cells = enumerate(maze_tui.solve(maze).path, 1)
    table = "\n".join(f"| {n:4} | {row:3} | {col:3} |" for n, (row, col) in cells)
    assert maze_tui.check(maze, table).valid
