"""The panels and tables."""

from collections.abc import Iterator, Sequence

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.panel import Panel
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text

from ..maze import Cells
from ..solver.outcome import Outcome
from ..solver.table import SOLVERS, Solution
from .palette import ACCENT, KEY, MUTED, STATUS_STYLES
from .phrases import verdict

PANEL_WIDTH = 78
HEADINGS = "move", "row", "col"


def choices(items: Sequence[tuple[str, str]], width: int, most_columns: int = 3) -> Text:
    """Return keys and labels, down as many columns as fit."""
    for count in range(most_columns, 0, -1):
        height = -(-len(items) // count)
        columns = [items[start : start + height] for start in range(0, len(items), height)]
        key_width = max(len(key) for key, _ in items)
        widths = [max(Text(label).cell_len for _, label in column) + 3 for column in columns]
        if sum(widths) + len(columns) * (key_width + 2) - 3 <= width:
            break
    lines = [Text() for _ in range(height)]
    for column, label_width in zip(columns, widths, strict=True):
        for line, (key, label) in zip(lines, column, strict=False):
            line.append(f"{key:>{key_width}}  ", KEY).append(label)
            line.pad_right(label_width - Text(label).cell_len)
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def verdict_text(outcome: Outcome) -> Text:
    return Text(verdict(outcome), STATUS_STYLES[outcome.solution.status])


def menu_panel(title: Text, header: list[Text], items: list[tuple[str, str]], width: int) -> Panel:
    width = min(width, PANEL_WIDTH)
    body = Group(*header, choices(items, width - 4))
    return Panel(body, title=title, title_align="left", border_style=ACCENT, width=width)


def comparison(solutions: list[Solution], chosen: str, width: int) -> Table:
    headings = ["", "Solver", "Order", "Outcome", "Moves", "Visited", "Backtracks", "How it works"]
    shown = range(8) if width >= 72 else range(7) if width >= 62 else (0, 1, 3, 4, 5)
    roomy = width >= 90 or (width >= 80 and max(found.visited for found in solutions) < 100_000)
    table = Table(box=None, pad_edge=False, padding=(0, 1) if roomy else (0, 1, 0, 0))
    for at in shown:
        table.add_column(headings[at], justify="right" if 4 <= at <= 6 else "left", no_wrap=at < 7)
    for number, solution in enumerate(solutions, 1):
        figures = solution.moves, solution.visited, solution.backtracks
        row = [
            Text(str(number), KEY),
            Text(solution.solver, KEY if solution.solver == chosen else ""),
            Text(solution.order),
            Text(solution.status.replace("-", " "), STATUS_STYLES[solution.status]),
            *(Text("-" if figure is None else f"{figure:,}") for figure in figures),
            Text(SOLVERS[solution.solver].summary, MUTED),
        ]
        table.add_row(*(row[at] for at in shown))
    return table


class PathColumns:
    """A path's coordinates, down as many columns as fit."""

    def __init__(self, path: Cells, width: int) -> None:
        self.path, self.width = path, width
        largest = len(path), max(path.indices) // path.stride, path.stride
        self.widths = [
            max(len(str(n)), len(name)) for n, name in zip(largest, HEADINGS, strict=True)
        ]

    @property
    def count(self) -> int:
        """How many columns fit."""
        return max(1, (self.width + 3) // (sum(self.widths) + 5))

    def lines(self, first: int, height: int) -> Iterator[list[Segment]]:
        """Yield a heading, and `height` lines of the cells from `first` on."""
        last = min(len(self.path), first + height * self.count)
        yield self.line([HEADINGS] * len(range(first, last, height)), Style(bold=True))
        for start in range(first, min(first + height, last)):
            yield self.line([(move, *self.path[move]) for move in range(start, last, height)], None)

    def line(self, entries: Sequence[tuple[object, ...]], style: Style | None) -> list[Segment]:
        segments: list[Segment] = []
        move_width, row_width, col_width = self.widths
        for move, row, col in entries:
            gap = "   " if segments else ""
            segments.append(Segment(f"{gap}{move:>{move_width}}", Style.parse(MUTED)))
            segments.append(Segment(f" {row:>{row_width}} {col:>{col_width}}", style))
        return segments

    @property
    def height(self) -> int:
        """The lines that show it all: a short path stays in few columns."""
        return max(min(len(self.path), 10), -(-len(self.path) // self.count))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines(0, self.height):
            yield from line
            yield Segment.line()
