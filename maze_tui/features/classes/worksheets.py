"""A worksheet and a key for each maze of a set: one that is in a folder, or a new one."""

from argparse import Namespace
from pathlib import Path

from ... import saver
from ...errors import BAD_INPUT, SUCCESS, MazeError, printable
from ...render.messages import counted
from ...render.theme import WARNING
from ...solver.solve import Outcome, solve
from ...ui.save import Members, Output, Request
from ...ui.session import Session
from ..generate.questions import recipe_of
from ..generate.recipes import command_for, made_from
from ..handouts import pages
from ..handouts.pages import Exercise
from ..handouts.worksheets import sheets_and_keys
from .folder import open_maze, open_roll, shared_mazes
from .sets import WHO, lab_of, names_in_set, numbers, parse_members

KEY_WILL_GO = ", and sheets that were handed out may not fit a new key"
ARE_NEW_MAZES = (
    "These mazes were made anew. For those of a set that you have saved, "
    "give its folder: maze-tui FOLDER --save lab.pdf"
)


def print_folder_as_asked(session: Session, options: Namespace) -> int:
    """Save a worksheet and a key for each maze of a folder; return the exit status."""
    if saver.suffix_of(options.save) != ".pdf" or options.show or options.run or options.generate:
        raise MazeError(f"{options.file} is a folder: it goes with --check, or with --save lab.pdf")
    if roll := open_roll(session, options):
        names = list(roll.students.values())
        files = list(roll.students)
        titles = files if all(name.isdecimal() for name in names) else with_places(names)
    else:
        files = titles = shared_mazes(options.file, outputs=[])

    exercises = []
    with session.terminal.working("Saving") as progress:
        for title, file in zip(titles, files, strict=True):
            if not (document := open_maze(session, options, file)):
                return BAD_INPUT
            pages.page_for(document.maze)  # it refuses a maze that is too large
            outcome = Outcome(solve(document.maze, session.solver, session.order))
            exercises.append(Exercise(title, printable(file), outcome))
        what = counted(len(exercises), "worksheet")
        output = sheets_and_keys(exercises, options.save, progress, what)
        try:
            saver.write_all(output.files, options.force)
        except saver.WouldReplaceError as error:
            raise saver.WouldReplaceError(error.names, KEY_WILL_GO) from None
    session.terminal.note(printable(f"Saved {output.summary}"))
    for warning in on_missing_letters(titles, are_numbered=bool(roll)):
        session.terminal.note(printable(warning), WARNING)
    return SUCCESS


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
    return exercises, [*lab.warnings_on(choices), *on_missing_letters(titles), ARE_NEW_MAZES]


def on_missing_letters(titles: list[str], are_numbered: bool = True) -> list[str]:
    """Return a warning, if some title cannot be printed in full."""
    if unwritten := [title for title in titles if pages.lacks_letters(title)]:
        advice = (
            "Hand these out by their numbers, which follow the list"
            if are_numbered
            else "Write them in by hand"
        )
        return [f"The fonts here lack letters of {'; '.join(unwritten)}. {advice}."]
    return []


def titles_for(members: Members, name: str) -> list[str]:
    """Return each student's name with its place in the list, or else the names of the files."""
    if members == numbers(len(members)):
        return names_in_set(f"{Path(name).stem}.txt", members, there=[])
    return with_places(members)


def with_places(names: Members) -> list[str]:
    return [f"{name} (no. {number})" for number, name in enumerate(names, 1)]
