#include <stdio.h>
#define ROWS 11
#define COLS 15
#define QSIZE 100

struct point { int x; int y; };
struct point queue[QSIZE];
struct point from[ROWS][COLS];
int front = 0, rear = 0;
char map[ROWS][COLS + 2];
int seen[ROWS][COLS];

void add(int x, int y, struct point p) {
    if (x < 0 || y < 0 || x >= ROWS || y >= COLS) return;
    if (map[x][y] == '1' || seen[x][y]) return;
    if (rear == QSIZE) return;   // queue full
    seen[x][y] = 1;
    from[x][y] = p;
    queue[rear].x = x;
    queue[rear].y = y;
    rear++;
}

int show(int x, int y) {
    int n = 0;
    if (x != 0 || y != 0) {
        n = 1 + show(from[x][y].x, from[x][y].y);
        printf(" -> ");
    }
    printf("(%d, %d)", x, y);
    return n;
}

int main() {
    FILE *f = fopen("map.txt", "r");
    if (!f) { printf("map.txt missing\n"); return 1; }
    for (int i = 0; i < ROWS; i++) fscanf(f, "%s", map[i]);
    fclose(f);
    printf("*** Shortest path finder ***\n");

    struct point p = {0, 0};
    add(0, 0, p);
    while (front < rear) {
        p = queue[front++];
        if (p.x == ROWS - 1 && p.y == COLS - 1) {
            printf("Route: ");
            int n = show(p.x, p.y);
            printf("\nNumber of moves: %d\n", n);
            return 0;
        }
        add(p.x + 1, p.y, p);
        add(p.x, p.y + 1, p);
        add(p.x - 1, p.y, p);
        add(p.x, p.y - 1, p);
    }
    printf("Destination unreachable\n");
    return 0;
}
