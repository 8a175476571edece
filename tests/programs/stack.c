/* The stack search as a student writes it. Compile with -DNO_POP or the like for a usual bug. */
#include <stdio.h>

int maze[64][64], marked[64][64], rows, cols;
int stack_row[1 << 16], stack_col[1 << 16], top = -1;
int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};

void push(int row, int col) {
    top++;
    stack_row[top] = row;
    stack_col[top] = col;
#ifndef NO_MARKING
    marked[row][col] = 1;
#endif
    printf("push (%d, %d)\n", row, col);
}

void pop(void) {
    printf("pop (%d, %d)\n", stack_row[top], stack_col[top]);
    top--;
}

int can_enter(int row, int col) {
#if defined(TIGHT_BOUND)
    if (row < 0 || col < 0 || row >= rows - 2 || col >= cols) return 0;
#elif defined(LOOSE_BOUND)
    if (row < 0 || col < 0 || row > rows || col > cols) return 0;
#else
    if (row < 0 || col < 0 || row >= rows || col >= cols) return 0;
#endif
    return maze[row][col] != 1 && !marked[row][col];
}

int main(int count, char **arguments) {
    FILE *file = fopen(arguments[1], "r");
    char line[256];
    for (; fgets(line, sizeof line, file); rows++)
        for (cols = 0; line[2 * cols]; cols++) {
            maze[rows][cols] = line[2 * cols] - '0';
            if (maze[rows][cols] == 3) push(rows, cols);
        }
    while (top >= 0 && maze[stack_row[top]][stack_col[top]] != 4) {
        int row = stack_row[top], col = stack_col[top], way = 0;
        if (top == 999) {
            puts("Stack overflow");
            return 1;
        }
        while (way < 4 && !can_enter(row + down[way], col + right[way])) way++;
        if (way < 4) push(row + down[way], col + right[way]);
#ifdef NO_POP
        else break;
#else
        else pop();
#endif
    }
    if (top < 0 || maze[stack_row[top]][stack_col[top]] != 4) {
        puts("No path found");
        return 0;
    }
    printf("Path:");
    for (int at = 0; at <= top; at++) printf(" (%d, %d)", stack_row[at], stack_col[at]);
    puts("");
    return 0;
}
