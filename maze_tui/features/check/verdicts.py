"""Putting the marked cells of a picture in order, which the picture itself does not give."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, pairwise, product, starmap
from typing import Any, NamedTuple

from ...errors import MazeError
from ...loader.ends import Numbering
from ...loader.file import Source, as_cell, read_file
from ...loader.forms.delimiters import is_heading
from ...loader.text import decode, tidy
from ...maze import Cell, Maze
from ...solver.solve import MOVES
from .judge import Fault, Judge, Match
from .spellings import (
    Label,
    Map,
    Run,
    hints_at_no_path,
    is_pathlike,
    label_of,
    maps_in,
    moves_in,
    pairs_of,
    runs_in,
    says_no_path,
    steps_apart,
)

MOST_TRIES = 200_000  # steps back, before giving up on a tangle of marks


def around(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]


def threaded(judge: Judge, marks: set[Cell]) -> list[Cell]:
    """Return a path through all of `marks`, or else a walk that shows where they break."""
    maze = judge.maze
    marks = marks | {maze.entrance}
    exits = {cell for mark in marks for cell in around(mark) if judge.is_exit(cell)}
    # Between thin walls, people mark only the cells and not the doors.
    doors = doors_between(judge, marks | set(maze.exits)) if maze.has_thin_walls else set()
    exits |= {cell for door in doors for cell in around(door) if judge.is_exit(cell)}
    is_a_line = all(len(marks.intersection(around(mark))) <= 2 for mark in marks)
    if not is_a_line and not doors:
        for exit in sorted(exits):
            if path := judge.path_through(marks | {exit}):
                return path
    return through_all(maze.entrance, marks, doors, exits) or walk_through(
        maze.entrance, marks, doors
    )


def doors_between(judge: Judge, cells: set[Cell]) -> set[Cell]:
    doors = {door for cell in cells for door in around(cell) if not judge.maze.is_wall(door)}
    return {door for door in doors - cells if len(cells.intersection(around(door))) == 2}


def through_all(start: Cell, marks: set[Cell], doors: set[Cell], exits: set[Cell]) -> list[Cell]:
    """Backtrack to a path from `start` through every mark to an exit, trying narrow ways first."""
    free = (marks | doors) - {start}
    usable = free | exits | {start}
    if any(len(usable.intersection(around(mark))) < 2 for mark in marks - {start}):
        return []  # a mark that is a dead end cannot be passed through

    def ways_on(cell: Cell) -> list[Cell]:
        ways = [way for way in around(cell) if way in free]
        return sorted(ways, key=lambda way: -len(free.intersection(around(way))))

    path, untried, left = [start], [ways_on(start)], len(marks) - 1
    for _ in range(MOST_TRIES + 2 * len(free)):
        if not left and (reached := exits.intersection(around(path[-1]))):
            return [*path, min(reached)]
        if untried[-1]:
            path.append(cell := untried[-1].pop())
            free.remove(cell)
            left -= cell in marks
            untried.append(ways_on(cell))
        elif len(path) == 1:
            return []
        else:
            untried.pop()
            free.add(cell := path.pop())
            left += cell in marks
    raise MazeError("the marks on its map are too tangled to put in order: print the cells instead")


def walk_through(start: Cell, marks: set[Cell], doors: set[Cell]) -> list[Cell]:
    """Follow the marks depth first, and then go on to those that do not touch them."""
    path, left, stack = [], (marks | doors) - {start}, [start]
    while stack:
        path.append(stack.pop())
        ways = [way for way in around(path[-1]) if way in left]
        left.difference_update(ways)
        stack += ways[::-1]
    return path + sorted(left - doors, key=lambda mark: (steps_apart(mark, path[-1]), mark))


# The ways in which a program may count and order the cells of its path.

MOST_HEADER = 3  # pairs before a path: the size and the two ends
MOST_EXITS = 8  # that directions may start from


class Reading(NamedTuple):
    """A path as one convention has it: from the entrance on, in the app's own coordinates."""

    path: list[Cell]
    how: str
    fault: Fault | None
    supplied: int = 0  # cells at its start that were not written


def best(judge: Judge, readings: Iterator[Reading]) -> Reading:
    """Return the first reading that is valid, or else one that joins the ends, or gets furthest."""

    def merit(reading: Reading) -> tuple[int, ...]:
        path, fault = reading.path[reading.supplied :], reading.fault
        good = (fault.move if fault else len(reading.path)) - reading.supplied
        on_ends = (path[0] == judge.maze.entrance) + judge.is_exit(path[-1])
        return on_ends == 2, good, on_ends, -sum(map(judge.maze.is_wall, path))

    broken = []
    for reading in readings:
        if not reading.fault:
            return reading
        broken.append(reading)
    return max(broken, key=merit)


class Convention(NamedTuple):
    numbering: Numbering
    is_backwards: bool

    def start_of(self, pairs: Sequence[Cell]) -> Cell:
        return self.numbering.square(pairs[-1] if self.is_backwards else pairs[0])


def readings_of_pairs(judge: Judge, pairs: Sequence[Cell]) -> Iterator[Reading]:
    """Yield the pairs under each convention: those that start at the entrance, then the others."""
    maze = judge.maze
    pairs = [pair for pair, _ in groupby(pairs)]  # a cell that is printed twice is no move
    units = [False, True] if maze.has_thin_walls else [False]
    numberings = starmap(Numbering, product(units, [False, True], [0, 1]))
    plainest_first = starmap(Convention, product(numberings, [False, True]))
    for convention in sorted(plainest_first, key=lambda one: one.start_of(pairs) != maze.entrance):
        yield reading_under(convention, judge, pairs)


def reading_under(convention: Convention, judge: Judge, pairs: Sequence[Cell]) -> Reading:
    numbering = convention.numbering
    cells = list(map(numbering.square, pairs))
    words = [f"{'x, y' if numbering.is_x_y else 'row, col'} from {numbering.origin}"]
    if numbering.in_cells:
        words.append("counting cells")
    if header := header_length(judge, pairs, cells):
        words.append("after the size or the ends")
        del cells[:header]
    if ends_in_a_count(judge, pairs[-1], cells):
        words.append("before a count")
        del cells[-1]
    if convention.is_backwards:
        words.append("exit first")
        cells.reverse()
    return with_ends(judge, with_doors(cells) if numbering.in_cells else cells, words)


def ends_in_a_count(judge: Judge, last_pair: Cell, cells: list[Cell]) -> bool:
    """Return whether the last pair is no cell, but gives the length of a path that has ended."""
    is_done = len(cells) > 2 and (judge.is_exit(cells[-2]) or cells[-2] == judge.maze.entrance)
    is_a_length = len(cells) - 1 in last_pair or len(cells) - 2 in last_pair
    return is_done and is_a_length and steps_apart(cells[-2], cells[-1]) > 2


def header_length(judge: Judge, pairs: Sequence[Cell], cells: list[Cell]) -> int:
    """Return how many pairs give only the maze's size or ends, before a path from an end."""
    maze = judge.maze
    sizes = [(maze.rows, maze.cols), (maze.cols, maze.rows)]
    is_an_end = [cell == maze.entrance or judge.is_exit(cell) for cell in cells[: MOST_HEADER + 1]]
    length = 0
    for at in range(min(MOST_HEADER, len(cells) - 2)):
        if not is_an_end[at] and (at or pairs[at] not in sizes):
            break
        if is_an_end[at + 1] and steps_apart(cells[at + 1], cells[at + 2]) == 1:
            is_a_step = steps_apart(cells[at], cells[at + 1]) == 1 and is_an_end[at]
            length = length if is_a_step else at + 1
    return length


def with_doors(cells: list[Cell]) -> list[Cell]:
    """Put in the square between each two neighbouring cells."""
    squares = cells[:1]
    for before, after in pairwise(cells):
        if steps_apart(before, after) == 2 and (before[0] == after[0] or before[1] == after[1]):
            squares.append(((before[0] + after[0]) // 2, (before[1] + after[1]) // 2))
        squares.append(after)
    return squares


def with_ends(judge: Judge, cells: list[Cell], words: list[str]) -> Reading:
    """Supply an entrance or an exit that is left out."""
    entrance = judge.maze.entrance
    supplied = int(cells[0] != entrance)
    path = [entrance, *cells] if supplied else cells
    if supplied and steps_apart(entrance, cells[0]) == 1:
        words = [*words, "without the entrance"]
    fault = judge.first_fault(path)
    exits = list(filter(judge.is_exit, around(path[-1])))
    if fault and fault.reason == "stops short" and exits:
        return Reading([*path, exits[0]], ", ".join([*words, "without the exit"]), None, supplied)
    return Reading(path, ", ".join(words), fault, supplied)


def readings_of_moves(judge: Judge, letters: str) -> Iterator[Reading]:
    maze = judge.maze
    for stride in [1, 2] if maze.has_thin_walls else [1]:
        how = "directions" if stride == 1 else "directions from cell to cell"
        steps = "".join(letter * stride for letter in letters)
        paths = {
            how: walked(maze.entrance, steps),
            f"{how}, last first": walked(maze.entrance, steps[::-1]),
        }
        for words, path in paths.items():
            yield Reading(path, words, judge.first_fault(path))
        for exit in maze.exits[:MOST_EXITS]:
            if (path := walked(exit, steps)[::-1])[0] == maze.entrance:
                yield Reading(path, f"{how} from the exit", judge.first_fault(path))


def walked(start: Cell, letters: str) -> list[Cell]:
    path = [start]
    for letter in letters:
        (row, col), (down, across) = path[-1], MOVES[letter]
        path.append((row + down, col + across))
    return path


# What a search prints as it goes, and the path that it ends with.


def logs_among(runs: list[Run]) -> list[Run]:
    """Return the runs that a search printed as it went, under words that keep recurring."""
    wordings = Counter(run.wording for run in runs)

    def is_logged(run: Run) -> bool:
        label, recurrences = label_of(run.heading), wordings[run.wording]
        if not run.wording or label == "answer":
            return False
        is_a_line_each = run.on_first_line == 1
        if label == "trace":
            return recurrences > 1 or is_a_line_each
        return recurrences > 1 and is_a_line_each and len(wordings) > 2

    at = [number for number, run in enumerate(runs) if is_logged(run)]
    among = runs[at[0] : at[-1] + 1] if at else []  # a rarer message is part of the log too
    logs = [run for run in among if is_logged(run) or (run.wording and run.on_first_line == 1)]
    return logs if sum(len(run.records) for run in logs) > 2 else []


def reading_of_log(judge: Judge, logs: list[Run]) -> Reading:
    """Return the path that a trace ends with: its last snapshot, or its stack after the pops."""
    stack: list[Cell] = []
    for cell in chain.from_iterable(pairs_of(run)[-1] for run in logs):
        if stack[-1:] == [cell]:
            stack.pop()
        else:
            stack.append(cell)
    longest = max(reversed(logs), key=lambda run: len(run.records))
    ways = [*pairs_of(logs[-1]), *pairs_of(longest), stack]
    readings = chain.from_iterable(readings_of_pairs(judge, way) for way in ways if way)
    reading = best(judge, readings)
    return reading._replace(how=f"{reading.how}, from the trace of the search")


# Which parts of a program's output are meant as paths, and the best reading of each.

NUMPY_NUMBER = re.compile(r"\b(?:np|numpy)\.\w+\((-?\d+)\)")
# A row of a grid that is printed as one list. Each is given a line of its own.
ROW_OF_A_GRID = re.compile(r"(\[(?:[^\[\](),]{1,6},){3,}+[^\[\](),]{1,6}\]), ?(?=\[)")
LEAST_MOVES = 3  # of directions in prose, unless the maze needs fewer
SCATTERED = 3  # jumps; a wrong path has a slip or two, and a list of visits has many
MOST_CELLS = 200_000  # in the output for a small maze, which leaves room for all its paths


class Candidate(NamedTuple):
    reading: Reading
    label: Label
    cells: set[Cell]  # all that it shows
    is_scattered: bool = False  # it is no attempt at a line


def readings_in(text: str, judge: Judge) -> tuple[list[Reading], bool]:
    """Return a reading for each different path in `text`, and whether a trace was left out."""
    text = ROW_OF_A_GRID.sub(r"\1\n", NUMPY_NUMBER.sub(r"\1", text))
    if text.count(",") > MOST_CELLS + 4 * len(judge.maze.squares):
        raise MazeError("it lists far more cells than the maze has: the program may be in a loop")
    maps = maps_in(text, judge.maze)
    text = without_lines(text, maps)
    runs, text = runs_in(text)
    logs = logs_among(runs)
    paths = [run for run in runs if is_pathlike(run)]
    logged = set(map(id, logs))
    candidates = [candidate_of(judge, run) for run in paths if id(run) not in logged]
    candidates += candidates_in_directions(judge, without_spans(text, paths))
    candidates += candidates_on_maps(judge, maps, candidates)

    candidates.sort(key=lambda candidate: candidate.label != "answer")
    answers = [c.reading for c in candidates if c.label == "answer" or not c.reading.fault]
    kept = [c.reading for c in candidates if not (answers and is_working(c, answers[0]))]
    if logs and not kept:
        return [reading_of_log(judge, logs)], False
    different = {tuple(reading.path): reading for reading in reversed(kept)}
    return list(reversed(different.values())), bool(logs) or len(kept) < len(candidates)


def is_working(candidate: Candidate, answer: Reading) -> bool:
    """Return whether a broken run shows all the cells that the search for `answer` visited."""
    if candidate.label == "answer" or not candidate.reading.fault:
        return False
    if candidate.label == "trace" and candidate.is_scattered:
        return True
    is_more = bool(candidate.cells.difference(answer.path))
    return not answer.fault and is_more and candidate.cells.issuperset(answer.path[1:-1])


def candidate_of(judge: Judge, run: Run) -> Candidate:
    ways = (readings_of_pairs(judge, way) for way in pairs_of(run))
    reading = best(judge, chain.from_iterable(ways))
    jumps = sum(steps_apart(*step) > 1 for step in pairwise(reading.path))
    cells = reading.path if jumps < SCATTERED else [*reading.path, *pairs_of(run)[-1]]
    return Candidate(reading, label_of(run.heading), set(cells), jumps >= SCATTERED)


def candidates_on_maps(judge: Judge, maps: list[Map], listed: list[Candidate]) -> list[Candidate]:
    """Leave out the frames of an animation, and a picture of a path that is listed as well."""
    marked = [picture for picture in maps if picture.marks]
    candidates = []
    for picture in marked:
        reading = reading_of_map(judge, picture)
        is_listed = any(set(reading.path) == set(other.reading.path) for other in listed)
        if not is_listed and (picture is marked[-1] or not reading.fault):
            label: Label = "trace" if label_of(picture.heading) == "trace" else "none"
            candidates.append(Candidate(reading, label, set().union(*picture.marks), True))
    return candidates


def without_lines(text: str, maps: list[Map]) -> str:
    lines = text.split("\n") if maps else [text]
    for at in chain.from_iterable(picture.lines for picture in maps):
        lines[at] = ""
        if is_heading(lines[at - 1]):  # the ruler above a map
            lines[at - 1] = ""
    return "\n".join(lines)


def without_spans(text: str, runs: list[Run]) -> str:
    """Blank the lines of the runs of cells, where a direction only repeats what they say."""
    pieces: list[str] = []
    done = 0
    for start, stop in (run.span for run in runs):
        start = max(done, text.rfind("\n", 0, start) + 1)
        pieces += text[done:start], "cells"
        done = stop
    return "".join([*pieces, text[done:]])


def candidates_in_directions(judge: Judge, text: str) -> list[Candidate]:
    least = min(LEAST_MOVES, judge.fewest_moves or LEAST_MOVES)
    candidates = []
    for run in moves_in(text):
        if len(run.letters) < least:
            continue
        for letters in paths_of(judge, run.pieces):
            reading, label = best(judge, readings_of_moves(judge, letters)), label_of(run.heading)
            if not (reading.fault and (run.is_doubtful or re.search("try|order", run.heading))):
                candidates.append(Candidate(reading, label, set(reading.path)))
    return candidates


def paths_of(judge: Judge, pieces: list[str]) -> list[str]:
    """Join the pieces of a run of directions, starting afresh after each that ends on an exit."""
    paths: list[list[str]] = [[]]
    cell = judge.maze.entrance
    for piece in pieces:
        if judge.is_exit(cell):
            paths.append([])
            cell = judge.maze.entrance
        paths[-1].append(piece)
        cell = walked(cell, piece)[-1]
    return list(map("".join, paths))


def reading_of_map(judge: Judge, picture: Map) -> Reading:
    def reading(marks: set[Cell]) -> Reading:
        path = threaded(judge, marks)
        fault = judge.first_fault(path)
        how = "marks on the map"
        if fault and fault.reason == "jump" and set(path[: fault.move]) & set(around(fault.cell)):
            how += ", which fork"
        return Reading(path, how, fault)

    return best(judge, map(reading, picture.marks))


# The verdict on a program's output, or on a list of cells.

MAX_BYTES = 32 << 20


@dataclass(frozen=True)
class Verdict:
    """Where a text holds several paths, it is the first broken one's, or else the first one's."""

    valid: bool
    read_as: str
    shortest: bool = False
    moves: int | None = None
    fault: Fault | None = None
    matches: list[Match] = field(default_factory=list)
    path: list[Cell] = field(default_factory=list, repr=False)  # in the app's coordinates
    paths: list["Verdict"] = field(default_factory=list, repr=False)  # each, if there are several

    @property
    def repeats_a_cell(self) -> bool:
        return len(set(self.path)) < len(self.path)


def check(maze: Maze, text_or_cells: str | Iterable[Any]) -> Verdict:
    """Return the verdict on what a program printed, or on a sequence of (row, col)."""
    judge = Judge(maze)
    if isinstance(text_or_cells, str):
        return check_text(judge, text_or_cells)
    if not (cells := [as_cell(pair) for pair in text_or_cells]):
        return no_path_found(judge, says_so=True)
    return verdict_on(judge, best(judge, readings_of_pairs(judge, cells)))


def check_file(judge: Judge, file: str | Source) -> Verdict:
    """As `check`, but a file that cannot be read gets a verdict too, with the cause."""
    try:
        source = read_file(file, MAX_BYTES) if isinstance(file, str) else file
        text = decode(source.data)
        if "\0" in text:
            raise MazeError("it is not text")
        return check_text(judge, text)
    except MazeError as error:
        return Verdict(False, f"not read: {error}")
    except MemoryError:
        return Verdict(False, "not read: there is not enough free memory")


def check_text(judge: Judge, text: str) -> Verdict:
    try:
        text = tidy(text.replace("\0", " "))
    except MazeError:
        return Verdict(False, "no path found in the text, which is empty")
    if judge.fewest_moves is None and says_no_path(text):
        return no_path_found(judge, says_so=True)
    readings, traces = readings_in(text, judge)
    if not readings:
        return no_path_found(judge, says_no_path(text) or hints_at_no_path(text))
    claims_an_exit = any(judge.is_exit(reading.path[-1]) for reading in readings)
    if judge.fewest_moves is None and not claims_an_exit and hints_at_no_path(text):
        return no_path_found(judge, says_so=True)

    verdicts = [verdict_on(judge, reading) for reading in readings]
    if says_no_path(text.rstrip().rpartition("\n")[2]):  # its last word counts as an answer too
        verdicts.append(no_path_found(judge, says_so=True))
    number, verdict = min(enumerate(verdicts, 1), key=lambda item: item[1].valid)
    words = [verdict.read_as]
    if len(verdicts) > 1:
        words.insert(0, f"path {number} of {len(verdicts):,}")
    if traces:
        words.append("less the trace of the search")
    return replace(verdict, read_as=", ".join(words), paths=verdicts if len(verdicts) > 1 else [])


def verdict_on(judge: Judge, reading: Reading) -> Verdict:
    path, how, fault, _ = reading
    moves = len(path) - 1
    if fault:
        return Verdict(False, how, moves=moves, fault=fault, path=path)
    return Verdict(True, how, moves == judge.fewest_moves, moves, None, judge.matches(path), path)


def no_path_found(judge: Judge, says_so: bool) -> Verdict:
    if not says_so:
        return Verdict(False, "no path found in the text")
    if judge.fewest_moves is None:
        return Verdict(True, "it says that there is no path, which is right")
    return Verdict(False, "it says that there is no path, but the maze has one")
