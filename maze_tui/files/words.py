"""The words that people use for the parts of a maze, as patterns. Courses run in many languages."""

ENTRANCE_WORD = (
    "start|entrance|entry|begin|source|src|origin|initial|player|robot"
    "|entrada|in[ií]cio|orige[mn]|entr[ée]e|d[ée]part|eingang|入口|起点"
)
EXIT_WORD = (
    "exit|end|goal|finish|target|destination|dest"
    "|sa[ií]da|salida|meta|destino|fim|sortie|arriv[ée]e|ziel|ausgang|出口|终点"
)
WALL_WORD = "wall|obstacle|blocked|block|barrier|closed|pared|parede|muro|mur|wand|墙"
FLOOR_WORD = (
    "path|open|floor|free|empty|passage|road|space|corridor|walkable"
    "|camino|caminho|libre|livre|chemin|weg|通路"
)
