/* It draws its path with the letter o. */
#include "search.h"

int main(void) {
    load(fopen("map.txt", "r"));
    if (!solve()) return !printf("No solution\n");
    for (int i = 0; i < length; i++) grid[pathR[i]][pathC[i]] = 2;
    for (int r = 0; r < H; r++, putchar('\n'))
        for (int c = 0; c < W; c++) putchar(" #o"[grid[r][c]]);
}
