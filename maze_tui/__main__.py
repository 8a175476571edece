"""Where the command starts, as `maze-tui` and as `python -m maze_tui`. The rest is in `cli.py`."""

import gc
import sys

RARE_COLLECTION = 200_000  # new objects. Importing makes many, and none is garbage


def start() -> int:
    gc.set_threshold(RARE_COLLECTION)
    from .cli import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
