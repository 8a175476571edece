"""Seeing whether a run has changed one of the student's real files.

A run has a copy of the folder, but it can still reach the real one: by an absolute path in its
command or in a build's cache, or through the link to a Python environment.
"""

import os
import re
import stat
from contextlib import suppress

from .folder import LEFT_OUT, Stamp, stamp_of

# A word of a command, in quotes or bare. The shell's own signs, as in `>out.txt`, end a word.
WORD = re.compile(r""""([^"]*)"|'([^']*)'|([^\s"'<>|&;()=]+)""")


class Guard:
    """It watches the current folder, the maze, and each file that a command names in full."""

    def __init__(self, command: str, maze: str) -> None:
        self.named = [os.path.abspath(maze), *absolute_paths_in(command)]
        self.before = self.stamps()

    def changed_files(self) -> list[str]:
        """Return the files that have been made, written or removed since the guard was set."""
        after = self.stamps()
        paths = self.before.keys() | after.keys()
        changed = [path for path in paths if self.before.get(path) != after.get(path)]
        here = os.path.join(os.getcwd(), "")
        return sorted(path.removeprefix(here) for path in changed)

    def stamps(self) -> dict[str, Stamp]:
        paths = list(self.named)
        for folder, folders, files in os.walk(os.getcwd()):
            folders[:] = [name for name in folders if name not in LEFT_OUT]
            paths += [os.path.join(folder, name) for name in files]
        stamps = {}
        for path in paths:
            with suppress(OSError):  # a file that the command names may not exist
                status = os.stat(path)
                if stat.S_ISREG(status.st_mode):  # and not a device, such as /dev/null
                    stamps[path] = stamp_of(status)
        return stamps


def absolute_paths_in(command: str) -> list[str]:
    words = ["".join(groups) for groups in WORD.findall(command)]
    paths = [os.path.expanduser(os.path.expandvars(word)) for word in words]
    return [os.path.normpath(path) for path in paths if os.path.isabs(path)]
