"""Keeping the unsaved edits of a run that is cut short, and finding them again."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from ..errors import MazeError, printable
from ..loader.file import bundled, likely_files
from ..loader.forms.saved import digits
from ..saver import numbered_names, write
from ..signals import ignore_signals
from .session import Document

RESCUED = "-unsaved"  # in the name of a file that holds such edits
PLAIN_STEM = "maze"


def rescue(document: Document) -> None:
    """Write any unsaved edits to a new file, and say where."""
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
    from tempfile import gettempdir

    beside, name = os.path.split(document.path or PLAIN_STEM)
    folders = [] if document.path in bundled() else [beside]
    folders += ["", os.path.expanduser("~")]
    with suppress(OSError):  # there may be none
        folders.append(gettempdir())
    for folder in folders:
        for stem in os.path.splitext(name)[0], PLAIN_STEM:
            names = numbered_names(os.path.join(folder, stem + RESCUED), ".txt")
            yield next(name for name in names if not os.path.lexists(name))


def rescued_beside(path: str) -> list[str]:
    """Return the files of unsaved edits in the folder of `path`."""
    folder = os.path.dirname(path)
    return [os.path.join(folder, name) for name in likely_files(folder or ".") if RESCUED in name]


def notes_on_rescued_edits(path: str) -> list[str]:
    start = os.path.splitext(path)[0] + RESCUED
    files = [rescued for rescued in rescued_beside(path) if rescued.startswith(start)]
    return [f"Unsaved edits to it are in {printable(file)}; item 4 opens them." for file in files]
