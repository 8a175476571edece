from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driver import RIGHT
from examples import all_cells, maze_of, mazes, room
from maze_tui import MazeError
from maze_tui.features.editor import editing
from maze_tui.maze import MUD, WALL
from screens import Window, session_on

toggle_wall, toggle_mud = partial(editing.toggle, WALL), partial(editing.toggle, MUD)
CHANGES = [
    toggle_wall,
    editing.place_entrance,
    editing.place_exit,
    editing.add_exit,
    toggle_mud,
]


@pytest.mark.parametrize(
    ("before", "change", "col", "after"),
    [
        ("3004", toggle_wall, 1, "3104"),
        ("3104", toggle_wall, 1, "3004"),
        ("3004", toggle_mud, 1, "3504"),
        ("3504", toggle_mud, 1, "3004"),
        ("3504", editing.place_entrance, 1, "0304"),
        ("3004", editing.place_entrance, 2, "0034"),
        ("3004", editing.place_exit, 1, "3400"),
        ("3004", editing.add_exit, 1, "3404"),
        ("3404", editing.place_exit, 1, "3004"),
        ("3404", editing.place_exit, 2, "3444"),
    ],
)
def test_edits(before, change, col, after):
    maze = maze_of(before)
    assert change(maze, (0, col)).apply(maze)[0] == maze_of(after)


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("col", [0, 3])
def test_an_edit_on_an_end_is_declined(change, col):
    with pytest.raises(MazeError):
        change(maze_of("3104"), (0, col))


@given(mazes(), st.data())
def test_undoing_every_edit_gives_the_first_maze(first, data):
    maze, undo = first, []
    edits = st.tuples(st.sampled_from(CHANGES), st.sampled_from(all_cells(first)))
    for change, cell in data.draw(st.lists(edits)):
        try:
            edit = change(maze, cell)
        except MazeError:
            continue
        maze, inverse = edit.apply(maze)
        undo.append(inverse)
    while undo:
        maze, _ = undo.pop().apply(maze)
    assert maze == first


def test_an_edit_keeps_thin_walls():
    maze = replace(maze_of("3004"), has_thin_walls=True)
    changed, _ = toggle_wall(maze, (0, 1)).apply(maze)
    assert changed.has_thin_walls and changed.is_wall((0, 1))


@pytest.mark.parametrize(
    ("before", "paint", "cols", "after"),
    [
        ("305004", WALL, [1], "315004"),
        ("305004", WALL, [1, 5], "311114"),
        ("315104", WALL, [3, 0], "305004"),
        ("355104", WALL, [0, 1, 3], "053104"),
        ("355104", WALL, [0, 2, 0], "355104"),
        ("350404", WALL, [5, 2], "354400"),
        ("301504", MUD, [1, 5], "351554"),
        ("351504", MUD, [1, 5], "301004"),
    ],
)
def test_a_stroke(before, paint, cols, after):
    stroke = editing.Stroke(maze_of(before), (0, cols[0]), paint)
    for col in cols:
        stroke.go_to((0, col))
    assert stroke.edit().apply(stroke.before)[0] == maze_of(after)


@pytest.mark.parametrize("size", [(24, 80), (50, 160)])
def test_the_mouse_draws_and_drags_and_a_stroke_is_one_undo(launch, size):
    app = launch("--generate", "7x9", "--style", "blank", "--solver", "bfs", size=size)
    app.choose("7").sees("Cursor", "a path of 10 moves", "q back")
    at = {(row, col): app.place_of(row, col) for row in range(7) for col in range(9)}
    app.drag(at[1, 3], at[2, 3], at[5, 3]).sees("Cursor (5, 3): wall", "no way out")
    app.drag(at[4, 3]).sees("Cursor (4, 3): floor", "a path of 10 moves")
    app.drag(at[5, 7], at[5, 1]).sees("a path of 4 moves")
    app.drag((4, size[1] - 2))  # beside the map
    app.press("u").sees("a path of 10 moves").press("u").sees("no way out")
    app.press("u").until(lambda: "unsaved" not in app.text, "the first maze")
    app.press("u").sees("nothing to undo").press("q").asks("Choose")
    assert app.output.rfind("\x1b[?1000l") > app.output.rfind("\x1b[?1000h") > 0


def test_the_hints_name_the_mouse_and_its_right_button_paints_mud(launch):
    app = launch("--generate", "3x9", "--style", "blank").choose("7").sees("mouse draw")
    app.drag(app.place_of(1, 2), app.place_of(1, 4), button=2).sees("(1, 4): mud", "costing 18")
    app.drag(app.place_of(1, 3), button=2).sees("(1, 3): floor", "costing 14")


def test_a_ctrl_click_in_the_old_protocol_is_skipped(launch):
    app = launch("--generate", "3x9", "--style", "blank").choose("7").sees("Cursor (1, 1)")
    for code, col in (16, 5), (0, 3):
        line, char = app.place_of(1, col)
        app.press("\x1b[M" + "".join(chr(32 + number) for number in (code, char + 1, line + 1)))
    app.sees("Cursor (1, 3): wall").press("u").until(lambda: "unsaved" not in app.text, "no edit")


def editor_on(maze, solver="stack"):
    return Window(editing.Editor(session_on(maze, solver)))


@pytest.mark.parametrize(
    ("key", "after"), [("3", "0304"), ("4", "3400"), ("e", "3404"), (" ", "3104"), ("m", "3504")]
)
def test_each_key_makes_its_edit_at_the_cursor(key, after):
    assert editor_on(maze_of("3004")).press("right", key).screen.session.maze == maze_of(after)


@pytest.mark.parametrize(
    "keys", ["DSAW", ["s-right", "s-down", "s-left", "s-up"]], ids=["letters", "shift"]
)
def test_the_cursor_leaps_ten_squares(keys):
    editor = editor_on(room(30, 30))
    for key, cell in zip(keys, [(0, 10), (10, 10), (10, 0), (0, 0)], strict=True):
        assert f"Cursor {cell}" in editor.press(key)


def test_the_editor_solves_a_large_maze_in_the_background(launch):
    app = launch("--generate", "401x401", "--style", "blank", "--solver", "bfs").choose("7")
    app.sees("a path of 796 moves").press(RIGHT * 3 + "4").sees("a path of 3 moves")


def test_the_path_follows_each_change():
    editor = editor_on(maze_of("304 000")).until("a path of 2 moves")
    editor.press("right", " ").until("a path of 4 moves").press("down", " ").until("no way out")


def test_a_declined_edit_says_why():
    assert "No wall can go on the entrance" in editor_on(maze_of("304")).press(" ")


def test_mud_changes_the_cheapest_path():
    editor = editor_on(maze_of("304 000"), "astar").press("right", "m")
    assert "Cursor (0, 1): mud" in editor.until("costing 4. None is cheaper")


def test_undo_outlasts_the_screen_and_goes_to_the_change():
    session = editor_on(maze_of("304 000")).press("right", " ", "down", " ", "q").screen.session
    assert "Cursor (1, 1): floor" in Window(editing.Editor(session)).press("u")
    assert session.maze == maze_of("314 000")
