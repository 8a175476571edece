"""The full screens, in a pseudo-terminal."""

import signal
from pathlib import Path

import pytest

from driver import CTRL_C, END, ESCAPE, HOME, LEFT, RIGHT, SHIFT_TAB


def test_the_player_plays_by_itself_and_obeys_its_keys(launch):
    app = launch().choose("3").sees("Step 2 of 25", "playing")
    app.press(HOME).sees("Step 0 of 25", "paused", "empty")
    app.press("jj").sees("Step 3 of 25").press("b").sees("Step 12 of 25", "so pop it")
    app.press(RIGHT).sees("Step 13 of 25", "q back").press("?").sees("any key")
    forward = app.press("x").sees("q back").text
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
    app = launch().choose("3").sees("Step").press(key).asks("Choose 0-10")
    assert "4 ██  ↓ ██→ → 4 ██" in app.text
    assert not app.is_full_screen


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal(launch, name):
    app = launch().choose("3").sees("Step")
    app.child.kill(getattr(signal, name))
    assert app.status() == 128 + getattr(signal, name)
    assert not app.is_full_screen


def test_on_a_projector_the_squares_grow_and_the_algorithm_is_lit(launch):
    app = launch(size=(45, 140)).choose("3").sees("Step").press("g12\r")
    app.sees("zoom 3:1", "›     pop it", "11 visited, 10 on the stack", "(3, 3)       W")
    app.press(LEFT).sees("›     push and mark that cell")
    app.resize(60, 200).sees("zoom 5:1").press("z").sees("zoom 4:1").press("ZZ").sees("closest")


def test_the_stack_uses_all_the_height(launch):
    app = launch("detour", size=(20, 80)).choose("3").sees("Step").press("]").sees("done", "more")
    more = next(at for at, line in enumerate(app.screen.display) if "more" in line)
    assert "entrance" in app.screen.display[more + 1]


def test_tab_goes_through_the_solvers_and_offers_only_keys_that_apply(launch):
    app = launch().choose("3").sees("b backtrack").press("]").sees("stack (E S W N): solved")
    app.press("\t").sees("backtrack (N E S W): solved").press("\t").sees("down-right: stuck")
    app.press("\t").sees("bfs (E S W N): solved", "j junction")
    assert "backtrack" not in app.text
    app.press(SHIFT_TAB).sees("down-right: stuck").press("\t").sees("bfs (E S W N): solved")
    app.press("q").asks("Choose 0-10").sees("bfs (E S W N): solved")
    assert app.text.count("solved in") == 1


def test_the_race(launch):
    app = launch("backtracking").choose("5").answer("Solver", "r").sees("stack against bfs")
    app.press("g30\r").sees("Step 30 of 69", "23 visited, 16 on the stack", "2 in the queue")
    app.press(END).sees(
        "stack won in 31 steps against 69, but bfs has the shorter path: 14 moves against\n16."
    )
    app.press(LEFT).sees("Step 68 of 69", "solved in 16 moves")
    app.press("\t").sees("stack against astar", "Step 1 of").press("r").sees("Algorithm")
    app.press("q").asks("Choose 0-10").sees("stack (E S W N): solved")


def test_a_wide_maze_races_one_above_the_other(launch):
    app = launch("--generate", "5x31", "--seed", "1").choose("3").sees("Step").press("r[")
    app.sees("Step 0 of", "\nstack (E S W N)", "\nbfs (E S W N)")


def test_alt_arrows_and_pastes_do_not_close_a_screen(launch):
    app = launch().choose("3").sees("Step").press("[").sees("Step 0 of")
    app.press("\x1b[1;3C").press(ESCAPE + RIGHT).press("\x1bf").sees("Step 3 of")
    app.press("\x1b[200~quit\x1b[201~g\x1b[200~17\x1b[201~\r").sees("Step 17 of")


def test_the_editor_leaps_without_shift_arrows(launch):
    launch("large").choose("7").sees("Cursor (1, 1)").press("DDSA").sees("Cursor (11, 11)")


@pytest.mark.parametrize("term", ["xterm", "linux"])
def test_a_terminal_of_16_colours_gets_no_others(launch, term):
    app = launch(env={"TERM": term}).choose("3").sees("Step").press("g15\r").sees("Step 15")
    assert "38;5" not in app.output and "48;5" not in app.output
    squares = [(0, 0), (1, 1), (3, 3), (4, 6), (4, 2), (7, 5), (8, 5)]
    assert len({app.screen.buffer[2 + row][2 + 2 * col].bg for row, col in squares}) == 7


def test_ascii_changes_the_symbols_but_not_a_name(launch):
    Path("迷路.txt").write_text("304")
    app = launch("迷路.txt", "--ascii").choose("3").sees("Step").press("r]").sees("done")
    app.press("q").choose("5").answer("Solver", "r").sees("Step").press("q").asks("Choose")
    assert {char for char in app.output if not char.isascii()} == set("迷路")


def test_no_way_out_is_shown(launch):
    app = launch("no-way-out").choose("2").sees("XX", "reachable", "Removing 2 walls")
    app.choose("3").sees("Step").press(END).sees("XX", "there is no way out")


def test_a_large_maze_pans_zooms_and_pages(launch):
    app = launch("--generate", "301x301", "--seed", "1", env={"NO_COLOR": "1"})
    app.choose("1").sees("zoom 1:1", "  1 ██3").press("ssd" + RIGHT).sees("\n 29 ", " 52 ")
    app.press("z" * 9).sees("The whole maze is in view", "  0 3░").press("q")
    app.choose("2").sees("Page 1 of").press(END).sees("299 299").press("q")
    app.choose("3").sees("Step").press(END).sees("solved in", "**")
    app.press("Z" * 9).sees("closest", "zoom 3:1", "E  exit")
    assert app.press("q").choose("0").status() == 0
    assert "38;5" not in app.output


@pytest.mark.parametrize("item", ["1", "2", "3", "6", "7"])
def test_a_tiny_terminal_degrades_without_crashing(launch, item):
    app = launch("large", env={"PYTHONIOENCODING": "ascii"}).choose(item).sees("q back")
    for size in (3, 9), (1, 1), (7, 30):
        written = len(app.output)
        app.resize(*size).press("zsZ?xr" + RIGHT)
        app.until(lambda n=written: len(app.output) > n, "a frame")
    app.resize(24, 80).sees("large.txt", "q back")
    assert app.press("q").choose("0").status() == 0
    assert app.output.isascii()


def test_browsing_the_paths(launch):
    app = launch("backtracking").choose("6").sees("Path 1 of 84: 22 moves")
    app.press("p").sees("This is the first path").press("n" + RIGHT).sees("Path 3 of 84")
    app.press(LEFT).sees("Path 2 of 84").press("n" * 83).sees("Path 84 of 84", "the last path")
    app.press(HOME).sees("Path 1 of 84").press(END).sees("Path 84 of 84")
    app.press("n").sees("last path")


def test_the_editor_solves_a_large_maze_in_the_background(launch):
    app = launch("--generate", "401x401", "--style", "blank", "--solver", "bfs").choose("7")
    app.sees("solved in 796 moves").press(RIGHT * 3 + "4").sees("solved in 3 moves")


def test_a_race_on_a_small_maze_fills_a_large_window(launch):
    app = launch("--generate", "11x25", "--seed", "1", size=(50, 200)).choose("3").sees("Step")
    app.press("rg30\r").sees("zoom 2:1", "Step 30 of", "push and mark the", "queue and mark the")
    assert sum(bool(line.strip()) for line in app.screen.display) > 40


def test_mud_in_the_editor_the_frontier_and_the_race(launch):
    Path("a.txt").write_text("3 0 4\n0 0 0\n")
    app = launch("a.txt", "--solver", "astar").choose("7").sees("Cursor").press(RIGHT + "m")
    app.sees("Cursor (0, 1): mud", "cost 4, which is the cheapest").press("q")
    app.choose("3").sees("Step").press("g4\r").sees("(1, 0)   1   3   4", "(0, 1)   5   1   6")
    app.press("r]").sees("solved, cost 4", "solved, cost 6")
