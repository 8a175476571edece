#include <stdio.h>
#define MAXN 50

int maze[MAXN][MAXN];
int used[MAXN][MAXN];
int sx[MAXN*MAXN], sy[MAXN*MAXN];
int n, m;

int main(int argc, char* argv[]) {
    int dx[] = {1, 0, -1, 0};
    int dy[] = {0, 1, 0, -1};
    FILE* input = fopen(argv[1], "r");
    if (input == NULL) {
        printf("Error opening file.\n");
        return -1;
    }
    fscanf(input, "%d %d", &n, &m);
    printf("Your maze:\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            fscanf(input, "%d", &maze[i][j]);
            printf(maze[i][j] ? "[]" : " .");
        }
        printf("\n");
    }

    int size = 1;
    used[0][0] = 1;
    while (size > 0 && !(sx[size-1] == n-1 && sy[size-1] == m-1)) {
        int k;
        for (k = 0; k < 4; k++) {
            int x = sx[size-1] + dx[k];
            int y = sy[size-1] + dy[k];
            if (x >= 0 && x < n && y >= 0 && y <= m && maze[x][y] == 0 && !used[x][y]) {
                used[x][y] = 1;
                sx[size] = x;
                sy[size] = y;
                size++;
                break;
            }
        }
        if (k == 4) size--;
    }

    if (size == 0) {
        printf("No luck, every corridor is a dead end.\n");
    } else {
        printf("A way through: START ");
        for (int i = 0; i < size; i++) printf("{%d,%d} ", sx[i], sy[i]);
        printf("END\n");
    }
    return 0;
}
