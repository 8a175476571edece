"""Copies of the student's folder, in which a program runs as it does by hand.

A copy repeats the folder's whole path below a root of its own, so `../data/maze.txt` has its place.
Each file and folder is known by its *name*: its absolute path, less the first `/`.
"""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...errors import MazeError
from ...loader.text import decode
from ...saver import is_same

MOST_FILES = 5000
MOST_BYTES = 250 << 20
# No program needs these to run.
LEFT_OUT = {".git", ".vs", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
# Installed packages are large, and hold none of the student's work, so a link to them will do.
PYTHONS_PACKAGES = ".venv"
SIGNS_OF_AN_ENVIRONMENT = "pyvenv.cfg", "conda-meta"  # of Python's, under any other name
NODES_PACKAGES = "node_modules"  # each has its own link, as npm would empty a folder through one
SIGN_OF_A_BUILD = "CACHEDIR.TAG"  # cargo puts it in its `target`
SAMPLE = 4096  # bytes that tell a text from other files

# `make` goes by a file's time, which may not move between two quick runs. So every file is dated
# back, the maze by less than the rest. That also makes whatever a run writes stand out.
FILES_DATED_BACK = 60  # seconds
MAZE_DATED_BACK = 10

Stamp = tuple[int, int]  # a file's size and time, which change when it is written


@dataclass
class Listing:
    """What a copy is made of."""

    files: dict[str, str] = field(default_factory=dict)  # for each name, the file to copy
    folders: set[str] = field(default_factory=set)
    links: dict[str, str] = field(default_factory=dict)  # for each name, the path to link to
    mazes: set[str] = field(default_factory=set)  # the names of the maze, as links may give it two
    size: int = 0  # bytes


def name_of(path: str) -> str:
    return os.path.splitdrive(os.path.abspath(path))[1].lstrip(os.sep)


def list_the_folder(maze: str) -> Listing:
    """List the current folder and the maze, or refuse a folder that is too large to copy."""
    listing = Listing()
    add_folder(listing, os.getcwd(), maze)
    linked = tuple(name + os.sep for name in listing.links)
    if not (name_of(maze) + os.sep).startswith(linked):  # the real file may be behind a link
        listing.files[name_of(maze)] = os.path.abspath(maze)
        listing.mazes.add(name_of(maze))
    for name in [name_of(os.curdir), *listing.mazes]:
        listing.folders.update(str(folder) for folder in Path(name).parents[:-1])
    return listing


def add_folder(listing: Listing, folder: str, maze: str) -> None:
    """Add all that is in a folder.

    A link within the current folder stays a link, so it leads to what a run builds. What any other
    link leads to is copied, so that no run writes through it to the student's file.
    """
    listing.folders.add(name_of(folder))
    for entry in os.scandir(folder):
        path = entry.path
        if entry.name in LEFT_OUT:
            continue
        if entry.is_symlink() and Path(os.path.realpath(path)).is_relative_to(os.getcwd()):
            listing.links[name_of(path)] = os.path.relpath(os.path.realpath(path), folder)
        elif not os.access(path, os.R_OK):
            continue
        elif entry.is_file():  # and not a pipe or a device
            listing.files[name_of(path)] = path
            listing.size += entry.stat().st_size
            if is_same(path, maze):
                listing.mazes.add(name_of(path))
        elif entry.is_dir() and holds_packages(path):
            listing.links[name_of(path)] = path
        elif entry.is_dir() and not Path(folder).resolve().is_relative_to(Path(path).resolve()):
            add_folder(listing, path, maze)
        if len(listing.files) + len(listing.folders) > MOST_FILES or listing.size > MOST_BYTES:
            limit = f"{MOST_FILES:,} files or {MOST_BYTES >> 20} MiB"
            raise MazeError(
                f"this folder has over {limit}, which is too much to copy for a run: "
                "start in the program's own folder"
            )


def holds_packages(path: str) -> bool:
    folder = Path(path)
    if folder.name == PYTHONS_PACKAGES or folder.parent.name == NODES_PACKAGES:
        return True
    return any(os.path.exists(folder / sign) for sign in SIGNS_OF_AN_ENVIRONMENT)


class Copy:
    """A place for one run at a time. `prepare` makes it the same for each, but for the maze."""

    def __init__(self, root: str, listing: Listing) -> None:
        self.root = root
        self.listing = listing
        self.folder = Path(root, name_of(os.curdir))  # in which the command starts
        self.stamps: dict[str, Stamp] = {}  # of the files, as they were before the run
        self.found: dict[str, Stamp | None] = {}  # all that was there after it; None is no file

    def path(self, name: str) -> str:
        return os.path.join(self.root, name)

    def prepare(self, maze: bytes | None) -> Iterator[None]:
        """Undo the last run, and put in the maze, or leave it out. Yield after each file copied."""
        listing = self.listing
        for name in sorted(self.found, reverse=True):  # a folder's files come before it
            is_a_file = self.found[name] is not None
            is_in_place = not is_a_file and (name in listing.folders or name in listing.links)
            if not is_in_place and (name in listing.mazes or not self.is_untouched(name)):
                remove(self.path(name))
        for name in listing.folders.difference(self.found):
            os.makedirs(self.path(name), exist_ok=True)
        for name, target in listing.links.items():
            if not os.path.lexists(self.path(name)):
                link(self.path(name), target)
        for name in listing.files.keys() - listing.mazes:
            if not self.is_untouched(name):
                shutil.copy(listing.files[name], self.path(name))
                self.date(name, os.stat(listing.files[name]).st_mtime - FILES_DATED_BACK)
                yield
        if maze is not None:
            for name in listing.mazes:
                Path(self.path(name)).write_bytes(maze)
                shutil.copymode(listing.files[name], self.path(name))  # it may be a script
                self.date(name, time.time() - MAZE_DATED_BACK)

    def date(self, name: str, when: float) -> None:
        os.utime(self.path(name), (when, when))
        self.stamps[name] = stamp_of(os.stat(self.path(name)))

    def is_untouched(self, name: str) -> bool:
        return name in self.stamps and self.found.get(name) == self.stamps[name]

    def list_contents(self) -> None:
        """Note all that is in the copy, now that a run is over."""
        self.found = {}
        folders = [self.root]
        for folder in folders:
            for entry in os.scandir(folder):
                name = entry.path[len(self.root) + 1 :]
                is_a_file = entry.is_file(follow_symlinks=False)
                self.found[name] = stamp_of(entry.stat()) if is_a_file else None
                if entry.is_dir(follow_symlinks=False) and name not in self.listing.links:
                    folders.append(entry.path)

    def written(self) -> list[str]:
        """Return the files that the run made or changed."""
        files = (name for name, stamp in self.found.items() if stamp)
        return sorted(name for name in files if not self.is_untouched(name))

    def is_built(self, name: str) -> bool:
        """Return whether a file that a run wrote is a compiler's work, and so no answer."""
        if any(str(folder / SIGN_OF_A_BUILD) in self.found for folder in Path(name).parents):
            return True
        return "\0" in decode(self.read(name, SAMPLE))

    def read(self, name: str, most: int) -> bytes:
        with open(self.path(name), "rb") as file:
            return file.read(most)

    def texts_written(self, most: int) -> dict[str, bytes]:
        """Return the first `most` bytes of each text that the run made or changed."""
        return {name: self.read(name, most) for name in self.written() if not self.is_built(name)}

    def with_its_build(self, old_answers: list[str]) -> Listing:
        """Return a listing for later copies, which spares them the build that a run has done here.

        In those, the files `old_answers` are empty. This copy must not be used again.
        """
        files = dict(self.listing.files)
        folders = set(self.listing.folders)
        for name in filter(self.is_built, self.written()):
            files[name] = self.path(name)
            folders.update(str(folder) for folder in Path(name).parents[:-1])
        for name in files.keys() & set(old_answers):
            files[name] = self.path(name)
            os.truncate(files[name], 0)
        # A build may have put a file in the place of a link.
        links = {name: target for name, target in self.listing.links.items() if name not in files}
        return Listing(files, folders, links, self.listing.mazes, self.listing.size)

    def with_true_paths(self, printed: bytes) -> bytes:
        """Return an output that names the student's own files, as a traceback by hand would."""
        return printed.replace(os.fsencode(self.root), b"")


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_size, status.st_mtime_ns


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        os.rmdir(path)
    else:
        os.remove(path)


def link(path: str, target: str) -> None:
    if sys.platform == "win32" and os.path.isabs(target):
        import _winapi

        _winapi.CreateJunction(target, path)  # a symbolic link needs special rights there
    else:
        os.symlink(target, path)
