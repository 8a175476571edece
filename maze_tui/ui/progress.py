"""A line on standard error that shows long work going on, and vanishes afterwards."""

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._native.buffers import Progress

if TYPE_CHECKING:
    from rich.console import Console

PATIENCE = 0.3  # seconds before the line appears
FRAME_SECONDS = 0.1
BAR_WIDTH = 20


class ProgressLine:
    def __init__(self, task: str, make_console: Callable[[], "Console"]) -> None:
        self.make_console = make_console
        self.task, self.share = task, 0.0
        self.finished = threading.Event()
        self.painter = threading.Thread(target=self.paint, daemon=True)

    def __enter__(self) -> Progress:
        self.painter.start()
        return self.advance

    def __exit__(self, *exception: object) -> None:
        self.finished.set()
        self.painter.join()

    def advance(self, share: float) -> None:
        self.share = share

    def paint(self) -> None:
        """Redraw the line until the work ends. Quick work never imports rich."""
        start = time.monotonic()
        if self.finished.wait(PATIENCE):
            return
        from rich.control import Control
        from rich.segment import ControlType, Segment, Segments

        from ..render.lines import progress_bar

        # Not rich's `Live`, which hides the cursor, and leaves it hidden after Ctrl-Z or a kill.
        console = self.make_console()
        clear = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
        while not self.finished.is_set():
            if self.share:
                state = progress_bar(self.share, BAR_WIDTH, console)
                state.append(Segment(f" {self.share:.0%}"))
            else:
                state = [Segment(f"{time.monotonic() - start:.0f} s")]
            line = [Segment(f"{self.task} "), *state, Segment("  (Ctrl-C stops)")]
            line = Segment.adjust_line_length(line, console.width - 1, pad=False)
            with console:  # in one write, so that it does not flicker
                console.control(clear)
                console.print(Segments(line))
            self.finished.wait(FRAME_SECONDS)
        console.control(clear)
