"""The menu, in a pseudo-terminal."""

import shutil
from pathlib import Path

import pytest

import maze_tui
from driver import CTRL_C, CTRL_D, DOWN, FULL_SCREEN_ON, RIGHT
from examples import CASES, maze_of


def test_launch_shows_the_coloured_map_and_the_menu(launch):
    app = launch().asks("Choose 0-9").sees("classic.txt", "solved in 8 moves", "0 1 2 3 4 5 6 7")
    top = next(n for n, line in enumerate(app.screen.display) if line.startswith("0 ██"))

    def square(row, col):
        return app.screen.buffer[top + row][2 + 2 * col]

    wall, floor, entrance, exit = square(0, 0), square(1, 1), square(3, 3), square(4, 6)
    assert (entrance.data, exit.data) == ("3", "4")
    assert len({wall.bg, floor.bg, entrance.bg, exit.bg, "default"}) == 5


@pytest.mark.parametrize("key", ["0\r", CTRL_C, CTRL_D])
def test_leaving(launch, key):
    assert launch().asks("Choose 0-9").press(key).status() == 0


def test_coordinates_and_choosing_a_solver(launch):
    app = (
        launch("backtracking").choose("2").sees("move row col", "16   8   8", "the shortest is 14")
    )
    app.choose("5").sees("down-right", "stuck").answer("Solver [stack]", "dfs").sees("not a choice")
    app.answer("Solver [stack]", "1").answer("Direction order [ESWN]", "senw")
    app.sees("stack (S E N W): solved in 14 moves, which is the shortest")


def test_loading_by_tab_by_number_and_by_dragging(launch):
    Path("my maze.txt").write_text("304")
    app = launch().choose("4").sees("classic.txt (reload)", "10  my maze.txt")
    app.asks("Number or path").press("my\t").sees("› my maze.txt").press("\r").sees(
        "1 row × 3 cols"
    )
    for cols, answer in (4, "10"), (5, "my\\ maze.txt"), (6, "'my maze.txt' "):
        Path("my maze.txt").write_text("34".ljust(cols, "0"))
        app.choose("4").answer("Number or path", answer).sees(f"─ 1 row × {cols} cols")


def test_a_failed_load_keeps_the_maze(launch):
    shutil.copy(CASES / "short-row.txt", ".")
    app = launch("tortuous").choose("4").answer("Number or path", "short-row.txt").asks("Choose")
    assert "line 5" in app.text and "5 │ 0 0 1 0 0 4 1" in app.text and "─ tortuous.txt" in app.text


def test_a_bad_file_at_launch_opens_the_list(launch):
    app = launch("missing.txt").sees("no such file").answer("Number or path", "classic")
    assert app.choose("0").status() == 0
    assert launch("missing.txt").answer("Number or path", "").status() == 2


def test_questions_at_launch(launch):
    Path("x.txt").write_text("X.X.X\nX...X\nXXX.X\n")
    app = launch("x.txt").answer("What is 'X'?", "wall").sees("0 1 2 3 4", "gaps at")
    app.answer("Entrance", "0,0").sees("(0, 0) is on a wall").answer("Entrance", "(0, 1)")
    app.answer("Exit", "0 1").sees("both at").answer("Exit", "2 3").sees("solved in 4 moves")


def test_swapping_wall_and_floor(launch):
    launch(CASES / "one-is-open.txt").answer("Entrance", "swap").sees("0 = wall", "solved in 6")


def test_names_and_contents_stay_text(launch):
    name = "[red]:smile:\x1b[31m.txt"
    Path(name).write_text("304")
    Path("bad.txt").write_text("1111111111111\n1111\x1b]0;x\x07111\n")
    app = launch(name).sees("─ [red]:smile:\\x1b[31m.txt").choose("4")
    app.answer("Number or path", "bad.txt").sees("1111\\x1b]0;x\\x07111")
    assert "\x1b[31m" not in app.output and "\x1b]0;" not in app.output


def test_ctrl_c_cancels_a_question_and_a_long_count(launch):
    app = launch("--generate", "15x15", "--style", "blank")
    app.choose("8").asks("Size").press(CTRL_C).sees("Cancelled")
    app.choose("6").sees("Counting paths").press(CTRL_C).asks("Choose 0-9")
    assert FULL_SCREEN_ON not in app.output
    assert app.choose("0").status() == 0


def test_ctrl_c_stops_the_command(launch):
    app = launch("--generate", "15x15", "--style", "blank", "--show", "count")
    assert app.sees("Counting paths").press(CTRL_C).status() == 130


def test_enter_alone_generates_a_maze_that_fits(launch):
    app = launch().choose("8")
    for question in "Size", "Style", "Loops", "Seed":
        app.answer(question, "")
    app.asks("Choose 0-9").sees("backtracker, seed ", "\n 0 ██████", "solved in")


@pytest.mark.parametrize(
    ("arguments", "env", "picture"),
    [([], {"TERM": "dumb"}, "████↓ 3 ██"), (["--plain"], {}, "- - # # - - - -")],
)
def test_the_still_simulation(launch, arguments, env, picture):
    app = launch(*arguments, env=env).choose("3").sees(picture).choose("0")
    assert app.status() == 0
    assert FULL_SCREEN_ON not in app.output
    assert not env or "\x1b" not in app.output


def test_edit_save_and_reload(launch):
    Path("a.txt").write_text("#####\n#S.E#\n#...#\n#####\n")
    app = launch("a.txt").choose("7").sees("Cursor (1, 1): entrance", "solved in 2 moves")
    app.press(" ").sees("A wall cannot go on the entrance")
    app.press(RIGHT + " ").sees("solved in 4 moves").press(DOWN + " ").sees("no way out").press("q")
    app.asks("Choose 0-9").sees("unsaved edits")
    app.choose("7").sees("no way out").press("u").sees("Cursor (2, 2): floor").press("q")

    for key in "0\r", CTRL_C, CTRL_D, "4\r", "8\r":
        app.asks("Choose 0-9").press(key).answer("Discard them?", "")
    app.choose("9").answer("Save what", "path").answer("File name", "a.txt").sees("maze's own file")
    app.choose("9").answer("Save what", "picture").answer("File name [a.png]", "").sees("Saved")
    app.choose("9").answer("Save what", "").answer("File name", "a.png").sees(".txt or .csv")
    app.answer("File name", "no/a.txt").sees("Cannot save as no/a.txt")
    app.choose("0").answer("Discard them?", "n")

    app.choose("9").answer("Save what", "").answer("File name [a.txt]", "").answer("Replace", "y")
    app.choose("4").answer("Number or path", "a.txt").sees("ends from the markers 3 and 4")
    assert app.choose("0").status() == 0
    assert maze_tui.load("a.txt") == maze_of("11111\n13141\n10001\n11111")
