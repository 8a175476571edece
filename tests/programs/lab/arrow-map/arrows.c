/*
 * Programming I - recursion exercise
 * Draws arrows on the maze to show the way from S to E.
 */
#include <stdio.h>

char pic[16][24];
int tried[16][24];
int nrows, ncols;

int search(int r, int c)
{
    static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    int k;

    if (pic[r][c] == 'E')
        return 1;
    if (pic[r][c] == '#' || tried[r][c])
        return 0;
    tried[r][c] = 1;
    for (k = 0; k < 4; k++)
        if (search(r + dr[k], c + dc[k])) {
            if (pic[r][c] != 'S')
                pic[r][c] = "^>v<"[k];
            return 1;
        }
    return 0;
}

int main(void)
{
    char name[100];
    int r, c, ok = 0;
    FILE *fp;

    printf("1 - solve map.txt\n2 - solve another file\nChoose: ");
    scanf("%d", &r);
    if (r == 2) {
        printf("Name: ");
        scanf("%99s", name);
    }
    fp = fopen(r == 2 ? name : "map.txt", "r");
    if (fp == NULL) {
        printf("No such file.\n");
        return 1;
    }
    fscanf(fp, "%d %d", &nrows, &ncols);
    for (r = 0; r < nrows; r++)
        fscanf(fp, "%23s", pic[r]);
    for (r = 0; r < nrows; r++)
        for (c = 0; c < ncols; c++)
            if (pic[r][c] == 'S')
                ok = search(r, c);

    printf(ok ? "\nMaze solved:\n" : "\nMaze has no solution:\n");
    for (r = 0; r < nrows; r++)
        printf("    %s\n", pic[r]);
    printf("Thank you for using my program.\n");
    return 0;
}
