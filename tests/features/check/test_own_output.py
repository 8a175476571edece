"""Whatever the app prints for a right solution is never wrong to its own checker."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from rich.console import Console

import maze_tui
from driver import run
from examples import maze_of, mazes, outcome_of
from maze_tui.cli import main
from maze_tui.loader.file import bundled
from maze_tui.render import messages, pages
from maze_tui.render.moves import PathPage
from maze_tui.solver.solve import SOLVERS

ANSWERS = ["--show path", "--show simulation", "--json"]
SAVED_ANSWERS = ["--show path --save out.csv", "--show simulation --save out.txt"]
OTHERS = ["--show map", "--show steps", "--show compare", "--show count"]

generated = st.builds(
    maze_tui.generate,
    st.integers(5, 15),
    st.integers(5, 21),
    st.sampled_from(["prim", "wilson"]),
    st.sampled_from([0, 30]),
    st.integers(0, 999),
    st.sampled_from([0, 0, 30]),
)


def printed(file, solver, view):
    """Return all that a terminal would show, the notes too, or else the file that is saved."""
    screen = io.StringIO()
    with redirect_stdout(screen), redirect_stderr(screen):
        main([file, "--solver", solver, *view.split(), *(["--force"] * ("--save" in view))])
    return Path(view.split()[-1]).read_text() if "--save" in view else screen.getvalue()


def assert_its_output_passes(maze, solver):
    maze_tui.save(maze, "maze.txt", force=True)
    has_a_cell_to_draw = (maze_tui.solve(maze, solver).moves or 0) > 1
    for view in ANSWERS + OTHERS + SAVED_ANSWERS * has_a_cell_to_draw:
        text = printed("maze.txt", solver, view)
        verdict = maze_tui.check(maze, text, solver=solver)
        assert verdict.verdict != "wrong", (view, verdict.reason, text)
        assert verdict.valid or view in OTHERS, (view, verdict.reason, text)


def is_a_right_solution(maze, solver):
    return maze_tui.solve(maze, solver).status in ("solved", "no-path")


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=25)
@given(maze=generated | mazes(least=4, most=9, muddy=True))
def test_on_any_maze(solver, maze):
    assume(is_a_right_solution(maze, solver))
    assume(len(maze_tui.solve(maze, solver).path) < maze.rows * maze.cols)  # or its map is blank
    assert_its_output_passes(maze, solver)


@pytest.mark.parametrize("file", bundled(), ids=lambda file: Path(file).stem)
@pytest.mark.parametrize("solver", ["stack", "bfs", "dfs", "astar"])
def test_on_the_bundled_mazes(file, solver):
    assert_its_output_passes(maze_tui.load(file), solver)


@pytest.mark.parametrize("name", ["classic", "detour", "swamp", "no-way-out"])
def test_a_whole_visit_to_the_menu(name):
    visit = run(name, typed="1\n2\n3\n0\n").stdout
    assert run(name, "--check", "-", typed=visit).returncode == 0


# The word "out" on a large exit square stands before a row of arrows, or before a cell of the list.
@example(
    maze_of("111111111 100000001 100010001 100000001 100001011 100000001 114000031 111111111"),
    (160, 42),
)
@example(maze_of("000 000 400 000 300"), (80, 16))
@settings(max_examples=60)
@given(generated | mazes(least=4, most=9), st.sampled_from([(80, 16), (160, 42)]))
def test_a_page_that_is_copied_from_the_screen(maze, size):
    outcome = outcome_of(maze)
    shown = [pages.solved_page("Path simulation", outcome)]
    if outcome.has_path:
        shown.append(PathPage("Path coordinates", outcome.solution))
    for page in shown:
        console = Console(file=io.StringIO(), width=size[0], color_system=None)
        console.print(page, height=size[1])
        text = console.file.getvalue() + messages.headline(outcome)
        verdict = maze_tui.check(maze, text)
        assert verdict.verdict != "wrong", (verdict.reason, text)
