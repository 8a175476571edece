import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze_tui
from examples import CASES, all_cells, maze_of, mazes, orders
from maze_tui.solver.codes import IMPROVE, WAITING
from maze_tui.solver.replay import Replay, all_steps
from maze_tui.solver.solve import SOLVERS
from oracles import waiting_cells


def replay_of(maze, solver, order=None):
    return Replay(maze_tui.solve(maze, solver, order))


def state_of(replay):
    flags = replay.marks.translate(bytes(mark & ~3 for mark in range(256)))
    front = [(step, replay.costs(step.cell)) for step in replay.front(9)]
    return flags, replay.waiting, replay.step, replay.current, front


@pytest.mark.parametrize("solver", SOLVERS)
@given(data=st.data(), order=orders)
def test_every_step_matches_a_textbook_search(solver, data, order):
    check_against_textbook(data.draw(mazes(most=4 if solver == "backtrack" else 9)), solver, order)


def check_against_textbook(maze, solver, order):
    replay = replay_of(maze, solver, order)
    expected = list(waiting_cells(maze, solver, replay.solution.order))
    assert len(replay) == len(expected)
    for position, waiting in enumerate(expected, 1):
        replay.seek(position)
        front = replay.front(1000)
        assert [step.cell for step in front] == [cell for cell, _ in waiting]
        if solver != "wall-follower":  # it may be at a cell more than once
            assert [replay.moves_to(step.cell) for step in front] == [g for _, g in waiting]
        assert replay.front(3) == front[:3]
        marked = {maze.cell(at) for at, mark in enumerate(replay.marks) if mark & WAITING}
        assert marked == {step.cell for step in front}


@pytest.mark.parametrize("solver", SOLVERS)
@given(maze=mazes(most=4))
def test_going_back_gives_what_going_forward_gave(solver, maze):
    replay, forward = replay_of(maze, solver), []
    for position in range(len(replay) + 1):
        replay.seek(position)
        forward.append(state_of(replay))
    for position in reversed(range(len(replay) + 1)):
        replay.seek(position)
        assert state_of(replay) == forward[position]


@pytest.mark.parametrize("solver", ["stack", "bfs", "astar", "dfs", "wall-follower"])
def test_a_jump_gives_what_stepping_gave(solver):
    maze = maze_tui.generate(151, 151, loops=3, seed=2)
    stepping, jumping = replay_of(maze, solver), replay_of(maze, solver)
    for position in range(0, len(stepping), 397):
        stepping.seek(position)
        jumping.seek(len(jumping) * (position % 2))
        jumping.seek(position)
        assert state_of(jumping) == state_of(stepping)


def test_astar_finds_a_shorter_way_to_a_waiting_cell():
    maze = maze_of("30100\n00000\n00010\n10110\n00104")
    assert IMPROVE in {step.action for step, _ in all_steps(maze_tui.solve(maze, "astar"))}
    check_against_textbook(maze, "astar", None)


def test_backtracks_and_junctions():
    replay = replay_of(maze_tui.load(CASES / "classic.txt"), "stack")
    assert (len(replay), replay.next_junction(), replay.next_backtrack()) == (25, 1, 12)
    corridor = replay_of(maze_of("3004"), "stack")
    assert (corridor.next_junction(), corridor.next_backtrack()) == (None, None)


@pytest.mark.parametrize("solver", SOLVERS)
@given(maze=mazes(most=4))
def test_visits_are_numbered_and_found_in_the_order_of_the_steps(solver, maze):
    replay = replay_of(maze, solver)
    cells = [step.cell for step in replay]
    assert replay.is_over
    for number, cell in enumerate(dict.fromkeys(cells), 1):
        assert replay.visit_number(cell) == number
        assert replay.first_visit(cell) == cells.index(cell) + 1
    for cell in set(all_cells(maze)) - set(cells):
        assert (replay.visit_number(cell), replay.first_visit(cell)) == (0, None)
