"""No right run is questioned, and each usual bug opens at its cause."""

import random
from itertools import pairwise

import pytest

import maze_tui
import runs
from maze_tui.features.check.judging.judge import Judge
from maze_tui.features.check.watching.advice import advice_on
from maze_tui.features.check.watching.rules import rule_of
from maze_tui.maze import MUD, OPEN, WALL, Grid, Maze
from maze_tui.solver import searches
from maze_tui.solver.solve import SOLVERS, lowest_first

BOTH = "push {}", "pop {}"


def random_maze(dice, muddy):
    """Return passages, or a square field that may have no path."""
    if dice.random() < 0.5:
        loops, seed = dice.choice([0, 30, 60]), dice.randrange(9999)
        return maze_tui.generate(9, 9, "wilson", loops, seed, 30 * muddy)
    squares = dice.choices([OPEN, WALL, MUD], [5, 2, 2 * muddy], k=49)
    squares[0] = squares[-1] = OPEN
    return Maze.on(Grid.from_flat(bytes(squares), 7), (0, 0), (6, 6))


def heard(maze, text, solver):
    verdict = maze_tui.check(maze, text, "row-col", solver)
    return verdict, advice_on(verdict, Judge(maze, solver))


@pytest.mark.parametrize(
    ("search", "solver"),
    [
        *[(search, "bfs") for search in (runs.bfs, runs.levels)],
        *[(search, "dfs") for search in (runs.dfs, runs.recursion)],
        *[(search, "stack") for search in (runs.dfs, runs.recursion, runs.bfs, runs.astar)],
        (runs.dijkstra, "dijkstra"),
        (runs.dijkstra, "astar"),
        (runs.astar, "astar"),
    ],
)
def test_a_right_program_is_right_and_is_asked_nothing(search, solver):
    dice = random.Random(search.__name__ + solver)
    for _ in range(120):
        maze = random_maze(dice, muddy=dice.random() < 0.6)
        text = runs.Program(maze, dice).output(search)
        verdict, advice = heard(maze, text, solver)
        assert (verdict.verdict, advice) == ("right", None), text


def faulty_runs(search, solver, bug, words=BOTH):
    """Yield the runs on which the bug gives a wrong answer."""
    dice, count = random.Random(search.__name__ + bug), 0
    for _ in range(250):
        maze = random_maze(dice, muddy=solver in ("dijkstra", "astar"))
        verdict, advice = heard(maze, runs.Program(maze, dice, bug, words).output(search), solver)
        if verdict.verdict == "wrong":
            count += 1
            yield maze, verdict.trace.steps[: advice.step], advice
    assert count >= 5


@pytest.mark.parametrize("search", [runs.bfs, runs.recursion])
def test_no_wall_test_opens_at_the_first_wall(search):
    for maze, steps, advice in faulty_runs(search, "stack", "no wall test"):
        assert [maze.is_wall(cell) for _, cell in steps].index(True) == len(steps) - 1
        assert "tested for a wall" in advice.sentence or "swapped" in advice.sentence


@pytest.mark.parametrize("search", [runs.bfs, runs.recursion])
def test_a_swap_that_enters_a_wall_is_asked_about_the_swap(search):
    for maze, steps, advice in faulty_runs(search, "stack", "swapped"):
        assert ("swapped" in advice.sentence) == maze.is_wall(steps[-1].cell)


@pytest.mark.parametrize("search", [runs.bfs, runs.dfs, runs.recursion])
def test_no_marking_opens_where_it_first_comes_back(search):
    for _, steps, advice in faulty_runs(search, "stack", "no marking"):
        cells = [cell for _, cell in steps]
        assert cells[-1] in cells[:-1] and "Is each cell marked" in advice.sentence
        assert len(steps) < 16


def test_no_pop_opens_at_the_jump_out_of_the_dead_end():
    for _, steps, advice in faulty_runs(runs.recursion, "stack", "no pop"):
        moves = [abs(a - c) + abs(b - d) for (_, (a, b)), (_, (c, d)) in pairwise(steps)]
        assert moves[-1] > 1 and set(moves[:-1]) <= {1} and "dead ends" in advice.sentence


@pytest.mark.parametrize(
    ("search", "solver"),
    [(runs.bfs, "bfs"), (runs.recursion, "stack"), (runs.dijkstra, "dijkstra")],
)
def test_a_missing_direction_opens_below_the_cell_that_it_misses(search, solver):
    for _, steps, advice in faulty_runs(search, solver, "missing direction"):
        row, col = steps[-1].cell
        assert advice.instead == (row - 1, col) and "direction missing" in advice.sentence


@pytest.mark.parametrize("words", [BOTH, ("", "Visiting {}")])
def test_a_queue_used_as_a_stack_opens_where_it_passes_over_a_cell(words):
    for _, steps, advice in faulty_runs(runs.bfs, "bfs", "wrong end", words):
        assert "front of the queue" in advice.sentence
        if words == BOTH:
            joins = [cell for kind, cell in steps if kind == "joins"]
            takes = [cell for kind, cell in steps if kind == "leaves"]
            assert [*takes[:-1], advice.instead] == joins[: len(takes)] != takes


@pytest.mark.parametrize(
    ("search", "bug", "question"),
    [
        (runs.astar, "squared", "estimate ever too high"),
        (runs.astar, "no mud", "mud cost 5"),
        (runs.dijkstra, "no mud", "mud cost 5"),
        (runs.dijkstra, "wrong end", "lowest g"),
    ],
)
def test_a_best_first_search_opens_at_a_take_that_is_not_the_lowest(search, bug, question):
    for _, steps, advice in faulty_runs(search, search.__name__, bug):
        assert question in advice.sentence
        if advice.instead:
            assert steps[-1].kind == "leaves" and ("joins", advice.instead) in steps


def test_the_rule_is_kept_although_the_path_comes_out_right():
    maze = maze_tui.generate(9, 9, "prim", seed=3)
    text = runs.Program(maze, random.Random(1), "wrong end", BOTH).output(runs.bfs)
    verdict, advice = heard(maze, text, "bfs")
    assert verdict.valid and "waited longer" in advice.sentence
    assert heard(maze, text, "stack")[1] is None


def test_a_right_program_may_test_each_cell_as_it_takes_it():
    maze = maze_tui.parse("#####\n#S E#\n#####")
    looks = "visit (1, 1)\nvisit (0, 1)\nvisit (1, 2)\nvisit (0, 2)\nvisit (1, 3)\n"
    assert heard(maze, looks + "Path: RR", "stack")[1] is None
    assert heard(maze, looks + "Path: URDR", "stack")[1].step == 2


def test_a_path_that_is_not_the_best_opens_at_its_detour():
    maze = maze_tui.parse("#####\n#S E#\n#   #\n#####")
    verdict, advice = heard(maze, "Path: RDRU", "bfs")
    assert verdict.fault == (2, (2, 2), "not shortest")
    assert (advice.step, advice.instead) == (3, (1, 3))
    assert heard(maze, "Path: RDRU", "stack")[1] is None


def test_a_loop_that_ends_too_soon_is_told_what_still_waits():
    for _, _, advice in faulty_runs(runs.bfs, "bfs", "ends too soon"):
        assert "still waits. Does the loop end too soon?" in advice.sentence


@pytest.mark.parametrize("middle", ["0", "1"])
def test_a_crash_opens_at_the_last_step_before_it_with_no_guess_at_its_cause(middle):
    maze = maze_tui.parse(f"3 0 {middle} 0 4")
    _, advice = heard(maze, "push (0, 0)\npush (0, 1)\nSegmentation fault", "stack")
    assert advice[:2] == (2, "After this step it crashes.")


def test_a_sound_search_with_a_long_path_is_asked_about_its_parents():
    maze, dice = maze_tui.parse("#####\n#S E#\n#   #\n#####"), random.Random(1)
    steps, _, _ = runs.Program(maze, dice, "none", BOTH).output(runs.bfs).rpartition("\n")
    assert "parent" in heard(maze, f"{steps}\nPath: DRRU", "bfs")[1].sentence


def test_a_path_through_mud_with_no_trace_is_asked_about_the_cost():
    maze = maze_tui.parse("3 5 4\n0 0 0")
    _, advice = heard(maze, "Path: RR", "dijkstra")
    assert "mud cost 5" in advice.sentence and advice.instead == (1, 0)
    assert heard(maze, "Path: DRRU", "dijkstra")[1] is None


def test_a_trace_between_thin_walls_may_count_cells():
    maze = maze_tui.parse("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+")
    visits = "visit (0, 0)\nvisit (1, 0)\nvisit (1, 1)\nvisit (0, 1)\n"
    verdict, advice = heard(maze, visits + "Path: (0, 0) (1, 0) (1, 1) (0, 1)\nLength: 3", "bfs")
    assert (verdict.verdict, advice) == ("right", None)
    verdict, advice = heard(maze, "visit (0, 0)\nvisit (0, 1)\nPath: (0, 0) (0, 1)", "bfs")
    assert (verdict.verdict, advice.step) == ("wrong", 2) and "wall" in advice.sentence


def test_an_astar_that_never_lowers_a_g_is_asked_about_that():
    seed = 229  # on most mazes the bug does no harm
    maze = maze_tui.generate(11, 11, "blank", 0, seed, 30)
    text = runs.Program(maze, random.Random(seed), "never lowers", BOTH).output(runs.astar)
    verdict, advice = heard(maze, text, "astar")
    assert verdict.verdict == "wrong" and "lower a cell's g" in advice.sentence


@pytest.mark.parametrize(
    ("solver", "question"),
    [
        (lowest_first(searches.AStar(), finds_cheapest=True), "estimate"),
        (lowest_first(searches.Dijkstra(), finds_cheapest=True), "lowest g"),
        (SOLVERS["bfs"], "front of the queue"),
        (SOLVERS["stack"]._replace(finds_shortest=True), "better way"),
    ],
)
def test_an_added_solver_is_questioned_by_what_it_does(monkeypatch, solver, question):
    monkeypatch.setitem(SOLVERS, "mine", solver)
    maze = maze_tui.parse("#####\n#S E#\n#   #\n#####")
    visits = "visit (1, 1)\nvisit (2, 1)\nvisit (2, 2)\nvisit (2, 3)\nvisit (1, 3)\n"
    for trace in "", visits:
        assert question in heard(maze, f"{trace}Path: DRRU", "mine")[1].sentence
    assert heard(maze, "Path: RR", "mine")[1] is None


@pytest.mark.parametrize("name", ["zero", "manhattan", "euclid", "larger"])
def test_the_rule_of_astar_is_that_of_the_estimate_which_the_program_uses(name):
    maze = maze_tui.generate(9, 13, "blank", 0, 1, 30)
    program = runs.Program(maze, random.Random(1), words=BOTH)
    text = program.output(lambda it: runs.best_first(it, runs.ESTIMATES[name]))
    trace = heard(maze, text, "astar")[0].trace
    assert rule_of(trace).estimate(3, 4) == runs.ESTIMATES[name](3, 4)
