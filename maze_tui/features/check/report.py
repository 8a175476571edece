"""Verdicts as sentences, as a table, as JSON and as a spreadsheet."""

import csv
import io
import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...errors import printable
from ...render import theme
from ...render.messages import counted, search_name
from ...render.scene import part_within, path_scene
from ...solver.solve import ORDERS
from ...ui.session import Session
from ...ui.terminal import Terminal
from ...ui.views import print_scene
from .judging.judge import Judge, Method
from .judging.traces import Trace
from .judging.verdicts import STYLES, Verdict, cause_of, judgement
from .outputs import Row, is_a_program
from .reading.conventions import Convention
from .watching.advice import advice_on

MOST_ANSWERS = 10  # of one text, that get a line each
WIDEST_NAME = 28  # on a terminal, a wider name gets a line of its own
NARROWEST_REASON = 20
LONGEST_LINE = 60  # characters of a program's line that are quoted
GAP = "  "
# Where a spreadsheet would see a formula. Some start a cell after a semicolon.
FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")
COLUMNS = ["file", "maze", "verdict", "moves", "shortest", "reason", "cost", "cheapest"]


def telling_match(verdict: Verdict) -> Method | None:
    """Return a search that gives the path, if it tells something. Many give a shortest path."""
    judge, matches = verdict.judge, verdict.matches
    if not judge or sum(match.solver == "stack" for match in matches) == len(ORDERS):
        return None  # there is no other path
    if verdict.valid and judge.solver.wants_the_best:
        matches = [match for match in matches if match.solver == judge.in_use.solver]
    elif verdict.valid and verdict.shortest:
        matches = [match for match in matches if match == judge.in_use]
    return max(matches, key=judge.rank, default=None)


def show_rows(session: Session, rows: Sequence[Row]) -> None:
    """Print the verdict in full for one output of the maze in hand, and else as a table."""
    terminal = session.terminal
    first = rows[0]
    if len(rows) == 1 and session.has_maze and first.judge:
        show_in_full(session, first.verdict, first.judge)
        return
    names = [row.file for row in rows]
    if not terminal.plain:  # there is little room, and a shared folder tells nothing
        shared = os.path.dirname(os.path.commonprefix(names))
        names = [name.removeprefix(shared).lstrip(os.sep) for name in names]
    verdicts = [row.verdict for row in rows]
    lines = [(name, one.verdict, one) for name, one in zip(names, verdicts, strict=True)]
    show_table(terminal, "File", lines)
    terminal.say(tally(counted_rows(rows)), "bold")


def show_in_full(session: Session, verdict: Verdict, judge: Judge) -> None:
    terminal = session.terminal
    if verdict.path and not terminal.plain:
        draw_path(session, verdict)
    terminal.say(judgement(verdict), STYLES[verdict.verdict])
    with terminal.working("Comparing"):
        details = list(sentences(verdict))
        advice = advice_on(verdict, judge)
    for sentence in details:
        terminal.say(sentence)
    if advice:
        terminal.say(f"At step {advice.step:,}: {advice.sentence}", theme.WARNING)


def draw_path(session: Session, verdict: Verdict) -> None:
    """Print the map with the path on it, and mark where the path breaks."""
    maze, path = session.maze, verdict.path
    scene = path_scene(maze, part_within(maze, path))
    if fault := verdict.fault:
        scene.cursor = fault.cell if maze.holds(fault.cell) else path[fault.move - 1]
        scene.cursor_look = theme.BREAK
    print_scene(session.terminal, scene)


def sentences(verdict: Verdict) -> Iterator[str]:
    """Yield what follows the judgement of one text."""
    trace = verdict.trace
    if verdict.meanings:
        yield f"Read as {verdict.read_as}, it is not: {verdict.meanings[0].reason}."
    elif verdict.moves is not None:
        repeats = verdict.valid and len(set(verdict.path)) < len(verdict.path)
        yield f"Read as {verdict.read_as}.{' It repeats a cell.' if repeats else ''}"
    if match := telling_match(verdict):
        yield f"This is the path of {search_name(*match)}."
    if verdict.paths:
        yield f"The text has {len(verdict.paths):,} answers:"
    for number, answer in enumerate(verdict.paths[:MOST_ANSWERS], 1):
        yield f"  {number}. {judgement(answer)}"
    if more := len(verdict.paths[MOST_ANSWERS:]):
        yield f"  … and {more:,} more"
    if trace:
        yield from sentences_on(trace, verdict)


def sentences_on(trace: Trace, verdict: Verdict) -> Iterator[str]:
    if (fault := trace.fault) and not (verdict.valid and trace.only_looks):
        if verdict.failure != "trace":
            yield f"Its trace breaks at step {fault.step:,}: {cause_of(fault)}."
        line = trace.lines[fault.step - 1].strip()
        yield f"Step {fault.step:,} is the line: {printable(line[:LONGEST_LINE])}"
        return
    solver, order, steps = trace.closest
    joins = [step for step in trace.until_the_exit if step.kind == "joins"]
    remark = ""
    if steps >= max(1, len(trace.until_the_exit)):
        remark = f", and runs like {search_name(solver, order)}"
    elif len(set(joins)) < len(joins):
        remark = ", and adds some cells more than once"
    yield f"Its trace has {counted(len(trace), 'step')}{remark}."


def show_table(
    terminal: Terminal, heading: str, entries: Sequence[tuple[str, str, Verdict]]
) -> None:
    """Print each entry's name, its verdict in a word, and the reason. No name is ever cut."""
    from rich.cells import cell_len, set_cell_size

    table = [(heading, "Verdict", "Why", "bold")]
    for name, word, in_full in entries:
        style = "" if word == "right" else STYLES.get(word, theme.MUTED)
        table.append((printable(name), word, printable(briefly(in_full)), style))
    widths = [cell_len(name) for name, *_ in table]
    name_width = max(width for width in widths if terminal.plain or width <= WIDEST_NAME)
    for name, verdict, why, style in table:
        if cell_len(name) > name_width:
            terminal.say(name, style)
            name = ""
        start = f"{set_cell_size(name, name_width)}{GAP}{verdict:<{len('Verdict')}}{GAP}"
        indent = cell_len(start)
        taken = indent + vowel_signs_in(name + why)
        lines = [why] if terminal.plain else wrapped(terminal, why, taken)
        terminal.say(start + ("\n" + " " * indent).join(lines), style)


def vowel_signs_in(text: str) -> int:
    """Count the signs, as in Hindi, to which rich gives no column but some terminals give one."""
    return sum(unicodedata.category(char) == "Mc" for char in text)


def wrapped(terminal: Terminal, text: str, indent: int) -> list[str]:
    """Return lines that fit beside an indent. Unlike `textwrap`, rich knows a letter's width."""
    from rich.text import Text

    width = max(NARROWEST_REASON, terminal.console.width - indent)
    return [line.plain.rstrip() for line in Text(text).wrap(terminal.console, width)]


def briefly(verdict: Verdict) -> str:
    """Return a verdict's reason for a table, with any search or convention worth naming."""
    words = [verdict.reason]
    if match := telling_match(verdict):
        words.append(f"as {search_name(*match)}")
    if verdict.moves is not None and not verdict.meanings and verdict.convention != Convention():
        words.append(f"read as {verdict.read_as}")
    return "; ".join(words)


def counted_rows(rows: Sequence[Row]) -> list[Row]:
    """A program's source is no answer, unless there is nothing else."""
    return [row for row in rows if not is_a_program(row.file)] or list(rows)


def tally(rows: Sequence[Row], missing: int = 0) -> str:
    counts = Counter(row.verdict.verdict for row in rows)
    is_by_cost = any(row.judge and row.judge.solver.finds_cheapest for row in rows)
    right = [row.verdict for row in rows if row.verdict.valid]
    best = sum(verdict.cheapest if is_by_cost else verdict.shortest for verdict in right)
    with_the_best = f"{best:,} with a {'cheapest' if is_by_cost else 'shortest'} path"
    others = f"{counts['wrong']:,} wrong, {counts['unclear']:,} unclear"
    if missing:
        others += f", {missing:,} missing"
    return f"{len(right):,} of {len(rows) + missing:,} right ({with_the_best}), {others}."


def rows_json(rows: Sequence[Row]) -> Iterator[str]:
    objects = [{"file": one.file, "maze": one.maze, **fields_of(one.verdict)} for one in rows]
    yield json.dumps(objects) + "\n"


def fields_of(verdict: Verdict) -> dict[str, Any]:
    names = ["verdict", "valid", "reason", "shortest", "cheapest", "moves", "cost", "read_as"]
    fields = {name: getattr(verdict, name) for name in names}
    fields["fault"] = verdict.fault._asdict() if verdict.fault else None
    fields["matches"] = [match._asdict() for match in verdict.matches]
    fields["trace"] = None
    if trace := verdict.trace:
        fault = trace.fault._asdict() if trace.fault else None
        fields["trace"] = {"steps": len(trace), "fault": fault, "closest": trace.closest._asdict()}
    if verdict.paths:
        fields["paths"] = [fields_of(answer) for answer in verdict.paths]
    return fields


def rows_csv(rows: Sequence[Row]) -> Iterator[bytes]:
    return csv_of(COLUMNS, map(cells_of, rows))


def cells_of(row: Row) -> dict[str, object]:
    return {"file": row.file, "maze": row.maze, **vars(row.verdict)}


def csv_of(columns: list[str], records: Iterable[dict[str, object]]) -> Iterator[bytes]:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(columns)
    for record in records:
        writer.writerow(as_text(record[column]) for column in columns)
    yield table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_text(value: object) -> str:
    """Return a cell that no spreadsheet takes for a formula."""
    if isinstance(value, str):
        return FORMULA.sub(r"\1'", printable(value))
    return "" if value is None else json.dumps(value)
