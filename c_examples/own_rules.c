/* The chess assignment: you write isLegalMove and isLegalCapture, and the library is the shell.
 * Only the knight is finished. `destrier grade shell -- build/own_rules` lists what is left. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Before the header, which would otherwise declare the library's two. */
static int isLegalMove(int srcI, int srcJ, int trgI, int trgJ);
static int isLegalCapture(int srcI, int srcJ, int trgI, int trgJ);

#include "destrier_classic.h"

static int board[8][8];

/* The shell has checked the turn, and that the target is empty. */
static int isLegalMove(int srcI, int srcJ, int trgI, int trgJ) {
    int rows = abs(trgI - srcI), columns = abs(trgJ - srcJ);
    switch (abs(board[srcI][srcJ])) {
    case KNIGHT: return rows * columns == 2;
    case BISHOP: return rows == columns; /* but it must not jump */
    default: return 0;
    }
}

/* Here the target holds a piece of the other side. */
static int isLegalCapture(int srcI, int srcJ, int trgI, int trgJ) {
    return isLegalMove(srcI, srcJ, trgI, trgJ); /* but a pawn captures in another way */
}

int main(void) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* so that a closed pipe is reported like a full disk */
#endif
    useRules(isLegalMove, isLegalCapture, board);
    for (;;) {
        char command[MAX_COMMAND_TOKEN_LENGTH];
        printf("Please enter a new command...\n");
        if (fflush(stdout) != 0 || ferror(stdout)) {
            perror("standard output");
            return 2;
        }
        char last = getCommandWord(command, MAX_COMMAND_TOKEN_LENGTH);

        if (strcmp(command, "quit") == 0) {
            return 0;
        } else if (strcmp(command, "mv") == 0 && last != '\n') {
            handleMove();
        } else if (strcmp(command, "cp") == 0 && last != '\n') {
            handleCapture();
        } else if (strcmp(command, "show") == 0 && last == '\n') {
            handleShow();
        } else {
            printf("invalid command! Your command must start either with quit, mv or cp.\n");
            while (last != '\n') last = getCommandWord(command, MAX_COMMAND_TOKEN_LENGTH);
        }
    }
}
