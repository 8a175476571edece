"""What a page is, and how one shares out its room between a map and some words.

A page holds data, and no size. It is drawn for the room that it is given, so the same page can be
drawn again when the window changes. `pages.py` says what is on each of the menu's pages.
"""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment, SegmentLines
from rich.text import Text

from ..maze import Maze
from . import messages, theme
from .grid import GridView, Pen, legend_entries
from .scene import Scene
from .tables import (
    GAP,
    PANEL_WIDTH,
    Line,
    beside,
    cut_to,
    flowed,
    heading,
    line_of,
    width_of,
    wrapped_text,
)
from .viewport import Viewport, whole_view

NARROWEST_WORDS = 32  # characters that the words keep beside a map, if the window has them
WIDEST_WORDS = 56  # a longer line is hard to read
MOST_EXITS = 2  # that the legend names


@dataclass
class Page:
    """A heading above a view. A subclass supplies the view."""

    heading: str

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def lines(self, console: Console, height: int) -> list[Line]:
        """Return the whole page, for so many lines of the console."""
        view = self.view(console, console.width, max(1, height - 1))
        width = min(console.width, max(PANEL_WIDTH, width_of(view)))
        lines = [line_of(heading(self.heading, width), console), *view]
        if len(lines) < height:  # an empty line sets the page off from what follows
            lines.append([])
        if len(lines) < height:
            lines.insert(1, [])
        return [Segment.adjust_line_length(line, width, pad=False) for line in lines]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield SegmentLines(self.lines(console, options.height or console.height), new_lines=True)


@dataclass
class MapPage(Page):
    """The whole map at its largest, with some paragraphs and the legend beside it or below it."""

    scene: Scene
    words: list[Text]

    def view(self, console: Console, width: int, height: int) -> list[Line]:
        viewport = self.viewport(console, width, height)
        picture = list(GridView(self.scene, viewport).lines(Pen.of(console)))
        if viewport.width == width:
            words = self.words_below(console, width, height, viewport.zoom)
            return picture + [line_of(line, console) for line in words]
        room = min(WIDEST_WORDS, width - width_of(picture) - GAP)
        words = self.words_beside(console, room, height, viewport.zoom)
        return beside(picture, width_of(picture), [line_of(line, console) for line in words])

    def viewport(self, console: Console, width: int, height: int) -> Viewport:
        """Return the view of the map that the words leave: beside them, unless above is clearer."""
        grid = self.scene.grid
        words_width = min(NARROWEST_WORDS, width * 2 // 3)
        to_the_left = whole_view(grid, width - words_width - GAP, height)
        words_height = len(self.words_below(console, width, height, to_the_left.zoom))
        above = whole_view(grid, width, height - words_height)
        return above if above.clarity > to_the_left.clarity else to_the_left

    def words_beside(self, console: Console, width: int, height: int, zoom: int) -> list[Text]:
        """Where there is room, a line is left between paragraphs, and the legend is a list."""
        paragraphs = [wrapped_text(paragraph, console, width) for paragraph in self.words]
        spaced = [line for paragraph in paragraphs for line in [*paragraph, Text()]]
        packed = [line for paragraph in paragraphs for line in paragraph]
        legend = self.legend(console, zoom)
        for lines in spaced + legend, spaced + flowed(legend, width):
            if len(lines) <= height:
                return lines
        return cut_to(height, packed + flowed(legend, width))

    def words_below(self, console: Console, width: int, height: int, zoom: int) -> list[Text]:
        lines = flowed(self.legend(console, zoom), width)
        for paragraph in self.words:
            lines += wrapped_text(paragraph, console, min(width, PANEL_WIDTH))
        return cut_to(height // 2, lines)

    def legend(self, console: Console, zoom: int) -> list[Text]:
        """Return an entry for each kind of square. Those for the ends say where they are."""
        maze = self.scene.grid
        assert isinstance(maze, Maze)
        exits = messages.plural("exit", len(maze.exits))
        labels = {
            theme.ENTRANCE: f"entrance {maze.entrance}",
            theme.EXIT: f"{exits} {messages.listed(maze.exits, MOST_EXITS)}",
        }
        entries = legend_entries([self.scene], zoom, Pen.of(console), labels)
        if zoom > 0:
            entries.append(Text(f"zoomed out to {messages.zoom_name(zoom)}", theme.MUTED))
        return entries
