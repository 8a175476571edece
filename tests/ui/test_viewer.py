"""The map of item 1 and the pages of item 2."""

import re

import pytest

import maze_tui
from examples import room
from maze_tui.render.scene import bare_scene
from maze_tui.solver.codes import PATH
from maze_tui.ui.pager import Pager
from maze_tui.ui.viewer import MapScreen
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
    assert "Page 53 of 53" in pager.press(last)
    assert "Page 1 of" in pager.press(first)


@pytest.mark.parametrize("size", [(24, 80), (50, 160), (12, 40)])
def test_each_page_lists_the_next_moves_and_its_map_shows_just_those(size):
    session = session_on(maze_tui.generate(61, 61, seed=3))
    pager, path = Window(Pager(session), size), session.solution.path
    listed = []
    while len(listed) < len(path):
        entries = re.findall(r"(\d+)  \((\d+), (\d+)\)", pager.text)
        cells = [(int(row), int(col)) for _, row, col in sorted(entries, key=lambda e: int(e[0]))]
        marks = pager.screen.scene.marks
        assert [cell for cell in path if marks[session.maze.index(cell)] & PATH] == cells
        listed += cells
        pager.press(" ")
    assert listed == list(path)


def test_the_pagers_map_goes_to_the_moves_that_are_listed(pager):
    ruler, row = pager.press("]").text.splitlines()[1:3]
    assert "990" in ruler and "· → → " in row and "→ 4" in row
