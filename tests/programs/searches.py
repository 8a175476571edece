"""Searches as students write them: `searches.py MAZE bfs|recursion [BUG]`."""

import sys
from collections import deque

with open(sys.argv[1]) as file:
    maze = [line.split() for line in file]
bug = sys.argv[3] if len(sys.argv) > 3 else None
[start] = [(r, c) for r, row in enumerate(maze) for c, square in enumerate(row) if square == "3"]


def neighbours(row, col):
    for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
        if is_inside and (maze[r][c] != "1" or bug == "no-wall-test"):
            yield r, c


def bfs():
    queue, paths = deque([start]), {start: [start]}
    print("enqueue", start)
    while queue:
        if bug == "no-dequeue":
            cell = queue[0]
            print("visit", cell)
        else:
            cell = queue.pop() if bug == "queue-as-stack" else queue.popleft()
            print("dequeue", cell)
        for other in neighbours(*cell):
            if other not in paths or bug == "no-marking":
                paths.setdefault(other, [*paths[cell], other])
                queue.append(other)
                print("enqueue", other)
                if maze[other[0]][other[1]] == "4":
                    return paths[other]
    return None


def recursion(cell=start, path=[], seen=set()):  # noqa: B006
    print("  " * len(path) + "visit", cell)
    seen.add(cell)
    path.append(cell)
    if maze[cell[0]][cell[1]] == "4":
        return path
    for other in neighbours(*cell):
        if (other not in seen or bug == "no-marking") and recursion(other):
            return path
    if bug != "no-pop":
        print("  " * len(path) + "backtrack", path.pop())
    return None


print("Path:", {"bfs": bfs, "recursion": recursion}[sys.argv[2]]())
