"""Empty rows, cuts, broken rows, and files that hold no maze."""

import json
from itertools import product
from pathlib import Path

import pytest

import maze_tui
from drawings import with_gaps
from driver import run
from examples import maze_of, read
from forms import (
    FORMS,
    hex_walls,
    lines,
    thin_walls,
)
from maze_tui import MazeError
from maze_tui.maze import Maze
from texts import (
    BOX,
    assert_is_proposed,
    assert_reads_as,
    causes,
    generated,
)

CORRIDORS = (
    "1111111111111 1003001000001 1111101111101 1000100000001 "
    "1011111111101 1000004000001 1111111111111"
)
WRITERS = {
    "commas": lambda maze: lines(maze, between=","),
    "compact": lines,
    "pandas": FORMS["pandas"],
    "blank floor": lambda maze: lines(maze, " #SE"),
    "empty cells": lambda maze: lines(maze, " #SE", ","),
    "thin walls": thin_walls,
    "hex": hex_walls,
}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3,0,1\n1,,4", "line 2, column 3: this cell is empty"),
        ("[[3,0,1],\n[1,4],\n[1,1,1]]", "line 2, column 5: this row has 2 cells"),
        ("[[3,0,1,1],\n[1,0,4,1],\n", "line 2, column 10: the array breaks off"),
        ("1111\n" + BOX, "line 1, column 5: this row has 4 cells"),
        ("11111\n10 01\n10001\n11111", "line 2, column 3: a space splits this row"),
        ("####\n#..\n####", "line 2, column 4: this row has 3 cells"),
        ("+--+--+\n| |   |\n+--+--+", "line 2, column 3: in this thin-wall"),
        ("+--+--+\n|     |\n+  +--+\n|     |", "line 4, column 1: in this thin-wall"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "line 2, column 1: the header gives 3 × 2"),
        ("D53D53\n97C552\n855196\nC57C47", "line 3, column 5: this cell and its neighbour"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(1, 2)",0,1,0,0\n"(2, 1)",0,0,1,0', "is missing"),
        ("111\n101\n111", "both at (1, 1)"),
        ("111\n111", "no cell is open"),
        ("PK\3\4\0\0", "neither text nor"),
        (" \n\t\n", "the file is empty"),
    ],
)
def test_damage_is_an_error_with_its_cause_and_place(text, message):
    with pytest.raises(MazeError) as raised:
        maze_tui.parse(text, guess=True)
    assert message in str(raised.value)


def test_rows_that_start_like_a_list_of_cells_are_damage():
    with pytest.raises(MazeError, match="row"):
        maze_tui.parse("0 0 0 0 0 0 0 0 0\n0 0 1 0 1 0 1 0 1 0 1 0")


@pytest.mark.parametrize(
    ("text", "message", "proposed"),
    [
        (
            "m={\n{3,0,0},\n{0,1,4},)\n{0,0,0}\n};",
            "line 4, column 1: this line is skipped",
            "300 014",
        ),
        ("3 0 0 0 4\n1 0 0 0 1\n1 1", "line 3, column 1: this line is skipped", "30004 10001"),
        (
            "#####\n#S #\n#  E#\n#####",
            "line 2, column 5: this row has 4",
            "11111 13010 10041 11111",
        ),
        ("S#E \n #  \n    ", "spaces at the bottom may be floor", "3140 0100 0000"),
        ("+---+\n|S+E|\n| |  -+\n+-----+", "not evenly spaced", "1111100 1314100 1010011 1111111"),
        ("0010 0100".replace(" ", ""), "all the cells are in one row", "30100104"),
    ],
)
def test_an_unclear_shape_is_a_doubt(text, message, proposed):
    assert_is_proposed(text, message, proposed)


@pytest.mark.parametrize("symbols", ["0100", ".#..", " #  "])
def test_a_maze_that_is_cut_off_is_never_taken_as_whole(symbols):
    for maze in generated():
        rows = lines(maze, symbols).splitlines()
        assert not causes("\n".join(rows))
        for cut in rows[:-1], rows[1:], [row[:-1] for row in rows], [row[1:] for row in rows]:
            assert causes("\n".join(cut)), "\n".join(cut)


def test_a_cut_between_the_markers_is_a_doubt_until_the_ends_are_given():
    text = "#######\n#S.#.E#\n#..#..#"
    assert "cut off at the bottom" in causes(text)
    assert not causes(text, entrance=(1, 1), exits=[(1, 5)])


def test_a_lost_line_break_is_never_missed():
    for maze in generated(8):
        rows = lines(with_gaps(maze), " #SE").splitlines()
        for at in range(len(rows) - 1):
            text = "\n".join([*rows[:at], rows[at] + rows[at + 1], *rows[at + 2 :]])
            assert "a line break may be missing" in causes(text), text


@pytest.mark.parametrize("form", WRITERS)
def test_an_empty_row_changes_nothing(form):
    maze = Maze.on(maze_of(CORRIDORS), (1, 3), (5, 7))
    rows = WRITERS[form](maze).splitlines()
    empties = ["", "\n", "   ", " " * 13] + ["," * 12] * ("," in rows[0])
    for at, empty in product(range(1, len(rows)), empties):
        assert_reads_as("\n".join([*rows[:at], empty, *rows[at:]]), maze)


@pytest.mark.parametrize(
    "grid",
    [
        "11111 13041 10101 10041 11111",
        "11111 13051 10101 15041 11111",
        "00010 01000 01110 00010",
    ],
    ids=["two exits", "mud", "no outer wall"],
)
def test_an_empty_row_changes_nothing_where_both_parts_look_alike(grid):
    rows = [",".join(row) for row in grid.split()]
    whole = read("\n".join(rows))
    for at in range(1, len(rows)):
        parted = read("\n".join([*rows[:at], "", *rows[at:]]))
        assert (parted.maze, parted.doubts) == (whole.maze, whole.doubts)


@pytest.mark.parametrize("grid", [BOX, "00010\n11000\n01110\n", "30010\n01000\n01114\n"])
def test_an_empty_line_still_parts_two_mazes(grid):
    assert "a second maze" in causes(f"{grid}\n{grid}")


def test_a_cut_off_file_of_digits_is_not_turned_inside_out():
    for maze in generated(5):
        for cut in range(4, maze.rows - 1):
            proposal = read("\n".join(lines(maze, "0100").splitlines()[:cut]))
            said = "; ".join(doubt.cause for doubt in proposal.doubts)
            assert "1 = wall" in proposal.note
            assert "cut off at the bottom" in said or "has one gap" in said
            assert "as the wall" not in said


def test_a_cut_off_saved_maze_is_said_to_be_cut_off():
    Path("a.txt").write_text("1 1 1 1 1 1 1\n1 3 0 1 0 4 1\n1 1 0 1 0 1 1\n1 0 0 1 0 0 1\n")
    done = run("a.txt", "--json")
    assert json.loads(done.stdout)["status"] == "no-path"
    assert "cut off at the bottom" in done.stderr and "0=wall" not in done.stderr


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n25 44 14 28\n47 2 34 15\n23 15 44 15\n",
        "4 1 4 1 2 9\n1 7 3 6 6 6\n2 5 7 2 9 7\n3 1 6 9 8 6\n1 4 4 3 6 8\n0 3 8 7 9 1\n",
    ],
    ids=["numbers", "digits"],
)
def test_a_scrap_is_refused_even_with_a_guess(text):
    with pytest.raises(MazeError, match="does not look like a maze"):
        maze_tui.parse(text, guess=True)


def test_one_row_under_a_title_is_no_scrap():
    assert maze_tui.parse("My first maze\nWeek one\n\nS..E\n") == maze_of("3004")


WALL_BITS = [
    [13, 3, 9, 3, 9, 3, 9, 1, 5, 3],
    [11, 10, 14, 10, 10, 12, 6, 10, 13, 6],
    [8, 6, 9, 2, 10, 9, 5, 6, 9, 3],
    [12, 3, 10, 14, 10, 12, 5, 5, 6, 10],
]


@pytest.mark.parametrize("separator", [",", ";", " ", "\t", "|"])
def test_a_table_of_numbers_is_not_counted_in_characters(separator):
    text = "\n".join(separator.join(map(str, row)) for row in WALL_BITS)
    with pytest.raises(MazeError, match="does not look like a maze"):
        maze_tui.parse(text)


@pytest.mark.parametrize("wall, floor", ["10", "#.", "1 "])
def test_a_maze_above_a_longer_table_of_numbers_is_found(wall, floor):
    art = CORRIDORS.replace(" ", "\n").replace("0", floor).replace("1", wall)
    queries = "".join(f"{n} {n + 13} {2 * n + 27}\n" for n in range(52, 62))
    assert read(f"{art}\n\n{queries}").maze == maze_of(CORRIDORS)


@pytest.mark.parametrize("width", [13, 6], ids=["squares", "cells"])
def test_a_size_line_may_give_the_width_alone(width):
    assert_reads_as("\n".join([str(width), *CORRIDORS.split()]), maze_of(CORRIDORS))


def test_a_width_alone_does_not_show_that_no_row_is_missing():
    assert "cut off at the bottom" in causes("\n".join(["13", *CORRIDORS.split()[:4]]))
    assert "rows are missing" in causes("5\nS..#.\n.#...\n...#E\n")
    assert causes("3\nS..\n.#.\n...\n#..\n..E\n") == ""


def test_a_lone_number_that_fits_neither_side_is_a_doubt():
    assert "the size line says 12, but" in causes("\n".join(["12", *CORRIDORS.split()]))


def test_a_table_in_which_two_values_stand_out_is_a_doubt_and_can_be_guessed():
    marks = "9,10,9,9,8\n10,9,10,9,9\n9,9,10,10,9\n8,10,9,9,10\n"
    assert "is taken as the wall, but it may be" in causes(marks)
    assert maze_tui.parse(marks, guess=True).cols == 5
