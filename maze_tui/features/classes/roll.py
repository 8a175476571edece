"""The roll of a class set: how its mazes were made, and whose each is.

It is kept beside the mazes as `roll.json`, so that marking need guess neither. Later releases
read it, so a change to what is stored needs a new FORMAT.
"""

import json
import os
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...errors import MazeError
from ...loader.file import PICTURE_SUFFIXES, likely_files, read_start
from ...maze import Cell
from ...solver.solve import parse_order, parse_solver
from ...ui.answers import parse_cell, parse_choice, parse_percentage, parse_seed, parse_size
from ..generate.recipes import STYLES
from .class_list import MAX_BYTES, check_count, read_names
from .names import identity_of, pieces_of

ROLL = "roll.json"
FORMAT = 1

Parsed = TypeVar("Parsed")


class Options(NamedTuple):
    """What a set is made with. Each field has the name of its option on the command line."""

    generate: tuple[int, int]
    style: str
    loops: float | None
    mud: float
    seed: int
    solver: str
    order: str | None
    entrance: Cell | None  # None for the usual corner
    exit: list[Cell]  # empty for the usual corner


class Roll(NamedTuple):
    stem: str  # with which the name of each file starts, as `lab` in `lab-Ada-Lovelace.txt`
    students: dict[str, str]  # for the name of each maze's file, its student's name as typed
    options: Options | None = None  # None if a list of names stands in for the roll


def roll_path(folder: str) -> str:
    return os.path.join(folder, ROLL)


def text_of(roll: Roll) -> bytes:
    """Return what `roll.json` holds. A size and a cell are written as on the command line."""
    assert roll.options
    options = roll.options._asdict()
    options["generate"] = "{}x{}".format(*roll.options.generate)
    if roll.options.entrance:
        options["entrance"] = "{},{}".format(*roll.options.entrance)
    options["exit"] = [f"{row},{col}" for row, col in roll.options.exit]
    students = [{"name": name, "file": file} for file, name in roll.students.items()]
    fields = {"format": FORMAT, "set": roll.stem, "options": options, "students": students}
    return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def read_roll(folder: str) -> Roll | None:
    """Return a folder's roll, or None if it has none. Refuse one that is damaged."""
    path = roll_path(folder)
    if not os.path.lexists(path):
        return None
    try:
        return roll_in(json.loads(read_start(path, MAX_BYTES).data))
    except KeyError as error:
        cause = f"it lacks {error}"
    except json.JSONDecodeError as error:
        cause = f"it is not whole JSON, from line {error.lineno} on"
    except MazeError as error:
        cause = str(error)
    except (TypeError, ValueError, RecursionError):
        cause = "it is not laid out as a roll"
    advice = "Put back a copy of it, or mark with --names FILE, which stands in for it."
    raise MazeError(f"cannot read {path}: {cause}", advice=advice)


def roll_in(fields: Any) -> Roll:
    if fields["format"] != FORMAT:
        raise MazeError(f"it has format {fields['format']}, and this release reads format {FORMAT}")
    students = {text_in(one["file"]): text_in(one["name"]) for one in fields["students"]}
    check_count(len(students))
    if not students:
        raise MazeError("it names no student")
    if len(students) < len(fields["students"]):
        raise MazeError("it gives one maze to two students")
    for file in students:
        if any(sign in file for sign in "/\\:\0") or file in (os.curdir, os.pardir):
            raise MazeError(f"{file} is not a file of its own folder")
    return Roll(str(fields["set"]), students, options_in(fields["options"]))


def text_in(value: object) -> str:
    if not isinstance(value, str) or not pieces_of(value):
        raise MazeError("one of its students lacks a name or a file")
    return value


def options_in(fields: Any) -> Options:
    """Read each value as the command line would, so that it gets the same checks."""

    def optional(name: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        return None if fields[name] is None else parse(str(fields[name]))

    return Options(
        generate=parse_size(str(fields["generate"])),
        style=parse_choice(str(fields["style"]), STYLES),
        loops=optional("loops", parse_percentage),
        mud=parse_percentage(str(fields["mud"])),
        seed=parse_seed(str(fields["seed"])),
        solver=parse_solver(str(fields["solver"])),
        order=optional("order", parse_order),
        entrance=optional("entrance", parse_cell),
        exit=[parse_cell(str(cell)) for cell in fields["exit"]],
    )


def roll_from_names(folder: str, path: str) -> Roll:
    """Return a roll for a set that has none, from the list of names with which it was made."""
    names = read_names(path)
    unclaimed = [file for file in likely_files(folder) if not is_a_picture(file)]
    files: dict[str, str] = {}  # by name
    # The longest go first, or Ann Lee could claim the file of Mary Ann Lee.
    for name in sorted(names, key=lambda name: len(pieces_of(name)), reverse=True):
        own = [file for file in unclaimed if ends_with_name(file, name)]
        if len(own) != 1:
            found = f"both {own[0]} and {own[1]}" if own else "no maze"
            raise MazeError(f"{path} lists {name}, for whom {folder} has {found}")
        files[name] = own[0]
        unclaimed.remove(own[0])
    first = names[0]
    stem = "-".join(pieces_in(files[first])[: -len(pieces_of(first))])
    return Roll(stem, {files[name]: name for name in names})


def ends_with_name(file: str, name: str) -> bool:
    last_pieces = pieces_in(file)[-len(pieces_of(name)) :]
    return identity_of(" ".join(last_pieces)) == identity_of(name)


def pieces_in(file: str) -> list[str]:
    return pieces_of(os.path.splitext(file)[0])


def is_a_picture(file: str) -> bool:
    return file.lower().endswith(PICTURE_SUFFIXES)
