from dataclasses import replace
from itertools import combinations, islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import maze_tui
from examples import (
    MOVES,
    all_cells,
    case,
    least_cost,
    maze_of,
    mazes,
    neighbours,
    orders,
    outcome_of,
    room,
    shortest_moves,
    vectors_of,
)
from maze_tui.loader.file import resolve
from maze_tui.maze import EXIT, MUD, OPEN, Maze
from maze_tui.solver.solve import SOLVERS, Outcome
from oracles import depth_first, wall_follower


@pytest.mark.parametrize(
    ("name", "solver", "order", "expected"),
    [
        ("classic", "stack", None, ("solved", 8, 17, 8)),
        ("classic", "stack", "SENW", ("solved", 12, 20, 7)),
        ("classic", "backtrack", None, ("solved", 8, 13, 4)),
        ("classic", "down-right", None, ("stuck", 0, 1, 0)),
        ("classic", "bfs", None, ("solved", 8, 22, None)),
        ("backtracking", "stack", None, ("solved", 16, 24, 7)),
        ("backtracking", "stack", "NESW", ("solved", 22, 33, 10)),
        ("backtracking", "backtrack", None, ("solved", 22, 36, 13)),
        ("backtracking", "down-right", None, ("stuck", 6, 7, 0)),
        ("tortuous", "down-right", None, ("solved", 6, 7, 0)),
    ],
)
def test_the_originals(name, solver, order, expected):
    found = maze_tui.solve(case(name), solver, order)
    assert (found.status, found.moves, found.visited, found.backtracks) == expected


@pytest.mark.parametrize("solver", SOLVERS)
@given(data=st.data(), order=orders)
def test_agrees_with_networkx(solver, data, order):
    maze = data.draw(mazes(most=5 if solver == "backtrack" else 7, muddy=True))  # or it may give up
    found, shortest = maze_tui.solve(maze, solver, order), shortest_moves(maze)
    path = list(found.path)
    assert len(set(path)) == len(path)
    assert all(after in neighbours(maze, before) for before, after in pairwise(path))
    exits_met = [cell for cell in path if cell in maze.exits]
    assert exits_met == (path[-1:] if found.status == "solved" else [])
    assert path[:1] in ([maze.entrance], [])
    if found.status != "stuck":
        assert found.status == ("no-path" if shortest is None else "solved")
    if solver == "bfs":
        assert found.moves == shortest
    if path:
        assert found.cost == sum(5 if maze.is_mud(cell) else 1 for cell in path[1:])
    if solver in ("dijkstra", "astar"):
        assert found.cost == least_cost(maze)
    outcome = Outcome(found)
    assert (outcome.truth.moves, outcome.least_cost) == (shortest, least_cost(maze))


@given(mazes(most=5, muddy=True))
def test_mud_is_floor_to_all_but_the_best_first_searches(maze):
    dry = replace(maze, squares=maze.squares.replace(bytes([MUD]), bytes([OPEN])))
    for name in (name for name, solver in SOLVERS.items() if not solver.priority):
        assert maze_tui.solve(maze, name).steps() == maze_tui.solve(dry, name).steps()
    assert maze_tui.count_paths(maze) == maze_tui.count_paths(dry)
    assert list(islice(maze_tui.all_paths(maze), 9)) == list(islice(maze_tui.all_paths(dry), 9))
    walls = [outcome_of(each).walls_to_remove for each in (maze, dry)]
    assert walls[0] == walls[1]


def test_the_swamp_tells_the_searches_apart():
    swamp = maze_tui.load(resolve("swamp"))
    bfs, greedy, ucs, astar = (maze_tui.solve(swamp, s) for s in ("bfs", "greedy", "ucs", "A*"))
    assert len({tuple(found.path) for found in (bfs, greedy, ucs)}) == 3
    assert bfs.moves < min(greedy.moves, ucs.moves)
    assert Outcome(astar).truth.moves == bfs.moves
    assert astar.cost == ucs.cost < min(bfs.cost, greedy.cost)
    assert 2 * astar.expanded < ucs.expanded


@settings(max_examples=300)
@given(mazes(most=9), orders)
def test_dfs_agrees_with_its_oracle(maze, order):
    found = maze_tui.solve(maze, "dfs", order)
    assert (found.path, found.visited, found.expanded) == depth_first(maze, order)


@settings(max_examples=500)
@given(mazes(most=9))
def test_the_wall_follower_agrees_with_its_oracle(maze):
    found = maze_tui.solve(maze, "wall-follower")
    status, walk, path = wall_follower(maze)
    assert (found.status, found.path, found.visited) == (status, path, len(set(walk)))


def test_the_wall_follower_circles_an_island_but_solves_a_perfect_maze():
    island = maze_of("0000000\n0000000\n0031000\n0000000\n0000004")
    assert maze_tui.solve(island, "wall-follower").status == "stuck"
    perfect = maze_tui.generate(41, 41, "wilson", seed=3)
    assert maze_tui.solve(perfect, "wall-follower").path == maze_tui.solve(perfect, "bfs").path


@pytest.mark.parametrize("solver", SOLVERS)
@given(maze=mazes(most=4), order=orders)
def test_directions_lead_along_the_path_in_either_letters(solver, maze, order):
    on_screen = str.maketrans("NESW", "URDL")
    found = maze_tui.solve(maze, solver, order)
    assert [MOVES[letter] for letter in found.directions] == vectors_of(found.path)
    again = maze_tui.solve(maze, solver, order.translate(on_screen).lower())
    assert again.directions == found.directions.translate(on_screen)


@given(mazes(most=5), orders)
def test_backtrack_finds_the_path_of_stack(maze, order):
    assert (
        maze_tui.solve(maze, "backtrack", order).path == maze_tui.solve(maze, "stack", order).path
    )


def test_backtrack_gives_up_after_a_million_repeats():
    found = maze_tui.solve(case("sealed-room"), "backtrack")
    assert (found.status, found.moves, found.path) == ("gave-up", None, [])
    assert 1_000_000 < found.visited <= 1_000_100


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_long_path_needs_no_recursion(solver):
    assert maze_tui.solve(room(1, 20_000), solver).moves == 19_999


@settings(max_examples=60)
@given(mazes(most=4))
def test_the_walls_to_remove_are_the_fewest(maze):
    walls = list(outcome_of(maze).walls_to_remove)
    assert all(map(maze.is_wall, walls))
    assert shortest_moves(maze, walls) is not None
    candidates = filter(maze.is_wall, all_cells(maze))
    for fewer in combinations(candidates, len(walls) - 1) if walls else ():
        assert shortest_moves(maze, fewer) is None


def test_a_path_reads_like_a_list():
    path = maze_tui.solve(maze_of("304")).path
    assert path == [(0, 0), (0, 1), (0, 2)]
    assert (path[-1], path[1:], len(path), (0, 1) in path) == ((0, 2), [(0, 1), (0, 2)], 3, True)


@pytest.mark.parametrize(
    ("solver", "order"), [("ids", None), ("dfs", "UDEW"), ("stack", "NES"), ("bfs", "NNNN")]
)
def test_a_wrong_solver_or_order_is_refused(solver, order):
    with pytest.raises(maze_tui.MazeError):
        maze_tui.solve(room(2, 2), solver, order)


@pytest.mark.parametrize("squares", [bytes(8) + bytes([EXIT]), bytes([EXIT])])
def test_a_maze_without_its_ring_cannot_be_made(squares):
    with pytest.raises(maze_tui.MazeError):
        Maze(1, 1, squares, (0, 0))


@pytest.mark.parametrize("solver", SOLVERS)
def test_even_a_forged_maze_cannot_make_a_search_leave_its_buffer(solver):
    maze = room(3, 3)
    assert maze.exit_box == (2, 2, 2, 2)
    object.__setattr__(maze, "squares", bytes([EXIT, 0, 0]))
    with pytest.raises(IndexError):
        maze_tui.solve(maze, solver)
