/* The search that the C programs in this folder share. Each adds a habit of its own.
   Built with -DFAULTY, it never goes up. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef FAULTY
#define WAYS 3
#else
#define WAYS 4
#endif

int H, W, grid[64][64], seen[64][64], length, pathR[4096], pathC[4096];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void load(FILE *f) {
    char line[400];
    for (H = 0; fgets(line, sizeof line, f); H++) {
        W = 0;
        for (char *p = line; *p; p++)
            if (*p >= '0' && *p <= '9') grid[H][W++] = *p - '0';
    }
}

int go(int r, int c) {
    if (r < 0 || c < 0 || r >= H || c >= W || grid[r][c] == 1 || seen[r][c]) return 0;
    seen[r][c] = 1;
    pathR[length] = r;
    pathC[length++] = c;
    if (grid[r][c] == 4) return 1;
    for (int d = 0; d < WAYS; d++)
        if (go(r + dr[d], c + dc[d])) return 1;
    length--;
    return 0;
}

int solve(void) {
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (grid[r][c] == 3) return go(r, c);
    return 0;
}

void answer(FILE *out) {
    if (!solve()) fprintf(out, "There is no way out.");
    else fprintf(out, "Route:");
    for (int i = 0; i < length; i++) fprintf(out, " [%d,%d]", pathR[i], pathC[i]);
    fprintf(out, "\n");
}
