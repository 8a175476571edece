#include <stdio.h>
#include <stdlib.h>

typedef struct { int key, id; } Entry;
Entry heap[2048];
int hn = 0;

void insert(int key, int id)
{
    int i = ++hn;
    while (i > 1 && heap[i / 2].key > key) { heap[i] = heap[i / 2]; i /= 2; }
    heap[i].key = key;
    heap[i].id = id;
}

Entry extractMin(void)
{
    Entry min = heap[1], last = heap[hn--];
    int i = 1, ch;
    while ((ch = 2 * i) <= hn) {
        if (ch < hn && heap[ch + 1].key < heap[ch].key) ch++;
        if (last.key <= heap[ch].key) break;
        heap[i] = heap[ch];
        i = ch;
    }
    heap[i] = last;
    return min;
}

int main(void)
{
    int n, m, s = 0, t = 0, extracts = 0;
    printf("Size? ");
    scanf("%d %d", &n, &m);
    int *a = malloc(n * m * sizeof(int)), *d = malloc(n * m * sizeof(int)), *p = malloc(n * m * sizeof(int));
    char *on = calloc(n * m, 1);
    printf("Cells? ");
    for (int i = 0; i < n * m; i++) {
        scanf("%d", a + i);
        d[i] = 1000000;
        p[i] = -1;
        if (a[i] == 3) s = i;
        if (a[i] == 4) t = i;
    }
    d[s] = 0;
    insert(0, s);
    while (hn) {
        Entry e = extractMin();
        extracts++;
        if (e.id == t) break;
        int nb[4] = {e.id + m, e.id + 1, e.id - m, e.id - 1};
        for (int k = 0; k < 4; k++) {
            int v = nb[k], w = a[v] == 5 ? 5 : 1;
            if (a[v] != 1 && e.key + w < d[v]) {
                d[v] = e.key + w;
                p[v] = e.id;
                insert(d[v], v);
            }
        }
    }
    printf("\n\n");
    if (p[t] == -1) {
        printf("IMPOSSIBLE\n");
    } else {
        for (int v = t; v != -1; v = p[v]) on[v] = 1;
        printf("Cheapest way is marked with X:\n");
        for (int i = 0; i < n * m; i++) {
            if (on[i]) printf(" X"); else printf(" %d", a[i]);
            if (i % m == m - 1) printf("\n");
        }
        printf("Energy spent: %d\n", d[t]);
    }
    printf("Heap extractions: %d\n", extracts);
    free(a); free(d); free(p); free(on);
    return 0;
}
