import sys


def readMaze(fname):
    rows = open(fname).read().split()
    return [[int(x) for x in r.split(",")] for r in rows]


def shortestPath(maze):
    n = len(maze)
    m = len(maze[0])
    queue = [[(0, 0)]]
    visited = set([(0, 0)])
    while len(queue) > 0:
        path = queue.pop()
        i, j = path[-1]
        print("dequeue", (i, j))
        if i == n - 1 and j == m - 1:
            return path
        for a, b in [(i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)]:
            if 0 <= a < n and 0 <= b < m and maze[a][b] == 0 and (a, b) not in visited:
                visited.add((a, b))
                queue.append(path + [(a, b)])
                print("  enqueue", (a, b))
    return None


p = shortestPath(readMaze(sys.argv[1]))
if p == None:
    print("BFS result: no route")
else:
    print("BFS result:", "->".join(str(x) for x in p))
    print("length (edges):", len(p) - 1)
