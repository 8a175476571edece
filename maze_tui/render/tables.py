"""Blocks of styled lines, lists of choices, and the table that compares the solvers."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.segment import Segment
from rich.text import Text

from ..solver.solve import SOLVERS, Outcome, Solution
from .messages import capitalised, headline, name_of
from .pseudocode import WORDINGS
from .theme import ACCENT, KEY, MUTED, STATUS_STYLES

Line = list[Segment]

GAP = 3  # characters between two columns
BETWEEN = "  "  # a key and its label, or two entries of one line
PANEL_WIDTH = 78
MOST_COLUMNS = 3
UNBREAKABLE = re.compile(r"(?<=\d,) (?=\d+\))| (?=[=+] )|(?<= [=+]) ")  # in (3, 4) or g + h
GLUE = "\u2800"  # a blank at which rich does not break a line, as it does at a no-break space
FIGURES = "Moves", "Cost", "Visited", "Backtracks", "Expanded"  # the columns that align right


def line_of(text: Text, console: Console) -> Line:
    return list(Segment.apply_style(text.render(console), console.get_style(text.style)))


def progress_bar(share: float, width: int, console: Console) -> Line:
    bar = ProgressBar(1, share, width, style=MUTED, complete_style=ACCENT, finished_style=ACCENT)
    return Segment.adjust_line_length(list(console.render(bar)), width)


def width_of(lines: list[Line]) -> int:
    return max(map(Segment.get_line_length, lines), default=0)


def fitted(lines: list[Line], width: int) -> list[Line]:
    """Return `lines`, each cut or filled with spaces to `width`."""
    return [Segment.adjust_line_length(line, width) for line in lines]


def padded(lines: list[Line], height: int) -> list[Line]:
    """Return `lines`, with empty ones added up to `height`."""
    return lines + [[] for _ in range(height - len(lines))]


def beside(left: list[Line], width: int, right: list[Line]) -> list[Line]:
    """Return `left` at `width`, and after a gap `right`."""
    height = max(len(left), len(right))
    pairs = zip(fitted(padded(left, height), width), padded(right, height), strict=True)
    return [[*first, Segment(" " * GAP), *second] for first, second in pairs]


def heading(words: str, width: int) -> Text:
    """Return words with a rule after them, as at the top of a page."""
    text = Text.assemble((words, "bold"), (" " + "─" * width, MUTED))
    text.truncate(width)
    return text


def wrapped(text: Text, console: Console, width: int) -> list[Line]:
    return [line_of(line, console) for line in wrapped_text(text, console, width)]


def wrapped_text(text: Text, console: Console, width: int) -> list[Text]:
    """Return `text` in lines of at most `width`. A cell or a formula is never split."""
    glued = text.copy()
    glued.plain = UNBREAKABLE.sub(GLUE, text.plain)
    lines = list(glued.wrap(console, max(1, width)))
    for line in lines:
        line.plain = line.plain.replace(GLUE, " ")
        line.rstrip()
    return lines


def cut_to(height: int, lines: list[Text]) -> list[Text]:
    """Return at most `height` lines. If some are left out, the last one says so."""
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], Text("…", MUTED)] if height > 1 else []


def flowed(entries: Sequence[Text], width: int) -> list[Text]:
    """Return `entries` on as few lines as they fit, with none of them split."""
    lines: list[Text] = []
    for entry in entries:
        if lines and lines[-1].cell_len + len(BETWEEN) + entry.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], BETWEEN, entry)
        else:
            lines.append(entry)
    return lines


def hanging(items: Sequence[tuple[str, str]], console: Console, width: int) -> list[Text]:
    """Return keys and labels, one below another. A long label goes on below its own start."""
    key_width = max(len(key) for key, _ in items)
    lines = []
    for key, label in items:
        label_lines = Text(label).wrap(console, max(1, width - key_width - len(BETWEEN)))
        for shown_key, words in zip_longest([key], label_lines, fillvalue=""):
            lines.append(Text.assemble((f"{shown_key:>{key_width}}", KEY), BETWEEN, words))
    return lines


def columns_of(items: Sequence[tuple[str, str]], width: int) -> list[Text]:
    """Return keys and labels, down as many columns as fit."""
    for count in range(MOST_COLUMNS, 0, -1):
        height = math.ceil(len(items) / count)
        columns = [aligned(items[start : start + height]) for start in range(0, len(items), height)]
        widths = [max(entry.cell_len for entry in column) + GAP for column in columns]
        if sum(widths) - GAP <= width:
            break
    lines = [Text() for _ in range(height)]
    for column, column_width in zip(columns, widths, strict=True):
        for line, entry in zip(lines, column, strict=False):
            line.append(entry).pad_right(column_width - entry.cell_len)
    for line in lines:
        line.rstrip()
    return lines


def aligned(items: Sequence[tuple[str, str]]) -> list[Text]:
    key_width = max(len(key) for key, _ in items)
    return [Text.assemble((f"{key:>{key_width}}", KEY), BETWEEN, label) for key, label in items]


def verdict_text(outcome: Outcome) -> Text:
    return Text(headline(outcome), STATUS_STYLES[outcome.solution.status])


def comparison(
    solutions: list[Solution], chosen: str, width: int, with_names: bool = False
) -> RenderableType:
    """Return a row for each solution. A narrow terminal gets the columns that matter most."""
    from rich.table import Table  # here, since the start of the menu would wait for it

    least = min((found.cost or 0 for found in solutions if found.status == "solved"), default=0)
    rows = [comparison_row(at, found, chosen, least) for at, found in enumerate(solutions, 1)]
    widths = {name: max(len(name), *(len(row[name]) for row in rows)) for name in rows[0]}
    has_mud = solutions[0].maze.has_mud
    if not has_mud:
        del widths["Cost"]
    if not with_names:
        del widths["Name"]
    spare = ["Expanded", "How it works", "Backtracks", "Order"]  # the first to go comes first
    if with_names:
        spare = ["How it works", "Order", "Backtracks", "Name", "Visited", "Expanded"]
    elif has_mud:  # then the lesson is in what is expanded
        spare = ["How it works", "Expanded", "Backtracks", "Order"]
    for name in spare:
        if sum(widths.values()) + len(widths) - 1 > width:
            del widths[name]
    is_roomy = sum(widths.values()) + 2 * (len(widths) - 1) <= width
    table = Table(box=None, pad_edge=False, padding=(0, 1) if is_roomy else (0, 1, 0, 0))
    for name in widths:
        table.add_column(name, justify="right" if name in FIGURES else "left", no_wrap=True)
    for row in rows:
        table.add_row(*(row[name] for name in widths))
    return table


def comparison_row(at: int, solution: Solution, chosen: str, least_cost: int) -> dict[str, Text]:
    """Return the cells of row number `at`, by their headings."""
    outcome = solution.status.replace("-", " ")
    if solution.status == "solved" and solution.maze.has_mud and solution.cost == least_cost:
        outcome = "cheapest"
    style = KEY if solution.solver == chosen else ""
    return {
        "": Text(str(at), KEY),
        "Solver": Text(solution.solver, style),
        "Name": Text(capitalised(name_of(solution)), style),
        "Order": Text(solution.order if SOLVERS[solution.solver].takes_order else "-"),
        "Outcome": Text(outcome, STATUS_STYLES[solution.status]),
        "Moves": figure(solution.moves),
        "Cost": figure(solution.cost),
        "Visited": figure(solution.visited),
        "Backtracks": figure(solution.backtracks),
        "Expanded": figure(solution.expanded),
        "How it works": Text(WORDINGS[solution.solver].summary, MUTED),
    }


def figure(value: int | None) -> Text:
    return Text("-" if value is None else f"{value:,}")
