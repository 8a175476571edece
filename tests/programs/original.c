/* Backtracking behind the original program's menu. It relies on the outer wall, and in an open
   room it needs exponential time. Compile with -DNO_NORTH for a usual bug. */
#include <stdio.h>
#include <string.h>

#ifdef NO_NORTH
#define WAYS 3
#else
#define WAYS 4
#endif

char maze[32][40];
int rows, cols, on_path[32][40], path[1024][2], length;
int down[] = {0, 1, 0, -1}, right[] = {-1, 0, 1, 0};

int search(int row, int col) {
    if (maze[row][col] == '1' || on_path[row][col]) return 0;
    on_path[row][col] = 1;
    path[length][0] = row;
    path[length++][1] = col;
    if (row == rows - 2 && col == cols - 2) return 1;
    for (int way = 0; way < WAYS; way++)
        if (search(row + down[way], col + right[way])) return 1;
    on_path[row][col] = 0;
    length--;
    return 0;
}

int main(void) {
    FILE *file = fopen("map.txt", "r");
    while (fscanf(file, "%39s", maze[rows]) == 1) puts(maze[rows++]);
    cols = strlen(maze[0]);
    int found = search(1, 1), choice = -1;
    while (choice != 0) {
        printf("1. Show the maze map\n2. Show the path\n3. Show the simulation\n0. Exit\nChoice: ");
        scanf("%d", &choice);
        puts("");
        for (int row = 0; choice == 1 && row < rows; row++) puts(maze[row]);
        if (choice > 1 && !found) puts("The maze has no way out!");
        for (int at = 0; choice == 2 && at < length; at++) printf("%d %d\n", path[at][0], path[at][1]);
        for (int row = 0; choice == 3 && found && row < rows; row++, puts(""))
            for (int col = 0; col < cols; col++) printf("%c ", on_path[row][col] ? '#' : '-');
    }
    return !found;
}
