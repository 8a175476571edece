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
def uninterrupted() -> Iterator[list[int]]:
    """Return a block at whose end any signal that came meanwhile takes effect. It lists those."""
    held: list[int] = []

    def hold(number: int, frame: object) -> None:
        held.append(number)
        if number in FATAL_SIGNALS:
            avoid_being_stopped()

    try:
        with handled([signal.SIGINT, *FATAL_SIGNALS], hold):
            yield held
    finally:
        if held:  # a fatal one comes before Ctrl-C
            signal.raise_signal(next((each for each in held if each in FATAL_SIGNALS), held[0]))


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack: the terminal is restored, edits stay and drafts go."""
    received: list[int] = []

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        avoid_being_stopped()
        received.append(number)
        raise SystemExit

    try:
        with handled(FATAL_SIGNALS, leave):
            yield
    finally:
        if received:  # at once, as the last flush could wait for ever on a full pipe
            os._exit(128 + received[0])  # as a shell reports it


def avoid_being_stopped() -> None:
    """A job in the background stops if it reads the terminal or sets its modes, or even writes."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        with suppress(OSError):  # the input may be no terminal
            if os.tcgetpgrp(0) != os.getpgrp():  # the keys and the modes are the shell's now
                os.dup2(os.pipe()[0], 0)  # unlike the null device, a pipe can be polled


def ignore_signals() -> None:
    """A closing terminal often sends a second signal, which must not cut the rescue short."""
    for number in FATAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
