"""Driving a full screen in this process, which is much quicker than a pseudo-terminal."""

import io
import time

from rich.console import Console

from driver import PATIENCE
from maze_tui.ui.session import Document, Session
from maze_tui.ui.terminal import Terminal

ENTER, TAB, SHIFT_TAB = "c-m", "c-i", "s-tab"  # as a screen gets them


def session_on(maze, solver="stack", order=None):
    terminal = Terminal(plain=False, menu=True)
    terminal.console = Console(file=io.StringIO(), width=80, height=24, color_system=None)
    session = Session(terminal, solver, order)
    session.document = Document(maze, "a.txt")
    return session


def text_of(lines):
    """Return lines of segments as strings."""
    return ["".join(segment.text for segment in line) for line in lines]


class Window:
    """A screen that is drawn, with no colour, after each key. `words in window` reads it."""

    def __init__(self, screen, size=(24, 80)):
        self.screen, self.size = screen, size
        self.draw()

    def draw(self):
        lines, columns = self.size
        self.text = "\n".join(map(str.rstrip, text_of(self.screen.frame(columns, lines))))
        return self

    def press(self, *keys):
        """Press keys by prompt_toolkit's names for them, such as "a", "left" or "s-up"."""
        for key in keys:
            self.screen.press(key)
            self.draw()
        return self

    def type(self, letters):
        return self.press(*letters)

    def until(self, words):
        """Let the screen's clock tick until it shows what another thread is working out."""
        deadline = time.monotonic() + PATIENCE
        while words not in self.draw():
            assert time.monotonic() < deadline, f"waited in vain for {words!r}:\n{self}"
            self.screen.tick(0)
        return self

    def shows(self, cell):
        return self.screen.viewport.shows(cell)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return self.text
