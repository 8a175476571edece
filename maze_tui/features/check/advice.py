"""The step of a program's run that its author should look at first, and what to tell them."""

from itertools import islice
from typing import NamedTuple

from ...maze import Cell
from ...render.messages import capitalised, search_name, solver_name
from ...solver.solve import SOLVERS, Solution, first_parting
from ...ui.session import Session
from .judge import Match, cells_around
from .traces import PrintedStep, Trace
from .verdicts import Verdict, cause_of

FIRST_LINES = 10  # of a trace, which show its verbs

# Each question points at the line of a program that is usually to blame.
QUESTIONS = {
    "wall": "Is each cell tested for a wall before it is entered?",
    "outside": "Are the row and the col both tested, against 0 and against the size?",
    "jump": "Does each move change either the row or the col, by one?",
    "not waiting": "Does the program print the cell that it removes, and each that it adds?",
    "stops short": "Does the loop end too soon?",
    "passes the exit": "Does the loop end at the exit?",
    "loop": "Is each cell marked, so that it is not entered again?",
}
QUESTIONS["diagonal"] = QUESTIONS["jump"]
POP = "Is a cell removed when it has no way on?"
UNPOPPED = "Is each dead end popped from the path?"
LATER = "Yours goes on, which is no fault: a search may stop later, as when it takes the exit."
NEVER = "It never reaches {}: is a bound too tight, or a direction missing?"
WHY_IT_LEAVES = {
    "stack": "pops {}, which came last",
    "queue": "takes {}, which has waited longest",
    "priority queue": "takes {}, the best that waits",
}
VERBS = {"joins": "adds", "leaves": "takes", "is at": "goes to"}
STACK_VERBS = VERBS | {"joins": "pushes", "leaves": "pops"}


class Advice(NamedTuple):
    step: int  # from 1
    sentence: str
    instead: Cell | None = None  # where the textbook search goes
    is_a_fault: bool = False


def search_to_compare(session: Session, verdict: Verdict) -> Match:
    """Return the closest search. For a stack that is meant as a queue, that is not the lesson."""
    if not (trace := verdict.trace):
        matches = sorted(verdict.matches, key=lambda match: match.solver != session.solver)
        return matches[0] if matches else Match(session.solver, session.order)
    solver, order, _ = trace.closest
    lines = "".join(trace.lines[:FIRST_LINES])
    means_a_queue = session.solver == "bfs" or "queue" in lines.lower()
    return Match("bfs" if solver == "dfs" and means_a_queue else solver, order)


def advice_on_path(verdict: Verdict, solution: Solution) -> Advice | None:
    path = verdict.path
    if fault := verdict.fault:
        sentence = f"Your path breaks: {cause_of(fault)}. {QUESTIONS[fault.reason]}"
        return Advice(min(fault.move + 1, len(path)), sentence, is_a_fault=True)
    if not (move := first_parting(path, solution.path)):
        return None
    theirs = solution.path[move]
    sentence = (
        f"Here the path of {solver_name(solution)} goes to {theirs}, and yours to {path[move]}."
    )
    return Advice(move + 1, sentence, theirs)


def advice_on_trace(verdict: Verdict, trace: Trace, search: Match) -> Advice | None:
    agreed, name = trace.steps_agreed(search), search_name(*search)
    theirs = next((step for _, step in islice(trace.steps_of(search), agreed, None)), None)
    does = f"Here {name} {what_it_does(search, theirs)}." if theirs else f"Here {name} has ended."
    instead = theirs.cell if theirs else None
    if fault := trace.fault:
        sentence = f"{capitalised(cause_of(fault))}. {QUESTIONS[fault.reason]}"
        if fault.step == agreed + 1:
            return Advice(fault.step, f"{sentence} {does}", instead, is_a_fault=True)
        return Advice(fault.step, sentence, is_a_fault=True)
    if agreed < len(trace) and not theirs and verdict.valid:
        return Advice(agreed + 1, f"{does} {LATER}")
    if agreed < len(trace):
        return Advice(agreed + 1, f"{does} {difference(trace, search, agreed, theirs)}", instead)
    cells = [step.cell for step in trace.steps]
    if (slip := verdict.fault) and slip.cell in cells[:-1]:
        sentence = f"The search is that of {name}, but in your path {cause_of(slip)}. {UNPOPPED}"
        return Advice(cells.index(slip.cell) + 1, sentence, is_a_fault=True)
    if theirs and not any(map(trace.judge.maze.is_exit, cells)):
        sentence = f"Your steps end here, but next {name} {what_it_does(search, theirs)}."
        is_far = instead not in cells_around(cells[-1])
        turns_back = theirs.kind == "leaves" or (is_far and not SOLVERS[search.solver].has_frontier)
        return Advice(agreed, f"{sentence} {POP if turns_back else NEVER.format(instead)}", instead)
    return None


def what_it_does(search: Match, step: PrintedStep) -> str:
    solver = SOLVERS[search.solver]
    if step.kind == "leaves" and not solver.has_frontier:
        return f"pops {step.cell}, a dead end"
    if step.kind == "leaves" or (step.kind == "is at" and solver.has_frontier):
        return WHY_IT_LEAVES[solver.container].format(step.cell)
    return step_in_words(search, step)


def step_in_words(search: Match, step: PrintedStep) -> str:
    verbs = STACK_VERBS if SOLVERS[search.solver].container == "stack" else VERBS
    return f"{verbs[step.kind]} {step.cell}"


def difference(trace: Trace, search: Match, at: int, theirs: PrintedStep | None) -> str:
    """Return what the program does at the step where it parts, and the likely cause."""
    mine, earlier = trace.steps[at], trace.steps[:at]
    does = f"Yours {step_in_words(search, mine)}"
    if theirs is None:
        return f"{does}. Does the loop end at the exit?"
    if mine in earlier and (mine.kind == "joins" or not SOLVERS[search.solver].has_frontier):
        return f"{does} again. Is each cell marked as soon as it is reached?"
    if mine in earlier:
        return f"{does} again. Is each cell removed when it is taken?"
    if mine.kind == theirs.kind != "joins" and earlier[-1:] == [("joins", mine.cell)]:
        return f"{does}, which came last. Is it removed from the right end?"
    if theirs.kind == "leaves" and mine.kind != "leaves":
        return f"{does}. {POP}"
    if all(step.cell != theirs.cell for step in trace.steps):
        return f"{does}. {NEVER.format(theirs.cell)}"
    return f"{does}."
