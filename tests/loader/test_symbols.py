"""Which role each symbol has."""

import json
from pathlib import Path

import pytest

import maze_tui
from driver import run
from examples import maze_of, read
from texts import (
    assert_is_proposed,
)


@pytest.mark.parametrize(
    ("text", "answers", "same_as"),
    [
        ("200 0 1\n1 0 -1", {"symbols": {"200": "entrance", "-1": "exit"}}, "301\n104"),
        ("2 0 1\n1 0 3", {"symbols": {"2": "entrance"}}, "301\n104"),
        ("XXXX\nS--E\nXXXX", {"symbols": {"X": "wall", "-": "open"}}, "1111\n3004\n1111"),
        ("XXXX\nS  E\nXXXX", {"symbols": {"X": "wall"}}, "1111\n3004\n1111"),
        ("255,0,255\n255,0,255", {"symbols": {"255": "wall"}}, "131\n141"),
        (
            "+-+-+\n+---+\n+++++",
            {"symbols": {"+": "wall", "-": "open"}, "entrance": (0, 1), "exit": (0, 3)},
            "13141\n10001\n11111",
        ),
    ],
)
def test_given_roles_overrule_the_file(text, answers, same_as):
    assert maze_tui.parse(text, **answers) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("E = entrada\nS = salida\n#####\n#E.S#\n#####", "11111 13041 11111"),
        ("// start (3), goal (2)\n11111\n13021\n11111", "11111 13041 11111"),
        ("A maze with one exit\n#####\n#A.B#\n#####", "11111 13041 11111"),
    ],
)
def test_a_legend_gives_roles_and_a_sentence_does_not(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "message", "proposed"),
    [
        ("S.E\n#.G", "line 2, column 3: 'G' is unknown", "304 100"),
        ("[[1,1,1], [3,7,4], [1,0,1]]", "line 1, column 14: '7' is unknown", "111 304 101"),
        ("#####\n#@.$#\n#####", "'@' occurs once", "11111 13041 11111"),
        ("######\n#S.*E#\n#*...#\n######", "'*' is unknown", "111111 130041 100001 111111"),
        ("*******\n*P G G*\n*******", "'G' occurs 2 times", "1111111 1304041 1111111"),
        (
            "--------\n|...|..|\n|.|.|..|\n|.|....|\n--------",
            "taken as wall",
            "11111111 13001001 10101001 10100041 11111111",
        ),
        ("1111111\n1233331\n1003301\n1111111", "occurs 6 times", "1111111 1344441 1004401 1111111"),
        (
            ".....\n.###.\n.#S#.\n.###.\n..E..\n.....",
            "'.' is taken as the wall",
            "11111 10001 10301 10001 11411 11111",
        ),
        (
            "+-----+\n|S # E|\n|# # #|\n|#   #|\n+-----+",
            "taken as wall",
            "1111111 1301041 1101011 1100011 1111111",
        ),
        (
            "######\n#S.X.#\n#X.XE#\n#X...#\n######",
            "taken as wall",
            "111111 130101 110141 110001 111111",
        ),
        ("%%%%%%\n%P G.%\n%.   %\n%%%%%%", "'G' is unknown", "111111 130041 140001 111111"),
        ("00000\n01110\n01010\n00000", "'0' is taken as the wall", "11111 13001 10141 11111"),
    ],
)
def test_an_unknown_symbol_is_a_doubt(text, message, proposed):
    assert_is_proposed(text, message, proposed)


@pytest.mark.parametrize("letters", ["AZ", "XY", "KQ", "km", "BD", "CH"])
def test_two_unknown_letters_go_in_the_order_of_the_alphabet(letters):
    for first, second in letters, letters[::-1]:
        proposal = read(f"######\n#{first}..{second}#\n#....#\n######")
        assert proposal.doubts
        assert proposal.maze.entrance == ((1, 1) if first < second else (1, 4))


@pytest.mark.parametrize("letters", ["SK", "KE", "KG", "EF", "DA", "mc"])
def test_a_telling_letter_outweighs_the_alphabet(letters):
    entrance, exit = letters
    assert read(f"######\n#{exit}..{entrance}#\n#....#\n######").maze.entrance == (1, 4)


def test_a_saved_maze_is_read_as_saved_and_says_if_it_looks_inverted():
    Path("a.txt").write_text("3 1 0\n0 1 0\n0 1 4\n")
    done = run("a.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "no-path")
    assert "if 0 were the wall" in done.stderr
