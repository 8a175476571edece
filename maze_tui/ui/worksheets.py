"""Choosing the mazes for a set of worksheets."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from .._native.buffers import Progress
from ..errors import MazeError
from ..files.saving import Content
from ..generator.styles import DEFAULT_STYLE, generate, usual_ends
from ..maze import Maze
from ..render.paper import pages, pdf
from ..render.paper.pages import Exercise
from ..render.phrases import counted
from ..solver.outcome import Outcome
from ..solver.table import Solution, solve
from .documents import Recipe
from .session import Session

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_SHEETS = 500
TRIES = 100  # seeds for each sheet, before a maze with no turning back will do


def sheets_and_keys(
    session: Session, count: int | None, progress: Progress
) -> tuple[Content, Content]:
    """Return both files: for the maze in hand, or for `count` that are made as it was."""
    pages.page_for(session.maze)  # it refuses a maze that is too large
    if count and count > MOST_SHEETS:
        raise MazeError(f"{count:,} worksheets is past the limit of {MOST_SHEETS}")

    @cache
    def exercises() -> list[Exercise]:
        recipe = session.document.recipe
        return like_it(session, recipe, count) if count and recipe else [in_hand(session)]

    def drawn(page_of: Callable[[Exercise], "Image"], start: float) -> Iterator["Image"]:
        for done, exercise in enumerate(exercises()):
            progress(start + done / len(exercises()) / 2)
            yield page_of(exercise)

    sheets, keys = drawn(pages.worksheet, 0), drawn(pages.key, 0.5)
    return pdf.pdf_of(sheets, pages.DPI), pdf.pdf_of(keys, pages.DPI)


def made_from(recipe: Recipe) -> Maze:
    return generate(*recipe.size, recipe.style, recipe.loops, recipe.seed)


def in_hand(session: Session) -> Exercise:
    document, recipe = session.document, session.document.recipe
    if recipe and made_from(recipe).has_the_walls_of(session.maze):
        return Exercise(f"Seed {recipe.seed}", command_for(recipe, session.maze), session.outcome)
    is_edited = session.maze != document.as_read
    title = f"{document.name} (edited)" if is_edited else document.name
    return Exercise(title, session.maze.size, session.outcome)


def like_it(session: Session, recipe: Recipe, count: int) -> list[Exercise]:
    """Return different mazes, from the recipe's seed upwards, with the ends of the one in hand."""
    model, seen = session.maze, set()
    chosen: list[tuple[Recipe, Solution]] = []
    too_easy: list[tuple[Recipe, Solution]] = []
    for seed in range(recipe.seed, recipe.seed + TRIES * count):
        own = recipe._replace(seed=seed)
        grid = made_from(own)
        if grid.squares in seen or any(map(grid.is_wall, [model.entrance, *model.exits])):
            continue
        seen.add(grid.squares)
        solution = solve(Maze.on(grid, model.entrance, *model.exits), session.solver, session.order)
        if turns_back(solution):
            chosen.append((own, solution))
        elif len(too_easy) < count:
            too_easy.append((own, solution))
        if len(chosen) == count:
            break
    chosen = (chosen + too_easy)[:count]
    if len(chosen) < count:
        found = counted(len(chosen), "different maze")
        raise MazeError(f"this size and style gave only {found}: ask for fewer, or a larger size")
    exercises = []
    for number, (own, solution) in enumerate(chosen, 1):
        title = f"Sheet {number}, seed {own.seed}"
        exercises.append(Exercise(title, command_for(own, solution.maze), Outcome(solution)))
    return exercises


def turns_back(solution: Solution) -> bool:
    """Return whether the solver works from any cell that is not on its path."""
    return (solution.expanded or solution.visited) > len(solution.path)


def command_for(recipe: Recipe, maze: Maze) -> str:
    """Return the command that makes `maze` again."""
    entrance, exit = usual_ends(maze)
    words = [f"maze-tui --generate {maze.rows}x{maze.cols}"]
    if recipe.style != DEFAULT_STYLE:
        words.append(f"--style {recipe.style}")
    if recipe.loops:
        words.append(f"--loops {recipe.loops:.15g}")
    words.append(f"--seed {recipe.seed}")
    if maze.entrance != entrance:
        words.append("--entrance {},{}".format(*maze.entrance))
    if maze.exits != [exit]:
        words += [f"--exit {row},{col}" for row, col in maze.exits]
    return " ".join(words)
