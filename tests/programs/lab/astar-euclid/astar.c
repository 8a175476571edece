// A* with an open list, straight line distance as h
#include <stdio.h>
#include <string.h>
#include <math.h>

typedef struct Node {
    int r, c, g, state;   // state: 0 new, 1 open, 2 closed
    double f;
    struct Node *parent;
} Node;

char map[24][32];
Node nodes[24][32];
Node *openList[800];
int nOpen, rows, cols;

static void printPath(Node *n, int *k)
{
    if (n->parent) printPath(n->parent, k);
    printf("  Step %2d: (%d, %d)%s\n", (*k)++, n->r, n->c, map[n->r][n->c] == '5' ? "  mud" : "");
}

int main(int argc, char *argv[])
{
    FILE *fp = fopen(argc > 1 ? argv[1] : "map.txt", "r");
    Node *goal = NULL;
    int closed = 0;
    if (fp == NULL) return 1;
    while (rows < 24 && fscanf(fp, "%31s", map[rows]) == 1) rows++;
    cols = strlen(map[0]);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            nodes[r][c].r = r;
            nodes[r][c].c = c;
            if (map[r][c] == '3') openList[nOpen++] = &nodes[r][c];
            if (map[r][c] == '4') goal = &nodes[r][c];
        }
    openList[0]->f = hypot(openList[0]->r - goal->r, openList[0]->c - goal->c);
    printf("A* SEARCH (Euclidean heuristic)\n===============================\n");
    while (nOpen > 0) {
        int b = 0;
        for (int i = 1; i < nOpen; i++)
            if (openList[i]->f < openList[b]->f) b = i;
        Node *n = openList[b];
        openList[b] = openList[--nOpen];
        n->state = 2;
        printf("#%d current node (%d, %d) f = %.2f, open list size %d\n", ++closed, n->r, n->c, n->f, nOpen);
        if (n == goal) {
            int k = 0;
            printf("\nGoal found after closing %d nodes.\n", closed);
            printPath(n, &k);
            printf("Cost of this path: %d\n", n->g);
            return 0;
        }
        int mv[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
        for (int i = 0; i < 4; i++) {
            int r = n->r + mv[i][0], c = n->c + mv[i][1];
            if (r < 0 || c < 0 || r >= rows || c >= cols || map[r][c] == '1') continue;
            Node *m = &nodes[r][c];
            int g = n->g + (map[r][c] == '5' ? 5 : 1);
            if (m->state == 2 || (m->state == 1 && g >= m->g)) continue;
            if (m->state == 0) openList[nOpen++] = m;
            m->state = 1;
            m->g = g;
            m->f = g + hypot(r - goal->r, c - goal->c);
            m->parent = n;
        }
    }
    printf("\nOpen list is empty. Failed to find the destination.\n");
    return 0;
}
