"""The sentences that describe a result or an error."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import Place, printable
from ..maze import Maze
from ..solver.searches import MAX_REPEATS
from ..solver.solve import SOLVERS, Outcome, Solution, spelled
from .descriptions import description_of
from .pseudocode import WORDINGS

FATES = {"no-path": "found no way out in", "stuck": "was stuck after", "gave-up": "gave up after"}


class Remark(NamedTuple):
    """Something to say beside a maze, such as how its file was read."""

    sentence: str
    style: str = ""


def plural(noun: str, number: int) -> str:
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, number)}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def search_name(solver: str, order: str | None) -> str:
    return f"{solver} ({' '.join(order)})" if order else solver


def solver_name(solution: Solution) -> str:
    """Return the solver's key with its order, for plain text that a program may read."""
    takes_order = SOLVERS[solution.solver].takes_order
    return search_name(solution.solver, solution.order if takes_order else None)


def name_of(solution: Solution) -> str:
    """Return the solver's name in a lecture, for the middle of a sentence."""
    return description_of(solution.solver).name


def title_of(solution: Solution) -> str:
    """Return that name as a heading, with the order if it is not the solver's own."""
    title = capitalised(name_of(solution))
    if spelled(solution.order) == SOLVERS[solution.solver].order:
        return title
    return f"{title} in the order {' '.join(solution.order)}"


def zoom_name(zoom: int) -> str:
    """Return a zoom as the ratio of a square's width to its usual two characters."""
    return f"1:{2 * zoom}" if zoom > 0 else f"{1 - zoom}:1"


def listed(items: Sequence[object], most: int | None) -> str:
    """Return the first `most` items, and how many more there are. None lists them all."""
    shown = items[:most]
    text = ", ".join(map(str, shown))
    if len(shown) < len(items):
        text += f" and {len(items) - len(shown):,} more"
    return text


def ends_of(maze: Maze) -> str:
    return f"Entrance {maze.entrance} → {plural('exit', len(maze.exits))} {listed(maze.exits, 3)}"


def length_of(outcome: Outcome) -> str:
    moves = counted(outcome.solution.moves or 0, "move")
    if outcome.maze.has_thin_walls:
        return f"{moves} ({counted(outcome.cells_between_walls, 'cell')})"
    return moves


def cost_in_words(cost: int | None, least: int | None) -> str:
    standing = ", which is the cheapest" if cost == least else f"; the cheapest is {least:,}"
    return f"cost {cost:,}{standing}"


def result_of(outcome: Outcome) -> str:
    """Return how the solver did, and what that does and does not say about the maze."""
    solution, shortest = outcome.solution, outcome.truth.moves
    if solution.status == "solved" and outcome.maze.has_mud:
        return f"solved in {length_of(outcome)}, {cost_in_words(solution.cost, outcome.least_cost)}"
    if solution.status == "solved":
        if solution.moves == shortest:
            return f"solved in {length_of(outcome)}, which is the shortest"
        return f"solved in {length_of(outcome)}; the shortest is {shortest:,}"
    if solution.status == "stuck":
        truth = "though a path exists" if outcome.has_path else "and no path exists"
        return f"{where_stuck(outcome)}, {truth}"
    if solution.status == "gave-up":
        advice = "stack with this order finds the same path, if there is one"
        return f"gave up after {MAX_REPEATS:,} repeated pushes; {advice}"
    return "no way out, as the maze has no path"


def verdict(outcome: Outcome) -> str:
    """Return the result in short, as the command line prints it."""
    return f"{solver_name(outcome.solution)}: {result_of(outcome)}"


def headline(outcome: Outcome) -> str:
    """Return the result in plain words, as the menu and its screens say it."""
    solution = outcome.solution
    solver = title_of(solution)
    truth = "though there is a path" if outcome.has_path else "and there is no path"
    if solution.status == "no-path":
        return f"{solver} finds no way out. This maze has no path."
    if solution.status == "gave-up":
        return f"{solver} gives up after {MAX_REPEATS:,} repeated pushes, {truth}."
    if solution.status == "stuck":
        return f"{solver} gets {where_stuck(outcome)}, {truth}."
    found = f"{solver} finds a path of {length_of(outcome)}"
    if outcome.maze.has_mud:
        found += f" costing {solution.cost:,}"
        if solution.cost == outcome.least_cost:
            return f"{found}. None is cheaper."
        return f"{found}. The cheapest costs {outcome.least_cost:,}."
    if solution.moves == outcome.truth.moves:
        return f"{found}. None is shorter."
    return f"{found}. The shortest has {outcome.truth.moves:,}."


def where_stuck(outcome: Outcome) -> str:
    solution = outcome.solution
    return WORDINGS[solution.solver].stuck.format(cell=solution.path[-1], moves=length_of(outcome))


def effort(solution: Solution) -> str:
    """Return how much work a search did, in the counts that it keeps."""
    visited = f"It visited {counted(solution.visited, 'cell')}"
    if solution.expanded is not None:
        return f"{visited}, and expanded {solution.expanded:,} of them."
    if solution.backtracks:
        return f"{visited}, and popped {solution.backtracks:,} of them again."
    return f"{visited}."


def race_result(first: Outcome, second: Outcome) -> str:
    """Return how two solvers compare on the same maze."""
    one, other = first.solution, second.solution
    quick, slow = sorted([one, other], key=lambda solution: solution.step_count)
    if one.status != "solved" or other.status != "solved":
        fates = [fate_of(first if solution is one else second) for solution in (quick, slow)]
        return capitalised(f"{', and '.join(fates)}.")
    steps = counted(quick.step_count, "step")
    is_tie = quick.step_count == slow.step_count
    win = f"{capitalised(name_of(quick))} finished first, in {steps} against {slow.step_count:,}"
    pace = f"Both took {steps}" if is_tie else win

    good, bad = sorted([one, other], key=lambda solution: solution.cost or 0)
    if first.maze.has_mud:
        cost = cost_in_words(good.cost, first.least_cost)
        if good.cost == bad.cost:
            return f"{pace}, and both paths {cost}."
        dearer = f"The path of {name_of(bad)} has cost {bad.cost:,}"
        return f"{pace}. {dearer}, and that of {name_of(good)} {cost}."
    moves = counted(len(good.path) - 1, "move")
    if good.moves == bad.moves:
        return f"{pace}, and both paths have {moves}."
    link = "and" if good is quick or is_tie else "but"
    winner = "it" if good is quick and not is_tie else name_of(good)
    return f"{pace}, {link} {winner} has the shorter path: {moves} against {bad.moves:,}."


def fate_of(outcome: Outcome) -> str:
    solution = outcome.solution
    moves = counted(solution.moves or 0, "move")
    fate = FATES.get(solution.status, f"found a path of {moves} in")
    sentence = f"{name_of(solution)} {fate} {counted(solution.step_count, 'step')}"
    if solution.status == "solved" and outcome.maze.has_mud:
        sentence += f" ({cost_in_words(solution.cost, outcome.least_cost)})"
    return sentence


def remarks(outcome: Outcome, most_walls: int | None = None) -> list[str]:
    """Return the lines that follow the verdict below a path or its picture."""
    solution = outcome.solution
    lines = []
    if epilogue := WORDINGS[solution.solver].epilogue.get(solution.status):
        lines.append(epilogue.format(cells=counted(len(solution.path), "cell")))
    if not outcome.has_path:
        walls = outcome.walls_to_remove
        reach = f"The entrance can reach {counted(outcome.truth.visited, 'cell')}"
        cure = f"Removing {counted(len(walls), 'wall')} would open a path"
        lines.append(f"{reach}. {cure}: {listed(walls, most_walls)}")
    return lines


def excerpt(place: Place, width: int) -> list[str]:
    """Return the offending line, cut to `width`, and under it a mark at the place."""
    from rich.cells import cell_len

    before = printable(place.before.replace("\t", " "))
    after = printable(place.after.replace("\t", " "))
    gutter = f"  {place.line} │ "
    room = max(8, width - len(gutter) - 1)
    while cell_len(before) > max(room // 2, room - cell_len(after)):
        before = "…" + before[2:]
    while cell_len(before + after) > room:
        after = after[:-2] + "…"
    return [gutter + before + after, "│ ".rjust(len(gutter)) + " " * cell_len(before) + "^"]
