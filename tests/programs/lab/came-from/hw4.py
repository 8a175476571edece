import heapq
import sys

text = open(sys.argv[1]).read().split()
R, C = len(text), len(text[0])
flat = "".join(text)
source = divmod(flat.index("3"), C)
sink = divmod(flat.index("4"), C)


def neighbours(v):
    r, c = v
    return [
        (a, b) for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if text[a][b] != "1"
    ]


def weight(v):
    return 5 if text[v[0]][v[1]] == "5" else 1


distance = {source: 0}
parent = {}
finished = set()
heap = [(0, source)]
while heap:
    d, u = heapq.heappop(heap)
    finished.add(u)
    if u == sink:
        break
    for v in neighbours(u):
        if v in finished:
            continue
        if d + weight(v) < distance.get(v, 99999):
            distance[v] = d + weight(v)
            heapq.heappush(heap, (distance[v], v))
        parent[v] = u

print("Question 2 (Dijkstra)")
if sink in finished:
    walk = [sink]
    while walk[-1] != source:
        walk.append(parent[walk[-1]])
    print("a) minimum cost:", distance[sink])
    print("b) vertices on the path:", *walk[::-1])
else:
    print("a) minimum cost: inf")
    print("b) no such path")
