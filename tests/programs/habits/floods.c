/* It marks every cell that can be reached, and says yes or no in Finnish, as Latin-1. */
#include "search.h"

int main(void) {
    load(fopen("map.txt", "r"));
    int found = solve();
    printf("Labyrintti, koko %d x %d\n", H, W);
    for (int r = 0; r < H; r++, putchar('\n'))
        for (int c = 0; c < W; c++) putchar(grid[r][c] == 1 ? 'X' : r + c > 2 ? 'v' : 'w');
    if (found) printf("Reitti l\xf6ytyi, kierroksia %d\n", 1000 + length);
    else printf("Umpikuja\n");
}
