"""Keeping unsaved edits when the terminal closes or the app is told to stop."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..errors import MazeError, printable
from ..files.finding import RESCUED, bundled
from ..files.saving import digits, numbered_names, write
from .documents import Document

FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack, so that the terminal is restored and edits are kept."""

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        raise SystemExit(128 + number)

    handlers = {number: signal.signal(number, leave) for number in FATAL_SIGNALS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def ignore_signals() -> None:
    """A closing terminal often sends a second signal, which must not cut the rescue short."""
    for number in FATAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def rescue(document: Document) -> None:
    """Write unsaved edits to a new file beside the maze, or else in the current folder."""
    if not document.has_unsaved_edits:
        return
    ignore_signals()
    folder, name = os.path.split(document.path or "maze")
    stem = os.path.splitext(name)[0]
    places = [""] if document.path in bundled() else [folder, ""]
    for place in places:
        names = numbered_names(os.path.join(place, stem + RESCUED), ".txt")
        path = next(name for name in names if not os.path.lexists(name))
        with suppress(MazeError):
            write(path, [digits(document.maze)], force=False)
            with suppress(OSError):  # the terminal may be gone
                print(f"\nThe unsaved edits are in {printable(path)}", file=sys.stderr, flush=True)
            return
