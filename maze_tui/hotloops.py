"""What the compiled modules need from the interpreter."""

import mmap
from collections.abc import Callable

Progress = Callable[[float], None]  # told the share of the work that is done, from 0 to 1


def integers(count: int) -> memoryview:
    """Return room for `count` zeros. The system hands over only the pages that get used."""
    return memoryview(mmap.mmap(-1, 4 * count, access=mmap.ACCESS_COPY)).cast("i")


def breathe(done: float = 0.0) -> None:
    """Do nothing, in the interpreter: that is where Ctrl-C and other threads get their turn."""
