"""The menu's questions: going back, wrong answers, and saving without a surprise."""

import os
from pathlib import Path

import pytest

import maze_tui
from driver import CTRL_C, ESCAPE, run, with_unsaved_edits
from examples import maze_of

OWN = "1 1 1 1 1\n1 3 0 4 1\n1 0 0 0 1\n1 1 1 1 1\n"
EDITED = maze_of("11111 13041 11001 11111")

# The answers that lead to each question, and words of it.
QUESTIONS = [
    (["5"], "Which solver"),
    (["5", "bfs"], "In which order"),
    (["5", "r"], "race against"),
    (["8"], "How large"),
    (["8", ""], "What kind"),
    (["8", "", ""], "knocked out"),
    (["8", "", "", "5"], "Which seed"),
    (["8", "", "", "5", ""], "mud"),
    (["9"], "What do you want to save"),
    (["9", ""], "Which file"),
    (["10"], "test your program"),
    (["10", "1"], "What did your program print"),
    (["10", "1", "3 3"], "Which cell comes next"),
    (["10", "2"], "Which command"),
    (["10", "2", "true"], "ask questions"),
]


@pytest.mark.parametrize(("answers", "question"), QUESTIONS, ids=[words for _, words in QUESTIONS])
def test_every_question_says_how_to_go_back_and_does(launch, answers, question):
    app = launch()
    for key in ESCAPE, "q\r":
        app.asks("Choose 0-10")
        for answer in answers:
            app.answer("", answer)
        app.asks(question).sees("goes back")
        if key != ESCAPE and "Esc or q" not in app.text:
            break  # here q is an answer
        app.press(key).asks("Choose 0-10").sees("─ classic.txt", "Stack search finds")
        assert question not in app.text
    assert os.listdir() == []


def test_q_can_be_a_files_name(launch):
    launch().choose("9").answer("Save what", "").answer("File name", "q").sees("as q.txt")


def test_a_second_ctrl_c_does_not_leave_the_app_but_a_third_does(launch):
    app = launch().choose("8").asks("Size").press(CTRL_C).sees("Cancelled").asks("Choose")
    app.press(CTRL_C).sees("0 leaves").asks("Choose")
    assert app.press(CTRL_C).status() == 0


def test_a_wrong_answer_is_asked_again_in_place(launch):
    app = launch().choose("8").answer("Size", "big").sees("'big' is not two whole numbers")
    app.answer("Size", "1x1").asks("Size")
    assert app.text.count("How large") == 1 and "'big'" not in app.text


def test_what_cannot_be_saved_is_asked_again_but_a_pipe_goes_on_at_the_menu(launch):
    app = launch("no-way-out").choose("9").answer("Save what", "path").sees("no path to save")
    app.answer("Save what", "maze").answer("File name", "no/a.txt").sees("there is no folder no")
    app.answer("File name", "a").sees("Saved the maze as a.txt")
    done = run("no-way-out", typed="9\npath\n9\nmaze\nno/a.txt\n2\n")
    assert "no folder" in done.stderr and "Removing 2 walls" in done.stdout


def test_item_5_describes_the_solver_that_is_typed(launch):
    app = launch().choose("5").sees("Breadth-first search", "keeps its path on a stack")
    app.press("5").sees("where g is the cost so far").press("\r").answer("Order", "")
    app.asks("Choose").sees("Solver ─", "expands fewer cells", "A* search finds")


def test_a_blank_room_opens_in_the_editor_which_can_save_it(launch):
    app = launch().choose("8").answer("Size", "5x5").answer("Style", "blank").answer("Mud", "")
    app.sees("Cursor (1, 1)").press("\x1b[B 9").answer("File name [blank.txt]", "")
    app.sees("Saved as blank.txt", "Cursor (2, 1)").press("q").choose("0").status()
    assert maze_tui.load("blank.txt").is_wall((2, 1))


@pytest.mark.parametrize("key", ["9", "\x13"], ids=["9", "Ctrl-S"])
def test_the_editor_saves_the_mazes_own_file_with_no_question(launch, key):
    Path("a.txt").write_text(OWN)
    with_unsaved_edits(launch("a.txt")).press(key).sees("Saved as a.txt")
    assert maze_tui.load("a.txt") == EDITED


def test_the_editor_never_replaces_a_file_that_holds_more_unasked(launch):
    art = "Mine\n\n#####\n#S.E#\n#...#\n#####\n"
    Path("a.txt").write_text(art)
    app = with_unsaved_edits(launch("a.txt")).press("9").asks("File name [a-2.txt]")
    app.press(ESCAPE).sees("Nothing was saved", "unsaved edits")
    assert (os.listdir(), Path("a.txt").read_text()) == (["a.txt"], art)


def test_taking_every_default_saves_ones_own_file(launch):
    Path("a.txt").write_text(OWN)
    app = with_unsaved_edits(launch("a.txt")).press("q").choose("9").answer("Save what", "")
    app.answer("File name [a.txt]", "").answer("Replace it", "").sees("Saved")
    assert maze_tui.load("a.txt") == EDITED


def test_the_question_about_unsaved_edits_saves_them_by_default(launch):
    Path("a.txt").write_text(OWN)
    app = with_unsaved_edits(launch("a.txt")).press("q").choose("0").answer("unsaved edits", "")
    assert app.status() == 0 and maze_tui.load("a.txt") == EDITED


def test_going_back_from_saving_the_edits_does_not_leave(launch):
    app = with_unsaved_edits(launch()).press("q").choose("0").answer("unsaved edits", "s")
    app.asks("File name").press(ESCAPE).asks("Choose 0-10").sees("unsaved edits")


def test_after_an_edit_the_page_and_the_question_of_a_name_show_the_edited_maze(launch):
    app = with_unsaved_edits(launch("tortuous")).press("9").asks("File name")
    assert "\n2 ██████████████████" in app.text
    app.press(ESCAPE).sees("Cursor").press("q").asks("Choose").sees(
        "Map ─", "\n2 ██████████████████"
    )
