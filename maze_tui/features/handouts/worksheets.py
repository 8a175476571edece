"""Choosing the mazes for a set of worksheets."""

import os
from collections.abc import Callable, Iterator
from functools import cache

from PIL.Image import Image

from ..._native.buffers import Progress
from ...errors import MazeError
from ...maze import Maze
from ...render.messages import counted
from ...saver import Content
from ...solver.solve import Outcome, Solution, solve
from ...ui.parsing import parse_count
from ...ui.save import Output, Request
from ...ui.session import Session
from ..generate.recipes import DEFAULT_STYLE, Generated, Recipe, generate, usual_ends
from . import pages
from .pages import Exercise

MOST_SHEETS = 500
TRIES = 100  # seeds for each sheet, before a maze with no turning back will do


def ask_for_sheets(session: Session) -> int | None:
    """Return how many new mazes to make, or None for just the one in hand."""
    pages.page_for(session.maze)  # a maze that is too large is refused before any question
    if not recipe_of(session):
        return None
    sheets = session.prompter.ask("How many different mazes (1 is this one)", parse_count, "1")
    return sheets if sheets > 1 else None


def worksheet_files(request: Request) -> Output:
    session, name, count, progress = request
    sheets, keys = sheets_and_keys(session, count, progress)
    stem, suffix = os.path.splitext(name)
    key_name = f"{stem}-key{suffix}"
    saved = counted(count, "worksheet") if count else "the worksheet"
    return Output(
        {name: sheets, key_name: keys}, f"{saved} as {name}, with the answers in {key_name}"
    )


def recipe_of(session: Session) -> Recipe | None:
    return session.document.recipe if isinstance(session.document, Generated) else None


def sheets_and_keys(
    session: Session, count: int | None, progress: Progress
) -> tuple[Content, Content]:
    """Return both files: for the maze in hand, or for `count` that are made as it was."""
    pages.page_for(session.maze)  # it refuses a maze that is too large
    if count and count > MOST_SHEETS:
        raise MazeError(f"{count:,} worksheets is past the limit of {MOST_SHEETS}")

    @cache
    def exercises() -> list[Exercise]:
        recipe = recipe_of(session)
        return like_it(session, recipe, count) if count and recipe else [in_hand(session)]

    def drawn(page_of: Callable[[Exercise], Image], start: float) -> Iterator[Image]:
        for done, exercise in enumerate(exercises()):
            progress(start + done / len(exercises()) / 2)
            yield page_of(exercise)

    sheets, keys = drawn(pages.worksheet, 0), drawn(pages.key, 0.5)
    return pages.pdf_of(sheets, pages.DPI), pages.pdf_of(keys, pages.DPI)


def made_from(recipe: Recipe) -> Maze:
    return generate(*recipe.size, recipe.style, recipe.loops, recipe.seed)


def in_hand(session: Session) -> Exercise:
    document, recipe = session.document, recipe_of(session)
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
