"""A whole path between other ends is the fault of the set-up, and a broken one is the program's."""

import pytest

import maze_tui
from maze_tui.maze import Maze
from spellings import PAIRS, marked

SIZES = [(7, 11), (9, 9), (13, 7)]


def elsewhere(rows, cols):
    """Return a maze, and the same walls with the ends in the other two corners."""
    maze = maze_tui.generate(rows, cols, "wilson", 0, rows)
    maze = Maze.on(maze, (1, 1), (rows - 2, cols - 2))
    return maze, Maze.on(maze, (1, cols - 2), (rows - 2, 1))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("spelling", ["python", "arrows", "tabs", "json", "numbered"])
@pytest.mark.parametrize("origin", [0, 1])
def test_a_listed_path_between_other_ends_names_the_options(size, spelling, origin):
    maze, theirs = elsewhere(*size)
    path = list(maze_tui.solve(theirs, "bfs").path)
    text = PAIRS[spelling]([(row + origin, col + origin) for row, col in path])
    text += f"\nLength: {len(path) - 1}"
    for unit in None, "moves":
        verdict = maze_tui.check(maze, text, unit)
        assert (verdict.verdict, verdict.failure) == ("unclear", "other ends")
        assert "--entrance and --exit" in verdict.reason
    assert maze_tui.check(theirs, text, [f"from-{origin}", "row-col"]).valid


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("symbols", "mark"), [(" #  ", "*"), (".#SE", "+"), ("0100", "2")])
def test_a_drawn_path_between_other_ends(size, symbols, mark):
    maze, theirs = elsewhere(*size)
    path = list(maze_tui.solve(theirs, "bfs").path)
    text = marked(theirs, path, symbols, mark, keeps_ends="S" in symbols)
    assert maze_tui.check(maze, text).failure == "other ends"


@pytest.mark.parametrize("size", SIZES)
def test_a_path_that_is_broken_too_or_that_knows_the_entrance_is_wrong(size):
    maze, theirs = elsewhere(*size)
    other = list(maze_tui.solve(theirs, "bfs").path)
    own = list(maze_tui.solve(maze, "bfs").path)
    for text in (
        f"Path: {other[:3] + other[5:]}",
        f"Path: {own[:-3]}",
        f"Path: {own[1:-3]}",
        f"Path: {own[:3] + own[5:]}",
        f"Path: {other}\nPath: {own[:3] + own[5:]}",
        f"Path: {other}\nSegmentation fault",
    ):
        assert maze_tui.check(maze, text).verdict == "wrong", text


def test_a_path_through_a_wall_is_not_saved_by_another_way_to_count():
    maze = maze_tui.parse("S.#..\n.....\n.....\n....E\n.....\n.....")
    cells = [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 4), (3, 4)]
    from_1 = [(row + 1, col + 1) for row, col in cells]
    assert maze_tui.check(maze, from_1).failure == "wall"


def test_a_path_between_other_ends_that_crosses_a_wall_is_wrong():
    maze = maze_tui.parse("S......\n#######\n.......\n#######\n......E")
    assert maze_tui.check(maze, [(2, col) for col in range(2, 6)]).failure == "other ends"
    assert maze_tui.check(maze, [(row, 3) for row in range(1, 5)], "row-col").verdict == "wrong"


@pytest.mark.parametrize("size", SIZES)
def test_a_drawing_that_stops_short_is_not_between_other_ends(size):
    maze, _ = elsewhere(*size)
    path = list(maze_tui.solve(maze, "bfs").path)
    assert maze_tui.check(maze, marked(maze, path[:-3], " #SE", "o")).failure == "no answer"
