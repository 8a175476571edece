"""The answer and the trace, which are saved as text."""

import csv
from pathlib import Path

import pytest
from hypothesis import given

import maze_tui
from driver import run
from examples import mazes
from maze_tui.loader.forms.saved import answer_text
from maze_tui.solver.solve import SOLVERS


def test_the_answer_as_text():
    Path("a.txt").write_text("3 0 1\n0 0 4\n")
    run("a.txt", "--show", "simulation", "--save", "answer.txt")
    assert Path("answer.txt").read_text() == "S*#\n.*E\n"


@pytest.mark.parametrize("solver", ["stack", "bfs"])
@given(maze=mazes())
def test_the_answer_loads_back_as_the_same_maze(solver, maze):
    Path("answer.txt").write_bytes(b"".join(answer_text(maze, maze_tui.solve(maze, solver).path)))
    assert maze_tui.load("answer.txt") == maze


def trace_of(*arguments):
    run(*arguments, "--show", "steps", "--save", "trace.csv", "--force")
    return list(csv.reader(Path("trace.csv").read_text().splitlines()))


def test_the_trace_holds_the_stack_after_each_step():
    heading, *rows = trace_of("classic")
    assert heading == ["step", "action", "row", "col", "direction", "size", "stack (top first)"]
    assert rows[1] == ["2", "push", "3", "2", "W", "2", "(3, 2) (3, 3)"]
    assert [row[1] for row in rows].count("pop") == 8


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_trace_is_a_table_with_no_formula(solver):
    heading, *rows = trace_of("loops", "--solver", solver)
    for row in rows:
        assert len(row) == len(heading)
        assert row[-1].count("(") == (int(row[-2]) if int(row[-2]) <= 20 else 0)
        assert not any(field.startswith(("=", "+", "-", "@")) for field in row)


def test_the_trace_of_astar_has_the_costs():
    heading, first, *_, last = trace_of("classic", "--solver", "astar")
    assert heading[5:8] == ["g", "h", "f"]
    assert (first[5:8], last[5:8]) == (["0", "4", "4"], ["8", "0", "8"])
