"""The verdicts on checked paths, as sentences and as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from ..files.paths.verdicts import Verdict
from ..solver.checking import Fault, Match, Reason, orders_of
from .phrases import capitalised, counted

REASONS: dict[Reason, str] = {
    "wall": "{} is a wall",
    "jump": "it jumps to {}",
    "diagonal": "it goes diagonally to {}",
    "outside": "{} is outside the maze",
    "stops short": "it stops short at {}",
    "passes the exit": "it goes on past the exit, to {}",
}
MOST_ORDERS = 2  # of one solver, that are all named
MOST_PATHS = 10  # of one text, that get a line each


def fault_in_words(fault: Fault) -> str:
    return f"broken at move {fault.move:,}: {REASONS[fault.reason].format(fault.cell)}"


def judgement(verdict: Verdict, fewest_moves: int | None) -> str:
    if verdict.fault:
        return fault_in_words(verdict.fault)
    if verdict.moves is None:
        return f"valid: {verdict.read_as}" if verdict.valid else verdict.read_as
    moves = counted(verdict.moves, "move")
    if verdict.shortest:
        return f"valid, and a shortest path: {moves}"
    repeats = "; it repeats a cell" if verdict.repeats_a_cell else ""
    return f"valid, in {moves} where the shortest has {fewest_moves:,}{repeats}"


def solvers_in_words(matches: list[Match]) -> list[str]:
    """Return a few words for each solver that gives the path, with the orders in which it does."""
    names = []
    for solver in dict.fromkeys(match.solver for match in matches):
        orders = [" ".join(order) for name, order in matches if name == solver and order]
        if not orders:
            names.append(solver)
        elif len(orders) == len(orders_of(solver)):
            names.append(f"{solver} in any order")
        elif len(orders) <= MOST_ORDERS:
            names.append(f"{solver} with {' or '.join(orders)}")
        else:
            names.append(f"{solver} with {orders[0]} or {len(orders) - 1} other orders")
    return names


def sentences(verdict: Verdict, fewest_moves: int | None) -> Iterator[str]:
    """Yield what follows the judgement of one text."""
    if verdict.moves is not None:
        yield f"Read as {verdict.read_as}."
    if verdict.matches:
        yield f"This is the path of {'; '.join(solvers_in_words(verdict.matches))}."
    elif verdict.valid and verdict.path:
        yield "No solver here gives this path, in any order."
    if verdict.paths:
        valid = sum(path.valid for path in verdict.paths)
        yield f"The text holds {len(verdict.paths):,} paths, of which {valid:,} valid:"
    for number, path in enumerate(verdict.paths[:MOST_PATHS], 1):
        yield f"  {number}. {capitalised(judgement(path, fewest_moves))}"
    if more := len(verdict.paths[MOST_PATHS:]):
        yield f"  … and {more:,} more"


def verdicts_json(verdicts: list[tuple[str, Verdict]]) -> Iterator[str]:
    yield json.dumps([{"file": name, **fields_of(verdict)} for name, verdict in verdicts]) + "\n"


def fields_of(verdict: Verdict) -> dict[str, Any]:
    fields = {
        "valid": verdict.valid,
        "shortest": verdict.shortest,
        "moves": verdict.moves,
        "read_as": verdict.read_as,
        "fault": verdict.fault._asdict() if verdict.fault else None,
        "matches": [match._asdict() for match in verdict.matches],
    }
    if verdict.paths:
        fields["paths"] = [fields_of(path) for path in verdict.paths]
    return fields
