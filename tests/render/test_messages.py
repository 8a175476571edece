from dataclasses import replace

import pytest
from hypothesis import given

import maze_tui
from examples import case, maze_of, mazes, outcome_of
from maze_tui.errors import Place
from maze_tui.render import messages
from maze_tui.render.pseudocode import WORDINGS, Narrator
from maze_tui.solver.replay import Replay, record
from maze_tui.solver.solve import SOLVERS, Outcome


def narrated(solution):
    replay = Replay(record(solution))
    return replay, Narrator(solution, replay)


@pytest.mark.parametrize(
    ("name", "solver", "ending"),
    [
        ("classic", "stack", "solved in 8 moves, which is the shortest"),
        ("backtracking", "stack", "solved in 16 moves; the shortest is 14"),
        ("classic", "down-right", "stuck at (3, 3) after 0 moves, though a path exists"),
        ("walled-in", "down-right", "and no path exists"),
        ("walled-in", "astar", "no way out, as the maze has no path"),
        ("sealed-room", "backtrack", "stack with this order finds the same path, if there is one"),
    ],
)
def test_verdicts(name, solver, ending):
    solution = maze_tui.solve(case(name), solver)
    assert messages.verdict(Outcome(solution)).endswith(ending)


@pytest.mark.parametrize(
    ("name", "solver", "headline"),
    [
        ("classic", "stack", "Stack search finds a path of 8 moves. None is shorter."),
        ("backtracking", "stack", "Stack search finds a path of 16 moves. The shortest has 14."),
        ("classic", "down-right", "gets stuck at (3, 3) after 0 moves, though there is a path."),
        ("walled-in", "down-right", "and there is no path."),
        ("walled-in", "astar", "A* search finds no way out. This maze has no path."),
        ("sealed-room", "backtrack", "Backtracking gives up after 1,000,000 repeated pushes"),
    ],
)
def test_headlines(name, solver, headline):
    assert headline in messages.headline(outcome_of(case(name), solver))


def test_a_headline_names_an_order_only_if_it_is_not_the_solvers_own():
    def headline(order):
        return messages.headline(Outcome(maze_tui.solve(case("classic"), "stack", order)))

    assert headline("SENW").startswith("Stack search in the order S E N W finds a path of 12 moves")
    assert headline("RDLU").startswith("Stack search finds")


def test_with_mud_a_headline_gives_the_cost():
    bfs, dijkstra = (outcome_of(maze_of("354 000"), solver) for solver in ("bfs", "dijkstra"))
    assert messages.headline(bfs).endswith("2 moves costing 6. The cheapest costs 4.")
    assert messages.headline(dijkstra).endswith("4 moves costing 4. None is cheaper.")


@pytest.mark.parametrize(
    ("solver", "position", "sentence"),
    [
        ("stack", 1, "Push the entrance (0, 1) to begin."),
        ("stack", 2, "From (0, 1), east is the next open, unmarked way, so push (0, 2)."),
        ("stack", 3, "Every way from (0, 2) is blocked or already marked, so pop it."),
        ("backtrack", 3, "(0, 2) has no way left to try, so pop it and clear its mark."),
        ("bfs", 2, "(0, 1) has waited longest, so take it from the queue."),
        ("astar", 3, "(0, 2), east from (0, 1), is open and unmarked, so it joins with f = 3."),
        ("astar", 5, "(0, 0) is the latest cell with the lowest f, 1, so take it: it is an exit."),
    ],
)
def test_narration(solver, position, sentence):
    replay, narrator = narrated(maze_tui.solve(maze_of("430"), solver))
    replay.seek(position)
    assert narrator.sentence() == sentence


@pytest.mark.parametrize("offset", [0, 30, 5000, 9999])
def test_an_excerpt_fits_and_marks_the_place(offset):
    text = "\x1b" * offset + "X" + "1" * (9999 - offset)
    line, mark = messages.excerpt(Place.at(text, offset), 60)
    assert len(line) < 60
    assert line.isprintable()
    assert line[mark.index("^")] == "X"


@pytest.mark.parametrize("solver", SOLVERS)
@given(maze=mazes(most=4, muddy=True))
def test_every_step_lights_a_line_and_has_a_sentence_that_names_it(solver, maze):
    replay, narrator = narrated(maze_tui.solve(maze, solver, "UDLR"))
    for step in replay:
        assert narrator.lit_line() in WORDINGS[solver].code
        assert str(step.cell) in narrator.sentence() or narrator.sentence().startswith("Face")


def test_the_wall_follower_says_which_way_it_turns():
    replay, narrator = narrated(
        maze_tui.solve(maze_of("1111\n4000\n0000\n0030\n0000"), "wall-follower")
    )
    events = [narrator.lit_line().event for _ in replay]
    assert events == ["start", "north", "north", "turn", "ahead", "ahead"]
    replay, narrator = narrated(maze_tui.solve(maze_of("031\n104"), "wall-follower"))
    events = [narrator.lit_line().event for _ in replay]
    assert events == ["start", "turn", "ahead", "back", "right", "left"]


def test_a_maze_of_thin_walls_is_measured_in_cells_too():
    maze = replace(maze_of("1111111\n1300041\n1111111"), has_thin_walls=True)
    assert "solved in 4 moves (3 cells)" in messages.verdict(outcome_of(maze))


@pytest.mark.parametrize(
    ("name", "solvers", "sentence"),
    [
        (
            "tortuous",
            "bfs stack",
            "Stack search finished first, in 7 steps against 13, and both paths have 6 moves.",
        ),
        ("tortuous", "stack down-right", "Both took 7 steps, and both paths have 6 moves."),
        (
            "classic",
            "stack down-right",
            "Down-or-right walk was stuck after 1 step, "
            "and stack search found a path of 8 moves in 25 steps.",
        ),
    ],
)
def test_the_result_of_a_race(name, solvers, sentence):
    maze = case(name)
    outcomes = [outcome_of(maze, solver) for solver in solvers.split()]
    assert messages.race_result(*outcomes) == sentence


def test_with_mud_a_result_gives_the_cost_and_whether_it_is_the_cheapest():
    maze = maze_of("354\n000")
    bfs, dijkstra, stack = (outcome_of(maze, s) for s in ("bfs", "dijkstra", "stack"))
    assert messages.result_of(bfs) == "solved in 2 moves, cost 6; the cheapest is 4"
    assert messages.result_of(dijkstra) == "solved in 4 moves, cost 4, which is the cheapest"
    assert messages.race_result(bfs, stack).endswith("both paths cost 6; the cheapest is 4.")
    assert messages.race_result(bfs, dijkstra).endswith(
        "The path of breadth-first search has cost 6, "
        "and that of Dijkstra's algorithm cost 4, which is the cheapest."
    )
