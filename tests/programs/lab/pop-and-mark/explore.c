#include <stdio.h>
#include <string.h>

struct item { short y, x, py, px; };
struct item st[2000];
int sp;
char lab[20][40];
struct item came[20][40];
char closed[20][40];

int main(void) {
  FILE *f = fopen("map.txt", "r");
  int h = 0, pops = 0;
  if (!f) { puts("where is map.txt?"); return 2; }
  while (h < 20 && fgets(lab[h], 40, f)) {
    char *p = strchr(lab[h], 'S');
    if (p) st[sp++] = (struct item){h, p - lab[h], -1, -1};
    fputs(lab[h++], stdout);
  }
  puts("\nstarting depth first search...");
  while (sp) {
    struct item t = st[--sp];
    if (closed[t.y][t.x]) continue;
    closed[t.y][t.x] = 1;
    came[t.y][t.x] = t;
    pops++;
    printf("now at %d,%d (stack depth %d)\n", t.y, t.x, sp);
    if (lab[t.y][t.x] == 'E') {
      int n = 0;
      for (;;) {
        st[n++] = t;
        if (t.py < 0) break;
        t = came[t.py][t.px];
      }
      printf("got out after checking %d cells\nway out:", pops);
      while (n--) printf(" %d,%d%s", st[n].y, st[n].x, n ? " >" : "\n");
      return 0;
    }
    if (lab[t.y-1][t.x] != '#') st[sp++] = (struct item){t.y-1, t.x, t.y, t.x};
    if (lab[t.y][t.x-1] != '#') st[sp++] = (struct item){t.y, t.x-1, t.y, t.x};
    if (lab[t.y][t.x+1] != '#') st[sp++] = (struct item){t.y, t.x+1, t.y, t.x};
    if (lab[t.y+1][t.x] != '#') st[sp++] = (struct item){t.y+1, t.x, t.y, t.x};
  }
  printf("checked %d cells, looks like we're stuck in here forever\n", pops);
  return 1;
}
