"""Menu item 2, for a path too long to print."""

import math
from functools import partial

from rich.text import Text

from ...render import phrases
from ...render.lines import Line
from ...render.reports import PathColumns
from ..session import Session
from .base import Key, Screen, first_and_last


class Pager(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.terminal, session.document.name)
        self.path = session.solution.path
        self.columns = PathColumns(self.path, self.console.width)
        self.wanted = 0  # a move that the page must hold
        self.page = range(1)

    def own_keys(self) -> list[Key]:
        onward_keys = " ", "right", "down", "pagedown", "n", "s", "d"
        back_keys = "left", "up", "pageup", "p", "w", "a"
        onward = dict.fromkeys(onward_keys, partial(self.turn, 1))
        back = dict.fromkeys(back_keys, partial(self.turn, -1))
        first, last = partial(self.turn, -len(self.path)), partial(self.turn, len(self.path))
        return [
            Key(onward, "next", "next page (also ↓ and Page Down)", "space/→"),
            Key(back, "previous", "previous page (also ↑ and Page Up)", "←"),
            first_and_last(first, last, "first page, last page"),
        ]

    def turn(self, pages: int) -> None:
        self.wanted = max(0, min(self.wanted + pages * len(self.page), len(self.path) - 1))

    def body(self, width: int, height: int) -> list[Line]:
        self.columns.width, lines = width, max(1, height - 1)
        size = lines * self.columns.count
        first = self.wanted - self.wanted % size
        self.page = range(first, first + size)
        return list(self.columns.lines(first, lines))

    def status(self, width: int) -> list[Text]:
        number = self.page.start // len(self.page) + 1
        pages = math.ceil(len(self.path) / len(self.page))
        length = phrases.counted(len(self.path) - 1, "move")
        return [
            Text.assemble((f"Page {number:,} of {pages:,}", "bold"), f": the path has {length}")
        ]
