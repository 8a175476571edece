"""What the compiled modules need from the interpreter."""

import mmap
import os
from typing import Literal

BYTES_EACH = 4
BREATH = (1 << 16) - 1  # a loop breathes at each cell in which these bits are all 0
# A private map is the quicker one, but Windows would set memory aside for it twice over.
ACCESS = mmap.ACCESS_WRITE if os.name == "nt" else mmap.ACCESS_COPY


def integers(count: int, kind: Literal["i", "I"] = "i") -> memoryview:
    """Return room for `count` zeros, signed or not. Only the pages that get used cost memory."""
    try:
        pages = mmap.mmap(-1, count * BYTES_EACH, access=ACCESS)
    except OSError:
        raise MemoryError from None
    return memoryview(pages).cast(kind)


def breathe() -> None:
    """Do nothing, in the interpreter: that is where Ctrl-C and other threads get their turn."""
