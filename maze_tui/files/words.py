"""The words that people use for the parts of a maze, as patterns."""

import re

ENTRANCE_WORD = "start|entrance|entry|begin|source|src|origin"
EXIT_WORD = "exit|end|goal|finish|target|destination|dest"
WALL_WORD = "wall|obstacle|blocked|block|barrier|closed"
FLOOR_WORD = "path|open|floor|free|empty|passage|road|space|corridor|walkable"


def words_of(name: str) -> list[str]:
    """Return the words of a name such as `startRow` or `START_ROW`, in lower case."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)] or [name]
