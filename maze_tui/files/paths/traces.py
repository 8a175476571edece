"""What a search prints as it goes, and the path that it ends with."""

from collections import Counter
from itertools import chain

from ...maze import Cell
from ...solver.checking import Judge
from .conventions import Reading, best, readings_of_pairs
from .labels import label_of
from .pairs import Run
from .runs import cells_of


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
    for cell in chain.from_iterable(cells_of(run)[-1] for run in logs):
        if stack[-1:] == [cell]:
            stack.pop()
        else:
            stack.append(cell)
    longest = max(reversed(logs), key=lambda run: len(run.records))
    ways = [*cells_of(logs[-1]), *cells_of(longest), stack]
    readings = chain.from_iterable(readings_of_pairs(judge, way) for way in ways if way)
    reading = best(judge, readings)
    return reading._replace(how=f"{reading.how}, from the trace of the search")
