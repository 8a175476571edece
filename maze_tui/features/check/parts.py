"""Cutting a program's output into parts, by their shape and their labels.

The parts are maps, lists of cells or directions, the steps of a trace, and claims such as
"no path". The rest is prose. What a part is never depends on whether it would be right.
"""

import re
from array import array
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import Any, cast

from ...maze import Cell, Maze
from .judge import cells_around, has_a_jump, moves_apart
from .maps import Map, maps_in
from .phrasings import (
    BLANK,
    HINT,
    NONE_COUNTED,
    NUMBER,
    STEP_KINDS,
    WORD,
    Claim,
    Group,
    Phrasing,
    Role,
    StepKind,
    moves_in,
    read_phrasing,
)

NUMPY_NUMBER = re.compile(r"\b(?:np|numpy)\.\w+\((-?\d+)\)")
# A cell that takes several lines, as in indented JSON.
SPREAD_CELL = re.compile(
    r"""([\[{])\n *(["'\w]*:? ?-?\d+,)\n *(["'\w]*:? ?-?\d+)\n *([\]}])"""
    r"|(\d)\n *((?:y|col|column) ?[:=])"
)
# A row of a grid that is printed as one list. Each is given a line of its own.
ROW_OF_A_GRID = re.compile(r"(\[(?:[^\[\](),]{1,6},){3,}+[^\[\](),]{1,6}\]), ?(?=\[)")
TABLE_HEADING = re.compile(r"[|\s]*(?:[\w#]+[ ,|]+){2,}\w+[|\s]*")
MOST_HEADER = 3  # pairs before a path: the size and the two ends
DIAGONAL = 2  # moves; a slip of a path goes no further
LEAST_MOVES = 3  # of directions that nothing announces
MOST_LISTED = 2 << 20  # characters
ROOM_A_SQUARE = 64  # more of them
HALF_A_CELL = "0123456789, "  # which, where a text is cut off, would be another cell
NEARLY_ALL = 0.75


@dataclass
class Listing:
    """What may be a path: a list of cells or of directions, or the marks on a map."""

    role: Role
    label: str
    style: str  # as a group's, or "map"
    line: int  # its first, from 0
    axes: str = ""
    items: list[Any] = field(default_factory=list, repr=False)  # numbers, moves or one `Map`
    last_line: int = 0
    spacing: int = 0  # from one of its lines to the next
    is_a_column: bool = True  # it has one item a line, or one move from cell to cell

    @cached_property
    def pairs(self) -> list[Cell]:
        """Its cells as they are written. One that is printed twice running is no move."""
        items = self.items
        if self.style in ("moves", "map"):
            return []
        if len(items[0]) > 2:  # the first number may count the steps, or the last be a direction
            in_order = sorted(items, reverse=items[0][0] > items[-1][0])
            is_numbered = all(abs(a[0] - b[0]) == 1 for a, b in pairwise(in_order))
            if is_numbered and any(moves_apart(a[1:], b[1:]) == 1 for a, b in pairwise(in_order)):
                items = [item[1:] for item in in_order]
        return [pair for pair, _ in groupby(item[:2] for item in items)]

    @cached_property
    def pieces(self) -> list[str]:
        """Its directions. A number repeats a move, unless it is alone or the numbers count up."""
        numbers = [times for _, times in self.items if times is not None]
        counts_up = len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
        repeats = not counts_up and (len(numbers) > 1 or len(self.items) < LEAST_MOVES)
        return [
            way * times if repeats and times and len(way) == 1 else way for way, times in self.items
        ]

    @cached_property
    def is_pathlike(self) -> bool:
        """Whether most of its steps are short, which is not so for a grid or for stray numbers."""
        if self.style == "moves":
            letters = "".join(self.pieces) if len(self.items) > 1 else self.items[0][0]
            return len(letters) >= LEAST_MOVES
        pairs = self.pairs
        bits = [pair for pair in pairs if max(pair) <= 1]
        if self.style != "cells" and len(bits) > max(len(set(bits)), NEARLY_ALL * len(pairs)):
            return False
        short = sum(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(pairs))
        return 2 * short >= len(pairs) > 1

    @cached_property
    def is_a_search(self) -> bool:
        """Whether it jumps about as a search does, always to a cell beside an earlier one."""
        reached = set(self.pairs[:1])
        for pair in self.pairs[1:]:
            if pair not in reached and reached.isdisjoint(cells_around(pair)):
                return False
            reached.add(pair)
        return has_a_jump(self.pairs)

    def takes(self, group: Group, items: list[Any], line: int) -> bool:
        """Return whether a group on a later line goes on with this list."""
        if group.style != self.style or line == self.last_line:
            return False
        is_near = group.style != "moves" and moves_apart(self.items[-1], items[0]) <= 1
        is_next = line - self.last_line in (1, self.spacing) or is_near
        if len(items) > 1 and group.style != "moves" and items[0] == self.items[0]:
            return False  # it starts over
        if group.label or group.role == "log":
            is_alike = group.label in (self.label, "") and self.is_a_column and len(items) <= 2
            return is_next and is_alike and (group.role != "log" or self.role != "plain")
        is_double_spaced = len(self.items) == 1 and line - self.line == 2
        return is_next or is_double_spaced


class Parts:
    """The parts of one text. The maze gives only the size and the look of its own echo."""

    def __init__(self, text: str, maze: Maze | None) -> None:
        text = NUMPY_NUMBER.sub(r"\1", text)
        self.text = ROW_OF_A_GRID.sub(r"\1\n", SPREAD_CELL.sub(r"\1\2\3\4\5 \6", text))
        self.listings: list[Listing] = []
        self.claims: list[tuple[int, Claim]] = []  # each after its line's number
        self.axes = ""  # as the text last named them
        # The steps of the trace: each one's kind, its cell as written, and where its line starts.
        self.kinds: list[StepKind] = []
        self.pairs: list[Cell] = []
        self.offsets = array("I")
        self.last_step = -1  # the last line that has a verb of a trace

        self._last_list = -1  # the last that has a list and no step
        self._last_doubt = -1  # the last that promises a path, or tells of trouble
        self._open: Listing | None = None  # the list that the next line may go on with
        self._logs: dict[tuple[object, ...], Listing] = {}
        self._heading: Role | None = None
        self._table_width = 0
        self._numbers = cache(lambda *digits: tuple(map(int, digits)))  # so each cell is kept once

        self.is_cut_off = not self.add_lines(self.text.split("\n"), maze)
        if maze:
            self.listings = [part for whole in self.listings for part in trimmed(whole, maze)]
        self.find_snapshots()

    def add_lines(self, lines: list[str], maze: Maze | None) -> bool:
        """Return whether there was room for all the lists and maps. An endless one ends soon."""
        room = MOST_LISTED + ROOM_A_SQUARE * len(maze.squares if maze else "")
        maps = maps_in(lines, maze) if maze else iter(())
        picture, offset = next(maps, None), 0
        for number, line in enumerate(lines):
            if picture and number in picture.lines:
                self._last_list = number
                if number == picture.lines[-1]:
                    self.add_map(picture)
                    picture = next(maps, None)
            elif len(line) > room:
                self.add_line(number, line[:room].rstrip(HALF_A_CELL), offset)
            elif line.strip():
                self.add_line(number, line.strip(), offset)
            if len(line) > room:
                return False
            room -= len(line) if self._last_list == number else 0
            offset += len(line) + 1
        return True

    @property
    def ends_with_its_trace(self) -> bool:
        """Whether nothing after the trace looks like an answer, even one that cannot be read."""
        lists = [one.line for one in self.listings if one.role != "working"]
        return max([self._last_doubt, *lists]) < self.last_step

    def add_map(self, found: Map) -> None:
        if found.marks:
            role: Role = "working" if self._heading == "working" else "snapshot"
            self.listings.append(Listing(role, "", "map", found.lines.start, items=[found]))
        self._open = self._heading = None

    def add_line(self, number: int, line: str, offset: int) -> None:
        pieces = NUMBER.split(line.replace("\t", " "))
        text, digits = BLANK.join(pieces[::2]).lower(), pieces[1::2]
        phrasing = read_phrasing(text, self._heading, self._table_width)
        if phrasing.claim:
            self.claims.append((number, phrasing.claim))
        for group in phrasing.groups:
            items = [self._numbers(*digits[place]) for place in group.places]
            self.add_group(group, items, number, offset, phrasing.axes)
        if phrasing.groups:
            self._heading = phrasing.heading
        else:
            self.add_words(number, line, phrasing)

    def add_words(self, number: int, line: str, phrasing: Phrasing) -> None:
        """Take in a line that lists no cells: it is directions, a heading or prose."""
        self.axes = phrasing.axes or self.axes
        if phrasing.is_a_doubt:
            self._last_doubt = number
        if NONE_COUNTED.fullmatch(line.lower()):
            self.claims.append((number, "no path"))
        elif not phrasing.claim and HINT.fullmatch(line.lower()):
            self.claims.append((number, "hint of no path"))
        elif found := moves_in(line, self._heading):
            self.add_group(*found, number, 0, "")
            self._heading = None
        elif phrasing.axes and TABLE_HEADING.fullmatch(line):
            names = re.findall(r"[\w#]+", line)
            self._table_width = len(names) // names.count(names[0])
        elif phrasing.heading:
            self._heading, self._open = phrasing.heading, None
        elif WORD.search(line) and not phrasing.axes:
            self._heading = None

    def add_group(
        self, group: Group, items: list[Any], number: int, offset: int, axes: str
    ) -> None:
        listing = self._open
        if group.role in STEP_KINDS:
            self.add_steps(cast(StepKind, group.role), items, offset)
            self.last_step, self._open, self.axes = number, None, axes or self.axes
            return
        if not (listing and listing.takes(group, items, number)):
            listing = Listing(group.role, group.label, group.style, number, axes or self.axes)
            if group.role == "log":  # other lines may come between its own
                listing = self._logs.setdefault(
                    (group.label, group.style, group.is_a_move), listing
                )
            if not listing.items:
                self.listings.append(listing)
        if listing.role == "log" and group.is_a_move:
            self.add_steps("is at", items, offset)
        elif number != self.last_step:
            self._last_list = number
        listing.spacing = number - listing.last_line if listing.items else 0
        listing.last_line = number
        listing.is_a_column &= len(items) <= 2
        listing.items += items
        self._open = None if group.is_closed or listing.role == "log" else listing

    def add_steps(self, kind: StepKind, items: list[Any], offset: int) -> None:
        for item in items[:1] if kind == "leaves" else items:  # as in "backtrack from A to B"
            if kind != "is at" or self.kinds[-1:] != [kind] or self.pairs[-1] != item[:2]:
                self.kinds.append(kind)
                self.pairs.append(item[:2])
                self.offsets.append(offset)

    def find_snapshots(self) -> None:
        """Where lists with one label grow a cell at a time, they show a path in the making."""
        lengths: dict[tuple[str, str], int] = {}
        growing: Counter[tuple[str, str]] = Counter()
        for listing in self.listings:
            key = listing.label, listing.style
            growing[key] += lengths.get(key) == len(listing.items) - 1
            lengths[key] = len(listing.items)
        for listing in self.listings:
            if growing[listing.label, listing.style] and listing.role in ("answer", "plain"):
                listing.role = "snapshot"


def trimmed(listing: Listing, maze: Maze) -> list[Listing]:
    """Return each path in a list of cells, less a size or the ends before it and a count after."""
    pairs = listing.pairs
    if set(pairs) == set(cells_around((0, 0))) or (len(pairs) == 1 and listing.style != "cells"):
        return []  # the table of the four moves, or just two numbers
    if len(pairs) <= MOST_HEADER or listing.role == "working":
        return [listing]
    is_a_count = not {len(pairs) - 1, len(pairs) - 2}.isdisjoint(pairs[-1])
    if listing.style != "cells" and is_a_count and moves_apart(*pairs[-2:]) > DIAGONAL:
        pairs = pairs[:-1]
    for at in range(min(MOST_HEADER, len(pairs) - 2), 0, -1):
        known = {(maze.rows, maze.cols), (maze.cols, maze.rows), pairs[at], pairs[-1]}
        if known.issuperset(pairs[:at]) and moves_apart(pairs[at - 1], pairs[at]) > 1:
            pairs = pairs[at:]
            break
    starts = [0]
    if moves_apart(pairs[-1], pairs[0]) > 1:  # then to go from its end to its start is no move
        starts += [
            at for at, move in enumerate(pairwise(pairs), 1) if move == (pairs[-1], pairs[0])
        ]
    return [replace(listing, items=pairs[a:b]) for a, b in pairwise([*starts, len(pairs)])]


def holds_only_a_path(text: str) -> bool:
    """Return whether nearly all the numbers in `text` are the cells of a path."""
    listings = [listing for listing in Parts(text, None).listings if listing.pairs]
    items = [item for listing in listings if listing.is_pathlike for item in listing.items]
    return len(items) > 2 and sum(map(len, items)) > NEARLY_ALL * len(NUMBER.findall(text))
