"""Traces: the app's own are sound, and the usual bugs show."""

import pytest

import maze_tui
from examples import CASES
from maze_tui.features.check.cells import cells_around
from maze_tui.features.check.judging.judge import Method
from maze_tui.loader.forms.saved import answer_text
from maze_tui.render import plain
from maze_tui.solver.solve import SOLVERS, solve

CLASSIC = maze_tui.load(CASES / "classic.txt")
MAZES = [
    CLASSIC,
    maze_tui.load(CASES / "backtracking.txt"),
    maze_tui.load(CASES / "sealed-room.txt", entrance=(10, 12), exit=(1, 1)),
    maze_tui.generate(9, 15, "prim", 60, seed=3, mud=30),
    maze_tui.generate(7, 9, "blank"),
]


def trace_of(*lines):
    return maze_tui.check(CLASSIC, "\n".join(lines)).trace


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("maze", MAZES)
def test_the_apps_own_steps(maze, solver):
    solution = solve(maze, solver)
    table = b"".join(plain.trace_csv(solution, lambda share: None)).decode()
    for text in "".join(plain.steps_text(solution)), table:
        verdict = maze_tui.check(maze, text)
        assert (verdict.trace.fault, verdict.trace.closest.steps) == (None, len(verdict.trace))
        if solution.status != "solved":
            assert not verdict.valid
        elif SOLVERS[solver].has_frontier:
            assert verdict.verdict == "unclear"
        else:
            assert verdict.verdict == "right"


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("maze", MAZES)
def test_the_apps_own_answers(maze, solver):
    solution = solve(maze, solver)
    path = solution.path
    texts = [
        plain.solution_json(solution),
        plain.path_text(path),
        plain.simulation_text(maze, path),
    ]
    texts += [map(bytes.decode, text) for text in (answer_text(maze, path), plain.path_csv(path))]
    for text in map("".join, texts):
        verdict = maze_tui.check(maze, text)
        if solution.status == "solved":
            assert verdict.valid and set(verdict.path) == set(path), text
            assert verdict.cost == solution.cost
        else:  # only JSON says how it ended
            assert verdict.valid == ("status" in text and not solve(maze, "bfs").path), text


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("push (4, 3)", (3, (4, 3), "wall")),
        ("enqueue -1 2", (3, (-1, 2), "outside")),
        ("Visiting (5, 2)", (3, (5, 2), "jump")),
        ("  pop (4, 2)", (3, (4, 2), "not waiting")),
    ],
)
def test_a_fault_is_wrong_alone_and_only_reported_beside_an_answer(line, fault):
    text = f"Go!\npush (3, 3)\npush (3, 2)\n{line}\npush (4, 2)\n"
    alone, beside = maze_tui.check(CLASSIC, text), maze_tui.check(CLASSIC, text + "Path: LDDRRURR")
    assert (alone.verdict, beside.verdict) == ("wrong", "right")
    assert alone.trace.fault == beside.trace.fault == fault
    assert (alone.trace.lines[2], alone.trace.steps[2].cell) == (line, fault[1])


def test_a_trace_has_the_convention_of_its_text():
    trace = trace_of("push row=4 col=4", "push row=4 col=3", "pop row=4 col=3")
    assert trace.steps == [("joins", (3, 3)), ("joins", (3, 2)), ("leaves", (3, 2))]


def test_where_a_failed_search_ends_does_not_choose_the_convention():
    cells = [(3, 3), (3, 2), (4, 2), (5, 2), (5, 3), (5, 4), (6, 4)]  # the exit is (4, 6)
    trace = trace_of(*(f"push {cell}" for cell in cells), "No path found")
    assert ([step.cell for step in trace.steps], trace.fault) == (cells, None)


def test_the_closest_search_counts_only_the_kinds_that_are_printed():
    steps = "".join(plain.steps_text(solve(CLASSIC, "bfs", "NWSE"))).splitlines()
    takes = [line for line in steps if "dequeue" in line]
    for lines in takes, [line.replace("dequeue", "visit") for line in takes], steps[2:]:
        solver, _, agreed = trace_of(*lines).closest
        assert (solver, agreed) == ("bfs", len(lines))


def test_a_search_that_marks_nothing_parts_early():
    trace = trace_of("push (3, 3)", *["push (3, 2)", "push (3, 3)"] * 50)
    solver, order, agreed = trace.closest
    assert (trace.fault, agreed) == (None, 2)
    assert list(trace.steps_of(Method(solver, order)))[agreed][1] != trace.steps[agreed]


def beside(cell):
    return [other for other in cells_around(cell) if not CLASSIC.is_wall(other)]


def test_a_search_that_marks_on_leaving_is_sound():
    lines, queue, seen = ["enqueue (3, 3)"], [(3, 3)], set()
    while queue:
        lines.append(f"dequeue {(cell := queue.pop(0))}")
        if cell not in seen:
            seen.add(cell)
            new = [other for other in beside(cell) if other not in seen]
            queue += new
            lines += [f"enqueue {other}" for other in new]
    assert len(set(lines)) < len(lines)
    verdict = maze_tui.check(CLASSIC, "\n".join(lines))
    assert (verdict.verdict, verdict.trace.fault) == ("unclear", None)


def test_a_recursion_that_visits_and_backtracks_is_a_stack():
    lines, seen = [], set()

    def visit(cell):
        seen.add(cell)
        lines.append(f"visit {cell}")
        if CLASSIC.is_exit(cell) or any(c not in seen and visit(c) for c in beside(cell)):
            return True
        lines.append(f"backtrack from {cell}")
        return False

    visit(CLASSIC.entrance)
    verdict = maze_tui.check(CLASSIC, "\n".join(lines))
    assert verdict.valid and verdict.trace.closest == ("stack", "ESWN", len(lines))
