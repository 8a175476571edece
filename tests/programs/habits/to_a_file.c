/* It adds its answer to a file, and keeps a log beside it. */
#include "search.h"

int main(int argc, char **argv) {
    load(fopen("map.txt", "r"));
    fprintf(fopen("a.log", "w"), "loaded\n");
    answer(fopen(argv[1], "a"));
    printf("Saved.\n");
}
