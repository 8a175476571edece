"""Where the entrance and the exits are."""

import json

import pytest

import maze_tui
from examples import maze_of, read
from texts import (
    BOX,
    GRID,
    ROOM,
    assert_is_proposed,
    causes,
)


@pytest.mark.parametrize(
    ("text", "entrance", "exit"),
    [
        (BOX, (1, 1), (2, 3)),
        ("4 5\n" + BOX, (1, 1), (2, 3)),
        ("4\n5\n" + BOX, (1, 1), (2, 3)),
        ("Maze\n5,4\n" + BOX, (1, 1), (2, 3)),
        (BOX + "4 5\n", (1, 1), (2, 3)),
        ("4 5\n1 1\n1 3\n" + BOX, (1, 1), (1, 3)),
        ("5 4\n3 1\n1 1\n" + BOX, (1, 3), (1, 1)),
        ("3 3\n0 0\n2 2\n0 0 1\n1 0 1\n1 0 0", (0, 0), (2, 2)),
        ("10011\n10001\n11001", (0, 1), (2, 2)),
        ("11111\n00000\n11111", (1, 0), (1, 4)),
        ("11111\n10000\n10111", (1, 4), (2, 1)),
        ("11100\n10000\n00111\n01111", (0, 3), (2, 0)),
        ("00111\n00001\n11101", (0, 0), (2, 3)),
        ("#####\n\n#####", (1, 0), (1, 4)),
    ],
)
def test_unmarked_ends(text, entrance, exit):
    maze = maze_tui.parse(text)
    assert (maze.entrance, maze.exits) == (entrance, [exit])


@pytest.mark.parametrize(
    ("text", "answers", "same_as"),
    [
        ("3 0 4", {"exit": (0, 1)}, "340"),
        ("3 0 4 4", {"entrance": (0, 1)}, "0344"),
        ("3 3 4", {"entrance": (0, 1)}, "034"),
        ("9 9\n" + BOX, {"entrance": (1, 1), "exit": (2, 3)}, "11111 13001 10041 11111"),
        ("000\n010\n000\n0 0\n2 2", {"entrance": (0, 0), "exit": (2, 2)}, "300\n010\n004"),
        (BOX, {"exit": [(1, 3), (2, 1)]}, "11111\n13041\n14001\n11111"),
    ],
)
def test_given_ends_overrule_the_file(text, answers, same_as):
    assert maze_tui.parse(text, **answers) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        (BOX + "start: row 1, col 3\nexit: row 2, col 1", "11111\n10031\n14001\n11111"),
        (BOX + "Start 1 3, end 1 1", "11111\n14031\n10001\n11111"),
        (
            '{"m": ["....", ".##."], "exits": [[0, 3], [1, 3]], "startRow": 1, "startCol": 0}',
            "0004\n3114",
        ),
    ],
)
def test_ends_that_the_file_states(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "message", "proposed"),
    [
        ("##.##\n#S...\n#####", "no exit", "11411 13004 11111"),
        (
            "Mouse 1 3\nCheese 2 1\n" + BOX,
            "line 1, column 1: this may give",
            "11111 10031 14001 11111",
        ),
        ("(1,3)\n(2,1)\n" + BOX, "line 1, column 1: this may give", "11111 10031 14001 11111"),
        (
            f"m = {GRID}\nsolve(m, (1, 3), (2, 1))",
            "line 2, column 1: this may",
            "11111 10031 14001 11111",
        ),
        (BOX + "2 1 1 3", "line 5, column 1: this may give the ends", "11111 10041 13001 11111"),
        ("...\n.#.\n...\nS 0 2\nE 2 0", "line 4, column 1: these ends fit more", "003 010 400"),
        (
            "3 3 // size\n0 2 // start\n000\n010\n000",
            "line 2, column 1: this may give",
            "003 010 004",
        ),
        (
            '{"start": [3, 4], "end": [1, 1], "m": ["....", "##.#", "...."]}',
            "counted from 0",
            "4000 1101 0003",
        ),
    ],
)
def test_ends_that_are_unclear_are_a_doubt(text, message, proposed):
    assert_is_proposed(text, message, proposed)


@pytest.mark.parametrize(
    "text",
    [
        f'{{"m": {GRID}, "start": {{"x": 3, "y": 1}}, "goal": {{"y": 2, "x": 1}},}} // mine',
        f'```json\n{{"entrance": ["1", "3"], "m": {GRID}, "exits": [[2, 1], [2, 1]]}}\n```',
        json.dumps(
            {"start": [3, 1], "end": [1, 2], "way": [[3, 1], [2, 1]], "m": json.loads(GRID)},
            indent=1,
        ),
        f"int startRow = 1, startCol = 3;\nint END_ROW = 2;\nint END_COL = 1;\nm = {GRID};",
    ],
)
def test_named_ends_however_they_are_written(text):
    assert maze_tui.parse(text) == maze_of("11111 10031 14001 11111")


@pytest.mark.parametrize(
    ("text", "entrance", "exit"),
    [
        ("9553\nC556\n\nexit: 0,0\nentry: 3,1\n", (3, 7), (1, 1)),
        ("+--+--+\n|S    |  <- here\n+--+  +\n|E    |\n+--+--+\n", (1, 1), (3, 1)),
        ("type octile\nwidth 4\nheight 2\nmap\n....\n.@..\n", (0, 0), (1, 3)),
    ],
)
def test_parts_may_come_in_an_unusual_order_or_with_a_note(text, entrance, exit):
    maze = maze_tui.parse(text)
    assert (maze.entrance, list(maze.exits)) == (entrance, [exit])


def test_a_stated_entrance_on_an_exits_marker_is_a_doubt():
    proposal = read("The start is at (1, 1)\n1 1 1 1 1\n1 4 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n")
    assert proposal.doubts and proposal.maze.exits == [(1, 1)]


def test_one_marker_is_not_called_markers():
    assert "exit from the marker F" in read("#####\n#   #\n#F  #\n#####").note


def test_one_stated_end_is_a_doubt():
    assert "no exit" in causes(f"start: 1 2\n{BOX}We go to (2, 1).\n")


def test_ends_that_fit_both_ways_are_a_doubt_under_a_width_first_size():
    proposal = read("7 6\n2 1\n3 4\n" + ROOM)
    assert (proposal.maze.entrance, proposal.maze.exits) == ((1, 2), [(4, 3)])
    assert "may mean (2, 1) → (3, 4)" in proposal.doubts[0].cause


def test_a_size_settles_the_order_if_only_that_order_fits():
    maze = maze_tui.parse("7 6\n2 1\n5 4\n" + ROOM)
    assert (maze.entrance, maze.exits) == ((1, 2), [(4, 5)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6 7\n1 1\n5 4\n" + ROOM, "counted from 0 as (row, col), the exit (5, 4) is a wall"),
        ("7 6\n1 1\n4 5\n" + ROOM, "counted from 0 as (x, y), the exit (4, 5) is a wall"),
        ("start: 30 1\nend: 1 1\n" + ROOM, "the entrance (30, 1) is off the grid"),
        ("6 7\n2 2\n2 2\n" + ROOM, "the exit (2, 2) is also the entrance"),
        ("start: 1 1\n11111\n14001\n11101\n11111", "the entrance (1, 1) is also the exit"),
    ],
)
def test_a_stated_end_that_does_not_fit_is_named_with_the_cause(text, cause):
    assert cause in causes(text)


def test_a_labelled_end_in_0_and_1_is_no_row():
    text = "end: 2 3\nstart: 1 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 0 0 1\n1 1 1 1 1"
    assert read(text).maze == maze_of("11111 13001 11041 11111")
