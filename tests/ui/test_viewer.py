"""The map of item 1 and the pages of item 2."""

import pytest

import maze_tui
from examples import room
from maze_tui.render.scene import bare_scene
from maze_tui.ui.viewer import MapScreen, Pager
from screens import Window, session_on


def viewer_on(maze):
    return Window(MapScreen(session_on(maze).terminal, "a.txt", bare_scene(maze)))


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        (["w", "up"], (-1, 0)),
        (["a", "left"], (0, -1)),
        (["s", "down"], (1, 0)),
        (["d", "right"], (0, 1)),
    ],
    ids=["up", "left", "down", "right"],
)
def test_a_letter_or_an_arrow_pans_its_own_way(keys, way):
    viewer = viewer_on(maze_tui.Maze.on(room(200, 200), (100, 100)))
    for key in keys:
        before = viewer.screen.viewport.window
        axes = zip(before, viewer.press(key).screen.viewport.window, strict=True)
        assert tuple((new[0] > old[0]) - (new[0] < old[0]) for old, new in axes) == way


@pytest.fixture
def pager():
    return Window(Pager(session_on(room(1, 1000))))


@pytest.mark.parametrize("key", [" ", "right", "down"])
def test_turning_to_the_next_page(pager, key):
    assert "Page 2 of" in pager.press(key)


@pytest.mark.parametrize("key", ["left", "up"])
def test_turning_to_the_page_before(pager, key):
    assert "Page 2 of" in pager.press("right", "right", key)


@pytest.mark.parametrize(("first", "last"), [("[", "]"), ("home", "end")])
def test_the_last_page_and_the_first(pager, first, last):
    assert "Page 10 of 10" in pager.press(last)
    assert "Page 1 of" in pager.press(first)
