"""The ways in which a program may count and order the cells of its path."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product, starmap
from typing import NamedTuple

from ...maze import Cell
from ...solver.checking import Fault, Judge
from ...solver.orders import MOVES
from ..numbering import Numbering
from .ordering import beside
from .pairs import steps_apart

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
    exits = list(filter(judge.is_exit, beside(path[-1])))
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
