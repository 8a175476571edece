"""The rich console, and the line on it that shows long work going on."""

import time
from collections.abc import Callable
from threading import Event
from typing import TextIO

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType, Segment, Segments

from ..render.tables import progress_bar

FRAME_SECONDS = 0.1
BAR_WIDTH = 20


class QuietPipeConsole(Console):
    """A console that raises when its reader has left, where rich's own would exit."""

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def new_console(stream: TextIO, plain: bool) -> Console:
    """Return a console that parses no markup, so that users' text stays text."""
    return QuietPipeConsole(
        file=stream,
        color_system=None if plain else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


def progress_line(console: Console, task: str, done: Callable[[], float], finished: Event) -> None:
    """Redraw the line until the work is finished, and then clear it."""
    # Not rich's `Live`, which hides the cursor, and leaves it hidden after Ctrl-Z or a kill.
    clear = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
    start = time.monotonic()
    while not finished.is_set():
        if share := done():
            state = [*progress_bar(share, BAR_WIDTH, console), Segment(f" {share:.0%}")]
        else:
            state = [Segment(f"{time.monotonic() - start:.0f} s")]
        line = [Segment(f"{task} "), *state, Segment("  (Ctrl-C stops)")]
        line = Segment.adjust_line_length(line, console.width - 1, pad=False)
        with console:  # in one write, so that it does not flicker
            console.control(clear)
            console.print(Segments(line))
        finished.wait(FRAME_SECONDS)
    console.control(clear)
