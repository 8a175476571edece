"""The review screen's keys. `test_menu.py` has the ways into it and out of it."""

from examples import DOUBTFUL
from maze_tui.loader.file import Source
from maze_tui.loader.interpret import Answers, propose
from maze_tui.ui.review import Review
from screens import TAB, Window, session_on


def review_of(text):
    sheets = Source(None, text.encode()).sheets()
    proposal = propose(sheets, Answers())
    return Window(Review(session_on(proposal.maze).terminal, "a.txt", sheets, proposal))


def test_t_swaps_the_ends():
    review = review_of(DOUBTFUL)
    assert "Entrance (1, 1) → exit (1, 5): a path of 4 moves" in review
    assert "Entrance (1, 5) → exit (1, 1)" in review.press("t")


def test_x_swaps_wall_and_floor():
    assert "a path of 6 moves" in review_of(DOUBTFUL).press("x")


def test_u_undoes_one_change():
    assert "Entrance (1, 5) → exit (1, 1): a path of 4 moves" in review_of(DOUBTFUL).type("txu")


def test_space_takes_the_chosen_symbol_through_the_roles():
    review = review_of(DOUBTFUL).press(*[TAB] * 4)
    assert "› k" in review
    assert "k = mud" in review.press(" ")
    assert "Entrance (1, 3)" in review.press(" ")
    assert "exits (1, 3), (1, 5)" in review.press(" ")
    assert "Entrance (1, 1) → exit (1, 5): a path of 8 moves" in review.press(" ")


def test_a_role_that_leaves_no_maze_is_passed_over():
    review = review_of(DOUBTFUL).press("t", *[TAB] * 4).type("   ")
    assert "a path of 8 moves" in review


def test_3_puts_the_entrance_at_the_cursor():
    assert "Entrance (3, 1) → exit (1, 5)" in review_of(DOUBTFUL).press("down", "down", "3")


def test_e_adds_an_exit_and_keeps_the_other():
    review = review_of(DOUBTFUL).press("down", "down", "e")
    assert review.screen.proposal.maze.exits == [(1, 5), (3, 1)]


def test_n_and_p_go_round_the_mazes_of_a_file():
    review = review_of("\n".join([DOUBTFUL] * 3))
    for key, number in zip("nppn", [2, 1, 3, 1], strict=True):
        assert f"maze {number} of 3" in review.press(key)
