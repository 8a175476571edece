#include <stdio.h>
#include <limits.h>

#define N 25
#define WALL 1
#define START 3
#define END 4
#define MUD 5

int grid[N][N], dist[N][N], done[N][N], par[N][N];
int R, C;

int cost(int r, int c) {
    if (grid[r][c] == MUD) return 5;
    return 1;
}

int main(int argc, char **argv) {
    int sr = 0, sc = 0, er = 0, ec = 0;
    int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    if (argc != 2) { fprintf(stderr, "usage: %s file\n", argv[0]); return 1; }
    FILE *in = fopen(argv[1], "r");
    if (!in) { perror(argv[1]); return 1; }
    fscanf(in, "%d %d", &R, &C);
    puts("Input terrain:");
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            fscanf(in, "%d", &grid[r][c]);
            printf("%d ", grid[r][c]);
            dist[r][c] = INT_MAX;
            if (grid[r][c] == START) { sr = r; sc = c; }
            if (grid[r][c] == END) { er = r; ec = c; }
        }
        puts("");
    }
    dist[sr][sc] = 0;
    par[sr][sc] = -1;
    for (;;) {
        int best = INT_MAX, ur = -1, uc = -1;
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++)
                if (!done[r][c] && dist[r][c] < best) { best = dist[r][c]; ur = r; uc = c; }
        if (ur < 0) break;
        done[ur][uc] = 1;
        for (int k = 0; k < 4; k++) {
            int r = ur + dr[k], c = uc + dc[k];
            if (grid[r][c] != WALL && best + 1 < dist[r][c]) {
                dist[r][c] = best + 1;
                par[r][c] = ur * N + uc;
            }
        }
    }
    if (dist[er][ec] == INT_MAX) {
        puts("\nStart and end are not connected.");
        return 0;
    }
    int list[N * N], n = 0, total = 0;
    for (int p = er * N + ec; p != -1; p = par[p / N][p % N]) list[n++] = p;
    puts("\nLeast cost path:");
    for (int i = n - 1; i >= 0; i--) {
        printf("(%d,%d) ", list[i] / N, list[i] % N);
        if (i != n - 1) total += cost(list[i] / N, list[i] % N);
    }
    printf("\nTotal cost = %d\n", total);
    return 0;
}
