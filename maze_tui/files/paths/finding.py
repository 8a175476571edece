"""Which parts of a program's output are meant as paths, and the best reading of each."""

import re
from itertools import chain, pairwise

from ...maze import Cell
from ...solver.checking import Judge
from ..forms.rulers import is_heading
from .conventions import Reading, best, readings_of_moves, readings_of_pairs, walked
from .directions import moves_in
from .maps import Map, maps_in
from .ordering import beside, threaded
from .pairs import Run, runs_in

NUMPY_NUMBER = re.compile(r"\b(?:np|numpy)\.\w+\((-?\d+)\)")
SURELY_A_PATH = re.compile(r"final|solution|shortest|found|answer")
A_TRACE = re.compile(
    r"visit|explor|expand|push|\bpop|stack|queue|frontier|backtrack|dead|try|current|check"
    r"|neighbo|wall|exits"
)
A_PATH = re.compile(r"path|route|way|moves|directions|steps")
LAST_DIRECTION = 8  # programs number the ways from 0 or 1, and some have eight
LEAST_MOVES = 3  # of directions in prose, unless the maze needs fewer


def readings_in(text: str, judge: Judge) -> tuple[list[Reading], bool]:
    """Return a reading for each different path in `text`, and whether a trace was left out."""
    text = NUMPY_NUMBER.sub(r"\1", text)
    maps = maps_in(text, judge.maze)
    text = without_lines(text, maps)
    runs = [run for run in runs_in(text) if is_pathlike(run)]
    traces = [run for run in runs if is_a_trace(run.heading)]
    answers = [run for run in runs if not is_a_trace(run.heading)]

    named = [reading_of_run(judge, run) for run in answers if A_PATH.search(run.heading)]
    named += readings_of_directions(judge, without_spans(text, runs))
    unnamed = [reading_of_run(judge, run) for run in answers if not A_PATH.search(run.heading)]
    # An animation prints the map at every step, and only the last one is its answer.
    marked = [reading_of_map(judge, picture) for picture in maps if picture.marks]
    marked = [reading for reading in marked[:-1] if not reading.fault] + marked[-1:]
    unnamed += [reading for reading in marked if not is_shown_again(reading, named + unnamed)]
    if traces and not named and all(reading.fault for reading in unnamed):
        longest = max(reversed(traces), key=lambda run: len(run.records))
        named, traces = [reading_of_run(judge, longest)], traces[1:]

    valid = [reading for reading in named + unnamed if not reading.fault][:1]
    kept = [reading for reading in unnamed if not (valid and is_its_working(reading, valid[0]))]
    different = {tuple(reading.path): reading for reading in reversed(named + kept)}
    return list(reversed(different.values())), bool(traces) or len(kept) < len(unnamed)


def is_shown_again(picture: Reading, listed: list[Reading]) -> bool:
    return any(set(picture.path) == set(reading.path) for reading in listed)


def is_its_working(reading: Reading, answer: Reading) -> bool:
    """Return whether a broken run is all the cells that the search for a valid `answer` visited."""
    return bool(reading.fault) and set(answer.path[1:-1]) < set(reading.path)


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


def is_a_trace(heading: str) -> bool:
    """Return whether a heading announces the search's working, and not its answer."""
    is_a_path = A_PATH.search(heading) and not re.search("current|partial|so far|visit", heading)
    return bool(A_TRACE.search(heading)) and not SURELY_A_PATH.search(heading) and not is_a_path


def cells_of(run: Run) -> list[list[Cell]]:
    """Return the run's pairs. Where records have more numbers, they may be taken two ways."""
    records = [record.numbers for record in run.records]
    ways = []
    if all(len(numbers) > 2 for numbers in records):
        steps = [numbers[0] for numbers in records]
        if sorted(steps) == list(range(min(steps), min(steps) + len(steps))):
            in_order = records if steps[0] > steps[-1] else sorted(records)
            ways.append([(numbers[1], numbers[2]) for numbers in in_order])
    if not ways or all(numbers[2] <= LAST_DIRECTION for numbers in records):
        ways.append([(numbers[0], numbers[1]) for numbers in records])
    return ways


def is_pathlike(run: Run) -> bool:
    """Return whether most steps of a run are short, or it is long and is called a path."""
    if len(run.records) < 2:
        return (
            bool(A_PATH.search(run.heading))
            and run.records[0].style in "(["
            and run.heading.endswith(":")
        )
    for cells in cells_of(run):
        steps = [max(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(cells)]
        is_varied = 3 * len(set(cells)) >= len(cells)  # or else it is a grid of digits
        is_called_so = len(cells) > 2 and A_PATH.search(run.heading)
        if is_varied and (is_called_so or 2 * steps.count(1) >= len(steps) - steps.count(0) > 0):
            return True
    return False


def reading_of_run(judge: Judge, run: Run) -> Reading:
    return best(judge, chain.from_iterable(readings_of_pairs(judge, way) for way in cells_of(run)))


def readings_of_directions(judge: Judge, text: str) -> list[Reading]:
    least = min(LEAST_MOVES, judge.fewest_moves or LEAST_MOVES)
    readings = []
    for run in moves_in(text):
        if len(run.letters) >= least and not is_a_trace(run.heading):
            found = [
                best(judge, readings_of_moves(judge, path)) for path in paths_of(judge, run.pieces)
            ]
            readings += [reading for reading in found if not (run.is_doubtful and reading.fault)]
    return readings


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
        is_a_fork = (
            fault
            and fault.reason == "jump"
            and set(path[: fault.move]).intersection(beside(fault.cell))
        )
        return Reading(
            path, "marks on the map, which fork" if is_a_fork else "marks on the map", fault
        )

    return best(judge, map(reading, picture.marks))
