import re
import zlib

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze_tui
from driver import run
from examples import all_cells, graph_of
from maze_tui.maze import MUD, OPEN

CARVED = ["backtracker", "prim", "wilson"]


def loops_in(maze):
    graph = networkx.grid_2d_graph(maze.rows, maze.cols).subgraph(graph_of(maze))
    assert networkx.is_connected(graph)
    assert all(
        (row, col) in graph for row in range(1, maze.rows, 2) for col in range(1, maze.cols, 2)
    )
    assert all(0 < row < maze.rows - 1 and 0 < col < maze.cols - 1 for row, col in graph)
    return graph.number_of_edges() - len(graph) + 1


@pytest.mark.parametrize("style", CARVED)
@given(rows=st.integers(2, 16), cols=st.integers(4, 16), seed=st.integers())
def test_each_style_gives_a_spanning_tree(style, rows, cols, seed):
    maze = maze_tui.generate(rows, cols, style, seed=seed)
    assert (maze.rows, maze.cols) == (rows | 1, cols | 1)
    assert loops_in(maze) == 0


@pytest.mark.parametrize("size", [(5, 2001), (2001, 3)])
def test_wilson_fills_a_long_strip(size):
    assert loops_in(maze_tui.generate(*size, "wilson", seed=1)) == 0


@pytest.mark.parametrize(("percent", "loops"), [(0.01, 1), (10, 10), (100, 100)])
def test_loops_are_a_share_of_the_inner_walls(percent, loops):
    assert loops_in(maze_tui.generate(23, 23, loops=percent, seed=4)) == loops


def test_blank_is_an_empty_room():
    assert len(graph_of(maze_tui.generate(7, 9, "blank", loops=50))) == 5 * 7


@pytest.mark.parametrize(
    ("style", "checksum"),
    [("backtracker", 2180310619), ("prim", 4097450357), ("wilson", 1901655223)],
)
def test_a_seed_gives_the_same_maze_in_every_build(style, checksum):
    assert zlib.crc32(maze_tui.generate(21, 41, style, 5, seed=1).squares) == checksum
    assert zlib.crc32(maze_tui.generate(21, 41, style, 5, seed=2).squares) != checksum


@pytest.mark.parametrize(
    "arguments", [(3, 3), (0, 9), (-5, -5), (5001, 5001), (9, 9, "kruskal"), (9, 9, "prim", 101)]
)
def test_refusals(arguments):
    with pytest.raises(maze_tui.MazeError):
        maze_tui.generate(*arguments)


@pytest.mark.parametrize("percent", [1, 30, 100])
@pytest.mark.parametrize("style", ["prim", "blank"])
def test_mud_covers_its_share_of_the_floor_and_moves_no_wall(style, percent):
    dry, muddy = (maze_tui.generate(21, 31, style, 10, 4, mud) for mud in (0, percent))
    assert muddy.squares.replace(bytes([MUD]), bytes([OPEN])) == dry.squares
    assert not muddy.is_mud(muddy.entrance)
    assert muddy.squares.count(MUD) == round((dry.squares.count(OPEN) - 1) * percent / 100)


def test_mud_lies_in_patches():
    maze = maze_tui.generate(61, 61, "blank", seed=1, mud=20)
    mud = list(filter(maze.is_mud, all_cells(maze)))
    assert sum(maze.is_mud((row, col + 1)) for row, col in mud) > 0.7 * len(mud)


def test_the_menus_defaults_give_mazes_on_which_the_stack_search_backtracks():
    printed = run(typed="8\n\n\n\n\n5\n\n\n" * 60).stdout
    backtracks = re.findall(r"^1 +stack +ESWN +solved +\d+ +\d+ +(\d+)", printed, re.MULTILINE)
    assert len(backtracks) == 60 and "0" not in backtracks


def test_the_menu_offers_mud_for_a_blank_room():
    assert "blank, 30% mud" in run(typed="8\n9x9\nblank\n30\n").stderr
