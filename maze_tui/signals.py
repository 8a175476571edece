"""Ending in good order when a signal comes."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

FATAL_NAMES = "SIGTERM", "SIGHUP", "SIGQUIT"
FATAL_SIGNALS = [number for number in signal.Signals if number.name in FATAL_NAMES]


@contextmanager
def handled(numbers: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    """One that is ignored, as under `nohup`, stays so. Only the main thread gets signals."""
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [each for each in numbers if is_main and signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, handler) for each in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Return a block at whose end any signal that came meanwhile takes effect."""
    held: list[int] = []
    try:
        with handled([signal.SIGINT, *FATAL_SIGNALS], lambda number, _: held.append(number)):
            yield
    finally:
        if held:
            signal.raise_signal(held[0])


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack: the terminal is restored, edits stay and drafts go."""
    modes, received = None, list[int]()
    if sys.platform != "win32" and os.isatty(1):
        import termios

        modes = termios.tcgetattr(1)

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        received.append(number)
        if sys.platform != "win32" and modes:
            with suppress(OSError, termios.error):  # the terminal may be gone
                if os.tcgetpgrp(1) == os.getpgrp():
                    termios.tcsetattr(1, termios.TCSANOW, modes)
                else:  # to set the modes from the background stops a process, so nothing may
                    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        raise SystemExit

    try:
        with handled(FATAL_SIGNALS, leave):
            yield
    finally:
        if received:  # at once, or a prompt that was half started would complain as it goes
            os._exit(128 + received[0])  # as a shell reports it


def ignore_signals() -> None:
    """A closing terminal often sends a second signal, which must not cut the rescue short."""
    for number in FATAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
