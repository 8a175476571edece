/* It rests after each cell of its path, for as many milliseconds as it is told. */
#include <unistd.h>
#include "search.h"

int main(int argc, char **argv) {
    load(fopen("map.txt", "r"));
    if (!solve()) puts("No path");
    for (int i = 0; i < length; i++) {
        printf("(%d, %d)\n", pathR[i], pathC[i]);
        usleep(1000 * atoi(argv[1]));
    }
}
