"""What `load` and `parse` take besides text."""

from pathlib import Path

import numpy
import pytest

import maze_tui
from examples import maze_of
from maze_tui import MazeError
from texts import BOX


@pytest.mark.parametrize("kind", [list, numpy.array, lambda rows: numpy.array(rows, float)])
def test_rows_of_values(kind):
    assert maze_tui.parse(kind([[3, 0, 1], [1, 0, 1], [1, 0, 4]])) == maze_of("301 101 104")


def test_rows_of_other_things():
    assert maze_tui.parse(["#S#", "# #", "#E#"]) == maze_of("131 101 141")
    assert maze_tui.parse(numpy.eye(3, k=2, dtype=bool)) == maze_of("301 000 004")
    for rows in [], [1, 2], [[0, 1], [0]], [[[0]]], None:
        with pytest.raises(MazeError):
            maze_tui.parse(rows)


def test_numpy_integers_work_as_ints_do():
    entrance, exit = numpy.array([[199, 150], [3, 250]], numpy.uint8)
    maze = maze_tui.parse(numpy.zeros((255, 255), numpy.uint8), entrance=entrance, exit=exit)
    assert (maze.entrance, maze.exits) == ((199, 150), [(3, 250)])
    size, loops, seed = numpy.array([201, 5, 7], numpy.uint8)
    maze = maze_tui.generate(size, size, loops=loops, seed=seed)
    assert maze == maze_tui.generate(201, 201, loops=5, seed=7)
    assert maze.is_wall(numpy.array([200, 199], numpy.uint8))


def test_load_takes_the_answers():
    Path("x.txt").write_text("X.X\nX.X")
    maze = maze_tui.load("x.txt", entrance=(1, 1), exit=(0, 1), symbols={"X": "wall"})
    assert maze == maze_of("141 131")


def test_an_exit_must_be_a_pair():
    with pytest.raises(MazeError, match="a row and a col"):
        maze_tui.parse(BOX, exit=5)
