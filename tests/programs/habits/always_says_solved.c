/* It prints its path, and then the same words whatever it has found. */
#include "search.h"

int main(void) {
    load(fopen("map.txt", "r"));
    solve();
    for (int i = 0; i < length; i++) printf("%d %d\n", pathR[i], pathC[i]);
    printf("Maze solved!\n");
}
