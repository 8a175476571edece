#include <stdio.h>
#include <string.h>

char g[32][32];
int cur[1024], nxt[1024];

int main(void)
{
    int h, w, nc = 0, steps = 0;
    const int d[4] = {1, -1, 32, -32};
    if (scanf("%d %d", &h, &w) != 2) return 1;
    for (int i = 0; i < h; i++) {
        scanf("%s", g[i]);
        char *s = strchr(g[i], 'S');
        if (s) cur[nc++] = i * 32 + (int)(s - g[i]);
    }
    while (nc > 0) {
        int nn = 0;
        steps++;
        for (int i = 0; i < nc; i++)
            for (int k = 0; k < 4; k++) {
                int p = cur[i] + d[k];
                if (g[p / 32][p % 32] == 'E') {
                    printf("Escaped in %d move(s).\n", steps);
                    return 0;
                }
                if (g[p / 32][p % 32] == '.') {
                    g[p / 32][p % 32] = '#';
                    nxt[nn++] = p;
                }
            }
        memcpy(cur, nxt, sizeof cur);
        nc = nn;
    }
    printf("Trapped!\n");
    return 0;
}
