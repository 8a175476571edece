/* BFS using a circular queue. Maze file is comma separated. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define CAP 256

typedef struct { int data[CAP]; int head, size; } Queue;
static int cell[CAP], pred[CAP], width, total;

static void enqueue(Queue *q, int v)
{
    q->data[(q->head + q->size++) % CAP] = v;
    printf("IN  r=%d c=%d\n", v / width, v % width);
}

static int dequeue(Queue *q)
{
    int v = q->data[q->head];
    q->head = (q->head + 1) % CAP;
    q->size--;
    printf("OUT r=%d c=%d\n", v / width, v % width);
    return v;
}

int main(int argc, char **argv)
{
    char line[200];
    int s = 0, e = 0;
    Queue q = {{0}, 0, 0};
    FILE *f = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!f) return EXIT_FAILURE;
    while (fgets(line, sizeof line, f)) {
        for (char *t = strtok(line, ",\r\n"); t; t = strtok(NULL, ",\r\n")) {
            cell[total] = atoi(t);
            if (cell[total] == 3) s = total;
            if (cell[total] == 4) e = total;
            pred[total++] = -1;
        }
        if (!width) width = total;
    }
    puts("[queue log]");
    pred[s] = s;
    enqueue(&q, s);
    while (q.size && pred[e] < 0) {
        int u = dequeue(&q);
        int adj[] = {u - 1, u + 1, u - width, u + width};
        for (int k = 0; k < 4; k++)
            if (cell[adj[k]] != 1 && pred[adj[k]] < 0) {
                pred[adj[k]] = u;
                enqueue(&q, adj[k]);
            }
    }
    puts("[result]");
    if (pred[e] < 0) {
        puts("queue ran dry, exit is blocked");
        return 0;
    }
    int d = 1;
    for (int v = pred[e]; v != s; v = pred[v]) { cell[v] = 9; d++; }
    for (int v = 0; v < total; v++) {
        int k = cell[v];
        printf("%c%c", k == 1 ? '#' : k == 3 ? 'S' : k == 4 ? 'E' : k == 9 ? 'o' : '.',
               (v + 1) % width ? ' ' : '\n');
    }
    printf("distance = %d   (o = path, # = wall)\n", d);
    return 0;
}
