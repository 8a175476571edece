"""A drawn path is read wherever it stands, and no echo or stray digit is taken for an answer."""

import pytest

import maze_tui
from examples import maze_of
from maze_tui.features.check.cells import cells_around
from spellings import marked

CORRIDORS = [maze_of("3001 1101 1104"), maze_of("11111 13111 10111 10001 11101 11141 11111")]
ROOMS = [maze_tui.generate(7, 11, "wilson", 0, 1), maze_tui.generate(13, 9, "prim", 0, 2)]
SMALL = [maze_of("311 011 004"), maze_of("301 100 014"), maze_of("004 010 310")]
WORDS_ABOVE = [
    "Enter the file: ",
    "Which maze? (a.txt, b.txt) ",
    "파일 이름을 입력하세요 ",
    "미로 찾기 프로그램\n탐색을 시작합니다\n출구를 찾았습니다\n결과는 다음과 같습니다\n",
    "迷宫求解程序\n正在读取文件\n开始搜索\n搜索结果如下\n",
    "MAZE SOLVER\nLOADING\nSOLVING\nDONE\n",
]


def path_of(maze):
    return list(maze_tui.solve(maze, "bfs").path)


@pytest.mark.parametrize("maze", CORRIDORS)
@pytest.mark.parametrize("mark", "*+o@2◆")
@pytest.mark.parametrize("keeps_ends", [True, False])
def test_a_path_that_fills_the_floor(maze, mark, keeps_ends):
    path = path_of(maze)
    verdict = maze_tui.check(maze, marked(maze, path, ".#SE", mark, "", keeps_ends))
    assert verdict.valid and verdict.path == path
    with_a_gap = marked(maze, path[:2] + path[3:], ".#SE", mark, "", keeps_ends)
    assert not maze_tui.check(maze, with_a_gap).valid


@pytest.mark.parametrize("maze", CORRIDORS)
@pytest.mark.parametrize("symbols", [" #SE", ".XAB", "0134", "-█SE"])
def test_an_echo_of_a_corridor_is_no_answer(maze, symbols):
    assert maze_tui.check(maze, marked(maze, [], symbols, "")).failure == "no answer"


@pytest.mark.parametrize("maze", [*ROOMS, maze_of("3000 0000 0004"), maze_of("3004 1101")])
@pytest.mark.parametrize("floor", "*+o")
def test_an_echo_is_no_drawing_whatever_its_floor(maze, floor):
    echo = marked(maze, [], f"{floor}#SE", "")
    moves = len(path_of(maze)) - 1
    assert maze_tui.check(maze, echo).failure == "no answer"
    assert maze_tui.check(maze, f"{echo}\nLength: {moves}", "moves").valid
    assert maze_tui.check(maze, f"{echo}\n{moves}", "moves").valid
    assert maze_tui.check(maze, f"{echo}\nLength: {moves + 2}", "moves").failure == "length"


@pytest.mark.parametrize("maze", ROOMS)
@pytest.mark.parametrize("above", WORDS_ABOVE)
@pytest.mark.parametrize(("symbols", "between"), [(" #SE", ""), (".XAB", "\t"), ("0134", " ")])
def test_a_map_behind_a_prompt_or_below_words(maze, above, symbols, between):
    path = path_of(maze)
    verdict = maze_tui.check(maze, above + marked(maze, path, symbols, "+", between))
    assert verdict.valid and verdict.path == path
    with_a_gap = marked(maze, path[:3] + path[5:], symbols, "+", between)
    assert maze_tui.check(maze, above + with_a_gap).fault[:2] == (3, path[5])


def matrices_of(cells):
    rows = [[int((row, col) in cells) for col in range(3)] for row in range(3)]
    spaced = "".join(" ".join(map(str, row)) + "\n" for row in rows)
    return [spaced, f"Solution:\n{spaced}\n", "\n".join(map(str, rows)) + "\n", str(rows)]


@pytest.mark.parametrize("maze", SMALL)
def test_a_matrix_of_three_by_three(maze):
    path = path_of(maze)
    for text in matrices_of(path):
        verdict = maze_tui.check(maze, text)
        assert verdict.valid and verdict.path == path, text
    for text in matrices_of(path[:2] + path[3:]):
        verdict = maze_tui.check(maze, text)
        assert not verdict.valid and verdict.failure != "outside", text


@pytest.mark.parametrize("maze", SMALL)
def test_cells_with_a_direction_are_no_matrix(maze):
    path = path_of(maze)
    text = "".join(f"{row} {col} 0\n" for row, col in path)
    assert maze_tui.check(maze, text).read_as == "row, col from 0"


@pytest.mark.parametrize("drawing", ["1\n1\n1 1\n    2", "3\n* *\n  * * *", "# #\n\n  0\n\n# #"])
def test_a_digit_in_a_drawing_is_no_length(drawing):
    for unit in None, "moves":
        assert maze_tui.check(ROOMS[0], drawing, unit).failure == "no answer"


@pytest.mark.parametrize("template", ["{}", "Done\n{}\nBye", "-----\n{}\n====="])
def test_a_number_among_words_or_rulers_may_be_a_length(template):
    maze = SMALL[0]
    verdicts = [maze_tui.check(maze, template.format(n), "moves").verdict for n in (4, 5)]
    assert verdicts == ["right", "wrong"]


@pytest.mark.parametrize("maze", ROOMS)
@pytest.mark.parametrize("joint", [" -> ", " → ", ", ", "\n"])
def test_the_order_of_a_search_is_wrong_only_if_it_is_called_a_path(maze, joint):
    order = [maze.entrance]
    for cell in order:
        order += [c for c in cells_around(cell) if c not in order and not maze.is_wall(c)]
    text = joint.join(map(str, order[: order.index(maze.exits[0]) + 1]))
    assert maze_tui.check(maze, text).verdict == "unclear"
    assert maze_tui.check(maze, f"Path: {text}").verdict == "wrong"


def test_a_frame_may_lose_a_dead_end_and_gain_a_cell_at_once():
    maze = maze_of("1111111 1300041 1010111 1010111 1111111")
    stacks = [
        [(2, 1)],
        [(2, 1), (3, 1)],
        [(1, 2), (1, 3), (2, 3)],
        [(2, 1)],
        [(1, 2)],
        [(1, 2), (1, 3)],
    ]
    frames = "\n\n".join(marked(maze, stack, " #SE", "*") for stack in stacks)
    for last, verdict in ([(1, 2), (1, 3), (1, 4)], "right"), ([(1, 2), (1, 3), (2, 3)], "wrong"):
        text = f"{frames}\n\n{marked(maze, last, ' #SE', '*')}"
        assert maze_tui.check(maze, text).verdict == verdict


def test_the_last_frame_of_a_search_may_come_again_before_the_path():
    maze = maze_of("1111111 1300041 1010111 1010111 1111111")
    visited = [(2, 1), (1, 2), (3, 1), (1, 3), (2, 3), (1, 4)]
    frames = [marked(maze, visited[:count], " #SE", "*") for count in [1, 2, 3, 4, 5, 6, 6]]
    path = [(1, col) for col in range(1, 6)]
    for cells, verdict in (path, "right"), (path[:2] + path[3:], "wrong"):
        assert maze_tui.check(maze, "\n\n".join([*frames, f"Path: {cells}"])).verdict == verdict


@pytest.mark.parametrize("maze", SMALL)
def test_a_matrix_may_stand_by_the_echo_with_no_line_between(maze):
    path = path_of(maze)
    echo = marked(maze, [], "0100", "", " ")
    matrix = matrices_of(path)[0]
    for text in f"{echo}\n{matrix}", matrix + echo:
        assert maze_tui.check(maze, text).path == path


def test_the_end_of_a_sentence_is_no_first_row():
    maze = ROOMS[1]
    _, lower_rows = marked(maze, [], ".#SE", "").split("\n", 1)
    assert maze_tui.check(maze, f"Sorry, there is no solution\n{lower_rows}").failure == "false no"


@pytest.mark.parametrize("wall", "018")
def test_a_drawing_whose_wall_is_a_digit_and_whose_floor_is_blank(wall):
    maze = maze_tui.generate(9, 15, "blank")
    path = path_of(maze)
    assert maze_tui.check(maze, marked(maze, path, f" {wall}AB", "*", "")).valid
    assert not maze_tui.check(maze, marked(maze, path[:4] + path[5:], f" {wall}AB", "*", "")).valid
