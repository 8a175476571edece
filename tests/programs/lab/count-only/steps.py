from collections import deque

n, m = map(int, input().split())
a = [input().strip() for _ in range(n)]

d = [[-1] * m for _ in range(n)]
d[0][0] = 0
q = deque([(0, 0)])
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
while q:
    x, y = q.popleft()
    for k in range(3):
        nx, ny = x + dx[k], y + dy[k]
        if 0 <= nx < n and 0 <= ny < m and a[nx][ny] == "0" and d[nx][ny] < 0:
            d[nx][ny] = d[x][y] + 1
            q.append((nx, ny))

print("Minimum number of moves:", d[n - 1][m - 1])
