"""The full screens, in a pseudo-terminal."""

import signal

import pytest

from driver import CTRL_C, END, ESCAPE, HOME, LEFT, RIGHT


def test_the_player_plays_by_itself_and_obeys_its_keys(launch):
    app = launch().choose("3").sees("Step 2 of 25", "playing")
    app.press(HOME).sees("Step 0 of 25", "paused", "empty")
    app.press("jj").sees("Step 3 of 25").press("b").sees("Step 12 of 25", "so pop it")
    forward = (
        app.press(RIGHT)
        .sees("Step 13 of 25", "q back")
        .press("?")
        .sees("any key")
        .press("x")
        .sees("q back")
        .text
    )
    app.press(END).sees("Step 25 of 25", "it is an exit", "→ → 4")
    app.press("g14\r").sees("Step 14 of 25").press(LEFT).until(lambda: app.text == forward, forward)
    app.press("++-").sees("6/s").press(" ").sees("Step 25 of 25", "done")


@pytest.mark.parametrize(
    ("solver", "heading"),
    [("backtrack", "Stack"), ("down-right", "Walk"), ("bfs", "Queue"), ("astar", "g   h   f")],
)
def test_the_player_shows_what_each_solver_keeps(launch, solver, heading):
    launch("tortuous", "--solver", solver).choose("3").sees("Step").press("g4\r").sees(heading, "@")


@pytest.mark.parametrize("key", ["q", ESCAPE, CTRL_C])
def test_leaving_the_player_prints_the_solved_map(launch, key):
    app = launch().choose("3").sees("Step").press(key).asks("Choose 0-9")
    assert "4 ██  ↓ ██→ → 4 ██" in app.text
    assert not app.is_full_screen


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal(launch, name):
    app = launch().choose("3").sees("Step")
    app.child.kill(getattr(signal, name))
    assert app.status() == 128 + getattr(signal, name)
    assert not app.is_full_screen


def test_no_way_out_is_shown(launch):
    app = launch("no-way-out").choose("2").sees("╳╳", "reachable", "Removing 2 walls")
    app.choose("3").sees("Step").press(END).sees("╳╳", "there is no way out")


def test_a_large_maze_pans_zooms_and_pages(launch):
    app = launch("--generate", "301x301", "--seed", "1", env={"NO_COLOR": "1"})
    app.choose("1").sees("zoom 1:1", "  1 ██3").press("ssd" + RIGHT).sees("\n 29 ", " 52 ")
    app.press("z" * 9).sees("The whole maze is in view", "  0 3░").press("q")
    app.choose("2").sees("Page 1 of").press(END).sees("299 299").press("q")
    app.choose("3").sees("Step").press(END).sees("solved in", "**").press("Z" * 9).sees(
        "closest", "4 ██"
    )
    assert app.press("q").choose("0").status() == 0
    assert "38;5" not in app.output


@pytest.mark.parametrize("item", ["1", "2", "3", "6", "7"])
def test_a_tiny_terminal_degrades_without_crashing(launch, item):
    app = launch("large", env={"PYTHONIOENCODING": "ascii"}).choose(item).sees("q back")
    for size in (3, 9), (1, 1), (7, 30):
        written = len(app.output)
        app.resize(*size).press("zsZ?x" + RIGHT).until(
            lambda n=written: len(app.output) > n, "a frame"
        )
    app.resize(24, 80).sees("large.txt", "q back")
    assert app.press("q").choose("0").status() == 0
    assert app.output.isascii()


def test_browsing_the_paths(launch):
    app = launch("backtracking").choose("6").sees("Path 1 of 84: 22 moves")
    app.press("p").sees("This is the first path").press("n" + RIGHT).sees("Path 3 of 84")
    app.press(LEFT).sees("Path 2 of 84").press("n" * 83).sees("Path 84 of 84", "the last path")
    app.press(HOME).sees("Path 1 of 84").press(END).sees("Path 84 of 84").press("n").sees(
        "last path"
    )


def test_the_editor_solves_a_large_maze_in_the_background(launch):
    app = launch("--generate", "401x401", "--style", "blank", "--solver", "bfs").choose("7")
    app.sees("solved in 796 moves").press(RIGHT * 3 + "4").sees("solved in 3 moves")
