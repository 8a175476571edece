/* It asks for the file's name, which may hold spaces. */
#include "search.h"

int main(void) {
    char name[200];
    printf("Which file? ");
    scanf("%199[^\n]", name);
    load(fopen(name, "r"));
    answer(stdout);
}
