"""What a worksheet asks, and all that a student must be told to arrive at its key."""

from ...maze import MUD_COST, Maze
from ...solver import searches
from ...solver.solve import DIRECTION_NAMES, SOLVERS, Solution

MOVES = "A move goes one square north (up), east, south or west, never into a wall or off the grid."
STACK_END = " Stop once E is pushed: the stack is the path. If the stack empties, there is no path."
WAY_BACK = " If no cell is left, there is no path. The path leads back from E, from each cell to"
# fmt: off
SEARCHES: dict[object, str] = {
    searches.stack_search:
        "Push and mark S. The top cell pushes and marks just one neighbour: the first unmarked one "
        "in the order {order}. If it has none, pop it; it stays marked." + STACK_END,
    searches.backtracking:
        "Push and mark S. The top cell pushes and marks just one neighbour: the next unmarked one "
        "in the order {order}, going on from the way that it last tried. If it has none left, pop "
        "it and clear its mark; pushed again, it starts the order afresh." + STACK_END,
    searches.breadth_first:
        "Queue and mark S. Take the cell that has waited longest, then queue and mark its unmarked "
        "neighbours one by one, in the order {order}. Stop the moment that E is queued."
        + WAY_BACK + " the one that queued it.",
    searches.depth_first:
        "Push and mark S. Pop the top cell, then push and mark all its unmarked neighbours in the "
        "order {order}, so that the last is on top. Stop when E is popped, not when it is pushed."
        + WAY_BACK + " the one that pushed it.",
    searches.best_first:
        "A cell's g is the cost of the cheapest way to it found so far: 0 for S.{h} Add S. Take "
        "the waiting cell with the lowest {priority}; on a tie, the one added last. Go through its "
        "neighbours in the order {order}. Add each that is new. If one is waiting and this way "
        "gives it a lower g, change its g and count it as added just now. A cell that was taken is "
        "never added again. Stop when E is taken, not when it is added."
        + WAY_BACK + " the one that last added it.",
    searches.down_or_right:
        "From S, step down if you can, or else right. Stop on E, or where both ways are blocked. "
        "The path is the walk, even if it stops short of E.",
    searches.follow_wall:
        "The edge of the grid counts as a wall. From S, walk north until a wall is beside you. "
        "Turn so that the first such wall, in the order north, east, south, west, is on your "
        "right. Then, for each move, face the first open way of right, ahead, left and back, and "
        "step. Stop on E, or when you arrive facing as you have on that cell since that first "
        "turn. The path is the walk up to there, with each loop cut out as it closes.",
}
# fmt: on
VISITS = {"best": "added", "walk": "stood on"}  # by container; in any other, a cell is marked


def rules_of(solution: Solution) -> list[str]:
    """Return the paragraphs of a worksheet."""
    solver, maze = SOLVERS[solution.solver], solution.maze
    costs = " Each move costs 1." if solver.priority else ""
    if maze.has_mud:
        costs = f" A move into mud costs {MUD_COST}, and any other 1."
        costs += "" if solver.priority else " This search takes mud as floor."
    formula = solver.priority.formula if solver.priority else ""
    search = SEARCHES.get(searches.best_first if solver.priority else solver.search, "").format(
        order=", ".join(DIRECTION_NAMES[letter] for letter in solution.order),
        priority=formula if formula in ("g", "h") else f"f = {formula}",
        h=estimate_in(maze) if "h" in formula else "",
    )
    task = f"Draw the path, and number the cells {numbering_of(solution)}."
    meanings = [f"{name}: {meaning}." for name, _, meaning in answers_of(solution)]
    return [MOVES + costs, "", search, "", task, *meanings]


def estimate_in(maze: Maze) -> str:
    top, left, bottom, right = maze.exit_box
    box = f"the nearest square of the rectangle from {top, left} to {bottom, right}"
    goal = box if len(maze.exits) > 1 else "E"
    return f" Its h is the rows plus the cols from it to {goal}, whatever lies between."


def visit_in(solution: Solution) -> str:
    return VISITS.get(SOLVERS[solution.solver].container, "marked")


def numbering_of(solution: Solution) -> str:
    return f"in the order in which they are first {visit_in(solution)}; S is 1"


def answers_of(solution: Solution) -> list[tuple[str, int | None, str]]:
    """Return each count that is asked for: its name, its value and its meaning."""
    solver = SOLVERS[solution.solver]
    visits = "all pushes" if solver.clears_marks else f"the different cells {visit_in(solution)}"
    answers = [("Moves", solution.moves, "those along the path; with no path, write 'none'")]
    if solution.maze.has_mud:
        answers.append(("Cost", solution.cost, "what those moves cost in all"))
    answers.append(("Cells visited", solution.visited, f"{visits}, counting S, and E if reached"))
    if solver.container == "path":
        answers.append(("Backtracks", solution.backtracks, "all pops, counting S if it is popped"))
    if solver.has_frontier:
        taken = "popped" if solver.container == "stack" else "taken"
        meaning = f"the cells {taken}, counting S, and E if it is {taken}"
        answers.append(("Cells expanded", solution.expanded, meaning))
    return answers
