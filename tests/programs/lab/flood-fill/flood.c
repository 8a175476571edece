// micromouse style: flood from the goal, then walk downhill from the start
#include <stdio.h>
#include <string.h>

char wall[20][26];
int val[20][26];

int main(int argc, char **argv)
{
    int H = 0, W, q[520][2], a = 0, b = 0;
    int off[4][2] = {{1,0},{0,1},{-1,0},{0,-1}};
    FILE *f;
    if (argc < 2 || !(f = fopen(argv[1], "r"))) { puts("give me a maze file"); return 1; }
    while (H < 20 && fscanf(f, "%25s", wall[H]) == 1) H++;
    W = strlen(wall[0]);
    memset(val, -1, sizeof val);

    val[H-2][W-2] = 0;
    q[b][0] = H-2; q[b++][1] = W-2;
    for (; a < b; a++)
        for (int k = 0; k < 4; k++) {
            int r = q[a][0] + off[k][0], c = q[a][1] + off[k][1];
            if (wall[r][c] == '0' && val[r][c] < 0) {
                val[r][c] = val[q[a][0]][q[a][1]] + 1;
                q[b][0] = r; q[b++][1] = c;
            }
        }

    printf("Distance table (%d cells flooded):\n", b);
    for (int r = 0; r < H; r++, putchar('\n'))
        for (int c = 0; c < W; c++)
            if (wall[r][c] == '1') printf(" ##");
            else if (val[r][c] < 0) printf("  ?");
            else printf("%3d", val[r][c]);

    if (val[1][1] < 0) {
        puts("The start stayed dry: no path between start and goal.");
        return 0;
    }
    printf("Shortest distance from the start: %d\nWalk: (1,1)", val[1][1]);
    for (int r = 1, c = 1; val[r][c] > 0; ) {
        int k = 0;
        while (val[r + off[k][0]][c + off[k][1]] != val[r][c] - 1) k++;
        r += off[k][0]; c += off[k][1];
        printf("->(%d,%d)", r, c);
    }
    putchar('\n');
    return 0;
}
