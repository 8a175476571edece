"""Blocks of styled lines, and the panels and tables that are printed with the menu."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text

from ..maze import Cells
from ..solver.solve import SOLVERS, Outcome, Solution
from .messages import verdict
from .pseudocode import WORDINGS
from .theme import ACCENT, KEY, MUTED, STATUS_STYLES

Line = list[Segment]

GAP = 3  # characters between two columns
PANEL_WIDTH = 78
PANEL_EDGES = 4  # a border and a space on each side
LOWEST_COLUMN = 10  # cells; a short path stays in few columns
FIGURES = "Moves", "Cost", "Visited", "Backtracks", "Expanded"  # the columns that align right
HEADINGS = "move", "row", "col"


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


def choices(items: Sequence[tuple[str, str]], width: int, most_columns: int = 3) -> Text:
    """Return keys and labels, down as many columns as fit. A label may have several lines."""
    key_width = max(len(key) for key, _ in items)
    entries = []
    for key, label in items:
        for shown_key, words in zip_longest([key], label.split("\n"), fillvalue=""):
            entries.append(Text.assemble((f"{shown_key:>{key_width}}  ", KEY), words))
    for count in range(most_columns, 0, -1):
        height = math.ceil(len(entries) / count)
        columns = [entries[start : start + height] for start in range(0, len(entries), height)]
        widths = [max(entry.cell_len for entry in column) + GAP for column in columns]
        if sum(widths) - GAP <= width:
            break
    lines = [Text() for _ in range(height)]
    for column, column_width in zip(columns, widths, strict=True):
        for line, entry in zip(lines, column, strict=False):
            line.append(entry).pad_right(column_width - entry.cell_len)
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def verdict_text(outcome: Outcome) -> Text:
    return Text(verdict(outcome), STATUS_STYLES[outcome.solution.status])


def menu_panel(title: Text, header: list[Text], items: list[tuple[str, str]], width: int) -> Panel:
    width = min(width, PANEL_WIDTH)
    body = Group(*header, choices(items, width - PANEL_EDGES))
    return Panel(body, title=title, title_align="left", border_style=ACCENT, width=width)


def comparison(solutions: list[Solution], chosen: str, width: int) -> RenderableType:
    """Return a row for each solution. A narrow terminal gets the columns that matter most."""
    from rich.table import Table  # here, since the start of the menu would wait for it

    least = min((found.cost or 0 for found in solutions if found.status == "solved"), default=0)
    rows = [comparison_row(at, found, chosen, least) for at, found in enumerate(solutions, 1)]
    widths = {name: max(len(name), *(len(row[name]) for row in rows)) for name in rows[0]}
    spare = ["How it works", "Expanded"]  # with mud, the lesson is in what is expanded
    if not solutions[0].maze.has_mud:
        del widths["Cost"]
        spare.reverse()
    for name in *spare, "Backtracks", "Order":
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
    return {
        "": Text(str(at), KEY),
        "Solver": Text(solution.solver, KEY if solution.solver == chosen else ""),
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


class PathColumns:
    """A path's coordinates, down as many columns as fit."""

    def __init__(self, path: Cells, width: int) -> None:
        self.path = path
        self.width = width
        largest = len(path), max(path.indices) // path.stride, path.stride
        pairs = zip(largest, HEADINGS, strict=True)
        self.widths = [max(len(str(number)), len(name)) for number, name in pairs]

    @property
    def count(self) -> int:
        """How many columns fit."""
        column = sum(self.widths) + len(self.widths) - 1  # with a space between two numbers
        return max(1, (self.width + GAP) // (column + GAP))

    def lines(self, first: int, height: int) -> Iterator[Line]:
        """Yield a heading, and `height` lines of the cells from `first` on."""
        last = min(len(self.path), first + height * self.count)
        columns = math.ceil((last - first) / height)
        yield self.line([HEADINGS] * columns, Style(bold=True))
        for start in range(first, min(first + height, last)):
            yield self.line([(move, *self.path[move]) for move in range(start, last, height)], None)

    def line(self, entries: Sequence[tuple[object, ...]], style: Style | None) -> Line:
        segments: Line = []
        move_width, row_width, col_width = self.widths
        for move, row, col in entries:
            gap = " " * GAP if segments else ""
            segments.append(Segment(f"{gap}{move:>{move_width}}", Style.parse(MUTED)))
            segments.append(Segment(f" {row:>{row_width}} {col:>{col_width}}", style))
        return segments

    @property
    def height(self) -> int:
        """The lines that show it all."""
        return max(min(len(self.path), LOWEST_COLUMN), math.ceil(len(self.path) / self.count))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield SegmentLines(self.lines(0, self.height), new_lines=True)
