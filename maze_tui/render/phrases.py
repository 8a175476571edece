"""The sentences that describe a result, a step or an error."""

import math
import unicodedata

from ..errors import Place, printable
from ..maze import DIRECTIONS, Cells, Maze
from ..solver.outcome import Outcome
from ..solver.paths.counting import PathCount
from ..solver.replay.cursor import Replay, Step
from ..solver.replay.steps import IMPROVE, JOIN, LEAVE, MAX_REPEATS
from ..solver.table import SOLVERS, Solution


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def solver_name(solver: str, order: str) -> str:
    return f"{solver} ({' '.join(order)})" if SOLVERS[solver].has_order else solver


def zoom_name(zoom: int) -> str:
    """Return a zoom as the share of the closest view's width that a square takes."""
    return f"1:{max(1, 2 * zoom)}"


def listed(cells: Cells, most: int | None) -> str:
    shown = cells[:most]
    more = f" and {len(cells) - len(shown):,} more" * (len(shown) < len(cells))
    return ", ".join(map(str, shown)) + more


def ends_of(maze: Maze) -> str:
    return f"Entrance {maze.entrance} → exit{'s' * (len(maze.exits) > 1)} {listed(maze.exits, 3)}"


def verdict(outcome: Outcome) -> str:
    """Return how the solver did, and what that does and does not say about the maze."""
    solution, shortest = outcome.solution, outcome.truth.moves
    moves = counted(solution.moves or 0, "move")
    if solution.status == "solved":
        best = solution.moves == shortest
        result = f"solved in {moves}" + (
            ", which is the shortest" if best else f"; the shortest is {shortest:,}"
        )
    elif solution.status == "stuck":
        truth = "though a path exists" if outcome.has_path else "and no path exists"
        result = f"stuck at {solution.path[-1]} after {moves}, {truth}"
    elif solution.status == "gave-up":
        result = (
            f"gave up after {MAX_REPEATS:,} repeated pushes; "
            "stack with this order finds the same path, if there is one"
        )
    else:
        result = "no way out, as the maze has no path"
    return f"{solver_name(solution.solver, solution.order)}: {result}"


def conclusions(outcome: Outcome, most_walls: int | None = None) -> list[str]:
    """Return the lines that follow a path or its picture."""
    solution, lines = outcome.solution, [verdict(outcome)]
    if SOLVERS[solution.solver].keeps == "walk":
        word = "Resolved" if solution.status == "solved" else "Not resolved"
        lines.append(f"{word}: {counted(len(solution.path), 'cell')} walked.")
    if not outcome.has_path:
        walls = outcome.walls_to_remove
        lines.append(
            f"The entrance can reach {counted(outcome.truth.visited, 'cell')}. Removing "
            f"{counted(len(walls), 'wall')} would open a path: {listed(walls, most_walls)}"
        )
    return lines


def big_number(number: int) -> str:
    """Return a number in full, or if it is huge its first digits, never rounded up."""
    if number < 10**27:
        return f"{number:,}"
    exponent = int(math.log10(number)) - 5
    digits = str(number // 10**exponent)
    return f"{digits[0]}.{digits[1:4]} × 10^{exponent + len(digits) - 1}"


def path_total(count: PathCount) -> str:
    number = big_number(count.paths)
    return (
        f"at least {number}" if not count.exact else f"about {number}" if "×" in number else number
    )


def count_sentence(count: PathCount) -> str:
    sentence = f"{path_total(count)} path{'s' * (count.paths != 1)} from the entrance to an exit"
    excuse = "" if count.exact else "; an exact count is out of reach"
    return capitalised(f"{sentence}{excuse}.")


def narrate(replay: Replay) -> str:
    """Return one sentence on what the last step did, and why."""
    step, solution = replay.step, replay.solution
    if step is None:
        return f"Nothing is marked yet; the search starts at the entrance {solution.maze.entrance}."
    sentence = explain(step, solution)
    if replay.position == len(replay):
        sentence += {
            "solved": ": it is an exit",
            "no-path": "; nothing is left to try, so there is no way out",
            "stuck": "; from there, down and right are both blocked",
            "gave-up": f"; that is {MAX_REPEATS:,} repeated pushes, so give up",
        }[solution.status]
    return sentence + "."


def explain(step: Step, solution: Solution) -> str:
    keeps, cell, maze = SOLVERS[solution.solver].keeps, step.cell, solution.maze
    if step.action not in (JOIN, IMPROVE):
        if keeps == "queue":
            return f"{cell} has waited longest, so take it from the queue"
        if keeps == "frontier":
            return f"{cell} is the latest cell with the lowest f, {step.cost}, so take it"
        if step.action == LEAVE:
            return f"Every way from {cell} is blocked or already marked, so pop it"
        return f"{cell} has no way left to try, so pop it and clear its mark"
    if not step.came:
        verb = {"stack": "Push", "walk": "Stand on", "queue": "Queue", "frontier": "Add"}[keeps]
        return f"{verb} the entrance {cell} to begin"

    way, origin = DIRECTIONS[step.came], maze.cell(maze.index(cell) - maze.offsets(step.came)[0])
    if keeps == "stack":
        return f"From {origin}, {way} is the next open, unmarked way, so push {cell}"
    if keeps == "walk":
        reason = "Down is open" if way == "south" else "Down is blocked but right is open"
        return f"{reason}, so step to {cell}"
    if step.action == IMPROVE:
        return (
            f"Going {way} from {origin} is a shorter way to {cell}, so its f drops to {step.cost}"
        )
    joins = "the queue" if keeps == "queue" else f"with f = {step.cost}"
    return f"{cell}, {way} of {origin}, is open and unmarked, so it joins {joins}"


def excerpt(place: Place, width: int) -> list[str]:
    """Return the offending line, cut to `width`, and under it a mark at the place."""

    def shown(text: str) -> str:
        return printable(text.replace("\t", " "))

    def columns(text: str) -> int:
        wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
        return len(text) + wide - sum(unicodedata.combining(char) > 0 for char in text)

    gutter = f"  {place.line} │ "
    room = max(8, width - len(gutter) - 1)
    before, after = shown(place.before), shown(place.after)
    while columns(before) > max(room // 2, room - columns(after)):
        before = "…" + before[2:]
    while columns(before + after) > room:
        after = after[:-2] + "…"
    return [gutter + before + after, " " * (len(gutter) - 2) + "│ " + " " * columns(before) + "^"]
