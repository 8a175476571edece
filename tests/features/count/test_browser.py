"""Menu item 6."""

import re

import pytest

import maze_tui
from driver import run
from examples import case
from maze_tui.features.count.browser import Browser
from screens import Window, session_on


def browser_on(maze, order=None):
    return Window(Browser(session_on(maze, order=order), maze_tui.count_paths(maze)))


def test_item_6_opens_the_browser(launch):
    launch("backtracking").choose("6").sees("Path 1 of 84: 22 moves").press("n").sees(
        "Path 2 of 84"
    )


@pytest.mark.parametrize(("back", "onward"), [("p", "n"), ("left", "right")])
def test_turning_on_and_back(back, onward):
    browser = browser_on(case("backtracking"))
    assert "Path 3 of 84" in browser.press(onward, onward)
    assert "Path 2 of 84" in browser.press(back)


def test_turning_stops_at_the_first_path_and_the_last():
    browser = browser_on(case("classic"))
    assert "This is the first path" in browser.press("p") and "Path 1 of 6" in browser
    assert "This is the last path" in browser.type("n" * 6) and "Path 6 of 6" in browser


@pytest.mark.parametrize(("first", "last"), [("[", "]"), ("home", "end")])
def test_going_to_the_last_path_and_the_first(first, last):
    browser = browser_on(case("backtracking"))
    assert "Path 84 of 84" in browser.press(last) and "the last path" in browser.press("n")
    assert "Path 1 of 84: 22 moves" in browser.press(first)


def test_the_paths_come_in_the_chosen_order():
    maze = case("classic")
    browser, expected = browser_on(maze, "SWEN"), list(maze_tui.all_paths(maze, "SWEN"))
    assert expected != list(maze_tui.all_paths(maze))
    assert [browser.screen.path, *(browser.press("n").screen.path for _ in range(5))] == expected


def test_on_a_pipe_five_paths_are_listed():
    printed = run("classic", typed="6\n").stdout
    assert "6 paths" in printed and "Path 1, 8 moves: (3, 3) (3, 2)" in printed
    assert re.findall(r"Path (\d+),", printed) == list("12345")
