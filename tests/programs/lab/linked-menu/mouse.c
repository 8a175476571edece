#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIZE 10

typedef struct node {
    int r, c;
    struct node *link;
} node;

int maze[SIZE][SIZE];
int loaded = 0;

node *push(node *top, int r, int c)
{
    node *n = malloc(sizeof(node));
    n->r = r; n->c = c; n->link = top;
    return n;
}

node *pop(node *top)
{
    node *n = top->link;
    free(top);
    return n;
}

void readMaze()
{
    FILE *f = fopen("map.txt", "r");
    if (f == NULL) { printf("File error!\n"); return; }
    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++)
            fscanf(f, "%d", &maze[i][j]);
    fclose(f);
    loaded = 1;
    printf("Maze read from map.txt\n");
}

void run()
{
    int w[SIZE][SIZE];
    node *top = NULL;
    memcpy(w, maze, sizeof w);
    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++)
            if (w[i][j] == 3) top = push(top, i, j);
    while (top != NULL && maze[top->r][top->c] != 4) {
        int r = top->r, c = top->c;
        w[r][c] = 1;
        if (w[r - 1][c] != 1) r--;
        else if (w[r + 1][c] != 1) r++;
        else if (w[r][c - 1] != 1) c--;
        else if (w[r][c + 1] != 1) c++;
        else {
            printf("Mouse backs out of <%d,%d>\n", r, c);
            top = pop(top);
            continue;
        }
        printf("Mouse walks to <%d,%d>\n", r, c);
        top = push(top, r, c);
    }
    if (top == NULL) {
        printf("Poor mouse, it never gets the cheese.\n");
        return;
    }
    printf("The mouse got the cheese!\nStack contents (exit back to entrance):\n");
    while (top != NULL) {
        printf("<%d,%d> ", top->r, top->c);
        top = pop(top);
    }
    printf("\n");
}

int main()
{
    int ch;
    do {
        printf("\n1) Read maze\n2) Release the mouse\n0) Exit\nSelect >> ");
        if (scanf("%d", &ch) != 1) break;
        if (ch == 1) readMaze();
        else if (ch == 2 && loaded) run();
        else if (ch == 2) printf("Read the maze first\n");
    } while (ch != 0);
    return 0;
}
