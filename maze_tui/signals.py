"""Holding Ctrl-C and the fatal signals back, for a step that must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

FATAL_SIGNALS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Return a block at whose end any signal that came meanwhile takes effect."""
    gets_signals = threading.current_thread() is threading.main_thread()
    numbers = [signal.SIGINT, *FATAL_SIGNALS] if gets_signals else []
    held: list[int] = []
    handlers = {each: signal.signal(each, lambda got, _: held.append(got)) for each in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
