/* It tells its time on standard error, while a line of its answer is still open. */
#include <time.h>
#include "search.h"

int main(void) {
    load(fopen("map.txt", "r"));
    if (!solve()) printf("No path");
    for (int i = 0; i < length; i++) {
        printf("(%d,", pathR[i]);
        fflush(stdout);
        if (i == length / 2) fprintf(stderr, "half way after %ld ticks\n", (long)clock());
        printf("%d) ", pathC[i]);
    }
    fprintf(stderr, "done in %ld ticks\n", (long)clock());
}
