"""Small mazes as text, and ways to ask how the reader takes a text."""

import random

import pytest
from hypothesis import strategies as st

import maze_tui
from examples import maze_of, read
from maze_tui.maze import Maze

GRID = "[[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]"
BOX = "11111\n10001\n10001\n11111\n"
ROOM = "1111111\n1000001\n1000001\n1000001\n1000001\n1111111\n"


def generated(count=25):
    dice = random.Random(1)
    for seed in range(count):
        yield maze_tui.generate(dice.randrange(7, 21, 2), dice.randrange(9, 21, 2), seed=seed)


def causes(text, **answers):
    return "; ".join(doubt.cause for doubt in read(text, **answers).doubts)


@st.composite
def walled_mazes(draw):
    """A maze of rooms, with its ends in any two of them."""
    rows, cols = (2 * draw(st.integers(3, 8)) + 1 for _ in range(2))
    style = draw(st.sampled_from(["backtracker", "prim", "wilson"]))
    maze = maze_tui.generate(rows, cols, style, draw(st.integers(0, 40)), draw(st.integers(0, 999)))
    rooms = [(row, col) for row in range(1, rows, 2) for col in range(1, cols, 2)]
    # In reading order, since an exit far above the entrance is a doubt.
    return Maze.on(maze, *sorted(draw(st.permutations(rooms))[:2]))


def assert_reads_as(text, maze):
    proposal = read(text)
    assert (proposal.maze, proposal.doubts) == (maze, []), text


def assert_is_proposed(text, message, proposed):
    """The text stops with this doubt, and a guess takes the proposed maze."""
    with pytest.raises(maze_tui.MazeError) as raised:
        maze_tui.parse(text)
    assert message in str(raised.value)
    assert maze_tui.parse(text, guess=True) == maze_of(proposed)
