"""It opens the maze by its own place, and raises an exception where there is no way out."""

import sys
from pathlib import Path

text = (Path(__file__).resolve().parents[1] / "map.txt").read_text()
maze = {(r, c): v for r, line in enumerate(text.splitlines()) for c, v in enumerate(line.split())}
moves = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}
if "faulty" in sys.argv:
    del moves["up"]

frontier = [(cell, []) for cell in maze if maze[cell] == "3"]
explored = set()
while True:
    if not frontier:
        raise Exception("no solution")
    (r, c), actions = frontier.pop(0)
    if maze[r, c] == "4":
        break
    explored.add((r, c))
    for name, (dr, dc) in moves.items():
        if maze[r + dr, c + dc] != "1" and (r + dr, c + dc) not in explored:
            frontier.append(((r + dr, c + dc), [*actions, name]))
print("Actions:", ", ".join(actions))
