"""The verdicts on checked paths, as sentences and as JSON."""

import json
from collections.abc import Iterator
from statistics import mode
from typing import Any, NamedTuple

from rich.cells import cell_len

from ...errors import printable
from ...render.messages import capitalised, counted
from ...render.theme import BAD, MUTED
from ...solver.solve import SOLVERS
from .judge import Fault, Match, Reason, orders_of
from .verdicts import Verdict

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


# The verdicts on several checked files, as one table.

GAP = "  "
LONGEST_NAME = 20  # characters, on a terminal


class Row(NamedTuple):
    name: str
    verdict: str
    same_as: str = ""
    read_as: str = ""  # empty if the file has no path


HEADINGS = Row("File", "Verdict", "Same path as", "Read as")


def table_lines(
    named: list[tuple[str, Verdict]], fewest_moves: int | None, in_use: Match, width: int | None
) -> Iterator[tuple[str, str]]:
    """Yield each line and its style. Where `width` is too narrow, the last column goes below."""
    rows = [row_of(name, verdict, fewest_moves, in_use) for name, verdict in named]
    if width is not None:
        rows = [row._replace(name=name_tail(row.name)) for row in rows]
    widths = widths_of([HEADINGS, *rows])
    is_narrow = width is not None and sum(widths) + len(GAP) * (len(widths) - 1) > width
    readings = [row.read_as for row in rows if row.read_as]
    usual = mode(readings) if is_narrow and readings else None
    if is_narrow:
        del widths[-1]

    yield aligned(HEADINGS, widths), "bold"
    for row, (_, verdict) in zip(rows, named, strict=True):
        yield aligned(row, widths), "" if verdict.valid else BAD
        if is_narrow and row.read_as not in ("", usual):
            yield aligned(Row("", f"read as {row.read_as}"), widths), MUTED
    if usual:
        yield f"The others are read as {usual}.", MUTED
    yield tally([verdict for _, verdict in named], fewest_moves), "bold"


def name_tail(name: str) -> str:
    """Return the end of a long name, which tells most."""
    return name if len(name) <= LONGEST_NAME else "…" + name[1 - LONGEST_NAME :]


def widths_of(rows: list[Row]) -> list[int]:
    # A row that says only why there is no path runs on into the empty columns beside it.
    measured = [row if row.read_as else Row(row.name, "") for row in rows]
    return [max(map(cell_len, column)) for column in zip(*measured, strict=True)]


def aligned(row: Row, widths: list[int]) -> str:
    """Return as many columns of `row` as there are `widths`."""
    columns = zip(row, widths, strict=False)
    return GAP.join(text + " " * (width - cell_len(text)) for text, width in columns).rstrip()


def row_of(name: str, verdict: Verdict, fewest_moves: int | None, in_use: Match) -> Row:
    """Return a verdict in fewer words than it has on its own."""
    if verdict.moves is None:
        return Row(printable(name), judgement(verdict, fewest_moves))
    if fault := verdict.fault:
        said = f"broken at move {fault.move:,}: {fault.reason} {fault.cell}"
    elif verdict.shortest:
        said = f"valid, shortest: {counted(verdict.moves, 'move')}"
    else:
        repeats = ", repeats a cell" if verdict.repeats_a_cell else ""
        said = f"valid: {counted(verdict.moves, 'move')}{repeats}"
    same = briefly(verdict.matches, in_use) if verdict.valid else ""
    return Row(printable(name), said, same, verdict.read_as)


def briefly(matches: list[Match], in_use: Match) -> str:
    """Return one match, the solver in use if that is among them, and how many more there are."""
    if not matches:
        return "no solver"
    own_order = (match for match in matches if match.order == SOLVERS[match.solver].order)
    solver, order = in_use if in_use in matches else next(own_order, matches[0])
    name = f"{solver} {order}" if order else solver
    return f"{name} (+{len(matches) - 1})" if len(matches) > 1 else name


def tally(verdicts: list[Verdict], fewest_moves: int | None) -> str:
    valid, shortest = sum(v.valid for v in verdicts), sum(v.shortest for v in verdicts)
    if fewest_moves is None:
        return f"{valid:,} of {len(verdicts):,} valid. The maze has no path."
    best = counted(fewest_moves, "move")
    return f"{valid:,} of {len(verdicts):,} valid; {shortest:,} with the shortest, {best}."
