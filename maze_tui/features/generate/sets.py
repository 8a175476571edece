"""A set of different mazes for a class, each made like the one in hand."""

import glob
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from ...errors import MazeError
from ...maze import WALL, Maze
from ...progress import Progress
from ...render.messages import counted, solver_name
from ...render.theme import WARNING
from ...saver import saved_form
from ...solver.scans import cost_of
from ...solver.solve import SOLVERS, Solution, solve
from ...ui.prompts import parse_count, parse_path
from ...ui.save import Members, Output, Request
from ...ui.session import Document, Session
from .names import file_name_for, read_names
from .recipes import Recipe

LARGEST_SET = 500
TRIES = 100  # seeds for each maze, before one that tests less will do
SMALL = 10_000  # squares; in larger mazes, no copied answer fits by chance
USUAL_CLASS = "30"
LOOPS = 25  # per cent, for a solver that promises the best path
MISTAKES = ["stack", "dfs", "greedy"]  # searches that a student may write in its place


@dataclass(kw_only=True)
class Generated(Document):
    recipe: Recipe


def numbers(count: int) -> Members:
    """Return 01, 02 and so on. They are equally long, so they sort."""
    check_count(count)
    return [f"{number:0{max(2, len(str(count)))}}" for number in range(1, count + 1)]


def students(path: str) -> Members:
    names = read_names(path)
    check_count(len(names))
    return names


def check_count(count: int) -> None:
    if count > LARGEST_SET:
        raise MazeError(f"a set of {count:,} mazes is past the limit of {LARGEST_SET}")


def parse_members(text: str) -> Members:
    return numbers(parse_count(text)) if text.isdecimal() else students(parse_path(text))


def ask_for_set(session: Session) -> Members:
    if not recipe_of(session):
        raise MazeError("a class set is made like a generated maze: make one with item 8 first")
    question = "How many different mazes, or a file of names"
    return session.prompter.ask(question, parse_members, USUAL_CLASS, paths=True)


def set_files(request: Request) -> Output:
    session, name, members, progress = request
    names = names_in_set(name, members)
    recipes = cache(lambda: like_it(session, len(names), progress))

    def content(at: int) -> Iterator[bytearray]:
        yield saved_form(made_from(recipes()[at], session.maze), name)

    span = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
    chosen = f"chosen for {solver_name(session.solution)}: give the worksheets the same options"
    summary = f"{counted(len(names), 'maze')} as {span}, {chosen}"
    stem, suffix = map(glob.escape, os.path.splitext(name))
    if others := sorted(set(glob.glob(f"{stem}-*{suffix}")).difference(names)):
        more = f" and {len(others) - 1:,} more" if others[1:] else ""
        summary += f". Not of this set, and left in place: {others[0]}{more}"
    return Output({file: content(at) for at, file in enumerate(names)}, summary)


def names_in_set(name: str, members: Members) -> list[str]:
    """Return `lab-01.txt` or `lab-Ada-Lovelace.txt` and so on, for `lab.txt`."""
    stem, suffix = os.path.splitext(name)
    return [f"{stem}-{file_name_for(member)}{suffix}" for member in members]


def recipe_of(session: Session) -> Recipe | None:
    return session.document.recipe if isinstance(session.document, Generated) else None


def made_from(recipe: Recipe, model: Maze) -> Maze:
    """Return the recipe's maze with the ends of `model`, or refuse if a wall is in their place."""
    return Maze.on(recipe.make(), model.entrance, *model.exits)


def like_it(session: Session, count: int, progress: Progress) -> list[Recipe]:
    """Return the recipes of different mazes like the one in hand, from its seed upwards."""
    first = recipe_of(session)
    assert first
    if first.loops is None and SOLVERS[session.solver].wants_the_best:
        first = first._replace(loops=LOOPS)  # with only one path, any search finds the best
    seen, good, kept = set(), 0, list[Solution]()
    flaws: dict[Recipe, int] = {}
    for seed in range(first.seed, first.seed + TRIES * count):
        progress(max(good / count, (seed - first.seed) / TRIES / count))
        recipe = first._replace(seed=seed)
        try:
            maze = made_from(recipe, session.maze)
        except MazeError:
            continue
        if (fingerprint := sha256(maze.squares).digest()) not in seen:
            seen.add(fingerprint)
            solution = solve(maze, session.solver, session.order)
            copies = (passes(solution, other) or passes(other, solution) for other in kept)
            flaws[recipe] = flaws_of(solution) or any(copies)
            good += flaws[recipe] == 0
            if flaws[recipe] == 0 and len(maze.squares) < SMALL:
                kept.append(solution)
        if good == count:
            break
    if len(seen) < count:
        found = counted(len(seen), "different maze")
        raise MazeError(f"this size and style gave only {found}: ask for fewer, or a larger size")
    if good < count and SOLVERS[session.solver].wants_the_best:
        lacking = f"On {count - good:,} of these mazes, a plain mistake or a copied answer"
        session.terminal.note(f"{lacking} can pass: add loops, or size.", WARNING)
    return sorted(flaws, key=flaws.__getitem__)[:count]


def passes(copy: Solution, own: Solution) -> bool:
    if WALL in (own.maze.squares[at] for at in copy.path.indices):
        return False
    is_as_cheap = cost_of(own.maze, copy.path) == own.cost
    return SOLVERS[own.solver].would_take(copy.moves == own.moves, is_as_cheap)


def flaws_of(solution: Solution) -> int:
    solver, maze = SOLVERS[solution.solver], solution.maze
    if not solver.wants_the_best:  # it should work from some cell that is not on its path
        return (solution.expanded or solution.visited) <= len(solution.path)
    is_about_mud = solver.finds_cheapest and maze.has_mud
    mistakes = [solve(maze, name, solution.order) for name in MISTAKES + ["bfs"] * is_about_mud]
    if is_about_mud:
        return sum(mistake.cost == solution.cost for mistake in mistakes)
    return sum(mistake.moves == solution.moves for mistake in mistakes)
