"""Finding the rows among the other things that a file holds."""

import pytest

import maze_tui
from examples import maze_of
from maze_tui import MazeError
from texts import BOX, assert_is_proposed, causes


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("// m = {{3,1,0},{0,1,0},{0,0,4}};\nm = {{3/*in*/,0},{0,4}};", "30\n04"),
        ("# m = [[3,1,0],[0,1,0],[0,0,4]]\nm = [[3,0],[0,4]]", "30\n04"),
        ("int[][] m = {\nnew int[]{3,0,1},\nnew int[]{1,0,1},new int[]{1,0,4}};", "301\n101\n104"),
        (
            'char[][] m = {\n"S.#".toCharArray(),\n"#.#".toCharArray(),\n"#.E".toCharArray()};',
            "301\n101\n104",
        ),
        ("m=[[3,1,0],[0,1,0],[0,0,4]]\nd=[" + "(0,1),(1,0)," * 4 + "]", "310\n010\n004"),
        ("int m[] = {3,0,1,\n 1,0,1,\n 1,0,4};", "301\n101\n104"),
        (
            "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[][3] = {{3,0,1},{1,0,1},{1,0,4}};",
            "301\n101\n104",
        ),
    ],
)
def test_an_array_in_a_program(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        (r'{"name": "a", "maze": "####\n#S #\n# E#\n"}', "1111 1301 1041"),
        ("m = [1 1 1; 3 0 4; 1 1 1];", "111 304 111"),
        ("1,1,1;3,0,4;1,1,1", "111 304 111"),
        ("####/S..E/####", "1111 3004 1111"),
        ("3;0;0;4", "3004"),
    ],
)
def test_rows_joined_on_one_line(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("Maze\n=======\n3000\n0110\n0104", "3000\n0110\n0104"),
        ("#\n# My maze\n#\n\n#####\n#S E#\n#####", "11111\n13041\n11111"),
        ("0123456\n#######\n#S   E#\n#######", "1111111\n1300041\n1111111"),
        ("0,1,2,3\n3,0,1,0\n1,0,0,4", "3010\n1004"),
        ("\t####\n\t#SE#\t\n\t####", "1111\n1341\n1111"),
        ("\to-o-o-o\n\t|S   G|\n\to-o-o-o\ndone", "1111111 1300041 1111111"),
        ("```\ntype octile\nheight 2\nwidth 2\nmap\n.@\n..\n```", "31\n04"),
        ("From maze/aaa/bbb/cccc/ddd\n" + BOX, "11111 13001 10041 11111"),
        (",,,\n,3,0,1\n,1,0,4", "301\n104"),
        ("0000  // the top row\n0100\n0000", "3000 0100 0004"),
        ("0 0 0\n0 1 0\n0 0 0  # the bottom row", "300\n010\n004"),
        ("0 ####\n1 #S.#\n2 #.E#\n3 ####", "1111\n1301\n1041\n1111"),
        ("\x1b[44m#####\n#S E#\x1b[0m\n#####", "11111 13041 11111"),
    ],
)
def test_titles_headings_and_comments_are_skipped(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("wall,wall,wall\nstart,path,goal\nwall,path,wall\nwall,wall,wall", "111\n304\n101\n111"),
        ("[[false,false,true],[true,false,true],[true,false,false]]", "301\n101\n104"),
        ("⬛⬛⬛⬛\n      ⬛\n⬛⬛  ⬛", "1111\n3001\n1141"),
        ("[][][][][]\n[]S []  []\n[]    E []\n[][][][][]", "11111\n13101\n10041\n11111"),
    ],
)
def test_cells_as_words_or_wide_symbols(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("#####\n#S. E\n# .# \n#####", "11111\n13004\n10010\n11111"),
        ("#####\n#S**#\n#.#*#\n#E**#\n#####", "11111\n13001\n10101\n14001\n11111"),
        (" ### \n#   #\n#   #\n ### ", "01110\n13001\n10041\n01110"),
        ("00000\n0S 00\n00 E0\n00000", "11111 13011 11041 11111"),
        (" --- --- \n| S | G |\n         \n|       |\n --- --- ", "11111 13141 10101 10001 11111"),
    ],
)
def test_art_with_blanks_or_a_drawn_path(text, same_as):
    assert maze_tui.parse(text) == maze_of(same_as)


@pytest.mark.parametrize(
    ("text", "message", "proposed"),
    [
        (
            "a = [[3,0,1],[1,0,4]]\nb = [[3,0,1],[1,1,4]]",
            "line 2, column 7: a second maze",
            "301 104",
        ),
        (BOX + "Second try\n" + BOX, "line 6, column 1: a second maze", "11111 13001 10041 11111"),
        ("####\n#SE#\n####\n\n###\n# #\n###", "line 5, column 1: a second maze", "1111 1341 1111"),
        (
            "+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+",
            "line 5, column 1: a second",
            "11111 13041 11111",
        ),
    ],
)
def test_a_second_maze_is_a_doubt(text, message, proposed):
    assert_is_proposed(text, message, proposed)


def test_a_number_picks_a_maze():
    assert maze_tui.parse(BOX + "\n11111\n13041\n11111", maze=2) == maze_of("11111 13041 11111")


def test_a_damaged_second_maze_is_a_doubt():
    assert "damaged maze" in causes("11111\n13001\n10141\n11111\n\n11111\n1301\n10141\n11111\n")


@pytest.mark.parametrize("line", ["// {}", "# {}", " * {}", "> {}", "-- {}", '  - "{}"'])
@pytest.mark.parametrize(
    "rows", [["#####", "#S# #", "#  E#", "#####"], ["11111", "13001", "10041"]]
)
def test_a_margin_is_no_part_of_the_maze(line, rows):
    plain = maze_tui.parse("\n".join(rows))
    assert maze_tui.parse("\n".join(map(line.format, rows))) == plain


def test_hashes_are_a_margin_only_beside_other_walls():
    assert maze_tui.parse(
        "# 1 1 1 1 1 1\n# 1 3 0 0 0 1\n# 1 0 0 0 4 1\n# 1 1 1 1 1 1\n"
    ).entrance == (1, 1)
    assert maze_tui.parse("# . . . .\n# . S . .\n# . . E .\n").entrance == (1, 2)
    assert maze_tui.parse("# #####\n# #   #\n#   # #\n# #####\n").entrance == (0, 1)


def test_a_skipped_line_as_wide_as_the_grid_is_a_doubt():
    with pytest.raises(MazeError, match=r"line 1.*may be a row"):
        maze_tui.parse("S,T,*\n.,*,*\n.,.,.\n*,.,.\n.,.,*\n.,.,.\n")


def test_an_array_stays_an_array_beside_code_that_looks_like_a_larger_grid():
    rows = ["#####", "#S..#", "###.#", "#E..#", "#####"]
    array = ",\n  ".join("{ " + ", ".join(f"'{char}'" for char in row) + " }" for row in rows)
    rulers = "".join(
        f"{'/' * 20}\nvoid {name}() {{ Solve(); }}\n" for name in ("one", "two", "six")
    )
    text = f"char[,] maze =\n{{ {array} }};\nMazeSolver solver;\n{rulers}"
    assert maze_tui.parse(text, guess=True) == maze_tui.parse(rows)
