"""Ending in good order when a signal comes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

if sys.platform != "win32":
    import termios

FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


@contextmanager
def signals_as_exits() -> Iterator[None]:
    """Let a fatal signal unwind the stack: the terminal is restored, edits stay and drafts go."""
    restore_modes = saved_modes()

    def leave(number: int, frame: object) -> None:
        ignore_signals()
        restore_modes()  # prompt_toolkit does not, if it is stopped just as it changes them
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


def saved_modes() -> Callable[[], None]:
    """Return a way to put the terminal's modes, such as its echo, back as they are now."""
    if sys.platform == "win32" or not os.isatty(1):
        return lambda: None
    modes = termios.tcgetattr(1)

    def restore() -> None:
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(1, termios.TCSANOW, modes)

    return restore
