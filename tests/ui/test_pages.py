"""The menu's pages: what they say, how they fit their room, and what stays on the screen."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

import maze_tui
from driver import run
from examples import CASES, case, maze_of, mazes, outcome_of
from maze_tui.render import pages
from maze_tui.render.descriptions import LESSONS
from maze_tui.render.moves import PathPage
from maze_tui.render.scene import bare_scene
from screens import text_of


def drawn(page, width=80, height=16):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    return [line.rstrip() for line in text_of(page.lines(console, height))]


def map_page(maze):
    return pages.map_page(bare_scene(maze), "a.txt", LESSONS["classic"], [])


def path_page(maze, order=None):
    return PathPage("Path coordinates", maze_tui.solve(maze, "stack", order))


def listed_moves(lines):
    entries = re.findall(r"(\d+)  \((\d+), (\d+)\) +\S. (\w+)", "\n".join(lines))
    return sorted((int(move), (int(row), int(col)), word) for move, row, col, word in entries)


def test_the_coordinates_stand_beside_the_path_on_the_map():
    assert drawn(path_page(case("classic")))[2:9] == [
        "  0 1 2 3 4 5 6 7    move  row, col  then go",
        "0 ████████████████      0  (3, 3)    ←  west",
        "1 ██  ████  ██  ██      1  (3, 2)    ↓  south",
        "2 ██  ██    ██  ██      2  (4, 2)    ↓  south",
        "3 ████↓ 3 ██  ████      3  (5, 2)    →  east",
        "4 ██  ↓ ██→ → 4 ██      4  (5, 3)    →  east",
        "5 ██  → → ↑ ██████      5  (5, 4)    ↑  north",
    ]


def test_the_moves_are_in_the_words_of_the_users_order():
    words = [word for *_, word in listed_moves(drawn(path_page(maze_of("30 14"), "RDLU")))]
    assert words == ["right", "down", "exit"]


def test_a_walk_that_is_stuck_says_so_in_its_last_line():
    page = PathPage("", maze_tui.solve(case("backtracking"), "down-right"))
    assert listed_moves(drawn(page))[-1] == (6, (7, 1), "stuck")


@given(mazes(most=25, muddy=True), st.integers(40, 200), st.integers(6, 50))
def test_every_page_fits_its_room_and_a_path_is_listed_whole_or_says_how_much_is_left(
    maze, width, height
):
    outcome = outcome_of(maze)
    for page in (
        map_page(maze),
        pages.first_page(bare_scene(maze), []),
        pages.solved_page("", outcome),
    ):
        lines = drawn(page, width, height)
        assert len(lines) <= height and max(map(len, lines)) <= width
    if outcome.has_path:
        page, path = path_page(maze), list(outcome.solution.path)
        lines = drawn(page, width, height)
        cells = [cell for _, cell, _ in listed_moves(lines)]
        assert len(lines) <= height and cells == path[: len(cells)]
        left_out = len(path) - len(cells)
        assert bool(left_out) == (not page.columns(width, height - 1))
        assert not left_out or f"… {left_out} more" in "\n".join(lines)


@pytest.mark.parametrize(
    ("width", "height", "lines_a_row"), [(80, 16, 1), (120, 25, 2), (160, 42, 4)]
)
def test_the_squares_grow_with_the_room(width, height, lines_a_row):
    lines = drawn(map_page(case("classic")), width, height)
    assert sum("██" in line[:4] for line in lines) == 10 * lines_a_row


def test_words_stand_beside_a_narrow_map_and_below_a_wide_one():
    [beside] = [line for line in drawn(map_page(case("classic"))) if "a.txt" in line]
    assert beside.startswith("  0 1 2")
    lines = drawn(map_page(maze_tui.generate(7, 37, seed=1)))
    assert "a.txt has 7 rows × 37 cols." in lines and any("█" * 74 in line for line in lines)


def test_the_first_page_says_what_the_app_is_and_what_to_type(launch):
    app = (
        launch()
        .asks("Choose 0-10")
        .sees("maze-tui ─", "how a search finds", "Type 3 and press Enter")
    )
    assert "markers" not in app.text and "E S W N" not in app.text


def test_each_choice_gives_one_page_and_the_earlier_ones_stay_without_their_menus(launch):
    app = launch()
    for item, heading in (
        ("1", "Map ─"),
        ("2", "Path coordinates ─"),
        ("?", "Help ─"),
        ("1", "Map ─"),
    ):
        app.choose(item).sees(heading).asks("Choose 0-10")
        assert app.text.startswith(heading) and app.text.count("Show map") == 1
    assert re.findall(r"^(\w[\w -]*) ──", app.scrollback, re.MULTILINE) == [
        "maze-tui",
        "Map",
        "Path coordinates",
        "Help",
    ]
    assert "Show map" not in app.scrollback


@pytest.mark.parametrize("typed", ["?", "help", "HELP"])
def test_help_has_a_line_for_each_item(launch, typed):
    app = launch().choose(typed).sees("Help ─", "Esc goes back").asks("Choose")
    assert re.findall(r"^ ?(\S+)  [A-Z]", app.text, re.MULTILINE) == [
        *map(str, range(1, 11)),
        "0",
        "?",
    ]


def test_a_wrong_choice_is_asked_again_below_the_same_page(launch):
    app = launch().choose("map").sees("Type a number from 0 to 10").choose("").choose("11")
    assert app.asks("Choose").text.startswith("maze-tui") and app.text.count("Show map") == 1


def test_the_pager_leaves_no_path_on_the_map(launch):
    app = launch("--generate", "11x31", "--seed", 1).choose("1").sees("Map ─").asks("Choose")
    before = app.text
    app.choose("2").sees("Page 1 of").press(" ").sees("Page 2 of").press("q")
    app.sees("more: type 2").choose("1").sees("Map ─").asks("Choose")
    assert app.text == before


def test_after_a_resize_the_page_fits_the_new_size_and_keeps_what_was_typed(launch):
    app = launch().choose("2").sees("then go").press("1").sees("› 1")

    def resize_to_show(size, *texts):
        """Wait for the page too: the menu takes the new size a moment before it does."""

        def is_drawn():
            return app.text.startswith("Path coordinates") and all(t in app.text for t in texts)

        app.resize(*size).until(is_drawn, texts)

    resize_to_show((50, 160), "out", "Show map", "› 1")
    assert app.text.count("Path coordinates ─") == app.text.count("Show map") == 1
    resize_to_show((12, 40), "… 5 more", "2 coordinates", "› 1")
    assert "Show map" not in app.text
    app.press("0\r").sees("test your program")


@pytest.mark.parametrize(
    ("arguments", "env"), [(["--ascii"], {}), ([], {"NO_COLOR": "1"}), ([], {"TERM": "xterm"})]
)
def test_pages_keep_to_what_the_terminal_has(launch, arguments, env):
    app = launch("tortuous", *arguments, env=env).choose("2").sees("(3, 1)", "east")
    app.choose("?").sees("Leave the app").load("swamp").sees("swamp.txt has").choose("0").status()
    if arguments:
        assert app.output.isascii()
    else:
        assert "38;5" not in app.output and "48;5" not in app.output


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("corners", "took the ends from the open corners"),
        ("title-and-fence", "skipped lines"),
        ("art-s-e", None),
    ],
)
def test_a_page_says_how_a_file_was_read_only_where_there_was_a_choice(launch, name, remark):
    app = launch(CASES / f"{name}.txt", size=(40, 160)).asks("Choose")
    if remark:
        app.sees(remark)
    else:
        assert "The app" not in app.text and "The wall is" not in app.text


def test_the_command_line_shows_the_page_and_the_result_on_a_terminal(launch):
    app = launch("classic", "--show", "path").sees("then go", "None is shorter")
    assert app.status() == 0 and "Show map" not in app.text
    app = launch("detour", "--show", "path", size=(12, 80)).sees("50  (7, 1)")
    assert app.status() == 0 and "more" not in app.output


def test_a_pipe_gets_the_digits_and_the_coordinates_as_bare_text():
    printed = run("tortuous", typed="1\n2\n3\n0\n").stdout
    assert printed.count("1 1 1 1 1 1\n1 3 1 1 1 1\n1 0 1 1 1 1\n") == 2
    assert "row col\n  1   1\n  2   1\n" in printed and "Directions: SSEEES\n" in printed
    assert "- # - - - -\n- # - - - -\n- # # # # -\n" in printed and "\x1b" not in printed
