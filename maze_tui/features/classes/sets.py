"""A set of mazes for a class, each made like the one in hand: who is in it, and its files."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...errors import MazeError
from ...render.messages import counted, listed
from ...saver import Content, saved_form
from ...ui.answers import parse_count, parse_path
from ...ui.prompts import Question
from ...ui.save import Members, Output, Request
from ...ui.session import Session
from ..generate.questions import recipe_of
from ..generate.recipes import Recipe, made_from
from .choosing import Lab
from .class_list import check_count, read_names
from .names import file_name_for, identity_of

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


def members_as_asked(options: Namespace) -> Members:
    return read_names(options.names) if options.names else numbers(options.sheets or 0)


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


def set_files(request: Request) -> Output:
    """Return the mazes that are missing, and those that would change. The rest stay untouched."""
    session, name, members, progress = request
    lab = lab_of(session)
    choices = lab.choose_all(members, progress)
    there = files_of_set(name)
    names = names_in_set(name, members, there)

    def content(recipe: Recipe) -> Iterator[bytearray]:
        yield saved_form(made_from(recipe, session.maze), name)

    files: dict[str, Content] = {}
    for file, choice in zip(names, choices, strict=True):
        if not holds(file, content(choice.recipe)):
            files[file] = content(choice.recipe)
    changed = sum(map(os.path.exists, files))

    sentences = [what_is_saved(list(files), session)]
    if changed:
        sentences.append(f"Changed {counted(changed, 'maze')} that existed")
    if unchanged := len(names) - len(files):
        sentences.append(f"There already, and unchanged: {counted(unchanged, 'maze')}")
    if others := sorted(set(there).difference(names)):
        sentences.append(f"Not of this set, and left in place: {listed(others, 1)}")
    advice = how_to_keep(changed, members)
    loss = f", and {counted(changed, 'maze')} would change. {advice}"
    return Output(files, ". ".join(sentences), loss, list(lab.warnings_on(choices)))


def how_to_keep(changed: int, members: Members) -> str:
    keep = f"To keep {'it' if changed == 1 else 'them'}, give the set's own seed and options"
    add = "list only the new names"
    if members == numbers(len(members)):
        add = "save to another folder and copy only the new mazes"
    return f"{keep}. If they are lost, or an earlier release made the set, {add}"


def what_is_saved(files: list[str], session: Session) -> str:
    if not files:
        return "no new maze"
    span = files[0] if len(files) == 1 else f"{files[0]} to {files[-1]}"
    chosen = f"chosen for {session.solver}: give the worksheets the same options"
    return f"{counted(len(files), 'maze')} as {span}, {chosen}"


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
