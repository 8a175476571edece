"""Intro to AI, assignment 1: A* search"""

import csv
import heapq
import sys
import time

COST = {0: 1, 3: 1, 4: 1, 5: 5}


def heuristic(a, b):
    # a step costs between 1 and 5 so use the average
    return 3 * (abs(a[0] - b[0]) + abs(a[1] - b[1]))


def astar(world, start, goal):
    frontier = [(heuristic(start, goal), start)]
    g = {start: 0}
    came_from = {}
    closed = set()
    while frontier:
        f, cur = heapq.heappop(frontier)
        if cur in closed:
            continue
        closed.add(cur)
        print(f"Expanding {cur}  g={g[cur]} h={f - g[cur]} f={f}")
        if cur == goal:
            path = [cur]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return path[::-1], g[goal], len(closed)
        for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            nb = (cur[0] + dr, cur[1] + dc)
            if world.get(nb, 1) == 1 or nb in closed:
                continue
            new_g = g[cur] + COST[world[nb]]
            if new_g < g.get(nb, float("inf")):
                g[nb] = new_g
                came_from[nb] = cur
                heapq.heappush(frontier, (new_g + heuristic(nb, goal), nb))
    return None, None, len(closed)


def main():
    world = {}
    with open(sys.argv[1], newline="") as fh:
        for r, row in enumerate(csv.reader(fh)):
            for c, v in enumerate(row):
                world[r, c] = int(v)
    start = next(p for p in world if world[p] == 3)
    goal = next(p for p in world if world[p] == 4)
    t0 = time.perf_counter()
    path, cost, n = astar(world, start, goal)
    print("-" * 40)
    if path:
        print("Optimal path:", path)
        print("Path cost:", cost)
    else:
        print("Search failed: frontier exhausted before reaching the goal.")
    print("Nodes expanded:", n)
    print(f"Time: {(time.perf_counter() - t0) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
