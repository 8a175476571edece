"""The verdicts on checked paths: as sentences, as one table, and as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from ..errors import printable
from ..files.paths.verdicts import Verdict
from ..solver.checking import Fault, Match, Reason, orders_of
from ..solver.table import SOLVERS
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
HEADINGS = "File", "Verdict", "Same path as", "Read as"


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


def briefly(matches: list[Match], in_use: Match) -> str:
    """Return one match, the solver in use if that is among them, and how many more there are."""
    if not matches:
        return "no solver"
    own_order = (match for match in matches if match.order == SOLVERS[match.solver].order)
    solver, order = in_use if in_use in matches else next(own_order, matches[0])
    name = f"{solver} {order}" if order else solver
    return f"{name} (+{len(matches) - 1})" if len(matches) > 1 else name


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


def table_row(name: str, verdict: Verdict, fewest_moves: int | None, in_use: Match) -> list[str]:
    """Return a row under HEADINGS, in fewer words than a verdict on its own."""
    if verdict.moves is None:
        return [printable(name), judgement(verdict, fewest_moves), "", ""]
    if fault := verdict.fault:
        said = f"broken at move {fault.move:,}: {fault.reason} {fault.cell}"
    elif verdict.shortest:
        said = f"valid, shortest: {counted(verdict.moves, 'move')}"
    else:
        repeats = ", repeats a cell" if verdict.repeats_a_cell else ""
        said = f"valid: {counted(verdict.moves, 'move')}{repeats}"
    same = briefly(verdict.matches, in_use) if verdict.valid else ""
    return [printable(name), said, same, verdict.read_as]


def tally(verdicts: list[Verdict], fewest_moves: int | None) -> str:
    valid, shortest = sum(v.valid for v in verdicts), sum(v.shortest for v in verdicts)
    if fewest_moves is None:
        return f"{valid:,} of {len(verdicts):,} valid. The maze has no path."
    best = counted(fewest_moves, "move")
    return f"{valid:,} of {len(verdicts):,} valid; {shortest:,} with the shortest, {best}."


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
