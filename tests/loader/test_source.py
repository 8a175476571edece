"""A maze in a program's source, with the code around it. `cases/source` has whole programs."""

import pytest

import maze_tui
from examples import maze_of, read

MAZE = maze_of("11111 13041 10001 11111")
IN_C = "int g[4][5] = {\n{1,1,1,1,1},\n{1,3,0,4,1},\n{1,0,0,0,1},\n{1,1,1,1,1}};\n"
IN_PYTHON = "g = [[1,1,1,1,1],\n[1,3,0,4,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\n"


@pytest.mark.parametrize(
    "code",
    [
        "if (g[here.row][here.col] == 4) return 1;",
        "seen[level][cur.rr][cur.cc] = seen[level][old.rr][old.cc] + 1;",
        "if (r >= 0 && r <= n - 1 && c >= 0 && c <= m - 1 && g[r][c] == 0) go(r, c, 1);",
        "while (rr > 0 && cc > 0) (rr > 1 && cc > 1) (rr > 0 && cc > 1);",
        "int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};",
        "go(r + 1, c, 0) || go(r - 1, c, 0) || go(r, c + 1, 1) || go(r, c - 1, 1);",
    ],
)
@pytest.mark.parametrize("array", [IN_C, IN_PYTHON])
def test_a_line_of_code_is_no_row_and_no_maze(array, code):
    for text in array + code, f"{code}\n{array}":
        proposal = read(text)
        assert (proposal.maze, proposal.doubts) == (MAZE, [])


@pytest.mark.parametrize("statement", ["g.append([1, 0, 0, 0, 1])", 'last = "1 1 1 1 1"'])
def test_a_row_in_a_statement_is_still_a_doubt(statement):
    [doubt] = read(IN_PYTHON + statement).doubts
    assert "may be a row" in doubt.cause


@pytest.mark.parametrize(
    "above",
    [
        "a = [[4]]\nb = [[0, 4]]\nc = [[0, 0, 4]]\nd = [[3, 0, 0, 4]]\n",
        "int a[1][1] = {{4}};\nint b[1][2] = {{0,4}};\nint c[1][3] = {{0,0,4}};\n",
    ],
)
def test_small_arrays_above_the_maze_do_not_spoil_it(above):
    assert read(above + IN_PYTHON).maze == MAZE


def test_rows_that_are_assigned_one_by_one_are_still_one_maze():
    rows = ["1,1,1,1,1", "1,3,0,4,1", "1,0,0,0,1", "1,1,1,1,1"]
    text = "".join(f"g[{at}] = new int[]{{{row}}};\n" for at, row in enumerate(rows))
    assert maze_tui.parse(text) == MAZE


def test_a_row_in_shorthand_is_named_and_any_other_short_row_is_counted():
    with pytest.raises(maze_tui.MazeError, match=r"line 4.*\{0\}.*in full"):
        read(IN_C.replace("{1,0,0,0,1}", "{ 0 }"))
    with pytest.raises(maze_tui.MazeError, match="has 2 cells"):
        read(IN_C.replace("{1,0,0,0,1}", "{1,0}"))


@pytest.mark.parametrize(
    ("text", "names_the_wall"),
    [
        ("1 1 0 1 1 1 1\n0 1 1 1 0 0 1\n1 0 0 1 1 0 1\n1 0 1 0 1 1 1\n", True),
        ("1 1 0 1 1 1 1\n0 1 0 1 0 0 1\n1 0 0 1 1 0 1\n1 0 1 0 1 1 1\n", False),  # no path by 1s
        ("1011111\n1000001\n1011101\n1000101\n1111111\n", False),  # only by the outer wall
    ],
)
def test_a_doubt_names_the_wall_if_the_other_symbol_gives_a_path(text, names_the_wall):
    doubts = read(text).doubts
    assert doubts and any("as the wall" in doubt.cause for doubt in doubts) == names_the_wall


@pytest.mark.parametrize(
    "moves",
    [
        "dx = [-1, 1, 0, 0]\ndy = [0, 0, -1, 1]",
        "let e = {x: 1, y: 0}, w = {x: -1, y: 0}, s = {x: 0, y: 1};",
    ],
)
def test_a_table_of_moves_gives_no_ends(moves):
    maze = maze_tui.parse(
        f"g = [[0, 1, 0, 0],\n  [0, 0, 0, 1],\n  [1, 1, 0, 0]]\n{moves}\n", guess=True
    )
    assert (maze.entrance, *maze.exits) == ((0, 0), (2, 3))


@pytest.mark.parametrize("quote", ["'", '"'])
def test_a_blank_in_quotes_at_the_end_of_a_row_is_a_cell(quote):
    rows = ["S*  ", "   *", "*** ", "E   "]
    array = ",\n".join(f"  {list(row)}" for row in rows).replace("'", quote)
    assert maze_tui.parse(f"maze = [\n{array}\n]\n", guess=True).size == "4 rows × 4 cols"


def test_a_second_array_with_much_blank_floor_is_a_doubt_too():
    first = [" *   ", "   * ", "**** ", "     ", " ****", "    e"]
    second = [" *   ", "   * ", " *** ", "     ", " ****", "    e"]
    arrays = [",\n".join(f"  {list(row)}" for row in rows) for rows in (first, second)]
    assert read("let a = [\n{}\n];\nlet b = [\n{}\n];\n".format(*arrays)).total == 2
