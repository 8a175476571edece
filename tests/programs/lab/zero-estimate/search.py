import sys
from queue import PriorityQueue


def null_heuristic(state, goal):
    return 0  # always admissible


def a_star(level, start, goal, h=null_heuristic):
    pq = PriorityQueue()
    pq.put((h(start, goal), 0, [start]))
    explored = set()
    while not pq.empty():
        f, g, path = pq.get()
        row, col = state = path[-1]
        if state in explored:
            continue
        explored.add(state)
        print(f"[iter {len(explored):03}] pick row={row} col={col} | cost so far {g}")
        if state == goal:
            return g, path
        for r, c in [(row, col - 1), (row + 1, col), (row, col + 1), (row - 1, col)]:
            if r in range(len(level)) and c in range(len(level[0])) and level[r][c] != 1:
                g2 = g + (5 if level[r][c] == 5 else 1)
                pq.put((g2 + h((r, c), goal), g2, path + [(r, c)]))
    return -1, []


level = [[int(v) for v in line.split(",")] for line in sys.stdin if line.strip()]
marks = {v: (r, c) for r, line in enumerate(level) for c, v in enumerate(line)}
cost, path = a_star(level, marks[3], marks[4])
print("\n=== SUMMARY ===")
print("solved:", bool(path))
print("path:", path)
if path:
    print("cost:", cost)
