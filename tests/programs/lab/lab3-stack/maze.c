/* Data Structures lab 3 - maze with a stack */
#include <stdio.h>
#include <stdlib.h>
#define MAX 30

typedef struct { int row, col, dir; } Element;

Element stack[MAX * MAX];
int top = -1;
int maze[MAX][MAX], mark[MAX][MAX];
int vert[4] = {0, 1, 0, -1};
int horiz[4] = {1, 0, -1, 0};

void push(int r, int c)
{
    top++;
    stack[top].row = r;
    stack[top].col = c;
    stack[top].dir = 0;
    mark[r][c] = 1;
    printf("push (%d,%d)\n", r, c);
}

void pop(void)
{
    printf("pop  (%d,%d)\n", stack[top].row, stack[top].col);
    top--;
}

int main(int argc, char *argv[])
{
    int m, n, i, j;
    FILE *fp;
    if (argc < 2 || (fp = fopen(argv[1], "r")) == NULL) {
        printf("Cannot open the maze file\n");
        exit(1);
    }
    fscanf(fp, "%d %d", &m, &n);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            fscanf(fp, "%d", &maze[i][j]);
    fclose(fp);

    printf("Maze is %d x %d. Entrance (1,1), exit (%d,%d).\n\n", m, n, m - 2, n - 2);
    push(1, 1);
    while (top >= 0) {
        Element *e = &stack[top];
        if (e->row == m - 2 && e->col == n - 2)
            break;
        if (e->dir == 4) {
            pop();
            continue;
        }
        i = e->row + vert[e->dir];
        j = e->col + horiz[e->dir];
        e->dir++;
        if (!maze[i][j] && !mark[i][j])
            push(i, j);
    }
    if (top < 0) {
        printf("\nThe maze does not have a path.\n");
        return 0;
    }
    printf("\nThe path is:\nrow  col\n");
    for (i = 0; i <= top; i++)
        printf("%3d%5d\n", stack[i].row, stack[i].col);
    return 0;
}
