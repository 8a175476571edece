#include <stdio.h>

int rows, cols;
int m[25][25], step[25][25];
int qr[625], qc[625];

int inside(int r, int c)
{
    return r >= 0 && r < rows && c >= 0 && c < rows;
}

int main(int argc, char *argv[])
{
    int i, j, k, head = 0, tail = 0, er = 0, ec = 0;
    int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    FILE *fin = fopen(argv[1], "r");

    fscanf(fin, "%d %d", &rows, &cols);
    for (i = 0; i < rows; i++)
        for (j = 0; j < cols; j++) {
            fscanf(fin, "%d", &m[i][j]);
            if (m[i][j] == 3) { qr[0] = i; qc[0] = j; tail = 1; step[i][j] = 1; }
            if (m[i][j] == 4) { er = i; ec = j; }
        }

    while (head < tail && step[er][ec] == 0) {
        i = qr[head]; j = qc[head]; head++;
        printf("Processing (%d; %d), wave %d\n", i, j, step[i][j] - 1);
        for (k = 0; k < 4; k++) {
            int r = i + dr[k], c = j + dc[k];
            if (inside(r, c) && m[r][c] != 1 && step[r][c] == 0) {
                step[r][c] = step[i][j] + 1;
                qr[tail] = r; qc[tail] = c; tail++;
            }
        }
    }
    if (step[er][ec] == 0) {
        printf("The wave never reached the exit.\n");
        return 0;
    }
    int n = step[er][ec];
    qr[n] = er; qc[n] = ec;
    for (i = n; i > 1; i--)
        for (k = 0; k < 4; k++) {
            int r = qr[i] + dr[k], c = qc[i] + dc[k];
            if (inside(r, c) && step[r][c] == i - 1) { qr[i - 1] = r; qc[i - 1] = c; }
        }
    printf("Lee's algorithm finished, the minimal road has %d moves:\n", n - 1);
    for (i = 1; i <= n; i++) printf("(%d; %d) ", qr[i], qc[i]);
    printf("\n");
    return 0;
}
