"""Menu item 6."""

import re

import maze_tui
from driver import run
from examples import case
from maze_tui.features.count.browser import Browser
from screens import Window, session_on


def browser_on(maze, order=None):
    return Window(Browser(session_on(maze, order=order), maze_tui.count_paths(maze)))


def test_the_paths_come_in_the_chosen_order():
    maze = case("classic")
    browser, expected = browser_on(maze, "SWEN"), list(maze_tui.all_paths(maze, "SWEN"))
    assert expected != list(maze_tui.all_paths(maze))
    assert [browser.screen.path, *(browser.press("n").screen.path for _ in range(5))] == expected


def test_on_a_pipe_five_paths_are_listed():
    printed = run("classic", typed="6\n").stdout
    assert "6 paths" in printed and "Path 1, 8 moves: (3, 3) (3, 2)" in printed
    assert re.findall(r"Path (\d+),", printed) == list("12345")
