"""Menu item 2, for a long path: its moves a page at a time, beside that stretch of the map."""

import math
from functools import partial

from rich.text import Text

from ..render import messages, theme
from ..render.grid import GridView, Pen, legend
from ..render.moves import MoveList
from ..render.scene import Scene
from ..render.tables import GAP, Line, beside
from ..render.viewport import Viewport, whole_view
from ..solver.codes import DONE, FLOOR, PATH
from ..solver.scans import mark_cells, mark_path
from .screen import Key, Screen, first_and_last
from .session import Session


class Pager(Screen):
    """The list has a third of the width. The map lights up the moves that are listed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.terminal, session.document.name)
        self.maze = session.maze
        self.path = session.solution.path
        self.moves = MoveList(session.solution)
        self.pen = Pen.of(self.console)
        meanings = {PATH: theme.PATH, DONE: theme.REST_OF_PATH}
        # It borrows the session's marks, as to copy those of a huge maze takes as long as a frame.
        self.scene = Scene(self.maze, session.bare_scene.marks, meanings)
        mark_cells(self.scene.marks, self.path.indices, DONE)
        self.wanted = 0  # a move that the page must hold
        self.page_size = 1
        self.listed = range(0)
        self.zoom = 0

    def run(self) -> None:
        """Show the pages, and then rub the path out of the marks that were borrowed."""
        try:
            super().run()
        finally:
            mark_cells(self.scene.marks, self.path.indices, FLOOR)

    def own_keys(self) -> list[Key]:
        onward_keys = " ", "right", "down", "pagedown", "n", "s", "d"
        back_keys = "left", "up", "pageup", "p", "w", "a"
        onward = dict.fromkeys(onward_keys, partial(self.turn, 1))
        back = dict.fromkeys(back_keys, partial(self.turn, -1))
        first, last = partial(self.turn, -len(self.path)), partial(self.turn, len(self.path))
        return [
            Key(onward, "next page", "next page (also ↓ and Page Down)", "space/→"),
            Key(back, "previous", "previous page (also ↑ and Page Up)", "←"),
            first_and_last(first, last, "first page, last page"),
        ]

    def turn(self, pages: int) -> None:
        self.wanted = max(0, min(self.wanted + pages * self.page_size, len(self.path) - 1))

    def title(self) -> Text:
        return Text.assemble(("Path coordinates", "bold"), (f"  {self.name}", theme.MUTED))

    def body(self, width: int, height: int) -> list[Line]:
        rows = max(1, height - 1)  # less the headings
        columns = min(self.moves.columns_in(width // 3), math.ceil(len(self.path) / rows))
        self.page_size = rows * columns
        first = self.wanted - self.wanted % self.page_size
        self.light_up(range(first, min(first + self.page_size, len(self.path))))

        viewport = self.view_of_the_stretch(width - self.moves.width_for(columns) - GAP, height)
        self.zoom = viewport.zoom
        picture = list(GridView(self.scene, viewport).lines(self.pen))
        map_width = viewport.margin + len(viewport.window[1]) * viewport.glyph_width
        return beside(picture, map_width, self.moves.lines(self.listed, rows, self.pen))

    def light_up(self, moves: range) -> None:
        """Draw these moves as the path, in place of those that were listed before."""
        marks, cells = self.scene.marks, self.path.indices
        mark_cells(marks, cells[self.listed.start : self.listed.stop], DONE)
        # The last of them points at the cell after it, which is then no part of the stretch.
        mark_path(marks, cells[moves.start : moves.stop + 1], self.maze.stride)
        mark_cells(marks, cells[moves.stop : moves.stop + 1], DONE)
        self.scene.numbers = self.moves.numbers(moves)
        self.listed = moves

    def view_of_the_stretch(self, width: int, height: int) -> Viewport:
        """Return the whole maze if each row gets a line, and else a close view of these moves."""
        viewport = whole_view(self.maze, width, height)
        if viewport.zoom <= 0:
            return viewport
        rows, cols = zip(*self.path[self.listed.start : self.listed.stop], strict=True)
        top, left, bottom, right = min(rows), min(cols), max(rows), max(cols)
        middle = (top + bottom + 1) // 2, (left + right + 1) // 2
        viewport = Viewport(self.maze, width, height, middle)
        while not (viewport.shows((top, left)) and viewport.shows((bottom, right))):
            viewport.zoom_out()
        return viewport

    def status(self, width: int) -> list[Text]:
        number = self.listed.start // self.page_size + 1
        pages = math.ceil(len(self.path) / self.page_size)
        length = messages.counted(len(self.path) - 1, "move")
        place = Text.assemble(
            (f"Page {number:,} of {pages:,}", "bold"), f". The path has {length}."
        )
        return [legend([self.scene], self.zoom, self.pen, width), place]
