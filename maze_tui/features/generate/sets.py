"""A set of different mazes for a class, each made like the one in hand."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from ...errors import MazeError
from ...maze import Maze
from ...progress import Progress
from ...render.messages import counted, solver_name
from ...saver import saved_form
from ...solver.solve import Solution, solve
from ...ui.prompts import parse_count
from ...ui.save import Output, Request
from ...ui.session import Document, Session
from .recipes import Recipe

LARGEST_SET = 500
TRIES = 100  # seeds for each maze, before one with no turning back will do
USUAL_CLASS = "30"


@dataclass(kw_only=True)
class Generated(Document):
    recipe: Recipe


def ask_for_set(session: Session) -> int:
    if not recipe_of(session):
        raise MazeError("a class set is made like a generated maze: make one with item 8 first")
    return session.prompter.ask("How many different mazes", parse_count, USUAL_CLASS)


def set_files(request: Request) -> Output:
    session, name, count, progress = request
    names = names_in_set(name, count or 1)

    @cache
    def recipes() -> list[Recipe]:
        return like_it(session, len(names), progress)

    def content(at: int) -> Iterator[bytearray]:
        yield saved_form(made_from(recipes()[at], session.maze), name)

    span = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
    files = {file: content(at) for at, file in enumerate(names)}
    chosen = f"chosen for {solver_name(session.solution)}: give the worksheets the same options"
    return Output(dict(files), f"{counted(len(names), 'maze')} as {span}, {chosen}")


def names_in_set(name: str, count: int) -> list[str]:
    """Return `lab-01.txt` and so on for `lab.txt`. They are equally long, so they sort."""
    if count > LARGEST_SET:
        raise MazeError(f"a set of {count:,} mazes is past the limit of {LARGEST_SET}")
    stem, suffix = os.path.splitext(name)
    digits = max(2, len(str(count)))
    return [f"{stem}-{number:0{digits}}{suffix}" for number in range(1, count + 1)]


def recipe_of(session: Session) -> Recipe | None:
    return session.document.recipe if isinstance(session.document, Generated) else None


def made_from(recipe: Recipe, model: Maze) -> Maze:
    """Return the recipe's maze with the ends of `model`, or refuse if a wall is in their place."""
    return Maze.on(recipe.make(), model.entrance, *model.exits)


def like_it(session: Session, count: int, progress: Progress) -> list[Recipe]:
    """Return the recipes of different mazes like the one in hand, from its seed upwards."""
    first = recipe_of(session)
    assert first
    seen = set()
    chosen: list[Recipe] = []
    too_easy: list[Recipe] = []
    for seed in range(first.seed, first.seed + TRIES * count):
        progress(len(chosen) / count)
        recipe = first._replace(seed=seed)
        try:
            maze = made_from(recipe, session.maze)
        except MazeError:
            continue
        if (fingerprint := sha256(maze.squares).digest()) not in seen:
            seen.add(fingerprint)
            solution = solve(maze, session.solver, session.order)
            (chosen if turns_back(solution) else too_easy).append(recipe)
        if len(chosen) == count:
            break
    if len(seen) < count:
        found = counted(len(seen), "different maze")
        raise MazeError(f"this size and style gave only {found}: ask for fewer, or a larger size")
    return (chosen + too_easy)[:count]


def turns_back(solution: Solution) -> bool:
    """Return whether the solver works from any cell that is not on its path."""
    return (solution.expanded or solution.visited) > len(solution.path)
