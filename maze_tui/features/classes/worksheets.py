"""A worksheet and a key for each maze of a set."""

from pathlib import Path

from ...render.messages import counted
from ...solver.solve import Outcome, solve
from ...ui.save import Members, Output, Request
from ...ui.session import Session
from ..generate.questions import recipe_of
from ..generate.recipes import command_for, made_from
from ..handouts import pages
from ..handouts.pages import Exercise
from ..handouts.worksheets import sheets_and_keys
from .sets import WHO, lab_of, names_in_set, numbers, parse_members

KEY_WILL_GO = ", and sheets that were handed out may not fit a new key"


def ask_for_worksheets(session: Session) -> Members:
    """Return the members of a new set, or none for just the maze in hand."""
    pages.page_for(session.maze)  # a maze that is too large is refused before any question
    if not recipe_of(session):
        return []
    explanation = f"{WHO.explanation} With 1, the worksheet has the maze in hand."
    members = session.prompter.ask(
        WHO._replace(default="1", explanation=explanation), parse_members
    )
    return [] if members == numbers(1) else members


def worksheet_files(request: Request) -> Output:
    pages.page_for(request.session.maze)  # it refuses a maze that is too large
    exercises, warnings = for_a_class(request)
    what = counted(len(exercises), "worksheet")
    output = sheets_and_keys(exercises, request.name, request.progress, what)
    return output._replace(loss=KEY_WILL_GO, warnings=warnings)


def for_a_class(request: Request) -> tuple[list[Exercise], list[str]]:
    """Return an exercise for each maze of a set, and any warnings about them."""
    session, name, members, progress = request
    lab = lab_of(session)
    choices = lab.choose_all(members, progress)
    titles = titles_for(members, name)
    exercises = []
    for title, choice in zip(titles, choices, strict=True):
        maze = made_from(choice.recipe, session.maze)
        outcome = Outcome(solve(maze, session.solver, session.order))
        exercises.append(Exercise(title, command_for(choice.recipe, maze), outcome))
    warnings = list(lab.warnings_on(choices))
    if unwritten := [title for title in titles if pages.lacks_letters(title)]:
        advice = "Hand these out by their numbers, which follow the list"
        warnings.append(f"The fonts here lack letters of {'; '.join(unwritten)}. {advice}.")
    return exercises, warnings


def titles_for(members: Members, name: str) -> list[str]:
    """Return each student's name with its place in the list, or else the names of the files."""
    if members == numbers(len(members)):
        return names_in_set(f"{Path(name).stem}.txt", members, there=[])
    return [f"{member} (no. {number})" for number, member in enumerate(members, 1)]
