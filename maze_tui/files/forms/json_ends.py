"""The ends that a JSON object names, under keys such as `start` and `goal`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...errors import Place
from ...maze import Cell
from ..words import ENTRANCE_WORD, EXIT_WORD, words_of
from .literals import Span
from .sheet import Order, StatedEnds

Object = dict[str, Any]
AXES = [("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("y", "x")]


def ends_in_json(text: str, grids: list[Span]) -> list[StatedEnds | None]:
    """Return the ends beside each grid; or an empty list, if `text` is not JSON."""
    pieces: list[str] = []
    done = 0
    for number, (start, stop) in enumerate(grids):
        pieces += text[done:start], json.dumps(placeholder(number))
        done = stop
    try:
        document = json.loads("".join([*pieces, text[done:]]))
    except (ValueError, RecursionError):
        return []
    found = []
    for number, (start, _) in enumerate(grids):
        holders = (holder for holder in objects_in(document) if holds(holder, placeholder(number)))
        stated = (ends_of(inner) for holder in holders for inner in objects_in(holder))
        ends = next(filter(None, stated), None)
        key = re.search(f'"(?:{ENTRANCE_WORD}|{EXIT_WORD})', text, re.IGNORECASE) if ends else None
        found.append(ends and ends._replace(place=Place.at(text, key.start() if key else start)))
    return found


def placeholder(number: int) -> str:
    """Return what stands in for a grid, which is read elsewhere and far more quickly."""
    return f"\0grid {number}"


def objects_in(value: object) -> Iterator[Object]:
    """Yield every object in `value`, the innermost first."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from objects_in(inner)
    if isinstance(value, dict):
        yield value


def holds(holder: Object, text: str) -> bool:
    return json.dumps(text) in json.dumps(holder)


def ends_of(holder: Object) -> StatedEnds | None:
    entrances, exits = named_cells(holder, ENTRANCE_WORD), named_cells(holder, EXIT_WORD)
    if not entrances and not exits:
        return None
    orders: tuple[Order, ...] = ("row-col", "x-y")
    if all(has_axes for _, has_axes in entrances + exits):
        orders = ("row-col",)
    doubt = "the file names several entrances" if len(entrances) > 1 else ""
    entrance = entrances[0][0] if entrances else None
    return StatedEnds(entrance, [cell for cell, _ in exits], orders=orders, doubt=doubt)


def named_cells(holder: Object, word: str) -> list[tuple[Cell, bool]]:
    """Return the cells under keys with `word` in them, and whether each names its axes."""
    cells: list[tuple[Cell, bool] | None] = []
    parts = {}
    for key, value in holder.items():
        if any(re.fullmatch(f"(?:{word})s?", part) for part in words_of(key)):
            several = isinstance(value, list) and not all(isinstance(x, int | float) for x in value)
            cells += map(cell_of, value if several else [value])
            parts[words_of(key)[-1]] = value  # as in startRow and startCol
    return [cell for cell in [*cells, cell_of(parts)] if cell]


def cell_of(value: object) -> tuple[Cell, bool] | None:
    has_axes = isinstance(value, dict)
    if isinstance(value, dict):
        axes = {key.lower(): number for key, number in value.items()}
        value = next(([axes[a], axes[b]] for a, b in AXES if a in axes and b in axes), None)
    if isinstance(value, str):
        value = [int(number) for number in re.findall(r"\d{1,9}", value)]
    match value:
        case [int() | float() as first, int() | float() as second] if abs(first + second) < 1e9:
            return (int(first), int(second)), has_axes
    return None
