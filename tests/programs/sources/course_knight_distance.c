/* The distance program in the course's manner and with its faults, as it is before porting. */
#include <stdio.h>
#include <conio.h>

void main() {
    int a[9][9], j, moves, ith, jth; /* i is not declared */

    clrscr();
    printf("\nEnter the initial value: ");
    scanf("%d%d", &ith, &jth);
    if (i <= 0 || j <= 0) printf("Location is out of ChessBoard");

    for (i = 1; i <= 8; i++)
        for (j = 1; j <= 8; j++) a[i][j] = i == ith && j == jth ? 0 : 9;

    for (moves = 0; moves < 6; moves++)
        for (i = 1; i <= 8; i++)
            for (j = 1; j <= 8; j++)
                if (a[i][j] == moves) ch(i, j, a);

    for (i = 1; i <= 8; i++) {
        for (j = 1; j <= 8; j++) printf("%d ", a[i][j]);
        printf("\n");
    }
    getch();
}
