"""Ends that a file names, in JSON, in source code or in words: `"start": {"x": 3, "y": 7}`."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from ..maze import Cell
from .forms.sheet import Order, StatedEnds
from .text import Line
from .words import ENTRANCE_WORD, EXIT_WORD

LABEL = re.compile(
    rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:(?P<entrance>{ENTRANCE_WORD})|{EXIT_WORD})s?(?!\[)"
    r"|^ *(?:(?P<s>S)|[EGFT])\b",
    re.MULTILINE,
)
TOKEN = re.compile(r"(?P<number>\d{1,9})(?:\.0+)?|[A-Z]+(?![a-z])|[A-Za-z][a-z]*|[-;\n()\[\]{}]")
AXES = {"row": "row", "r": "row", "i": "row", "col": "col", "column": "col", "c": "col", "j": "col"}
AXES |= {"x": "x", "y": "y"}
GLUE = {"at", "is", "pos", "position", "point", "cell", "node", "coords", "new", "int", "ing"}
INDENTED_KEY = re.compile(r" +[a-z]+:")  # as in YAML
REACH = 2000  # characters after a label


class Coordinate(NamedTuple):
    value: int
    axis: str | None
    offset: int


def labelled_ends(lines: list[Line]) -> tuple[StatedEnds | None, list[Line]]:
    """Return the ends, and the lines that give them."""
    text = "\n".join(line.text for line in lines)
    entrances: list[Coordinate] = []
    exits: list[Coordinate] = []
    is_json = False
    for label in LABEL.finditer(text):
        numbers = list(numbers_after(text, label.end()))
        if len(numbers) % 2 == 0 or numbers[0].axis:  # one alone may be startRow
            (entrances if label["entrance"] or label["s"] else exits).extend(numbers)
            is_json |= bool(numbers and re.match(r'\w*"', text[label.end() : label.end() + 20]))
    numbers = entrances + exits
    if max(len(entrances), len(exits)) < 2:
        return None, []

    axes = {number.axis for number in numbers}
    orders: tuple[Order, ...] = ("row-col", "x-y")
    if axes == {"row", "col"}:
        orders = ("row-col",)
    elif axes == {"x", "y"}:  # in source code, x is the row as often as not
        orders = ("x-y",) if is_json else ("x-y", "row-col")
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
    used = [lines[bisect_right(starts, number.offset) - 1] for number in numbers]
    first = next(iter(pairs_of(entrances)), None)
    doubt = "the file gives several entrances" if len(set(pairs_of(entrances))) > 1 else ""
    origins = (0,) if is_json else (0, 1)
    return StatedEnds(first, pairs_of(exits), min(used).place(), orders, origins, doubt), used


def numbers_after(text: str, start: int) -> Iterator[Coordinate]:
    """Yield the numbers that belong to the label that ends at `start`."""
    depth, count, axis = 0, 0, None
    for token in TOKEN.finditer(text, start, start + REACH):
        word = token[0].lower()
        if token["number"]:
            yield Coordinate(int(token["number"]), axis, token.start())
            count, axis = count + 1, None
        elif word in AXES:
            axis = AXES[word]
        elif word in "([{":
            depth += 1
        elif word in ")]}":
            if (depth := depth - 1) <= 0 and count:
                return
        elif word == "\n":
            awaits_a_key = count < 2 and INDENTED_KEY.match(text, token.end())
            if depth <= 0 and not awaits_a_key:
                return
        elif word not in GLUE:
            is_a_lead_in = count == 0 and text.startswith(("->", "- "), token.start())
            if not is_a_lead_in:
                return


def pairs_of(numbers: list[Coordinate]) -> list[Cell]:
    """Return the numbers two by two, with the row or x first where they are named."""
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    return [(b.value, a.value) if a.axis in ("col", "y") else (a.value, b.value) for a, b in pairs]
