"""What is read at once, what is a doubt, and what the doubt says."""

import pytest

import maze_tui
from examples import maze_of, read
from forms import lines
from maze_tui import MazeError
from maze_tui.loader import readings
from texts import ROOM, causes, generated


@pytest.mark.parametrize(
    ("text", "cause", "proposed"),
    [
        ("E001\n1101\n100S", "either may be the entrance", "3001 1101 1004"),
        ("B..#\n##.#\n#..A", "either may be the entrance", "4001 1101 1003"),
        ("4001\n1101\n1003", "either may be the entrance", "4001 1101 1003"),
        ("S#.###\n#..#.#\n####.E", "but it may be '.'", "310111 100101 111104"),
        ("S###  \n   #  \n   ##E", "but it may be a blank", "311100 000100 000114"),
        (
            "6 7\n1 2\n4 3\n" + ROOM,
            "may mean (2, 1) → (3, 4)",
            ROOM[:10] + "3" + ROOM[11:35] + "4" + ROOM[36:],
        ),
        (
            "  S\n## ##\n#   #\n### #\n   E",
            "outside the wall",
            "00300 11011 10001 11101 00040",
        ),
        (" ####\nS   #\n ## #\n #   E\n ####", "outside the wall", None),
        ("  E\n##.##\n#...#\n###.#\n   S", "outside the wall", "11311 10001 11141"),
        (" EXIT\n## ##\n## ##\n## ##\nSTART", "outside the wall", "11311 11011 11411"),
        ("XXXX\nXS.X\nX.GX\nXXXX\n..", "so it is left out", "1111 1301 1041 1111"),
        ("S  # \n # # \n   E ", "the spaces at the right may be floor", "30010 01010 00040"),
        ("1 5 1 1\n1 9 0 2\n1 1 3 1", "'5' is unknown", "1011 1003 1141"),
        ("# S # # #\n#  # #  #\n# # # E #", "spaced apart", None),
        ("Sabb\nbabb\nbaaE", "is taken as the wall", "3011 1011 1004"),
    ],
)
def test_a_doubt_and_its_proposal(text, cause, proposed):
    assert cause in causes(text)
    assert not proposed or read(text).maze == maze_of(proposed)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("4 0 0 1\n1 1 0 1\n1 0 0 3", "4001 1101 1003"),  # the saved form
        ("G..#\n##.#\n#..S", "4001 1101 1003"),
        ("#..E\n#.##\nS..#", "1004 1011 3001"),
        ("S_X_\nX_X_\nX__G", "3010 1010 1004"),
        ("S-W-\nW-W-\nW--G", "3010 1010 1004"),
        ("S#..\n##..\n...E", "3100 1100 0004"),  # no path either way round
        ("S100\n1100\n000E", "3100 1100 0004"),
        ("#S###\n#.#.#\n###E#", "13111 10101 11141"),
        ("11111\n1S1E1\n11111", "11111 13141 11111"),
        ("1 1 1 1 1\n1 3 1 4 1\n1 0 1 0 1", "11111 13141 10101"),
        ("3 5\n#####\n#S.E#\n#...#", "11111 13041 10001"),  # the size shows that it is whole
        ("#####B#\n#.#...#\n#.#.#.#\n#.#.#.#\nA.....#", "1111141 1010001 1010101 1010101 3000001"),
    ],
)
def test_no_doubt(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


def test_hashes_as_the_floor_are_a_doubt():
    for maze in generated():
        assert "is taken as the wall" in causes(lines(maze, "#.SE"))


def test_a_wall_doubt_gives_the_clue_that_decided():
    assert "In favour of '0': a path joins the ends" in causes("S110\n0010\n001E")


def test_a_closed_maze_is_not_searched(monkeypatch):
    searched = []
    monkeypatch.setattr(readings, "solve", searched.append)
    maze = next(generated())
    assert maze_tui.parse(lines(maze)) == maze
    assert not searched


def test_given_ends_on_the_wall_are_refused_and_do_not_turn_the_maze_inside_out():
    with pytest.raises(MazeError, match="is on a wall"):
        maze_tui.parse(ROOM, entrance=(0, 0), exit=(5, 6), guess=True)


def test_a_given_end_on_a_likely_wall_is_a_doubt():
    assert "but it may be 'X'" in causes("XXX_\n__X_\n__XE", entrance=(0, 0))
