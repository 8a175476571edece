"""A set of mazes for a class, each made like the one in hand: who is in it, and its files."""

import glob
import os
import shlex
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...errors import MazeError
from ...render.messages import counted, listed
from ...saver import MAZE_SEPARATORS, Content, saved_form, suffix_of
from ...solver.solve import SOLVERS
from ...ui.answers import parse_count, parse_path
from ...ui.prompts import Question
from ...ui.save import Members, Output, Request
from ...ui.session import Session
from ..generate.questions import generate_as_asked, recipe_of
from ..generate.recipes import Recipe, made_from, usual_ends
from .choosing import Lab
from .class_list import check_count, read_names
from .names import file_name_for, identity_of
from .roll import ROLL, Options, Roll, read_roll, roll_path, text_of

WHO = Question(
    "How many different mazes do you need?",
    "Number, or file of names",
    "30",
    "Type a number, or name a file that has a student's name on each line.",
    completes_files=True,
)


def numbers(count: int) -> Members:
    """Return 01, 02 and so on. They are equally long, so they sort."""
    check_count(count)
    digits = max(2, len(str(count)))
    return [f"{number:0{digits}}" for number in range(1, count + 1)]


def begin_as_asked(session: Session, options: Namespace) -> Members:
    """Give the session the maze after which a set is made, and return who is in the set.

    If the set has been made before, its roll gives each option that is left out.
    """
    if options.check:
        raise MazeError("--names goes with --check only for a folder of mazes")
    if roll := earlier_roll(options.save, is_forced=options.force):
        assert roll.options
        for name, value in roll.options._asdict().items():
            if getattr(options, name) in (None, []):
                setattr(options, name, value)
        session.solver, session.order = options.solver, options.order
    if not options.generate:
        raise MazeError("--names goes with --generate, or with a set that has been made before")
    generate_as_asked(session, options)
    return read_names(options.names) if options.names else numbers(options.sheets)


def earlier_roll(name: str, is_forced: bool) -> Roll | None:
    """Return the roll of the set with this name. A damaged one counts as none if `is_forced`."""
    if suffix_of(name) not in MAZE_SEPARATORS:
        return None
    try:
        roll = read_roll(os.path.dirname(name))
    except MazeError as error:
        if is_forced:
            return None
        advice = "Put back a copy of it, or give the set's own seed and options with --force."
        raise MazeError(str(error), advice=advice) from None
    return roll if roll and roll.stem == Path(name).stem else None


def parse_members(text: str) -> Members:
    return numbers(parse_count(text)) if text.isdecimal() else read_names(parse_path(text))


def ask_for_set(session: Session) -> Members:
    if not recipe_of(session):
        raise MazeError("a class set is made like a generated maze: make one with item 8 first")
    return session.prompter.ask(WHO, parse_members)


def lab_of(session: Session) -> Lab:
    recipe = recipe_of(session)
    assert recipe
    return Lab(recipe, session.maze, session.solver)


def options_of(session: Session, lab: Lab) -> Options:
    maze = session.maze
    _, style, loops, seed, mud = lab.recipe
    size = maze.rows, maze.cols
    order = session.order if SOLVERS[lab.solver].takes_order else None
    usual_entrance, usual_exit = usual_ends(maze)
    entrance = None if maze.entrance == usual_entrance else maze.entrance
    exits = [] if maze.exits == [usual_exit] else list(maze.exits)
    percentages = float(loops or 0), float(mud)
    return Options(size, style, *percentages, seed, lab.solver, order, entrance, exits)


def set_files(request: Request) -> Output:
    """Return the roll, the mazes that are missing, and those that would change."""
    session, name, members, progress = request
    if not members:  # the menu is looking for a free name, and no name is in the way of a set
        return Output({})
    lab = lab_of(session)
    choices = lab.choose_all(members, progress)
    there = files_of_set(name)
    names = names_in_set(name, members, there)

    def content(recipe: Recipe) -> Iterator[bytearray]:
        yield saved_form(made_from(recipe, session.maze), name)

    mazes: dict[str, Content] = {}
    for file, choice in zip(names, choices, strict=True):
        if not holds(file, content(choice.recipe)):
            mazes[file] = content(choice.recipe)
    changed = sum(map(os.path.exists, mazes))

    folder = os.path.dirname(name)
    options = options_of(session, lab)
    earlier = earlier_roll(name, is_forced=True)
    students = dict(zip(map(os.path.basename, names), members, strict=True))
    updated = []
    if earlier and earlier.options == options:  # it is the same set, made again
        students = with_earlier_students(students, earlier, folder)
        updated = [roll_path(folder)]
    check_count(len(students))
    files = {**mazes, roll_path(folder): [text_of(Roll(Path(name).stem, students, options))]}

    sentences = [what_is_saved(list(mazes), session), f"The names are in {roll_path(folder)}"]
    if changed:
        sentences.append(f"Changed {counted(changed, 'maze')} that existed")
    if unchanged := len(names) - len(mazes):
        sentences.append(f"There already, and unchanged: {counted(unchanged, 'maze')}")
    if others := [file for file in there if os.path.basename(file) not in students]:
        sentences.append(f"Not of this set, and left in place: {listed(others, 1)}")
    printing = shlex.join(["maze-tui", folder or os.curdir, "--save", f"{Path(name).stem}.pdf"])
    sentences.append(f"For worksheets of these mazes: {printing}")
    return Output(
        files,
        summary=". ".join(sentences),
        loss=what_would_go(changed, folder, earlier, options),
        warnings=list(lab.warnings_on(choices)),
        updated=updated,
    )


def with_earlier_students(students: dict[str, str], earlier: Roll, folder: str) -> dict[str, str]:
    """Add those who are not on the new list, but whose mazes are still there.

    So a list may hold only the late students, and to delete a maze takes its student off the roll.
    """
    listed_now = set(map(identity_of, students.values()))
    kept = {
        file: name
        for file, name in earlier.students.items()
        if identity_of(name) not in listed_now and os.path.exists(os.path.join(folder, file))
    }
    return kept | students


def what_would_go(changed: int, folder: str, earlier: Roll | None, options: Options) -> str:
    """Return words that complete "... exist already", and say how to lose nothing."""
    would_change = f", and {counted(changed, 'maze')} would change" if changed else ""
    if earlier and earlier.options and earlier.options != options:
        pairs = zip(Options._fields, earlier.options, options, strict=True)
        differing = " and ".join(f"--{name}" for name, old, new in pairs if old != new)
        keep = f"To keep the set as it is, leave out {differing}: {ROLL} has its own"
        return f"{would_change}. {keep}"
    if not earlier and os.path.lexists(roll_path(folder)):
        return f"{would_change}. That is the roll of another set: give each a folder of its own"
    keep = "To keep the mazes that are there, save to another folder, and copy only the new ones"
    return f"{would_change}. {keep}"


def what_is_saved(files: list[str], session: Session) -> str:
    if not files:
        return "no new maze"
    span = files[0] if len(files) == 1 else f"{files[0]} to {files[-1]}"
    return f"{counted(len(files), 'maze')} as {span}, chosen for {session.solver}"


def holds(file: str, content: Content) -> bool:
    """Return whether a file has this content already, whatever its line ends."""
    with suppress(OSError):
        if os.path.isfile(file):
            return Path(file).read_bytes().splitlines() == b"".join(content).splitlines()
    return False


def files_of_set(name: str) -> list[str]:
    """Return the files `lab-*.txt` that exist, for `lab.txt`."""
    stem, suffix = os.path.splitext(name)
    return sorted(glob.glob(f"{glob.escape(stem)}-*{glob.escape(suffix)}"))


def names_in_set(name: str, members: Members, there: list[str]) -> list[str]:
    """Return `lab-01.txt` or `lab-Ada-Lovelace.txt` and so on, for `lab.txt`.

    A student who has a file `there` keeps it, even if the list now spells the name another way.
    """
    stem, suffix = os.path.splitext(name)

    def owner_of(file: str) -> str:
        return identity_of(Path(file).stem.removeprefix(Path(name).stem))

    owned = {owner_of(file): file for file in there}
    usual = [f"{stem}-{file_name_for(member)}{suffix}" for member in members]
    return [owned.get(owner_of(file), file) for file in usual]
