"""The menu: in a pseudo-terminal, or through a pipe where that shows the same."""

import os
import subprocess
from pathlib import Path

import pytest

import maze_tui
from driver import (
    COMMAND,
    CTRL_C,
    CTRL_D,
    DOWN,
    ESCAPE,
    FULL_SCREEN_ON,
    environment,
    run,
    with_unsaved_edits,
)
from examples import CASES, DOUBTFUL, maze_of


def test_launch_shows_the_coloured_map_and_the_menu(launch):
    app = launch().asks("Choose 0-10").sees("classic.txt", "a path of 8 moves", "0 1 2 3 4 5 6 7")
    top = next(n for n, line in enumerate(app.screen.display) if line.startswith("0 ██"))

    def square(row, col):
        return app.screen.buffer[top + row][2 + 2 * col]

    wall, floor, entrance, exit = square(0, 0), square(1, 1), square(3, 3), square(4, 6)
    assert (entrance.data, exit.data) == ("3", "4")
    assert len({wall.bg, floor.bg, entrance.bg, exit.bg, "default"}) == 5


@pytest.mark.parametrize("key", ["0\r", CTRL_C, CTRL_D])
def test_leaving(launch, key):
    assert launch().asks("Choose 0-10").press(key).status() == 0


def test_item_2_lists_the_coordinates(launch):
    launch("backtracking").choose("2").sees("move  row, col", "16  (8, 8)", "The shortest has 14")


def test_item_5_compares_and_asks_until_it_has_a_solver_and_an_order(launch):
    app = launch("backtracking").choose("5").sees("down-right", "stuck")
    app.answer("Solver [stack]", "ids").sees("not one of the choices")
    app.answer("Solver [stack]", "1").answer("Order [ESWN]", "senw")
    app.sees("Stack search in the order S E N W finds a path of 14 moves")


def test_accepting_a_solvers_own_order_does_not_impose_it_on_the_next():
    assert "Breadth-first search finds" in run(typed="5\nbacktrack\n\n5\nbfs\n\n").stdout


def test_an_order_that_was_typed_stays_for_the_next_solver():
    assert "search in the order W N E S finds" in run(typed="5\nbacktrack\nwnes\n5\nbfs\n\n").stdout


def test_a_reload_keeps_the_symbols_that_were_given_as_options():
    Path("x.txt").write_text(DOUBTFUL)
    done = run(
        "x.txt", "--symbol=k=wall", "--symbol=@=entrance", "--symbol=$=exit", typed="4\nx.txt\n"
    )
    assert done.stderr.count("# k = wall") == 2
    assert done.stdout.count("a path of 8 moves") == 2


def test_a_reload_keeps_the_symbols_that_were_given_in_the_review(launch):
    Path("x.txt").write_text(DOUBTFUL)
    app = (
        launch("x.txt")
        .sees("Is this your maze?")
        .press("\t" * 4 + " " * 4)
        .sees("a path of 8 moves")
    )
    app.press("\r").asks("Choose 0-10")
    Path("x.txt").write_text(DOUBTFUL.replace("k.$", "k$."))
    app.load("x.txt").asks("Choose 0-10").sees("a path of 9 moves")


def test_a_doubtful_file_needs_one_enter(launch):
    app = launch(CASES / "one-is-open.txt").sees("Is this your maze?", "'0' is taken as the wall")
    app.sees("a path of 6 moves").press("\r").asks("Choose").sees("The wall is 0.", "a path of 6")


def test_the_menu_gets_the_maze_as_it_was_changed_in_the_review(launch):
    Path("x.txt").write_text(DOUBTFUL)
    app = launch("x.txt").sees("Is this your maze?").press("\t" * 4 + " " * 4 + DOWN * 2 + "3")
    app.sees("Entrance (3, 1)").press("\r").asks("Choose").sees(
        "The wall is # k.", "a path of 6 moves"
    )


def test_the_review_turns_to_the_next_maze_and_can_be_declined(launch):
    app = launch(CASES / "forms" / "several.txt").sees("maze 1 of 2").press("n").sees("maze 2 of 2")
    app.press("\r").asks("Choose").sees("─ 7 rows × 7 cols")
    app.load("r").sees("Is this your maze?").press("nq")
    app.sees("left the review").press(ESCAPE).asks("Choose").sees("─ 7 rows × 7 cols")


def test_a_dumb_terminal_asks_yes_or_no(launch):
    app = launch(CASES / "one-is-open.txt", env={"TERM": "dumb"}).sees("Proposed: 4 rows")
    app.answer("Yes or no", "").sees("a path of 6")


PASTE = "7\r#######\r#S#...#\r#...#.#\r#.###.#\r#.#...#\r#.#E#.#\r#######"


@pytest.mark.parametrize("item", [None, "4"])
@pytest.mark.parametrize("keys", [f"\x1b[200~{PASTE}\x1b[201~", PASTE], ids=["bracketed", "bare"])
def test_a_pasted_maze_loads_and_is_never_taken_as_choices(launch, item, keys):
    app = launch().choose(item).sees("paste a maze") if item else launch().asks("Choose 0-10")
    app.press(keys).sees("─ pasted maze ─ 7 rows × 7 cols").asks("Choose 0-10")
    assert app.output.count(FULL_SCREEN_ON) == bool(item) and "Type a number from" not in app.output


def test_a_paste_asks_before_it_replaces_unsaved_edits(launch):
    app = with_unsaved_edits(launch()).press("q").asks("Choose 0-10")
    app.press(f"\x1b[200~{PASTE}\x1b[201~").answer("unsaved edits", "q").asks("Choose 0-10")
    assert "pasted maze" not in app.output


def test_a_paste_on_a_dumb_terminal(launch):
    app = launch(env={"TERM": "dumb"}).asks("Choose 0-10").press(PASTE).sees("end the paste")
    app.press("\r").sees("─ pasted maze ─ 7 rows × 7 cols")


def test_answers_typed_ahead_are_no_paste(launch):
    launch().asks("Choose 0-10").press("8\r9x11\rprim\r\r77\r").sees("prim, seed 77")


def test_a_paste_is_no_file_name(launch):
    app = launch().choose("9").answer("Save what", "").asks("File name")
    app.press("\x1b[200~a\rb.txt\x1b[201~").sees("has several lines").asks("File name")
    assert os.listdir() == []


def test_names_and_contents_stay_text(launch):
    name = "[red]:smile:\x1b[31m.txt"
    Path(name).write_text("304")
    Path("bad.txt").write_text("1111111111111\n1111\x1b]0;x\x07111\n")
    app = launch(name).sees("─ [red]:smile:\\x1b[31m.txt").load("bad.txt")
    app.sees("'\\x1b' ", "\\x07  ")
    assert "\x1b[31m" not in app.output and "\x1b]0;" not in app.output


def test_q_leaves_the_menu_but_asks_about_unsaved_edits(launch):
    assert launch().choose("q").status() == 0
    app = with_unsaved_edits(launch()).press("q").choose("Q").answer("unsaved edits", "q")
    app.asks("Choose 0-10").sees("unsaved edits")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp932", "ascii"])
def test_piped_answers_may_start_with_a_byte_order_mark(encoding):
    env = environment(PYTHONIOENCODING=encoding)
    done = subprocess.run([COMMAND], input=b"\xef\xbb\xbf2\r\n0\r\n", capture_output=True, env=env)
    assert b"row col" in done.stdout


def test_ctrl_c_cancels_a_question(launch):
    launch().choose("8").asks("Size").press(CTRL_C).sees("Cancelled").asks("Choose 0-10")


def test_ctrl_c_cancels_a_long_count(launch):
    app = launch("--generate", "15x15", "--style", "blank")
    app.choose("6").sees("Counting paths").press(CTRL_C).asks("Choose 0-10")
    assert FULL_SCREEN_ON not in app.output
    assert app.choose("0").status() == 0


def test_ctrl_c_stops_the_command(launch):
    app = launch("--generate", "15x15", "--style", "blank", "--show", "count")
    assert app.sees("Counting paths").press(CTRL_C).status() == 130


def test_enter_alone_generates_a_maze_that_fits_beside_the_code_and_has_a_dead_end(launch):
    app = launch().choose("8")
    for question in "Size", "Style", "Loops", "Seed":
        app.answer(question, "")
    app.asks("Choose 0-10").sees("wilson, seed ", "\n 0 ██████", "finds a path")
    app.choose("3").sees("Algorithm", "Stack (top first)", "\n10 ██████", "y your turn")


def test_mud_is_offered_where_there_are_loops_and_gets_a_cost(launch):
    app = launch().choose("8")
    for question, answer in ("Size", ""), ("Style", ""), ("Loops", "40"), ("Seed", "3"):
        app.answer(question, answer)
    app.answer("Mud", "30").sees("30% mud", "~~ mud", "26 moves costing 66")
    app.choose("5").sees("Cost", "cheapest").answer("Solver", "UCS").answer("Order", "")
    app.sees("Dijkstra's algorithm finds a path", "None is cheaper")


@pytest.mark.parametrize(
    ("arguments", "env", "picture"),
    [([], {"TERM": "dumb"}, "████↓ 3 ██"), (["--plain"], {}, "- - # # - - - -")],
)
def test_the_still_simulation(launch, arguments, env, picture):
    app = launch(*arguments, env=env).choose("3").sees(picture).choose("0")
    assert app.status() == 0
    assert FULL_SCREEN_ON not in app.output
    assert not env or "\x1b" not in app.output


def test_unsaved_edits_are_marked_and_each_way_to_lose_them_asks_first(launch):
    app = with_unsaved_edits(launch()).press("q").asks("Choose 0-10").sees("unsaved edits")
    for key in "0\r", CTRL_C, CTRL_D, "4\r", "8\r":
        app.asks("Choose 0-10").press(key).answer("unsaved edits", "q")


def test_saving_a_picture_leaves_the_edits_unsaved(launch):
    app = with_unsaved_edits(launch()).press("q").choose("9").answer("Save what", "picture")
    app.answer("File name [classic.png]", "").sees("Saved")
    app.choose("0").answer("unsaved edits", "q").asks("Choose 0-10")


def test_edits_that_are_saved_load_again_and_are_left_with_no_question(launch):
    Path("a.txt").write_text("#####\n#S.E#\n#...#\n#####\n")
    app = with_unsaved_edits(launch("a.txt")).press("q")
    app.choose("9").answer("Save what", "").answer("File name", "a.txt").answer("Replace", "y")
    app.load("a.txt").sees("a.txt has 4 rows")
    assert app.choose("0").status() == 0
    assert maze_tui.load("a.txt") == maze_of("11111 13041 11001 11111")


@pytest.mark.parametrize(
    ("kind", "name", "reason"),
    [
        ("path", "a.txt", "maze's own file"),
        ("maze", "a.png", ".txt or .csv"),
        ("maze", "no/a.txt", "cannot save as no/a.txt"),
    ],
)
def test_item_9_says_why_it_refuses_a_name(kind, name, reason):
    Path("a.txt").write_text("3 0 4\n")
    assert reason in run("a.txt", typed=f"9\n{kind}\n{name}\n").stderr
    assert (os.listdir(), Path("a.txt").read_text()) == (["a.txt"], "3 0 4\n")


def test_a_click_places_the_cursor_in_the_review_and_no_other_screen_takes_the_mouse(launch):
    Path("x.txt").write_text(DOUBTFUL)
    app = launch("x.txt").sees("Is this your maze?", "a path of 4 moves")
    app.drag(app.place_of(3, 2)).press("4").sees("exit (3, 2)")
    app.press("\r").choose("3").sees("Step")
    assert app.output.count("\x1b[?1000h") == 1


def test_a_maze_that_is_piped_in_leaves_the_keys_to_the_terminal(launch):
    app = launch("-c", f"echo 3 0 0 4 | '{COMMAND}' -", command="sh").sees("1 row × 4 cols")
    assert app.choose("3").sees("Step").press("q").choose("0").status() == 0
