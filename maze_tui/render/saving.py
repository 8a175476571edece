"""`save`, for programs. It is here, above files/, because a picture has to be drawn."""

import os

from ..files.saving import MAZE_SEPARATORS, check_suffix, saved_form, suffix_of, write
from ..maze import Maze


def save(maze: Maze, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write the maze (`.txt`, `.csv`) or its picture (`.png`). Only `force` replaces a file."""
    name = os.fspath(path)
    if suffix_of(name) == ".png":
        from .paper.pictures import picture_of  # here, because Pillow is optional and slow to load
        from .scene import bare_scene

        write(name, [picture_of(bare_scene(maze))], force)
    else:
        check_suffix(name, "maze", MAZE_SEPARATORS)
        write(name, [saved_form(maze, name)], force)
