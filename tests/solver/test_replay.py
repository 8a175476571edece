import pytest
from hypothesis import given
from hypothesis import strategies as st

import maze_tui
from examples import all_cells, case, maze_of, mazes, orders, replay_of
from maze_tui.solver.codes import IMPROVE, WAITING
from maze_tui.solver.replay import all_steps
from maze_tui.solver.searches import Priority
from maze_tui.solver.solve import SOLVERS, lowest_first
from oracles import PRIORITIES, waiting_cells


def state_of(replay):
    front = [(step, replay.costs(step.cell)) for step in replay.front(9)]
    return bytes(replay.marks), replay.waiting, replay.current, front


@pytest.mark.parametrize("solver", SOLVERS)
@given(data=st.data(), order=orders)
def test_every_step_matches_a_textbook_search(solver, data, order):
    maze = data.draw(mazes(most=4 if solver == "backtrack" else 9, muddy=True))
    check_against_textbook(maze, solver, order)


def check_against_textbook(maze, solver, order):
    replay = replay_of(maze, solver, order)
    expected = list(waiting_cells(maze, solver, replay.recording.order))
    assert len(replay) == len(expected)
    for position, waiting in enumerate(expected, 1):
        replay.seek(position)
        front = replay.front(1000)
        assert [step.cell for step in front] == [cell for cell, _ in waiting]
        if solver != "wall-follower":  # it may be at a cell more than once
            assert [replay.costs(step.cell).g for step in front] == [g for _, g in waiting]
        assert replay.front(3) == front[:3]
        marked = {maze.cell(at) for at, mark in enumerate(replay.marks) if mark & WAITING}
        assert marked == {step.cell for step in front}


@pytest.mark.parametrize("solver", SOLVERS)
@given(data=st.data())
def test_going_back_gives_what_going_forward_gave(solver, data):
    maze = data.draw(mazes(most=4 if solver == "backtrack" else 7, muddy=True))
    replay, forward = replay_of(maze, solver), []
    for position in range(len(replay) + 1):
        replay.seek(position)
        forward.append(state_of(replay))
    for position in reversed(range(len(replay) + 1)):
        replay.seek(position)
        assert state_of(replay) == forward[position]


@pytest.mark.parametrize("solver", ["stack", "bfs", "astar", "dfs", "wall-follower", "greedy"])
def test_a_jump_gives_what_stepping_gave(solver):
    maze = maze_tui.generate(151, 151, loops=20, seed=2, mud=30)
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


@pytest.mark.parametrize("formula", ["g + 2 * h", "max(g, h)", "g * h"])
def test_a_new_priority_needs_only_its_row(formula, monkeypatch):
    class Mine(Priority):
        def of(self, cell, g, h):
            return eval(formula, {"g": g, "h": h.of(cell)})

    monkeypatch.setitem(SOLVERS, "mine", lowest_first(Mine()))
    monkeypatch.setitem(PRIORITIES, "mine", eval(f"lambda g, h: {formula}"))
    for seed in range(5):
        maze = maze_tui.generate(11, 15, loops=60, seed=seed, mud=40)
        check_against_textbook(maze, "mine", None)


def test_backtracks_and_junctions():
    replay = replay_of(case("classic"), "stack")
    assert (len(replay), replay.next_junction(), replay.next_backtrack()) == (25, 1, 12)
    corridor = replay_of(maze_of("3004"), "stack")
    assert (corridor.next_junction(), corridor.next_backtrack()) == (None, None)


@pytest.mark.parametrize("solver", SOLVERS)
@given(maze=mazes(most=4))
def test_visits_are_numbered_in_the_order_of_the_steps(solver, maze):
    replay = replay_of(maze, solver)
    cells = [step.cell for step in replay]
    assert replay.is_over
    for number, cell in enumerate(dict.fromkeys(cells), 1):
        assert replay.visit_number(cell) == number
    for cell in set(all_cells(maze)) - set(cells):
        assert replay.visit_number(cell) == 0
