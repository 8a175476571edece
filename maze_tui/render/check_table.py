"""The verdicts on several checked files, as one table."""

from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from rich.cells import cell_len

from ..errors import printable
from ..files.paths.verdicts import Verdict
from ..solver.checking import Match
from ..solver.table import SOLVERS
from .checking import judgement
from .palette import BAD, MUTED
from .phrases import counted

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
        rows = [row._replace(name=shortened(row.name)) for row in rows]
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


def shortened(name: str) -> str:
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
