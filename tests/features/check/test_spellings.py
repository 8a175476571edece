"""Any solver's path is valid however it is spelled, and any damage is found at its move."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import maze_tui
from examples import orders
from maze_tui.solver.solve import SOLVERS
from spellings import DIRECTIONS, LABELLED, MAPS, PAIRS, in_prose


@st.composite
def solutions(draw):
    rows, cols = (2 * draw(st.integers(3, 7)) + 1 for _ in range(2))
    maze = maze_tui.generate(
        rows, cols, "wilson", draw(st.integers(0, 50)), draw(st.integers(0, 999))
    )
    solver = draw(st.sampled_from([name for name in SOLVERS if name != "backtrack"]))
    solution = maze_tui.solve(maze, solver, draw(orders))
    assume(solution.status == "solved")
    return solution


def assert_is_matched(text, solution):
    verdict = maze_tui.check(solution.maze, text)
    assert verdict.valid and not verdict.paths, text
    assert verdict.moves == solution.moves, text
    assert verdict.shortest == (solution.moves == maze_tui.solve(solution.maze, "bfs").moves)
    if verdict.path == solution.path:
        order = solution.order if SOLVERS[solution.solver].takes_order else None
        assert (solution.solver, order) in verdict.matches
    return verdict


@pytest.mark.parametrize("spelling", PAIRS)
@settings(max_examples=10)
@given(solutions(), st.integers(0, 1), st.lists(st.booleans(), min_size=5, max_size=5))
def test_pairs_in_any_convention(spelling, solution, origin, choices):
    is_x_y, is_backwards, has_no_entrance, has_no_exit, has_prose = choices
    cells = list(solution.path)[has_no_entrance : -1 if has_no_exit else None]
    cells = [(c + origin, r + origin) if is_x_y else (r + origin, c + origin) for r, c in cells]
    text = PAIRS[spelling](cells[::-1] if is_backwards else cells)
    text = in_prose(solution.maze, text) if has_prose else text
    told = ["x-y" if is_x_y else "row-col"]
    assert maze_tui.check(solution.maze, text, told).path == solution.path
    if solution.maze.rows != solution.maze.cols and spelling not in LABELLED:
        assert_is_matched(text, solution)


@pytest.mark.parametrize("spelling", DIRECTIONS)
@settings(max_examples=8)
@given(solutions(), st.booleans())
def test_directions(spelling, solution, has_prose):
    text = DIRECTIONS[spelling](solution.path)
    verdict = assert_is_matched(in_prose(solution.maze, text) if has_prose else text, solution)
    assert verdict.path == solution.path


@pytest.mark.parametrize("spelling", MAPS)
@settings(max_examples=8)
@given(solutions(), st.booleans())
def test_marked_maps(spelling, solution, has_prose):
    text = MAPS[spelling](solution.maze, solution.path)
    verdict = assert_is_matched(in_prose(solution.maze, text) if has_prose else text, solution)
    assert set(verdict.path) == set(solution.path) and verdict.matches


def damaged(maze, path, reason, at):
    """Return the cells with one fault, and its move and cell."""
    (row, col), after = path[at - 1], path[at + 1]
    if reason == "stops short":
        return path[:at], (at, path[at - 1])
    if reason == "outside":
        cell = (row, maze.cols + 3)
    elif reason == "wall":
        beside = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
        cell = next(filter(maze.is_wall, beside), None)
    else:  # a cell is left out
        cell = after if (abs(after[0] - row) == 1) == (reason == "diagonal") else None
    assume(cell)
    return [*path[:at], cell, *path[at + 2 :]], (at, cell)


@pytest.mark.parametrize("reason", ["wall", "jump", "diagonal", "outside", "stops short"])
@settings(max_examples=30)
@given(solutions(), st.sampled_from(list(PAIRS)), st.data())
def test_damage_is_found_at_its_move(reason, solution, spelling, data):
    maze, path = solution.maze, list(solution.path)
    cells, (move, cell) = damaged(maze, path, reason, data.draw(st.integers(4, len(path) - 3)))
    assume(abs(cell[0] - path[-1][0]) + abs(cell[1] - path[-1][1]) > 1)  # or the exit is left out
    text = in_prose(maze, PAIRS[spelling](cells))
    verdict = maze_tui.check(maze, text, ["row-col", "from-0"])
    assert (verdict.verdict, verdict.fault) == ("wrong", (move, cell, reason)), text


@pytest.mark.parametrize("spelling", MAPS)
@settings(max_examples=8)
@given(solutions(), st.data())
def test_a_gap_in_the_marks_is_never_valid(spelling, solution, data):
    path = list(solution.path)
    shorter = maze_tui.solve(solution.maze, "bfs").moves < solution.moves
    del path[data.draw(st.integers(2, len(path) - 3))]
    verdict = maze_tui.check(solution.maze, MAPS[spelling](solution.maze, path))
    assert not verdict.valid or (shorter and set(verdict.path) == set(path))


@settings(max_examples=300)
@given(st.text() | st.text("(1,3) -\n[]4") | st.text("#* \n.") | st.text("UDLR 2x,\n"))
def test_any_text_gets_a_verdict(text):
    verdict = maze_tui.check(maze_tui.generate(5, 5, seed=1), text)
    assert verdict.read_as and (verdict.valid or not verdict.matches)
