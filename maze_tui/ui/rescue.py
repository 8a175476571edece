"""Losing nothing when the terminal closes or the app is told to stop."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..errors import MazeError, printable
from ..lazy import lazy
from ..loader.file import RESCUED, bundled
from ..saver import digits, numbered_names, write
from .session import Document

temporary_folder = lazy("tempfile:gettempdir")

FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]
PLAIN_STEM = "maze"


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack: the terminal is restored, edits stay and drafts go."""

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        raise SystemExit(128 + number)  # as a shell reports it

    handlers = {number: signal.getsignal(number) for number in FATAL_SIGNALS}
    for number, handler in handlers.items():
        if handler != signal.SIG_IGN:  # as it is under `nohup`
            signal.signal(number, leave)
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
    """Write unsaved edits to a new file, and say where."""
    if not document.has_unsaved_edits:
        return
    ignore_signals()
    message = "The unsaved edits are lost: no folder could be written to"
    for path in rescue_names(document):
        with suppress(MazeError):
            write(path, [digits(document.maze)], force=False)
            message = f"The unsaved edits are in {printable(path)}"
            break
    with suppress(OSError):  # the terminal may be gone
        print(f"\n{message}", file=sys.stderr, flush=True)


def rescue_names(document: Document) -> Iterator[str]:
    """Yield free names to try: the maze's own and a plain one, in its folder and then in others."""
    beside, name = os.path.split(document.path or PLAIN_STEM)
    folders = [] if document.path in bundled() else [beside]
    folders += ["", os.path.expanduser("~")]
    with suppress(OSError):  # there may be none
        folders.append(temporary_folder())
    for folder in folders:
        for stem in os.path.splitext(name)[0], PLAIN_STEM:
            names = numbered_names(os.path.join(folder, stem + RESCUED), ".txt")
            yield next(name for name in names if not os.path.lexists(name))
