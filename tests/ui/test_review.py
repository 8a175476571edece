"""The review screen's keys. `test_menu.py` has the ways into it and out of it."""

from examples import DOUBTFUL
from maze_tui.loader.file import Source
from maze_tui.loader.interpret import Answers, propose
from maze_tui.ui.review import Review
from screens import Window, session_on


def review_of(text):
    sheets = Source(None, text.encode()).sheets()
    proposal = propose(sheets, Answers())
    return Window(Review(session_on(proposal.maze).terminal, "a.txt", sheets, proposal))


def test_e_adds_an_exit_and_keeps_the_other():
    review = review_of(DOUBTFUL).press("down", "down", "e")
    assert review.screen.proposal.maze.exits == [(1, 5), (3, 1)]


def test_n_and_p_go_round_the_mazes_of_a_file():
    review = review_of("\n".join([DOUBTFUL] * 3))
    for key, number in zip("nppn", [2, 1, 3, 1], strict=True):
        assert f"maze {number} of 3" in review.press(key)
