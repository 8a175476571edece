"""The player's keys. `test_screens.py` has what needs a terminal."""

import re

import pytest

import maze_tui
from examples import case, maze_of
from maze_tui.loader.file import resolve
from maze_tui.render.descriptions import DESCRIPTIONS
from maze_tui.render.stage import SolverLane
from maze_tui.solver.solve import SOLVERS
from maze_tui.ui.player import Player
from screens import ENTER, SHIFT_TAB, TAB, Window, session_on

CORRIDOR = maze_of("3" + "0" * 198 + "4")  # far wider than the window
ENTRANCE, EXIT = (0, 0), (0, 199)


def player_on(maze, solver="stack", order=None, size=(24, 80)):
    """Return the player, paused before the first step."""
    session = session_on(maze, solver, order)
    return Window(Player(session, SolverLane(session.outcome), position=0), size)


@pytest.fixture
def classic():
    return player_on(case("classic"))


@pytest.fixture
def race():
    return player_on(case("backtracking")).press("r")


def go_to(player, step):
    return player.type(f"g{step}").press(ENTER)


@pytest.mark.parametrize(("first", "last"), [("[", "]"), ("home", "end")])
def test_going_to_the_end_and_the_start(classic, first, last):
    classic.press(last)
    assert "Step 25 of 25" in classic and "it is an exit" in classic and "done" in classic
    classic.press(first)
    assert "Step 0 of 25" in classic and "empty" in classic and "paused" in classic


def test_j_goes_to_the_next_junction(classic):
    assert "Step 3 of 25" in classic.type("jj")


def test_b_goes_to_the_next_backtrack(classic):
    assert "Step 12 of 25" in classic.press("b") and "so pop it" in classic


def test_a_step_looks_the_same_from_either_side(classic):
    forward = go_to(classic, 12).press("right").text
    assert "Step 13 of 25" in forward
    assert go_to(classic.press("]"), 14).press("left").text == forward


def test_the_key_that_closes_the_help_does_nothing_else(classic):
    before = classic.text
    assert "any key" in classic.press("?")
    assert classic.press("]").text == before


def test_plus_and_minus_double_and_halve_the_speed(classic):
    assert " 12/s" in classic.type("++")
    assert " 6/s" in classic.press("-")


def test_space_plays_and_pauses(classic):
    classic.press(" ").screen.tick(0.4)
    assert "Step 1 of 25" in classic.draw() and "playing" in classic
    classic.press(" ").screen.tick(0.4)
    assert "Step 1 of 25" in classic.draw() and "paused" in classic


@pytest.mark.parametrize(
    ("solver", "heading"),
    [("backtrack", "Stack"), ("down-right", "Walk"), ("bfs", "Queue"), ("astar", "g   h   f")],
)
def test_the_player_shows_what_each_solver_keeps(solver, heading):
    player = go_to(player_on(case("tortuous"), solver), 3)
    assert heading in player and "@" in player


def test_the_stack_uses_all_the_height():
    player = player_on(maze_tui.load(resolve("detour")), size=(20, 80)).press("]")
    lines = player.text.splitlines()
    more = next(at for at, line in enumerate(lines) if "more" in line)
    assert "entrance" in lines[more + 1]


def test_mud_counts_in_the_frontier():
    player = go_to(player_on(maze_of("354 000"), "astar"), 4)
    assert "(1, 0)   1   3   4" in player and "(0, 1)   5   1   6" in player


def test_the_view_follows_the_current_cell():
    player = player_on(CORRIDOR)
    assert not player.shows(EXIT)
    assert player.press("]").shows(EXIT)


def test_f_stops_following():
    assert "The view stays put" in (player := player_on(CORRIDOR).press("f"))
    assert player.press("]").shows(ENTRANCE)


def test_f_again_brings_the_view_back_to_the_current_cell():
    assert not (player := player_on(CORRIDOR).type("f]")).shows(EXIT)
    assert "Following the current cell" in player.press("f")
    assert player.shows(EXIT)


def test_panning_stops_following():
    assert not player_on(CORRIDOR).type("d]").shows(EXIT)


def test_tab_goes_through_the_solvers_and_stays_at_the_end(classic):
    assert "Backtracking finds a path" in classic.press("]", TAB)
    assert "Down-or-right walk gets stuck" in classic.press(TAB)
    assert "Backtracking finds a path" in classic.press(SHIFT_TAB)


def test_only_keys_that_apply_are_offered(classic):
    assert "y your turn" in classic
    assert "your turn" not in classic.press("r")
    wide = player_on(case("classic"), size=(24, 120))
    assert "b backtrack" in wide
    queue = wide.press("]", TAB, TAB, TAB)
    assert "Breadth-first" in queue and "j junction" in queue and "backtrack" not in queue


def test_the_solver_that_tab_reaches_stays_in_use():
    session = player_on(case("classic")).press(TAB).screen.session
    session.document.maze = case("tortuous")
    assert session.solver == session.solution.solver == "backtrack"


def test_a_chosen_order_applies_to_the_next_solver():
    assert "Backtracking in the order W N E S" in player_on(case("classic"), order="WNES").press(
        TAB
    )


def test_a_chosen_order_applies_to_the_rival():
    assert "Breadth-first search in the order W" in player_on(case("classic"), order="WNES").press(
        "r"
    )


def test_a_race_has_both_solvers_on_one_clock(race):
    assert "Step 30 of 69" in go_to(race, 30)
    assert "23 visited, 16 on the stack" in race and "2 in the queue" in race


def test_a_race_ends_with_its_result(race):
    result = "Stack search finished first, in 31 steps against 69, but breadth-first search\n"
    assert result + "has the shorter path: 14 moves against 16." in race.press("]")


def test_the_winner_waits_with_its_verdict(race):
    assert "Step 68 of 69" in race.press("]", "left") and "solved in 16 moves" in race


def test_a_long_name_gives_way_to_the_result_of_a_race():
    assert "BFS  solved in 8 moves" in player_on(case("classic")).type("r]")


def test_tab_changes_the_rival_and_starts_again(race):
    assert "Stack against A*" in go_to(race, 30).press(TAB) and "Step 1 of" in race


def test_r_ends_a_race(race):
    assert "against" not in race.press("r") and "Algorithm" in race


def test_a_wide_maze_races_one_above_the_other():
    race = player_on(maze_tui.generate(5, 31, seed=1)).type("r[")
    assert "\nStack search" in race and "\nBreadth-first search" in race


def test_a_race_on_mud_gives_both_costs():
    race = player_on(maze_of("354 000"), "astar").type("r]")
    assert "solved, cost 4" in race and "solved, cost 6" in race


def test_a_race_at_80_columns_keeps_a_line_for_each_of_11_rows_of_21():
    race = player_on(maze_tui.generate(11, 21, seed=1)).type("r]")
    rows = re.findall(r"^ ?(\d+) █.{19}█ +(\d+) █.{19}█$", race.text, re.MULTILINE)
    assert rows == [(str(row), str(row)) for row in range(11)] and "→" in race.text.split("10 █")[0]


@pytest.mark.parametrize("size", [(24, 80), (50, 160)])
@pytest.mark.parametrize(("name", "solver"), [("classic", "stack"), ("trap", "astar")])
def test_the_player_and_its_help_say_what_the_solver_is(name, solver, size):
    player = player_on(maze_tui.load(resolve(name)), solver, size=size)
    about = DESCRIPTIONS[solver].about
    assert about[:25] in player
    assert about in " ".join(player.press("?").text.split())


def test_every_solver_has_a_description_of_two_or_three_sentences():
    assert DESCRIPTIONS.keys() == SOLVERS.keys()
    assert all(each.about.count(". ") in (1, 2) for each in DESCRIPTIONS.values())
