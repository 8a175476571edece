"""The full screens, in a pseudo-terminal."""

import signal
from pathlib import Path

import pytest

from driver import CTRL_C, END, ESCAPE, HOME, LEFT, RIGHT, SHIFT_TAB


def test_the_player_plays_by_itself_to_the_end(launch):
    launch().choose("3").sees("Step 2 of 25", "playing").press("+++").sees("Step 25 of 25", "done")


def test_the_terminals_named_keys_reach_the_player(launch):
    app = launch().choose("3").sees("Step").press(HOME).sees("Step 0 of 25", "paused")
    app.press("g14\r").sees("Step 14 of 25").press(LEFT).sees("Step 13 of 25")
    app.press(RIGHT * 2).sees("Step 15 of 25").press(END).sees("Step 25 of 25", "→ → 4")
    app.press("\t").sees("Backtracking finds").press(SHIFT_TAB).sees("Stack search finds")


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
    app.sees("zoom 3:1", "›     pop it", "11 visited, 10 on the stack", "(3, 3)      west")
    app.press(LEFT).sees("›     push and mark that cell")
    app.resize(60, 200).sees("zoom 5:1").press("z").sees("zoom 4:1").press("ZZ").sees("closest")


def test_the_menu_gives_one_verdict_for_the_solver_that_tab_reached(launch):
    app = launch().choose("3").sees("Step").press("]\t\t\t").sees("Breadth-first search finds")
    app.press("q").asks("Choose 0-10").sees("Breadth-first search finds")
    assert app.text.count("finds a path of") == 1


def test_item_5_starts_a_race_which_leaves_the_solver_in_use_as_it_was(launch):
    app = launch("backtracking").choose("5").answer("Solver", "r")
    app.answer("Rival [bfs]", "stack").sees("in the race already").answer("Rival", "dfs")
    app.sees("Stack against DFS").press("\t").sees("Stack against Wall")
    app.press("q").asks("Choose 0-10").sees("Stack search finds")


def test_alt_arrows_and_pastes_do_not_close_a_screen(launch):
    app = launch().choose("3").sees("Step").press("[").sees("Step 0 of")
    app.press("\x1b[1;3C").press(ESCAPE + RIGHT).press("\x1bf").sees("Step 3 of")
    app.press("\x1b[200~quit\x1b[201~g\x1b[200~17\x1b[201~\r").sees("Step 17 of")


@pytest.mark.parametrize("term", ["xterm", "linux"])
def test_a_terminal_of_16_colours_gets_no_others(launch, term):
    app = launch(env={"TERM": term}).choose("3").sees("Step").press("g15\r").sees("Step 15")
    assert "38;5" not in app.output and "48;5" not in app.output
    squares = [(0, 0), (1, 1), (3, 3), (4, 6), (4, 2), (7, 5), (8, 5)]
    assert len({app.screen.buffer[2 + row][2 + 2 * col].bg for row, col in squares}) == 7


def test_ascii_changes_the_symbols_but_not_a_name(launch):
    Path("迷路.txt").write_text("304")
    app = launch("迷路.txt", "--ascii").choose("3").sees("Step").press("r]").sees("done")
    app.press("q").choose("5").answer("Solver", "r").answer("Rival", "").sees("Step").press(
        "q"
    ).asks("Choose")
    assert {char for char in app.output if not char.isascii()} == set("迷路")


def test_no_way_out_is_shown(launch):
    app = launch("no-way-out").choose("2").sees("XX", "reachable", "Removing 2 walls")
    app.choose("3").sees("Step").press(END).sees("XX", "there is no way out")


@pytest.fixture
def large(launch):
    """The menu on a maze far larger than the screen, with no colour."""
    return launch("--generate", "301x301", "--seed", "1", env={"NO_COLOR": "1"})


def test_a_large_map_pans_and_zooms(large):
    large.choose("1").sees("zoom 1:1", "  1 ██3").press("ssd" + RIGHT).sees("\n 29 ", " 52 ")
    large.press("z" * 9).sees("The whole maze is in view", "  0 3░").press("q").asks("Choose")
    assert "38;5" not in large.output


def test_a_long_path_has_pages(large):
    large.choose("2").sees("Page 1 of").press(END).sees("(299, 299)").press("q").asks("Choose")
    assert "38;5" not in large.output


def test_the_player_zooms_from_an_overview_to_large_squares(large):
    large.choose("3").sees("Step").press(END).sees("finds a path", "**")
    large.press("Z" * 9).sees("closest", "zoom 3:1", "4  exit")
    assert large.press("q").choose("0").status() == 0
    assert "38;5" not in large.output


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


def test_a_race_on_a_small_maze_fills_a_large_window(launch):
    app = launch("--generate", "11x25", "--seed", "1", size=(50, 200)).choose("3").sees("Step")
    app.press("rg30\r").sees("zoom 2:1", "Step 30 of", "push and mark the", "queue and mark the")
    assert sum(bool(line.strip()) for line in app.screen.display) > 40
