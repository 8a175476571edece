"""Verdicts as sentences, as a table, as JSON and as a spreadsheet."""

import csv
import io
import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...errors import printable
from ...render import theme
from ...render.messages import capitalised, counted, search_name
from ...render.scene import part_within, path_scene
from ...ui.session import Session
from ...ui.views import print_scene
from .advice import advice_on
from .conventions import Convention
from .judge import Judge, Method
from .traces import Trace
from .verdicts import Verdict, cause_of

STYLES = {"right": theme.GOOD, "wrong": theme.BAD, "unclear": theme.WARNING}
MOST_ANSWERS = 10  # of one text, that get a line each
LONGEST_NAME = 28  # characters, on a terminal
LONGEST_LINE = 60  # characters of a program's line that are quoted
GAP = "  "
ORDERS = 24  # in which four directions can be tried
# Where a spreadsheet would see a formula. Some start a cell after a semicolon.
FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")
COLUMNS = ["file", "maze", "verdict", "moves", "shortest", "reason", "cost", "cheapest"]


class Row(NamedTuple):
    file: str
    verdict: Verdict
    maze: str | None = None
    judge: Judge | None = None
    is_a_program: bool = False  # handed in beside an output


def telling_match(verdict: Verdict) -> Method | None:
    """Return a search that gives the path, if it tells something. Many give a shortest path."""
    judge, matches = verdict.judge, verdict.matches
    if not judge or sum(match.solver == "stack" for match in matches) == ORDERS:
        return None  # there is no other path
    if verdict.valid and judge.solver.wants_the_best:
        matches = [match for match in matches if match.solver == judge.in_use.solver]
    elif verdict.valid and verdict.shortest:
        matches = [match for match in matches if match == judge.in_use]
    return max(matches, key=judge.rank, default=None)


def show_rows(session: Session, rows: list[Row]) -> None:
    terminal, (_, verdict, _, judge, _) = session.terminal, rows[0]
    if len(rows) == 1 and session.has_maze and judge:
        if verdict.path and not terminal.plain:
            draw_path(session, verdict)
        terminal.say(judgement(verdict), STYLES[verdict.verdict])
        with terminal.working("Comparing"):
            details, advice = list(sentences(verdict)), advice_on(verdict, judge)
        for sentence in details:
            terminal.say(sentence)
        if advice:
            terminal.say(f"At step {advice.step:,}: {advice.sentence}", theme.WARNING)
        return
    lines = table_lines(rows, None if terminal.plain else terminal.console.width)
    styles = ["bold", *("" if row.verdict.valid else STYLES[row.verdict.verdict] for row in rows)]
    for line, style in zip(lines, styles, strict=True):
        terminal.say(line, style)
    terminal.say(tally(rows), "bold")


def draw_path(session: Session, verdict: Verdict) -> None:
    maze, path = session.maze, verdict.path
    scene = path_scene(maze, part_within(maze, path))
    if fault := verdict.fault:
        scene.cursor = fault.cell if maze.holds(fault.cell) else path[fault.move - 1]
        scene.cursor_look = theme.BREAK
    print_scene(session.terminal, scene)


def judgement(verdict: Verdict) -> str:
    return f"{capitalised(verdict.verdict)}: {verdict.reason}."


def sentences(verdict: Verdict) -> Iterator[str]:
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


def table_lines(rows: list[Row], width: int | None) -> Iterator[str]:
    """Yield the headings, and a line for each output. With a `width`, it gets one short name."""
    from rich.cells import cell_len, set_cell_size

    counts = Counter(row.maze for row in rows)
    table = [["Maze or file" if width and len(counts) > 1 else "File", "Maze", "Verdict", "Why"]]
    for row in rows:
        name = printable(row.maze if width and row.maze and counts[row.maze] == 1 else row.file)
        if width and len(name) > LONGEST_NAME:
            name = "…" + name[1 - LONGEST_NAME :]  # its end tells most
        table.append([name, printable(row.maze or ""), row.verdict.verdict, briefly(row.verdict)])
    if width or len(counts) == 1:
        table = [[name, *rest] for name, _, *rest in table]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for *columns, why in table:
        start = GAP.join([*map(set_cell_size, columns, widths), ""])
        lines = textwrap.wrap(why, max(LONGEST_NAME, width - cell_len(start))) if width else [why]
        yield start + ("\n" + " " * cell_len(start)).join(lines)


def briefly(verdict: Verdict) -> str:
    words = [verdict.reason]
    if match := telling_match(verdict):
        words.append(f"as {search_name(*match)}")
    if verdict.moves is not None and not verdict.meanings and verdict.convention != Convention():
        words.append(f"read as {verdict.read_as}")
    return "; ".join(words)


def counted_rows(rows: list[Row]) -> list[Row]:
    """A program's source is no answer, unless there is nothing else."""
    return [row for row in rows if not row.is_a_program] or rows


def tally(rows: list[Row]) -> str:
    verdicts = [row.verdict for row in counted_rows(rows)]
    counts = Counter(verdict.verdict for verdict in verdicts)
    is_by_cost = any(row.judge and row.judge.solver.finds_cheapest for row in rows)
    best = sum(one.valid and (one.cheapest if is_by_cost else one.shortest) for one in verdicts)
    with_the_best = f"{best:,} with a {'cheapest' if is_by_cost else 'shortest'} path"
    others = f"{counts['wrong']:,} wrong, {counts['unclear']:,} unclear"
    return f"{counts['right']:,} of {len(verdicts):,} right ({with_the_best}), {others}."


def marks_json(rows: list[Row]) -> Iterator[str]:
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


def marks_csv(rows: list[Row], absent: list[str]) -> Iterator[bytes]:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(COLUMNS)
    for row in rows:
        fields = {"file": row.file, "maze": row.maze, **vars(row.verdict)}
        writer.writerow(as_text(fields[column]) for column in COLUMNS)
    for maze in absent:
        writer.writerow(map(as_text, ["", maze, "missing", None, False, "no output", None, False]))
    yield table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_text(value: object) -> str:
    """Return a cell that no spreadsheet takes for a formula."""
    if isinstance(value, str):
        return FORMULA.sub(r"\1'", printable(value))
    return "" if value is None else json.dumps(value)
