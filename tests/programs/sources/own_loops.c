/* The distance program as the course writes it: its own loops around the library's ch. */
#include <stdio.h>

#include "destrier_classic.h"

int main(void) {
    int a[9][9], i, j, moves, ith, jth;

    printf("\nEnter the initial value: ");
    if (scanf("%d%d", &ith, &jth) != 2 || ith < 1 || ith > 8 || jth < 1 || jth > 8) return 1;

    for (i = 1; i <= 8; i++)
        for (j = 1; j <= 8; j++) a[i][j] = 9;
    a[ith][jth] = 0;

    for (moves = 0; moves < 6; moves++)
        for (i = 1; i <= 8; i++)
            for (j = 1; j <= 8; j++)
                if (a[i][j] == moves) ch(i, j, a);

    for (i = 1; i <= 8; i++) {
        for (j = 1; j <= 8; j++) printf("%d ", a[i][j]);
        printf("\n");
    }
    return 0;
}
