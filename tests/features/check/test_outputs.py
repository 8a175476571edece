"""What real programs print, and the verdicts through the command and the menu."""

import json
from pathlib import Path

import pytest

import maze_tui
from driver import run
from examples import CASES, maze_of

CLASSIC = maze_tui.load(CASES / "classic.txt")
SHORT = "(3,3) (3,2) (4,2) (5,2) (5,3) (5,4) (4,4) (4,5) (4,6)"
LONG = "(3,3) (3,2) (4,2) (5,2) (5,3) (6,3) (7,3) (7,4) (6,4) (5,4) (4,4) (4,5) (4,6)"
WALLED = "(3,3) (3,2) (4,2) (4,3) (4,4) (4,5) (4,6)"
BARE = "\n".join(f"{cell[1]} {cell[3]}" for cell in SHORT.split())
LATER = "".join(f"At {cell}\n" for cell in SHORT.split()[3:])
TRACE = "".join(f"Visiting {cell}\n" for cell in [*SHORT.split()[:3], "(4,1)", "(5,1)", "(5,2)"])


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        (f"10 8\n{BARE}\n8\n", "after the size or the ends"),
        (f"3 3\n4 6\n{BARE}", "row, col from 0"),
        (f"Path from (3,3) to (4,6):\n{SHORT}", "row, col from 0"),
        (f"Exit: (4,6)\n{SHORT}", "row, col from 0"),
        (f"{TRACE}Path: {SHORT}", "less the trace"),
        (f"Stack: (3,3) (3,2)\nStack: (3,3) (3,2) (4,2) (4,1)\nStack: {SHORT}", "from the trace"),
        ("".join(f"pop {cell}\n" for cell in SHORT.split()[::-1]), "exit first"),
        (f"\x1b[32m{SHORT}\x1b[0m", "row, col from 0"),
        ("9 " + BARE.replace("\n", " "), "row, col from 0"),
        (TRACE.replace("Visiting", "At").replace("(5,2)", "(6,1)") + LATER + SHORT, "the trace"),
        ("Error in f(x)\n    ^^^^\nLDDR\nRURR", "directions"),
        (f"Weg von (3,3) nach (4,6): {SHORT}", "after the size or the ends"),
        (f"{BARE}\n9 21", "before a count"),
        (f"dirs = [(-1,0), (0,1), (1,0), (0,-1)]\n{SHORT}", "row, col from 0"),
        ("\n".join(f"fila {cell[1]} columna {cell[3]}" for cell in SHORT.split()), "row, col"),
        (
            "in (3,3)\nin (2,3)\nout (2,3)\n" + LATER.replace("At", "in") + f"=> {SHORT}",
            "less the trace",
        ),
        (
            "push (3,3)\npush (2,3)\npop (2,3)\n" + SHORT[6:].replace("(", "\npush ("),
            "from the trace",
        ),
        ("Path from S to E: W S S E E N E E", "directions"),
        ("W1 S2 E2 N1 E2", "directions"),
        ("left, down 2, right 2, up 1, right 2", "directions"),
        ("1. left\n2. down\n3. down\n4. right\n5. right\n6. up\n7. right\n8. right", "directions"),
        ("left → down → down → right → right → up → right → right", "directions"),
        ("RRURRDDL", "last first"),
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
        (SHORT.replace("(5,2)", "(5,2) (5,1) (6,1)"), (6, (5, 3), "jump")),
        (SHORT + " (4,5)", (9, (4, 5), "passes the exit")),
        ("Path: (3,3) (5,2) (4,4) (4,6)", (1, (5, 2), "jump")),
        ("Path: (7,4)\n" + SHORT[6:].replace(" ", "\n"), (1, (7, 4), "jump")),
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
    assert (verdict.valid, verdict.fault) == (False, fault)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nAnother:\n"])
@pytest.mark.parametrize("inside", [" ", "\n"])
def test_several_paths_are_each_checked(between, inside):
    verdict = maze_tui.check(CLASSIC, between.join(p.replace(" ", inside) for p in [SHORT, LONG]))
    assert [path.moves for path in verdict.paths] == [8, 12]
    assert verdict.valid and "path 1 of 2" in verdict.read_as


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
    assert (verdict.valid, verdict.shortest, verdict.repeats_a_cell) == (True, False, True)


@pytest.mark.parametrize(
    "text", ["(0,0) (1,0) (1,1) (0,1)", "SEN", "+-+-+\n|*|*|\n+ + +\n|* *|\n+-+-+"]
)
def test_a_thin_walled_maze_may_be_counted_in_cells(text):
    assert maze_tui.check(maze_tui.parse("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+"), text).moves == 6


@pytest.mark.parametrize("view", ["--json", "--show path", "--show simulation", "--show steps"])
@pytest.mark.parametrize("solver", ["stack", "dfs"])
def test_the_apps_own_output(view, solver):
    printed = run("backtracking", "--solver", solver, *view.split()).stdout
    [answer] = json.loads(run("backtracking", "--check", "-", "--json", typed=printed).stdout)
    assert ({"solver": solver, "order": "ESWN"} in answer["matches"]) == (
        "steps" not in view or solver == "stack"  # whose trace can be replayed
    )


def test_one_file_gets_a_full_verdict():
    Path("a.txt").write_text(LONG)
    done = run("classic", "--check", "a.txt")
    assert done.returncode == 0
    assert "Valid, in 12 moves where the shortest has 8" in done.stdout
    assert "stack with" in done.stdout and "parts from stack (E S W N) at (5, 3)" in done.stdout


def test_several_files_get_a_row_each_whatever_they_hold():
    files = {"a.txt": SHORT, "[red]\x1b[2J.txt": WALLED, "c.bin": "\x7fELF\2\0\0", "d.txt": ""}
    for name, text in files.items():
        Path(name).write_text(text)
    with open("huge.txt", "wb") as huge:
        huge.truncate(40 << 20)
    arguments = ["classic", "--check", *files, "huge.txt", "gone.txt"]
    done = run(*arguments)
    _, *rows, tally = done.stdout.splitlines()
    expected = ["shortest", "move 3: wall (4, 3)", "not text", "empty", "past the limit", "no such"]
    assert all(words in row for words, row in zip(expected, rows, strict=True))
    assert (done.returncode, tally[:12], "\x1b" in done.stdout) == (1, "1 of 6 valid", False)
    assert json.loads(run(*arguments, "--json").stdout)[1] == {
        "file": "[red]\x1b[2J.txt",
        "valid": False,
        "shortest": False,
        "moves": 6,
        "read_as": "row, col from 0",
        "fault": {"move": 3, "cell": [4, 3], "reason": "wall"},
        "matches": [],
    }


def test_a_path_typed_a_cell_to_a_line_or_pasted_at_the_menu(launch):
    app = launch("tortuous").choose("10").answer("Type or paste", "1 1")
    for line in "2 1", "3 1", "":
        app.answer("Next", line)
    app.sees("stops short at (3, 1)").answer("Watch", "").asks("Choose")
    app.press("\x1b[200~1 1\r2 1\r3 1\r3 2\r3 3\r3 4\r4 4\x1b[201~").sees("Valid, and a shortest")


def test_the_rest_of_a_typed_path_may_be_pasted(launch):
    app = launch("tortuous").choose("10").answer("Type or paste", "1 1").asks("Next")
    app.press("\x1b[200~2 1\r3 1\r3 2\r3 3\r3 4\r4 4\x1b[201~").sees("Valid, and a shortest")


def test_the_menu_draws_a_typed_path_and_offers_the_player(launch):
    app = launch().choose("10").answer("Type or paste", LONG).sees("parts here", "Valid, in 12")
    app.answer("Watch stack from (5, 3)", "y").sees("paused", "push (5, 3)").press("q")
    app.choose("10").asks("Type or paste").press(
        f"\x1b[200~{WALLED.replace(' ', chr(13))}\x1b[201~"
    )
    app.sees("breaks here", "Broken at move 3: (4, 3) is a wall")


ROOM = maze_tui.parse("#######\n#S    #\n#     #\n#     #\n#    E#\n#######\n")


@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        ("#S****# #*****# #*****# #****E#", 19),
        ("#S**..# #***..# #***..# #..**E#", 11),
        ("#S>>v.# #...v.# #...v.# #...>E#", 7),
        ("#S**..# #.**..# #.**..# #.***E#", None),
    ],
)
def test_marks_that_touch_are_valid_only_if_one_path_takes_them_all(rows, moves):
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
