#include <stdio.h>
#define ROW 11
#define COL 13

int tile[ROW][COL], G[ROW][COL], inOpen[ROW][COL], inClosed[ROW][COL], dirTo[ROW][COL];
int goalR, goalC, startR, startC;
int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
const char *NAME[4] = {"up", "down", "left", "right"};

/* euclidean distance, sqrt left out since we only compare */
int H(int r, int c) { return (r - goalR) * (r - goalR) + (c - goalC) * (c - goalC); }

void tell(int r, int c)
{
    if (r == startR && c == startC) return;
    int d = dirTo[r][c];
    tell(r - DR[d], c - DC[d]);
    printf("%s ", NAME[d]);
}

int main()
{
    FILE *fp = fopen("map.txt", "r");
    for (int r = 0; r < ROW; r++)
        for (int c = 0; c < COL; c++) {
            fscanf(fp, "%d", &tile[r][c]);
            if (tile[r][c] == 3) startR = r, startC = c;
            if (tile[r][c] == 4) goalR = r, goalC = c;
        }
    printf("Hero at (%d,%d), treasure at (%d,%d). Running A*...\n", startR, startC, goalR, goalC);
    inOpen[startR][startC] = 1;
    while (!inClosed[goalR][goalC]) {
        int br = -1, bc = -1;
        for (int r = 0; r < ROW; r++)
            for (int c = 0; c < COL; c++)
                if (inOpen[r][c] && (br < 0 || G[r][c] + H(r, c) < G[br][bc] + H(br, bc)))
                    br = r, bc = c;
        if (br < 0) {
            printf("The treasure is out of reach. Game over.\n");
            return 0;
        }
        inOpen[br][bc] = 0;
        inClosed[br][bc] = 1;
        printf("closing (%d,%d) G:%d H:%d\n", br, bc, G[br][bc], H(br, bc));
        for (int d = 0; d < 4; d++) {
            int r = br + DR[d], c = bc + DC[d];
            if (tile[r][c] == 1 || inClosed[r][c]) continue;
            int g = G[br][bc] + (tile[r][c] == 5 ? 5 : 1);
            if (!inOpen[r][c] || g < G[r][c]) {
                inOpen[r][c] = 1;
                G[r][c] = g;
                dirTo[r][c] = d;
            }
        }
    }
    printf("Treasure found! Moves: ");
    tell(goalR, goalC);
    printf("\nMovement points used: %d\n", G[goalR][goalC]);
    return 0;
}
