"""The step at which a faulty run goes wrong, and the question to ask its author.

A run is questioned only for what no right program would do.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ....maze import MUD_COST, Cell, Maze
from ....render.messages import capitalised
from ..cells import cells_around, has_a_jump
from ..judging.judge import Fault, Judge
from ..judging.traces import StepFault, Trace
from ..judging.verdicts import Verdict, cause_of
from .rules import Discipline, Rule, Take, discipline_of, first_breach, followed, rule_of

MOST_REPEATS = 4  # of a step, on average: a right search may come to a cell from each side

# Each question points at the line of a program that is usually to blame.
MARKS = "Is each cell marked, so that it is not entered again?"
ONE_AT_A_TIME = "Does each move change either the row or the col, by one?"
QUESTIONS = {
    "wall": "Is each cell tested for a wall before it is entered?",
    "outside": "Are the row and the col both tested, against 0 and against the size?",
    "jump": ONE_AT_A_TIME,
    "diagonal": ONE_AT_A_TIME,
    "not waiting": "Does the program print the cell that it removes, and each that it adds?",
    "stops short": "Does the loop end too soon?",
    "passes the exit": "Does the loop end at the exit?",
    "loop": MARKS,
}
ON_TAKING: dict[Discipline | None, str] = {
    "oldest": "Is each cell taken from the front of the queue?",
    "lowest g": "Is the lowest g taken first?",
    "lowest f": "Is the estimate ever too high?",
    None: "Does the search end while a better way is still untried?",
}
SWAPPED = "With row and col swapped, every cell is open: are they swapped somewhere?"
MISSING = "Is a direction missing, or a bound too tight?"
UNPOPPED = "Are dead ends left out of the path?"
MUD_PRICE = f"Does a move into mud cost {MUD_COST}?"
PARENTS = "Is a cell's parent changed only for a better way?"


class Advice(NamedTuple):
    """The step at which the player opens, and what it says there."""

    step: int  # from 1
    sentence: str
    instead: Cell | None = None  # the cell that is due


def advice_on(verdict: Verdict, judge: Judge) -> Advice | None:
    """Return the first cause that applies, or None if the run gives no ground for a question."""
    is_faulty = verdict.verdict == "wrong" or verdict.failure in ("endless", "convention")
    fault = verdict.fault if is_faulty else None
    if not (trace := verdict.trace):
        return on_path(verdict, judge, fault) if fault else None
    if trace.fault and (is_faulty or not trace.only_looks):
        cells = (step.cell for step in trace.steps)
        question = question_about(trace.fault, judge.maze, cells)
        return Advice(trace.fault.step, f"{capitalised(cause_of(trace.fault))}. {question}")
    for look_at in on_going_round, on_giving_up, on_the_rule:
        if advice := look_at(trace, verdict):
            return advice
    if verdict.failure == "crash":
        return Advice(len(trace), "After this step it crashes.")
    return on_path(verdict, judge, fault) if fault else None


def question_about(fault: Fault | StepFault, maze: Maze, cells: Iterable[Cell]) -> str:
    swapped = ((col, row) for row, col in cells if (row, col) != maze.entrance)
    if fault.reason in ("wall", "outside") and not any(map(maze.is_wall, swapped)):
        return SWAPPED
    return QUESTIONS[fault.reason]


def on_path(verdict: Verdict, judge: Judge, fault: Fault) -> Advice:
    """Return the advice on a faulty path. A trace gets this far only if its search is sound."""
    path = verdict.path
    trace = verdict.trace
    step = min(fault.move + 1, len(path))
    if trace:
        step = trace.first_step_at(fault.cell) or len(trace)
    if fault.reason in QUESTIONS:
        question = question_about(fault, judge.maze, path)
        if fault.reason in ("jump", "diagonal") and fault.cell in cells_beside(path[: fault.move]):
            question = UNPOPPED if fault.reason == "jump" else f"{UNPOPPED} {question}"
        return Advice(step, f"Your path breaks: {cause_of(fault)}. {question}")
    discipline = discipline_of(judge.solver)
    question = ON_TAKING[discipline]
    if trace and trace.printed_kinds != {"is at"}:
        question = f"{question} {PARENTS}" if discipline == "lowest f" else PARENTS
    elif judge.maze.has_mud and judge.solver.finds_cheapest:
        question += f" {MUD_PRICE}"
    instead = judge.best_from(path[fault.move - 1])[1:2]
    return Advice(step, f"{capitalised(cause_of(fault))}. {question}", *instead)


def cells_beside(cells: Iterable[Cell]) -> set[Cell]:
    return {other for cell in cells for other in cells_around(cell)}


def on_going_round(trace: Trace, verdict: Verdict) -> Advice | None:
    """Return the first step that comes to a cell again, in a run that plainly marks nothing."""
    steps = trace.until_the_exit
    taking = trace.taking
    repeats = not verdict.valid and len(steps) > MOST_REPEATS * len(set(steps))
    if not (repeats or verdict.failure == "endless" or trace.starts_again):
        return None
    done: set[Cell] = set()
    for number, (kind, cell) in enumerate(steps, 1):
        if cell in done and kind == taking != "joins" and "joins" in trace.printed_kinds:
            return Advice(number, f"Yours takes {cell} again. Is a cell removed when it is taken?")
        if cell in done and kind in (taking, "joins"):
            return Advice(number, f"Yours comes back to {cell}. {MARKS}")
        if kind == taking:
            done.add(cell)
        elif kind == "leaves":  # backtracking may enter it again
            done.discard(cell)
    return None


def on_giving_up(trace: Trace, verdict: Verdict) -> Advice | None:
    """Return the step at which a run that never comes to an exit misses the way there."""
    maze = trace.judge.maze
    cells = [step.cell for step in trace.steps]
    reached = {maze.entrance, *cells}
    is_wrong = verdict.failure in ("false no", "stops short")
    arrives = any(map(maze.is_exit, reached if is_wrong else cells_beside(reached) | reached))
    has_no_answer = verdict.failure == "no answer"
    if arrives or not (is_wrong or has_no_answer) or trace.judge.fewest_moves is None:
        return None
    is_a_dead_end = all(maze.is_wall(cell) or cell in reached for cell in cells_around(cells[-1]))
    if is_a_dead_end and "leaves" not in trace.printed_kinds and not has_a_jump(cells):
        question = "Is it popped, so that the search goes on from the cell before?"
        return Advice(len(cells), f"Yours ends at {cells[-1]}, a dead end. {question}")
    path = list(trace.judge.best.truth.path)
    last = max(at for at, cell in enumerate(path) if cell in reached)
    steps = [at for at, step in enumerate(trace.steps, 1) if step.cell == path[last]] or [1]
    if trace.has_frontier and ("leaves", path[last]) not in trace.steps:
        return Advice(len(cells), f"{path[last]} still waits. {QUESTIONS['stops short']}")
    return never_reaches(steps[-1], path[last], path[last + 1])


def never_reaches(step: int, cell: Cell, missed: Cell) -> Advice:
    return Advice(step, f"From {cell}, yours does not go on to {missed}. {MISSING}", missed)


def on_the_rule(trace: Trace, verdict: Verdict) -> Advice | None:
    """Return the first step that breaks the solver's rule, in a run that surely does."""
    judge = trace.judge
    discipline = discipline_of(judge.solver)
    if not discipline or not trace.takes:
        return None
    misses = verdict.failure in ("not shortest", "not cheapest")
    # Lines of one kind may show when each cell joins. Only `bfs` has those in order too.
    shows_takes = trace.has_frontier or {"joins", "is at"} == trace.printed_kinds
    if not (misses or shows_takes or discipline == "oldest"):
        return None
    if not (misses or shows_takes or has_a_jump([cell for _, cell in trace.takes])):
        return None  # these steps only walk the path
    rule = rule_of(trace)
    least = judge.best.least_cost or math.inf
    # Some right estimate explains any run of A* that takes no cell dearer than the exit.
    may_estimate = discipline == "lowest f" and not misses
    if may_estimate and all(take.g <= least for take in followed(trace, rule)):
        return None
    if not (breach := first_breach(trace, rule)):
        return None
    joined = trace.first_step_at(breach.due)
    if "joins" in trace.printed_kinds and not (joined and joined < breach.step):
        source = next(take for take in followed(trace, rule) if breach.due in take.lowered)
        if source.step < breach.step and shows_takes:
            return never_reaches(max(1, source.step), source.cell, breach.due)
    return on_breach(trace, rule, breach)


def on_breach(trace: Trace, rule: Rule, breach: Take) -> Advice:
    """Return the words for a step that breaks the rule, with the likeliest slip behind it."""
    discipline = discipline_of(trace.judge.solver)
    question = ON_TAKING[discipline]
    step, cell, due = breach.step, breach.cell, breach.due
    if discipline == "oldest":
        joins = [joined for kind, joined in trace.steps if kind == "joins"]
        in_turn = dict.fromkeys([trace.judge.maze.entrance, *joins])
        first_takes = {trace.judge.maze.entrance: 0}
        for number, taken in trace.takes:
            first_takes.setdefault(taken, number)
        for (taken, number), longest in zip(first_takes.items(), in_turn, strict=False):
            if taken != longest and number < step:  # it goes wrong at a tie already
                step, cell, due = number, taken, longest
        return Advice(step, f"Yours takes {cell}, but {due} has waited longer. {question}", due)
    if trace.judge.maze.has_mud and not first_breach(trace, rule._replace(mud_cost=1)):
        question += f" {MUD_PRICE}"
    elif not first_breach(trace, rule._replace(improves=False)):
        question += " Does a cheaper way lower a cell's g?"
    takes = f"Yours takes {cell}, which should have f = {breach.f:.4g}"
    return Advice(step, f"{takes}, but {due} waits with {breach.lowest:.4g}. {question}", due)
