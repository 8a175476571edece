"""A line on standard error that shows long work going on, and vanishes afterwards."""

import shutil
import sys
import threading
import time
from itertools import cycle

from .._native.buffers import Progress

PATIENCE = 0.3  # seconds before the line appears


class ProgressLine:
    def __init__(self, task: str) -> None:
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
        start, line, spinner = time.monotonic(), "", cycle("-\\|/")
        while not self.finished.wait(0.1 if line else PATIENCE):
            bar = ("━" * round(20 * self.share)).ljust(20, "─") + f" {self.share:4.0%}"
            state = bar if self.share else f"{time.monotonic() - start:.0f} s"
            line = f"{next(spinner)} {self.task} {state}  (Ctrl-C stops)"
            self.show(line[: shutil.get_terminal_size().columns - 1])
        if line:
            self.show("")

    def show(self, line: str) -> None:
        print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)
