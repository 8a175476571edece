"""What the compiled modules need from the interpreter."""

import mmap
from collections.abc import Callable
from typing import Literal

Progress = Callable[[float], None]  # told the share of the work that is done, from 0 to 1


def integers(count: int, kind: Literal["i", "q"] = "i") -> memoryview:
    """Return room for `count` zeros of 32 bits, or 64. Only the pages that get used cost memory."""
    try:
        pages = mmap.mmap(-1, count * (4 if kind == "i" else 8), access=mmap.ACCESS_COPY)
    except OSError:
        raise MemoryError from None
    return memoryview(pages).cast(kind)


def breathe(done: float = 0.0) -> None:
    """Do nothing, in the interpreter: that is where Ctrl-C and other threads get their turn."""
