"""The words that people use for the parts of a maze, as patterns."""

ENTRANCE_WORD = "start|entrance|entry|begin|source|src|origin"
EXIT_WORD = "exit|end|goal|finish|target|destination|dest"
WALL_WORD = "wall|obstacle|blocked|block|barrier|closed"
FLOOR_WORD = "path|open|floor|free|empty|passage|road|space|corridor|walkable"
