"""Saving worksheets and their keys: for the maze in hand, or for a class."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

from PIL.Image import Image

from ..._native.buffers import no_progress
from ...errors import MazeError
from ...render.messages import counted
from ...solver.solve import Outcome, solve
from ...ui.parsing import parse_count
from ...ui.save import Output, Request
from ...ui.session import Session
from ..generate.sets import command_for, like_it, made_from, names_in_set, recipe_of
from . import pages
from .pages import Exercise
from .pdf import pdf_of


def ask_for_sheets(session: Session) -> int | None:
    """Return how many new mazes to make, or None for just the one in hand."""
    pages.page_for(session.maze)  # a maze that is too large is refused before any question
    if not recipe_of(session):
        return None
    sheets = session.prompter.ask("How many different mazes (1 is this one)", parse_count, "1")
    return sheets if sheets > 1 else None


def worksheet_files(request: Request) -> Output:
    session, name, count, progress = request
    pages.page_for(session.maze)  # it refuses a maze that is too large
    stem, suffix = os.path.splitext(name)

    @cache
    def exercises() -> list[Exercise]:
        return list(for_a_class(session, stem, count)) if count else [in_hand(session)]

    def drawn(pages_of: Callable[[Exercise], list[Image]], start: float) -> Iterator[Image]:
        for done, exercise in enumerate(exercises()):
            progress(start + done / len(exercises()) / 2)
            yield from pages_of(exercise)

    key_name = f"{stem}-key{suffix}"
    sheets, keys = drawn(pages.worksheet, 0), drawn(pages.key, 0.5)
    saved = counted(count, "worksheet") if count else "the worksheet"
    summary = f"{saved} as {name}, with the answers in {key_name}"
    return Output({name: pdf_of(sheets, pages.DPI), key_name: pdf_of(keys, pages.DPI)}, summary)


def in_hand(session: Session) -> Exercise:
    document, maze, recipe = session.document, session.maze, recipe_of(session)
    with suppress(MazeError):  # an end was moved to where the recipe has a wall
        if recipe and made_from(recipe, maze) == maze:
            return Exercise(f"Seed {recipe.seed}", command_for(recipe, maze), session.outcome)
    title = document.name if maze == document.as_read else f"{document.name} (edited)"
    return Exercise(title, maze.size, session.outcome)


def for_a_class(session: Session, stem: str, count: int) -> Iterator[Exercise]:
    """Yield an exercise for each maze of a set, under the name of that maze's file."""
    files = names_in_set(f"{os.path.basename(stem)}.txt", count)
    for file, recipe in zip(files, like_it(session, count, no_progress), strict=True):
        maze = made_from(recipe, session.maze)
        outcome = Outcome(solve(maze, session.solver, session.order))
        yield Exercise(file, command_for(recipe, maze), outcome)
