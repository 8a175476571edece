"""The player's keys. `test_screens.py` has what needs a terminal."""

from examples import case, maze_of
from maze_tui.render.stage import SolverLane
from maze_tui.ui.player import Player
from screens import TAB, Window, session_on

CORRIDOR = maze_of("3" + "0" * 198 + "4")  # far wider than the window
ENTRANCE, EXIT = (0, 0), (0, 199)


def player_on(maze, solver="stack", order=None):
    """Return the player, paused before the first step."""
    session = session_on(maze, solver, order)
    return Window(Player(session, SolverLane(session.outcome), position=0))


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


def test_the_solver_that_tab_reaches_stays_in_use():
    session = player_on(case("classic")).press(TAB).screen.session
    session.document.maze = case("tortuous")
    assert session.solver == session.solution.solver == "backtrack"


def test_a_chosen_order_applies_to_the_next_solver():
    assert "backtrack (W N E S)" in player_on(case("classic"), order="WNES").press(TAB)


def test_a_chosen_order_applies_to_the_rival():
    assert "bfs (W N E S)" in player_on(case("classic"), order="WNES").press("r")
