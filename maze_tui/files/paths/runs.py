"""What a run of numbers amounts to: which cells, and whether they are like a path."""

import re
from itertools import chain, pairwise

from ...maze import Cell
from .labels import label_of
from .pairs import Run, runs_in

LAST_DIRECTION = 8  # programs number the ways from 0 or 1, and some have eight
MOSTLY_BITS = 0.8  # of a run's numbers; with more 0s and 1s it is a grid, not a path
NEARLY_ALL = 0.75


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
    """Return whether most steps of a run are short, or it is announced as a path."""
    is_announced = label_of(run.heading) == "answer"
    if len(run.records) <= 2 and is_announced and run.heading.rstrip("\"' ").endswith((":", "=")):
        return run.records[0].style in ("(", "[")
    for cells in cells_of(run):
        numbers = [abs(number) for number in chain.from_iterable(cells)]
        bits = numbers.count(0) + numbers.count(1)
        is_bits = len(cells) > 2 and bits > MOSTLY_BITS * len(numbers)
        is_a_grid = run.records[0].style not in ("(", "[") and len(set(cells)) < len(cells)
        if is_bits and (is_a_grid or min(map(min, cells)) < 0):  # or a table of moves
            return False
        steps = [max(abs(a - c), abs(b - d)) for (a, b), (c, d) in pairwise(cells)]
        moves = len(steps) - steps.count(0)
        is_mostly_short = moves > 0 and 2 * steps.count(1) >= moves
        if is_mostly_short or (is_announced and len(cells) > 2):
            return True
    return False


def holds_only_a_path(text: str) -> bool:
    """Return whether nearly all the numbers in `text` are the cells of a path."""
    runs, _ = runs_in(text)
    records = [record for run in filter(is_pathlike, runs) for record in run.records]
    in_paths = sum(len(record.numbers) for record in records)
    return len(records) > 2 and in_paths > NEARLY_ALL * len(re.findall(r"\d+", text))
