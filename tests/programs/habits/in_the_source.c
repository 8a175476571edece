/* Its maze is an array. */
#include "search.h"

int maze[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 3, 0, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 0, 1, 1, 1, 0, 1},
    {1, 0, 0, 0, 0, 0, 1, 4, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};

int main(void) {
    H = sizeof maze / sizeof *maze;
    W = sizeof *maze / sizeof **maze;
    for (int r = 0; r < H; r++) memcpy(grid[r], maze[r], sizeof *maze);
    answer(stdout);
}
