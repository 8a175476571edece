/* Its walls are -1, and it cuts each line into columns that are three characters wide. */
#include "search.h"

int main(void) {
    char line[400], field[4] = "";
    FILE *f = fopen("padded.txt", "r");
    for (; fgets(line, sizeof line, f); H++)
        for (W = 0; 3 * W + 3 < strlen(line); W++) {
            memcpy(field, line + 3 * W, 3);
            if (field[0] != ' ' || field[2] == ' ') abort();
            grid[H][W] = abs(atoi(field));
        }
    answer(stdout);
}
