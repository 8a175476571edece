"""Which parts of a program's output are meant as paths, and the best reading of each."""

import re
from itertools import chain, pairwise
from typing import NamedTuple

from ...errors import MazeError
from ...maze import Cell
from ...solver.checking import Judge
from ..forms.rulers import is_heading
from .conventions import Reading, best, readings_of_moves, readings_of_pairs, walked
from .directions import moves_in
from .labels import Label, label_of
from .maps import Map, maps_in
from .ordering import beside, threaded
from .pairs import Run, runs_in, steps_apart
from .runs import cells_of, is_pathlike
from .traces import logs_among, reading_of_log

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
    ways = (readings_of_pairs(judge, way) for way in cells_of(run))
    reading = best(judge, chain.from_iterable(ways))
    jumps = sum(steps_apart(*step) > 1 for step in pairwise(reading.path))
    cells = reading.path if jumps < SCATTERED else [*reading.path, *cells_of(run)[-1]]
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
        if fault and fault.reason == "jump" and set(path[: fault.move]) & set(beside(fault.cell)):
            how += ", which fork"
        return Reading(path, how, fault)

    return best(judge, map(reading, picture.marks))
