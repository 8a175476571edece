"""The key `y`. Every reply is held against the plain searches of the oracles."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings

import maze_tui
import oracles
from driver import DOWN, ESCAPE, LEFT, RIGHT, UP
from examples import MOVES, case, maze_of, mazes, neighbours, orders, room
from maze_tui.loader.file import resolve
from maze_tui.render.stage import SolverLane
from maze_tui.solver.replay import Replay, record
from maze_tui.solver.solve import SOLVERS
from maze_tui.ui.your_turn.questions import WhichCell, question_at
from maze_tui.ui.your_turn.quiz import Quiz
from screens import ENTER, Window, session_on

NAMES = {"N": "north", "E": "east", "S": "south", "W": "west"}
ARROW_KEYS = {"N": "up", "E": "right", "S": "down", "W": "left"}
MOST_STEPS = 400  # `backtrack` can take millions


def moved(cell, direction):
    return cell[0] + MOVES[direction][0], cell[1] + MOVES[direction][1]


def direction_to(cell, other):
    return next(direction for direction in MOVES if moved(cell, direction) == other)


def moments(maze, solver, order):
    """Yield the app's question, or None, with the oracle's waiting cells before and after."""
    solution = maze_tui.solve(maze, solver, order)
    replay = Replay(record(solution))
    states = pairwise(oracles.waiting_cells(maze, solver, solution.order))
    for position, (before, after) in zip(range(1, MOST_STEPS), states, strict=False):
        replay.seek(position)
        yield question_at(solution, replay), before, after


def is_a_junction(maze, cell):
    return len(neighbours(maze, cell)) >= (2 if cell == maze.entrance else 3)


@pytest.mark.parametrize("solver", ["stack", "backtrack", "down-right"])
@settings(max_examples=150)
@given(maze=mazes(most=6, muddy=True), order=orders)
def test_where_a_stack_or_a_walk_goes_and_why_not_elsewhere(solver, maze, order):
    order = "SE" if solver == "down-right" else order
    dead_ends, tried, was_pushed = set(), {}, True
    for question, before, after in moments(maze, solver, None if order == "SE" else order):
        stack = [cell for cell, _ in before]
        top, is_a_pop = stack[0], len(after) < len(before)
        is_a_choice = is_a_junction(maze, top) or (is_a_pop and was_pushed)
        assert bool(question) == (is_a_choice and bool(after))
        for direction in MOVES if question else ():
            cell, way = moved(top, direction), NAMES[direction]
            is_right, reason = question.reply(direction)
            assert is_right == (cell == after[0][0])
            if is_right:
                assert ("popped" in reason) == is_a_pop and str(top if is_a_pop else cell) in reason
            elif "leave the grid" in reason:
                assert not maze.holds(cell)
            elif reason == f"{cell} is a wall.":
                assert maze.holds(cell) and maze.is_wall(cell)
            elif "pops only at a dead end" in reason:
                assert cell == stack[1] and not is_a_pop
            elif reason.startswith(f"{cell} is marked"):
                assert cell in (stack if "on the stack" in reason else dead_ends)
            elif reason == f"It never goes {way}.":
                assert direction not in order
            elif reason.startswith(f"It has tried {way}"):
                assert cell in tried[top] and cell not in stack
            else:
                taken = direction_to(top, after[0][0])
                assert reason == f"{NAMES[taken].title()} is open too, and comes before {way}."
                assert order.index(taken) < order.index(direction)
                assert not maze.is_wall(cell) and cell not in {*stack, *dead_ends}
        was_pushed = not is_a_pop
        if is_a_pop:
            tried.pop(top, None)
            dead_ends |= {top} if solver == "stack" else set()
        else:
            tried.setdefault(top, set()).add(after[0][0])


@settings(max_examples=200)
@given(maze=mazes(most=7))
def test_where_the_wall_follower_goes_and_why_not_elsewhere(maze):
    poses = pairwise(oracles.follower_poses(maze))
    questions = (question for question, *_ in moments(maze, "wall-follower", None))
    for question, ((cell, heading), (following, _)) in zip(questions, poses, strict=False):
        is_a_dead_end = len(neighbours(maze, cell)) == 1 and cell != maze.entrance
        assert bool(question) == (
            following != cell and (is_a_junction(maze, cell) or is_a_dead_end)
        )
        turns = {}
        if heading:
            down, across = heading
            vectors = [(across, -down), heading, (-across, down), (-down, -across)]
            turns = dict(zip(["right", "ahead", "left", "back"], vectors, strict=True))
        for direction in MOVES if question else ():
            is_right, reason = question.reply(direction)
            assert is_right == (moved(cell, direction) == following)
            if is_right:
                assert str(following) in reason
            elif maze.is_wall(moved(cell, direction)):
                assert "is a wall" in reason or "leave the grid" in reason
            elif heading:
                first, later = re.fullmatch(
                    r"The way (\w+) is open, .* before (\w+)\.", reason
                ).groups()
                assert turns[first] == MOVES[direction_to(cell, following)]
                assert turns[later] == MOVES[direction]
                assert list(turns).index(first) < list(turns).index(later)
            else:
                assert "walks north" in reason and len(neighbours(maze, cell)) == 4


def priority_of(maze, solver, cell, g):
    rows, cols = zip(*maze.exits, strict=True)
    down = max(0, min(rows) - cell[0], cell[0] - max(rows))
    return oracles.PRIORITIES[solver](g, down + max(0, min(cols) - cell[1], cell[1] - max(cols)))


@pytest.mark.parametrize("solver", ["bfs", "dfs", "astar", "greedy", "dijkstra"])
@settings(max_examples=100)
@given(maze=mazes(most=6, muddy=True), order=orders)
def test_which_cell_is_taken_and_why_not_another(solver, maze, order):
    arrivals = {}
    for question, before, after in moments(maze, solver, order):
        waiting = dict(before)
        for cell in waiting:
            arrivals.setdefault(cell, len(arrivals) + 1)
        assert bool(question) == (len(before) > 1 and len(after) < len(before))
        if not question:
            continue
        assert question.offered == sorted(waiting)
        numbers = arrivals
        if solver in oracles.PRIORITIES:
            numbers = {cell: priority_of(maze, solver, cell, g) for cell, g in waiting.items()}
        taken = before[0][0]
        for cell in waiting:
            is_right, reason = question.reply(cell)
            assert question.numbers(cell)[-1] == numbers[cell]
            assert is_right == (numbers[cell] == numbers[taken])
            if is_right:
                assert str(taken) in reason and ("ties" in reason) == (cell != taken)
                continue
            said = [int(number) for number in re.findall(r"\d+", reason.replace(str(cell), ""))]
            assert said == [numbers[cell], numbers[taken]]
            assert (said[1] > said[0]) == (solver == "dfs") == ("pushed later" in reason)


def quiz_on(maze, solver="stack", size=(24, 80)):
    session = session_on(maze, solver)
    return Window(Quiz(session, SolverLane(session.outcome)), size)


def answer_rightly(quiz):
    question = quiz.screen.question
    if not question:
        quiz.press(ENTER)
    elif isinstance(question, WhichCell):
        quiz.press("down").screen.pick = question.right
        quiz.press(ENTER)
    else:
        quiz.press(ARROW_KEYS[question.right])


@pytest.mark.parametrize("size", [(24, 80), (12, 40)])
@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("rows", ["300 050 004", "3004 0110 0504", "3001 0014", "34"])
def test_every_solver_can_be_played_to_the_end(rows, solver, size):
    quiz = quiz_on(maze_of(rows), solver, size)
    while not quiz.screen.replay.is_over:
        answer_rightly(quiz)
    asked = quiz.screen.asked
    assert quiz.screen.right_at_once == asked
    assert ("You were right" if asked else "no choice to make") in quiz


def test_a_wrong_answer_stays_and_a_second_shows_the_step():
    quiz = quiz_on(case("classic")).press("right")
    assert "No. (3, 4) is a wall. Try again." in quiz and "It is at (3, 3)" in quiz
    quiz.press("up")
    assert "comes before north. West is the first way" in quiz and "0 of 1 right" in quiz
    assert quiz.screen.replay.current == (3, 2)


def test_only_a_first_try_scores():
    quiz = quiz_on(case("classic")).press("up")
    while not quiz.screen.replay.is_over:
        answer_rightly(quiz)
    asked = quiz.screen.asked
    assert f"right at the first try on {asked - 1} of {asked} choices" in quiz


def test_forced_steps_play_by_themselves_up_to_the_next_choice():
    quiz = quiz_on(case("classic")).press("left")
    assert "Where does it go" not in quiz
    for _ in range(30):
        quiz.screen.tick(0.1)
    assert "It is at (4, 2). Where does it go?" in quiz.draw() and "↑ goes back" in quiz
    assert "(1 more step had no choice)" in quiz


def test_the_arrows_go_round_the_waiting_cells_and_nothing_gives_the_next_away():
    quiz = quiz_on(maze_tui.load(resolve("trap")), "astar")
    assert "Press an arrow key first" in quiz.press(ENTER) and not quiz.screen.asked
    picks = []
    for _ in range(4):
        picks += re.findall(r"(\(.*\)) has g = 1, h = (\d+)", quiz.press("right").text)
    assert sorted(picks) == [("(4, 2)", "15"), ("(5, 1)", "15"), ("(5, 3)", "13"), ("(6, 2)", "15")]
    assert re.findall(r"(\(\d, \d\)) +1 ", quiz.text) == ["(4, 2)", "(5, 1)", "(5, 3)", "(6, 2)"]
    assert "best first" not in quiz and "the cost so far" in " ".join(
        line[44:] for line in quiz.text.splitlines()
    )


@pytest.mark.parametrize(("arrow", "cell"), [("down", "(4, 2)"), ("up", "(6, 2)")])
def test_the_first_arrow_picks_an_end_of_the_list(arrow, cell):
    assert f"{cell} has g" in quiz_on(maze_tui.load(resolve("trap")), "astar").press(arrow)


def test_a_huge_frontier_offers_some_cells_with_the_right_one_among_them():
    session = session_on(room(200, 200), "bfs")
    lane = SolverLane(session.outcome)
    lane.seek(lane.length // 2)
    quiz = Window(Quiz(session, lane))
    assert re.search(r"60 of the \d+ waiting", quiz.text)
    assert quiz.screen.question.right in quiz.screen.question.offered


def test_classic_can_be_played_to_the_end_in_a_terminal(launch):
    app = launch().choose("3").sees("y your turn").press("[y")
    answers = [((3, 3), LEFT), ((4, 2), DOWN), ((5, 2), RIGHT), ((5, 3), RIGHT), ((5, 4), DOWN)]
    answers += [((6, 4), DOWN), ((7, 4), RIGHT), ((8, 5), RIGHT), ((8, 6), LEFT), ((8, 5), LEFT)]
    for cell, arrow in answers:
        app.sees(f"It is at {cell}. Where").press(arrow)
    app.sees("It is at (8, 4)").press(RIGHT).sees("so it is popped", "11 of 11 right")
    app.sees("It is at (8, 5)").press(UP)
    while not app.sees("q back").text.count("You were right"):
        app.press(UP).read()
    app.press("q").asks("Choose").sees("Path simulation", "→ → 4")


def test_leaving_early_does_not_show_the_path_and_y_goes_back_to_the_player(launch):
    app = launch().choose("3").sees("Step").press("[y").sees("Your turn").press(LEFT)
    app.sees("It is at (4, 2)").press("y").sees("Step 3 of 25", "paused").press("y")
    app.sees("It is at (4, 2)").press(ESCAPE).asks("Choose").sees("Map ─")
    assert "→" not in app.text


def test_a_turn_begins_at_the_start_unless_the_user_has_paused(launch):
    app = launch("backtracking").choose("3").sees("Step 4 of").press("y").sees("It is at (1, 1)")
    app.press("y").sees("paused").press("g20\r").sees("Step 20").press("y").sees(
        "Your turn", "Where does it go?"
    )
    assert "It is at (1, 1)" not in app.text
