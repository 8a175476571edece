"""The verdict on a program's output, or on a list of cells."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ...errors import MazeError
from ...maze import Cell, Maze
from ...solver.checking import Fault, Judge, Match
from ..reading import Source, cell_of, read_file
from ..text import decode, tidy
from .candidates import readings_in
from .conventions import Reading, best, readings_of_pairs
from .labels import hints_at_no_path, says_no_path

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
    if not (cells := [cell_of(pair) for pair in text_or_cells]):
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
