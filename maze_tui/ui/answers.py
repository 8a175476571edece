"""What users type, in answer to a question or after an option, turned into values."""

import os
import re
import shlex
from collections.abc import Collection
from contextlib import suppress

from ..errors import MazeError
from ..loader.sheet import ROLES
from ..maze import Cell

LONGEST_QUOTE = 40  # characters of a wrong answer that its message repeats


def parse_yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise MazeError(f"{quoted(text)} is not yes or no")
    return text.lower().startswith("y")


def quoted(text: str) -> str:
    return f"'{text[:LONGEST_QUOTE]}'"


def parse_pair(text: str, example: str) -> tuple[int, int]:
    if found := re.fullmatch(r"[\s(\[]*(-?\d{1,12})\s*[,;xX×*\s]\s*(-?\d{1,12})[\s)\]]*", text):
        return int(found[1]), int(found[2])
    raise MazeError(f"{quoted(text)} is not two whole numbers, such as {example}")


def parse_cell(text: str) -> Cell:
    return parse_pair(text, "3,5 for row 3 and col 5")


def parse_count(text: str) -> int:
    if re.fullmatch(r"\d{1,9}", text) and int(text) > 0:
        return int(text)
    raise MazeError(f"{quoted(text)} is not a whole number from 1 up")


def parse_size(text: str) -> tuple[int, int]:
    if text.isdecimal():  # one number is a square
        text = f"{text}x{text}"
    return parse_pair(text, "21x41 for 21 rows and 41 cols")


def parse_percentage(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percentage := float(text.removesuffix("%").replace(",", "."))) <= 100:
            return percentage
    raise MazeError(f"{quoted(text)} is not a percentage from 0 to 100")


def parse_seed(text: str) -> int:
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    raise MazeError(f"{quoted(text)} is not a whole number of up to 30 digits")


def parse_symbol(text: str) -> tuple[str, str]:
    """Return the symbol and the role of `X=ROLE`. The symbol may be `=` itself."""
    symbol, _, role = text.rpartition("=")
    if not symbol or role.lower() not in ROLES:
        raise MazeError(f"{quoted(text)} is not X=ROLE, where ROLE is one of {', '.join(ROLES)}")
    return symbol, role.lower()


def parse_choice(text: str, names: Collection[str]) -> str:
    """Return the one of `names` that `text` gives by number, in full, or by its first letters."""
    answer = text.lower()
    for number, name in enumerate(names, 1):
        if answer in (str(number), name):
            return name
    started = [name for name in names if name.startswith(answer)]
    if len(started) == 1:
        return started[0]
    choices = f"a number from 1 to {len(names)}, or one of {', '.join(names)}"
    raise MazeError(f"{quoted(text)} is not one of the choices: give {choices}")


def parse_path(text: str) -> str:
    """Return the path as typed, or as a terminal pastes a dragged file: quoted or escaped."""
    if not os.path.exists(text):
        if len(text) > 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        elif os.sep == "/" and (text[0] == "'" or "\\" in text):
            with suppress(ValueError):
                [text] = shlex.split(text)
    return os.path.expanduser(text)
