/* It takes the maze's name, and tests it no more than most do. */
#include "search.h"

int main(int argc, char **argv) {
    load(fopen(argc > 1 ? argv[1] : "map.txt", "r"));
    answer(stdout);
}
