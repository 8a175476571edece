"""The reader's pipeline, from a file's name to a maze and a note on how it was read."""

import os
import re
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from ..errors import MazeError, printable
from ..maze import EXIT, OPEN, WALL, Cell, Grid, Maze, recode
from .arrays import read_array
from .dialect import guess_dialect
from .ends import Clues, place_ends
from .headers import describe_skipped, read_headers
from .lattice import post_of, read_lattice
from .lines import NO_GRID, read_lines, read_moving_ai
from .roles import assign_roles, describe_roles
from .shape import Shaper
from .sheet import THIN_WALLS, Sheet
from .symbols import ROLES, canonical
from .text import decode, indent_with_spaces, sample_lines

MAX_BYTES = 128 << 20
PICTURE_SUFFIXES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".pbm")
SQUARES = {"wall": WALL, "open": OPEN, "entrance": OPEN, "exit": EXIT}


class Answers(NamedTuple):
    """What the user has settled."""

    entrance: Cell | None = None
    exit: Cell | None = None
    symbols: Mapping[str, str] = {}


class Reading(NamedTuple):
    maze: Maze
    note: str


def load(
    path: str | os.PathLike[str],
    *,
    entrance: Cell | None = None,
    exit: Cell | None = None,
    symbols: Mapping[str, str] | None = None,
) -> Maze:
    """Return the maze in a file. The arguments settle what the file does not, or override it."""
    entrance, exit = ((cell[0], cell[1]) if cell else None for cell in (entrance, exit))
    name = os.fspath(path)
    return interpret(read_file(name), name, Answers(entrance, exit, symbols or {})).maze


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise MazeError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise MazeError(f"cannot read it: {getattr(error, 'strerror', error)}".lower()) from None
    if len(data) > MAX_BYTES:
        raise MazeError(f"the file is past the limit of {MAX_BYTES >> 20} MiB")
    return data


def interpret(data: bytes, name: str, answers: Answers) -> Reading:
    """Return the maze that the bytes of the file `name` hold."""
    for symbol, role in answers.symbols.items():
        if role not in ROLES:
            raise MazeError(f"the role of '{symbol}' is one of {', '.join(ROLES)}, not '{role}'")
    named = {canonical(symbol): role for symbol, role in answers.symbols.items()}
    try:
        if name.lower().endswith(PICTURE_SUFFIXES):
            from .pictures import read_picture

            grid, how = read_picture(data)
            clues, before, after = Clues(grid, is_picture=True), [how, "dark = wall"], list[str]()
        else:
            clues, before, after = read_text(decode(data), named)
    except MemoryError:
        raise MazeError("the file is too large for the memory that is free") from None
    maze, source = place_ends(clues, answers.entrance, answers.exit)
    return Reading(maze, printable(", ".join(filter(None, [maze.size, *before, source, *after]))))


def read_sheet(text: str, named: Mapping[str, str]) -> Sheet:
    """Return the rows of `text`, in whichever form it has."""
    if sheet := read_moving_ai(text) or read_array(text, named):
        return sheet
    sample = sample_lines(text, 0, len(text))
    text = indent_with_spaces(text, sample)
    if post := post_of(sample, named):
        return read_lattice(text, post)
    if dialect := guess_dialect(sample, named):
        return read_lines(text, dialect)
    raise MazeError(NO_GRID)


def read_text(text: str, named: Mapping[str, str]) -> tuple[Clues, list[str], list[str]]:
    """Return what `text` holds, and the notes to go before and after the one on the ends."""
    sheet = read_sheet(text, named)
    roles = assign_roles(sheet, named)
    shaper = Shaper(sheet, roles)
    cells, cols = shaper.rectangle()
    roles = {" ": named.get(" ", "open")} | roles
    codes = {ord(char): SQUARES[role] for char, role in roles.items()}
    grid = Grid.from_flat(recode(cells.encode(), codes, OPEN), cols)
    if OPEN not in grid.squares:
        raise MazeError("this does not look like a maze: no cell is open", sheet.place(0, 0))

    marks = [re.escape(char) for char, role in roles.items() if role == "entrance"]
    found = sorted(at.start() for mark in marks for at in islice(re.finditer(mark, cells), 5))
    entrances = tuple(divmod(at, cols) for at in found)
    marked = (describe_roles(sheet, roles, end) for end in ("entrance", "exit"))
    markers = " and ".join(filter(None, marked))
    headers = read_headers(sheet, grid, bool(markers))
    only_bits = not named and set(roles) <= set("01 ")
    clues = Clues(grid, entrances, markers, headers, may_be_inverted=sheet.digits and only_bits)

    walls = "" if sheet.form == THIN_WALLS else describe_roles(sheet, roles, "wall")
    after = [*shaper.notes, describe_skipped(sheet)]
    if headers.wrong_size:
        after.append(f"although {headers.wrong_size[0]}")
    return clues, [sheet.form, walls and f"{walls} = wall"], after
