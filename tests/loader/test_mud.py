"""Mud comes from the saved form, a legend or the user, and is never guessed."""

import pytest

import maze_tui
from examples import read


def muddy_cells(maze):
    cells = [(row, col) for row in range(maze.rows) for col in range(maze.cols)]
    return list(filter(maze.is_mud, cells))


@pytest.mark.parametrize(
    "text",
    [
        "3 5 0\n1 5 4\n",
        "3,5,0\r\n1,5,4",
        "S+*\n#~E\n\n* = path, ~ = mud, + = path through mud\n",
    ],
)
def test_a_saved_maze_or_answer_keeps_its_mud(text):
    maze = maze_tui.parse(text)
    assert (muddy_cells(maze), maze.entrance, maze.exits) == ([(0, 1), (1, 1)], (0, 0), [(1, 2)])
    assert maze.is_wall((1, 0))


def test_a_five_elsewhere_is_a_doubt_until_it_is_given_a_role():
    text = "11111\n1S051\n100E1\n11111"
    with pytest.raises(maze_tui.MazeError, match="'5' is unknown"):
        maze_tui.parse(text)
    assert not maze_tui.parse(text, guess=True).has_mud
    assert muddy_cells(maze_tui.parse(text, symbols={"5": "mud"})) == [(1, 3)]


def test_mud_may_be_the_commonest_symbol_or_all_the_floor():
    assert len(muddy_cells(maze_tui.parse("S~~~\n~##~\n~~.E", symbols={"~": "mud"}))) == 7
    maze = maze_tui.parse("####\n#~~#\n#~~#\n####", symbols={"~": "mud"})
    assert (maze.entrance, maze.exits, muddy_cells(maze)) == ((1, 1), [(2, 2)], [(1, 2), (2, 1)])


def test_the_note_mentions_mud_only_where_there_is_some():
    assert "5 = mud" in read("3 5 4\n").note
    assert "mud" not in read("3 0 4\n").note


def test_a_legend_may_name_mud_or_give_5_another_role():
    assert maze_tui.parse("~ = mud\n#####\n#S~E#\n#...#\n#####\n").is_mud((1, 2))
    assert not maze_tui.parse("5 = path\n11111\n13541\n10001\n11111\n").has_mud
