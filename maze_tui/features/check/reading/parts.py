"""Cutting a program's output into parts, by their shape and their labels.

The parts are maps, lists of cells or directions, the steps of a trace, and claims such as
"no path". The rest is prose. What a part is never depends on whether it would be right.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple, cast

from ....maze import Cell, Maze
from ..cells import cells_around, has_a_jump, moves_apart
from .claims import BLANK, NOTHING, WORD, Claim, Measure
from .crashes import without_exceptions
from .maps import KnowsTheMaze, Map, has_words, maps_in, paths_on
from .phrasings import (
    NUMBER,
    Group,
    Phrasing,
    Role,
    denies_a_path,
    list_role,
    moves_in,
    phrasing_of,
    read_phrasing,
)
from .steps import STEP_KINDS, PrintedStep, StepKind
from .wrapping import with_whole_cells

NUMPY_NUMBER = re.compile(r"\b(?:np|numpy)\.\w+\((-?\d+)\)")
# A cell that takes several lines, as in indented JSON.
SPREAD_CELL = re.compile(
    r"""([\[{])\n *(["'\w]*:? ?-?\d+,)\n *(["'\w]*:? ?-?\d+)\n *([\]}])"""
    r"|(\d)\n *((?:y|col|column) ?[:=])"
)
# A row of a grid that is printed as one list. Each is given a line of its own.
ROW_OF_A_GRID = re.compile(r"(\[(?:[^\[\](),]{1,6},){3,}+[^\[\](),]{1,6}\]), ?(?=\[)")
MATRIX_OF_THREE = re.compile(r"\[" + ", ?".join([r"(\[[01], ?[01], ?[01]\])"] * 3) + r"\]")
ELLIPSIS = re.compile(r"(?:^|[\0)\]}])[ ,>→-]*(?:\.\.\.|…)")  # after a cell, or on its own line
SHORTEST = re.compile(r"(?<!not )(?<!not the )\bshortest\b")
RULER = re.compile(r"(\W)\1\1+")  # -----
SENTINEL = (-1, -1)  # the parent of the entrance
MOST_HEADER = 3  # pairs before a path: the size and the two ends
DIAGONAL = 2  # moves; a slip of a path goes no further
LEAST_MOVES = 3  # of directions that nothing announces
LEAST_FRAMES = 3  # two maps are more likely two answers
MOST_LISTED = 2 << 20  # characters
ROOM_A_SQUARE = 64  # more of them
HALF_A_CELL = "0123456789, "  # which, where a text is cut off, would be another cell
NEARLY_ALL = 0.75


class Stated(NamedTuple):
    """A number that may be the length or the cost of a path."""

    value: int
    measure: Measure
    line: int
    phrasing: str


@dataclass
class Listing:
    """What may be a path: a list of cells or of directions, or the marks on a map."""

    role: Role
    label: str
    style: str  # as a group's, or "map"
    lines: list[int]  # from 0
    items: list[Any]  # each cell's numbers, each move, or a map's cells
    axes: str = ""
    ends: list[int] = field(default_factory=list)  # how many items there are after each line
    marked: set[Cell] = field(default_factory=set)  # on a map, even if they make no line
    is_called_shortest: bool = False  # by its label or its heading
    may_be_drawn: bool = False  # its arrows may be the rows of a map that was not recognised

    @property
    def is_labelled_an_answer(self) -> bool:
        """Whether its own words say so, and not only a heading above it."""
        return self.role == "answer" and list_role(self.label) == "answer"

    @cached_property
    def pairs(self) -> list[Cell]:
        """Its cells as they are written. One that is printed twice running is no move."""
        items = [] if self.style in ("moves", "map") else self.items
        if items and len(items[0]) > 2:  # the first number counts steps, or the last is a direction
            is_numbered = all(abs(a[0] - b[0]) == 1 for a, b in pairwise(items))
            if is_numbered and any(moves_apart(a[1:], b[1:]) == 1 for a, b in pairwise(items)):
                items = [item[1:] for item in items]
        return [pair for pair, _ in groupby(item[:2] for item in items)]

    @cached_property
    def pieces(self) -> list[str]:
        """Its directions. A number repeats a move, unless the numbers count up."""
        numbers = [int(times) for _, times in self.items if times]
        counts_up = len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
        is_a_total = len(numbers) == 1 and len(self.items) >= LEAST_MOVES
        if counts_up or is_a_total:
            return [way for way, _ in self.items]
        return [way * int(times or 1) if len(way) == 1 else way for way, times in self.items]

    @cached_property
    def is_pathlike(self) -> bool:
        """Whether most of its steps are short, which is not so for a grid or for stray numbers."""
        if self.style == "map":
            return True
        if self.style == "moves":
            return len("".join(self.pieces) if self.items[1:] else self.items[0][0]) >= LEAST_MOVES
        steps = [moves_apart(*move) for move in pairwise(self.pairs)]
        if self.style == "numbers":  # even to pair them is a guess
            are_bits = max(map(max, self.pairs)) <= 1
            return not are_bits and steps.count(1) >= max(LEAST_MOVES, NEARLY_ALL * len(steps))
        return 2 * sum(step <= DIAGONAL for step in steps) > len(steps)

    @cached_property
    def is_a_search(self) -> bool:
        """Whether it jumps about as a search does, always to a cell beside an earlier one."""
        reached = set(self.pairs[:1])
        for pair in self.pairs[1:]:
            if pair not in reached and reached.isdisjoint(cells_around(pair)):
                return False
            reached.add(pair)
        return has_a_jump(self.pairs)

    def goes_on_with(self, group: Group, items: list[Any], line: int) -> bool:
        """Return whether a group on a later line belongs to this list."""
        lines = self.lines
        are_cells = group.style != "moves"
        starts_over = are_cells and len(items) > 1 and items[0] == self.items[0]
        if group.style != self.style or line == lines[-1] or starts_over:
            return False
        is_a_column = len(self.items) <= 2 * len(lines)  # each line has a cell, or a move's two
        if group.label or (is_a_column and (len(items) > 2 or self.role == "progress")):
            return is_a_column and len(items) <= 2 and group.label == self.label
        first_spacing = 2 if len(self.items) == 1 else 1  # an empty line may follow each cell
        spacing = lines[-1] - lines[-2] if len(lines) > 1 else first_spacing
        is_near = are_cells and moves_apart(self.items[-1], items[0]) <= 1
        return is_near or line - lines[-1] <= spacing


class Parts:
    """The parts of one text. The maze gives only the size and the look of its own echo."""

    def __init__(self, text: str, judge: KnowsTheMaze | None) -> None:
        self.listings: list[Listing] = []
        self.claims: list[tuple[int, Claim]] = []  # each after its line's number
        self.stated: list[Stated] = []
        self.axes = ""  # as the text last named them
        self.steps: list[PrintedStep] = []  # of the trace, each with its cell as it is written
        self.step_lines: list[str] = []
        self.last_step = -1  # the last line that has a verb of a trace
        self.ellipses: set[int] = set()  # the lines on which a list may have been shortened
        self.is_garbled = "\ufffd" in text  # it has bytes that are not UTF-8
        self.is_cut_off = False  # its lists and maps go on for too long
        self.is_thrown = False  # an exception's message says that there is no path

        self._rows: set[int] = set()  # the lines of the maps
        self._open: Listing | None = None  # the list that the next line may go on with
        self._heading: Role | None = None
        self._heading_says_shortest = False
        self._numbers = cache(lambda *digits: tuple(map(int, digits)))  # so each cell is kept once
        self._step = cache(PrintedStep)

        text = SPREAD_CELL.sub(r"\1\2\3\4\5 \6", NUMPY_NUMBER.sub(r"\1", text))
        text = with_whole_cells(text)
        text = MATRIX_OF_THREE.sub(r"\1\n\2\n\3", ROW_OF_A_GRID.sub(r"\1\n", text))
        text, exceptions = without_exceptions(text)
        for line, message in exceptions:
            self.add_exception(line, message)
        lines = text.split("\n")
        self.add_lines(lines, judge)
        self.stated = [one for one in self.stated if not self.is_drawn(one, lines)]
        self.claims.sort(key=lambda claim: claim[0])
        if judge:
            self.listings = [one for whole in self.listings for one in trimmed(whole, judge.maze)]
        self.find_snapshots()
        self.find_frames()

    def add_exception(self, number: int, message: str) -> None:
        if denies_a_path(message):
            self.is_thrown = True
            self.claims.append((number, "no path"))
        else:
            self.claims.append((number, "crash"))

    def add_lines(self, lines: list[str], judge: KnowsTheMaze | None) -> None:
        room = room_for(judge.maze) if judge else MOST_LISTED
        maps = maps_in(lines, judge.maze) if judge else iter(())
        picture = next(maps, None)
        for number, line in enumerate(lines):
            self.is_cut_off = len(line) > room
            is_a_row = picture and number in picture.lines
            if judge and picture and number == picture.lines[-1]:
                self.add_map(picture, judge)
                picture = next(maps, None)
            elif line.strip() and not is_a_row:
                line = line[:room].rstrip(HALF_A_CELL) if self.is_cut_off else line
                self.add_line(number, line)
            if self.is_cut_off:
                break
            if is_a_row or (self.listings and self.listings[-1].lines[-1] == number):
                room -= len(line)

    def add_map(self, picture: Map, judge: KnowsTheMaze) -> None:
        if picture.marks and self._heading != "working":
            role: Role = "plain" if picture.marks.keys() & {"*", "+"} else "progress"
            for marked, path in paths_on(picture.marks, judge):
                lines = [picture.lines[0]]
                self.add_listing(Listing(role, "", "map", lines, path, marked=marked))
        self._rows.update(picture.lines)
        self._open = self._heading = None

    def add_line(self, number: int, line: str) -> None:
        text, digits = phrasing_of(line)
        phrasing = read_phrasing(text, self._heading)
        if phrasing.claim == "abort":
            if not self.is_thrown:  # else it is only how C++ ends after an exception
                self.claims.append((number, "crash"))
            return
        self.axes = phrasing.axes or self.axes
        if ("..." in text or "…" in text) and ELLIPSIS.search(text):
            self.ellipses.add(number)
        if phrasing.claim:
            self.claims.append((number, phrasing.claim))
        for place, measure in phrasing.measures:
            self.stated.append(Stated(int(digits[place]), measure, number, text))
        if not phrasing.groups:
            self.add_words(number, line.strip(), phrasing)
        for group in phrasing.groups:
            items = [self._numbers(*digits[place]) for place in group.places]
            if group.role in STEP_KINDS:
                self.add_steps(cast(StepKind, group.role), items, line)
                self.last_step = number
                self._open = None
            elif self.add_group(group, items, number).role == "plain" and group.is_a_move:
                self.add_steps("is at", items, line)
            self._heading = phrasing.heading

    def add_words(self, number: int, line: str, phrasing: Phrasing) -> None:
        """Take in a line that lists no cells: it is directions, a heading or prose."""
        if NOTHING.fullmatch(line.lower()):
            self.claims.append((number, "nothing"))
        elif found := moves_in(line, self._heading):
            self.add_group(*found, number)
            self._heading = None
        elif phrasing.heading:
            self._heading = phrasing.heading
            self._heading_says_shortest = bool(SHORTEST.search(line.lower()))
            self._open = None
        elif WORD.search(line) and not phrasing.axes:
            self._heading = None

    def add_group(self, group: Group, items: list[Any], number: int) -> Listing:
        """Add a group to the list that it goes on with, or to a new one, and return that list."""
        listing = self._open
        if not (listing and listing.goes_on_with(group, items, number)):
            listing = Listing(group.role, group.label, group.style, [], [], self.axes)
            self.add_listing(listing)
        listing.may_be_drawn |= group.may_be_drawn
        listing.lines.append(number)
        listing.items += items
        listing.ends.append(len(listing.items))
        self._open = None if group.is_closed else listing
        return listing

    def add_listing(self, listing: Listing) -> None:
        is_announced = self._heading == "answer" and self._heading_says_shortest
        listing.is_called_shortest = is_announced or bool(SHORTEST.search(listing.label))
        self.listings.append(listing)

    def add_steps(self, kind: StepKind, items: list[Any], line: str) -> None:
        if kind == "leaves":
            items = items[:1]  # as in "backtrack from A to B"
        for item in items:
            step = self._step(kind, item[:2])
            if kind != "is at" or self.steps[-1:] != [step]:
                self.steps.append(step)
                self.step_lines.append(line)

    def is_drawn(self, stated: Stated, lines: list[str]) -> bool:
        """Return whether a bare number is part of a drawing: a line beside it has no words."""
        if stated.phrasing != BLANK:
            return False
        for side in range(stated.line - 1, -1, -1), range(stated.line + 1, len(lines)):
            beside = next((at for at in side if lines[at].strip()), None)
            if beside is not None and beside not in self._rows and is_a_drawing(lines[beside]):
                return True
        return False

    def find_snapshots(self) -> None:
        """Where lists with one label grow a cell at a time, they show a path in the making."""
        alike: dict[tuple[str, str], list[Listing]] = {}
        for listing in self.listings:
            if listing.role != "working" and listing.style != "map":
                alike.setdefault((listing.label, listing.style), []).append(listing)
        for series in alike.values():
            if any(grows(one.items, after.items) for one, after in pairwise(series)):
                for listing in series:
                    listing.role = "progress"

    def find_frames(self) -> None:
        """Where the marks on several maps grow or shrink, they are an animation."""
        maps = [listing for listing in self.listings if listing.style == "map"]
        if len(maps) < LEAST_FRAMES:
            return
        changes = [
            at
            for at, (one, after) in enumerate(pairwise(maps))
            if one.marked < after.marked or after.marked < one.marked
        ]
        if not changes:
            return
        # Between those, a frame may both lose a dead end and gain a cell.
        stop = changes[-1] + 2
        frames = maps[changes[0] : stop]
        # The step onto the exit marks nothing new, so the last frame often comes again.
        frames += [one for one in maps[stop:] if one.marked == frames[-1].marked]
        for frame in frames:
            if frame is not maps[-1] or not frame.items:  # the last may show the answer
                frame.role = "progress"


def is_a_drawing(line: str) -> bool:
    return not (has_words(line) or RULER.fullmatch(line.strip()))


def grows(items: list[Any], later: list[Any]) -> bool:
    """Two whole paths may differ by a cell as well, but they have the same ends."""
    has_its_ends = (items[0], items[-1]) == (later[0], later[-1])
    return len(later) == len(items) + 1 and (later[:-1] == items or not has_its_ends)


def room_for(maze: Maze) -> int:
    """Return how many characters of lists and maps are read. An endless one ends there."""
    return MOST_LISTED + ROOM_A_SQUARE * len(maze.squares)


def trimmed(listing: Listing, maze: Maze) -> list[Listing]:
    """Return each path in a list of cells, less a size or the ends before it and a count after."""
    pairs = listing.pairs
    if len(pairs) == 1 and listing.style != "cells":
        return []  # just two numbers
    if len(pairs) <= MOST_HEADER or listing.role == "working":
        return [listing]
    is_a_count = listing.style != "cells" and {len(pairs) - 1, len(pairs) - 2} & set(pairs[-1])
    if pairs[-1] == SENTINEL or (is_a_count and moves_apart(*pairs[-2:]) > DIAGONAL):
        pairs = pairs[:-1]
    for at in range(min(MOST_HEADER, len(pairs) - 2), 0, -1):
        known = {SENTINEL, (maze.rows, maze.cols), (maze.cols, maze.rows), pairs[at], pairs[-1]}
        if known.issuperset(pairs[:at]) and moves_apart(pairs[at - 1], pairs[at]) > 1:
            pairs = pairs[at:]
            break
    again = pairs[-1], pairs[0]  # from the end of one path to the start of the next
    starts = [at for at, move in enumerate(pairwise(pairs), 1) if move == again]
    edges = [0, *(starts if has_a_jump(again) else []), len(pairs)]
    return [replace(listing, items=pairs[a:b]) for a, b in pairwise(edges)]


def holds_only_a_path(text: str) -> bool:
    """Return whether nearly all the numbers in `text` are the cells of a path."""
    listings = [listing for listing in Parts(text, None).listings if listing.pairs]
    items = [item for listing in listings if listing.is_pathlike for item in listing.items]
    return len(items) > 2 and sum(map(len, items)) > NEARLY_ALL * len(NUMBER.findall(text))
