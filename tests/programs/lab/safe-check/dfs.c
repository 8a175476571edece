#include <stdio.h>
#include <stdbool.h>

#define H 8
#define W 12

int maze[H][W];
bool visited[H][W];
int pathR[H * W], pathC[H * W], count = 0;

bool isSafe(int r, int c)
{
    return r > 0 && r < H && c >= 0 && c < W && maze[r][c] == 0 && !visited[r][c];
}

bool dfs(int r, int c)
{
    visited[r][c] = true;
    pathR[count] = r;
    pathC[count] = c;
    count++;
    printf("Visiting cell [%d][%d]\n", r, c);
    if (r == H - 1 && c == W - 1) return true;

    if (isSafe(r + 1, c) && dfs(r + 1, c)) return true;
    if (isSafe(r, c + 1) && dfs(r, c + 1)) return true;
    if (isSafe(r - 1, c) && dfs(r - 1, c)) return true;
    if (isSafe(r, c - 1) && dfs(r, c - 1)) return true;

    printf("Backtracking from [%d][%d]\n", r, c);
    count--;
    return false;
}

int main(void)
{
    printf("Please type in the %d x %d maze:\n", H, W);
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            scanf("%d", &maze[r][c]);

    if (!dfs(0, 0)) {
        printf("FAIL: exit not found\n");
        return 0;
    }
    printf("SUCCESS: exit found\nFinal path (%d cells): ", count);
    for (int i = 0; i < count; i++)
        printf("[%d][%d]%s", pathR[i], pathC[i], i + 1 < count ? " " : "\n");
    return 0;
}
