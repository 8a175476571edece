#include <stdio.h>
#include <time.h>

struct box { int i, j, pre; } qu[500];
int mg[22][22];

int main(int argc, char *argv[])
{
    int M, N, front = -1, rear = 0, found = 0;
    FILE *fp = fopen(argv[argc - 1], "r");
    fscanf(fp, "%d%d", &M, &N);
    for (int i = 0; i < M; i++)
        for (int j = 0; j < N; j++)
            fscanf(fp, "%1d", &mg[i][j]);
    clock_t t = clock();
    qu[0] = (struct box){1, 1, -1};
    mg[1][1] = -1;
    while (front != rear) {
        front++;
        if (qu[front].i == M - 2 && qu[front].j == N - 2) { found = 1; break; }
        for (int di = 0; di < 4; di++) {
            int i = qu[front].i, j = qu[front].j;
            switch (di) {
                case 0: i--; break;
                case 1: j++; break;
                case 2: i++; break;
                case 3: j--; break;
            }
            if (mg[i][j] == 0) {
                qu[++rear] = (struct box){i, j, front};
                mg[i][j] = -1;
            }
        }
    }
    printf("---------- Experiment 4: queues ----------\n");
    if (found) {
        int order[500], n = 0;
        for (int k = front; k != -1; k = qu[k].pre) order[n++] = k;
        printf("One shortest path is as follows:\n");
        for (int k = 1; k <= n; k++) {
            printf("\t(%d,%d)", qu[order[n - k]].i, qu[order[n - k]].j);
            if (k % 5 == 0) printf("\n");
        }
        printf("\nShortest path length: %d steps\n", front);
    } else
        printf("There is not any path from the entrance to the exit.\n");
    printf("Running time %f s\n", (double)(clock() - t) / CLOCKS_PER_SEC);
    return 0;
}
