"""Blocks of styled lines, and setting them side by side."""

from rich.console import Console
from rich.progress_bar import ProgressBar
from rich.segment import Segment
from rich.text import Text

from .palette import ACCENT, MUTED

Line = list[Segment]

GAP = 3  # characters between two columns


def line_of(text: Text, console: Console) -> Line:
    return list(Segment.apply_style(text.render(console), console.get_style(text.style)))


def progress_bar(share: float, width: int, console: Console) -> Line:
    bar = ProgressBar(1, share, width, style=MUTED, complete_style=ACCENT, finished_style=ACCENT)
    return Segment.adjust_line_length(list(console.render(bar)), width)


def width_of(lines: list[Line]) -> int:
    return max(map(Segment.get_line_length, lines), default=0)


def fitted(lines: list[Line], width: int) -> list[Line]:
    """Return `lines`, each cut or padded to `width`."""
    return [Segment.adjust_line_length(line, width) for line in lines]


def padded(lines: list[Line], height: int) -> list[Line]:
    """Return `lines`, with empty ones added up to `height`."""
    return lines + [[] for _ in range(height - len(lines))]


def beside(left: list[Line], width: int, right: list[Line]) -> list[Line]:
    """Return `left` at `width`, and after a gap `right`."""
    height = max(len(left), len(right))
    pairs = zip(fitted(padded(left, height), width), padded(right, height), strict=True)
    return [[*first, Segment(" " * GAP), *second] for first, second in pairs]
