/*
 * destrier: the functions of the three classic course programs. MIT licence.
 * build.rs writes this file from src/ffi/classic. It compiles as C99 and as C++.
 *
 * To have the shell ask an isLegalMove and an isLegalCapture of your own, call useRules.
 *
 * Chess. There is one game per process, behind a lock, and it begins at the starting position.
 * board[0][0] is a8 and board[7][7] is h1; an index I is a row and J is a column. A square holds
 * EMPTY, or PAWN to KING times WHITE or BLACK. destrier.h has any number of games, and says more.
 *
 * Input and output go through C's stdin and stdout, and so mix with getchar and printf. stdout is
 * flushed before each wait for input and after each handle... call. Nothing here calls exit.
 *
 * An index off the board or a NULL pointer gives 0 and touches nothing, except in useRules.
 */

#ifndef DESTRIER_CLASSIC_H
#define DESTRIER_CLASSIC_H

/**
 * The side that moves first. Its pieces are positive.
 */
#define WHITE 1

/**
 * The other side. Its pieces are negative.
 */
#define BLACK -1

/**
 * A square with no piece.
 */
#define EMPTY 0

/**
 * A white pawn; a black one is BLACK * PAWN.
 */
#define PAWN 1

/**
 * A white knight.
 */
#define KNIGHT 2

/**
 * A white bishop.
 */
#define BISHOP 3

/**
 * A white rook.
 */
#define ROOK 4

/**
 * A white queen.
 */
#define QUEEN 5

/**
 * A white king.
 */
#define KING 6

/**
 * The size of a buffer for a command word. It holds one letter more than "show" and "quit", so
 * that a longer word, once cut to fit, is not mistaken for them.
 */
#define MAX_COMMAND_TOKEN_LENGTH 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Goes back to the starting position.
 */
void initBoard(void);

/**
 * Sets the position and the side to move, WHITE or BLACK. Returns 1, or 0 and changes nothing if
 * that is no chess position: it needs one king a side, no pawn on a back rank, no more pieces than
 * promotions explain, and only a check that the last move could have given. (For any other board
 * there is isLegalMoveOn.) A king and a rook on their home squares may castle.
 *
 * Setting the position that already stands changes nothing: the rights to castle and to take en
 * passant stay as they are.
 */
int setBoard(int board[8][8], int turn);

/**
 * Copies the position to `board`.
 */
void getBoard(int board[8][8]);

/**
 * The side to move: WHITE or BLACK.
 */
int getTurn(void);

/**
 * 1 if the side to move is in check, otherwise 0.
 */
int isInCheck(void);

/**
 * 1 exactly when mv would accept these squares now. isLegalMove(6, 4, 4, 4) asks about e2 to e4.
 *
 * To write your own, see useRules. If yours is static, declare it before including this header.
 */
int isLegalMove(int srcI, int srcJ, int trgI, int trgJ);

/**
 * 1 exactly when cp would accept these squares now. For one of your own, see isLegalMove.
 */
int isLegalCapture(int srcI, int srcJ, int trgI, int trgJ);

/**
 * Makes the shell play by your rules; without this call, your own isLegalMove is never asked.
 * Overwrites `board` with the current game, and keeps it in step. What you change on it is part
 * of the game. The board and the functions must last until the next useRules.
 *
 * From now on, an mv or cp that has the right turn and suitable squares is played exactly if
 * `move` or `capture` returns other than 0, whatever that does to the position. Where the
 * assignment decides otherwise, stderr says why, also for movePiece, capturePiece and runCommand.
 *
 * The two are called with no lock held, so they may call getTurn or any other function here, and
 * are then answered by the library's own rules. A NULL function restores those for its command,
 * and a NULL `board` keeps none.
 */
void useRules(int (*move)(int, int, int, int), int (*capture)(int, int, int, int), int board[8][8]);

/**
 * For a program that keeps its own board: 1 if the piece moves so, its path is clear and the
 * target is empty. It knows no turn, check, castling or en passant, and needs no kings; but
 * every square must hold EMPTY or a piece.
 */
int isLegalMoveOn(int board[8][8], int srcI, int srcJ, int trgI, int trgJ);

/**
 * As isLegalMoveOn, for a target that holds a piece of the other side.
 */
int isLegalCaptureOn(int board[8][8], int srcI, int srcJ, int trgI, int trgJ);

/**
 * mv with no I/O, as in movePiece("e2", "e4"): 1 if the move was played, otherwise 0. A pawn
 * becomes a queen unless the target names a piece, as in "e8n".
 */
int movePiece(const char *source, const char *target);

/**
 * cp with no I/O; otherwise as movePiece.
 */
int capturePiece(const char *source, const char *target);

/**
 * Reads the next word of stdin into `command`, in lower case, and returns '\n' if it is the last
 * of its line and ' ' if not. Of a longer word, the first maxLength - 1 bytes are kept.
 *
 * Tabs and no-break spaces are blanks; LF, CRLF, CR and the end of the input end a line; empty
 * lines and invisible marks are passed over. After the end of the input, the word is "quit".
 */
char getCommandWord(char command[], int maxLength);

/**
 * Reads the rest of an mv command from stdin, and plays it or prints why not. It announces check,
 * mate and stalemate, and asks which piece a pawn becomes. After "Illegal chess move", the reason
 * goes to stderr.
 */
void handleMove(void);

/**
 * As handleMove, for the rest of a cp command.
 */
void handleCapture(void);

/**
 * Prints the board as numbers between tabs.
 */
void handleShow(void);

/**
 * Runs a command with no I/O, and writes to `out` what the shell would print after its prompt.
 * As with snprintf, the text is cut to capacity - 1 bytes and its whole length is returned; one
 * command's is under 256 bytes. With NULL and 0 it only measures, and plays no move.
 *
 * A pawn becomes a queen unless a piece is named. Several lines run in order, up to a "quit".
 */
int runCommand(const char *line, char *out, int capacity);

/**
 * Sets `a[1..8][1..8]` to the fewest knight moves from row i and column j, both 1 to 8. Row 0 and
 * column 0 are never read or written. Returns 1, or 0 and changes nothing if (i, j) is off the
 * board or `a` is NULL.
 */
int knightDistanceFill(int i, int j, int a[9][9]);

/**
 * One step of that fill, for a program with its own loops: each square a knight's move from
 * (i, j) that holds 9, for "not reached", gets `a[i][j]` + 1. Does nothing if (i, j) is off the
 * board or `a` is NULL.
 */
void ch(int i, int j, int a[9][9]);

/**
 * Walks a knight from `board[0][0]` to unvisited squares, each with exactly the same chance, until
 * it is stuck or has visited all 64. Numbers those squares from 1 and sets the others to 0.
 * Returns how many it visited, or 0 if `board` is NULL or the system has no random numbers.
 * Without seedTour, every call in every process is independent of all others.
 */
int randomTour(int board[8][8]);

/**
 * Makes the tours that follow repeatable: a seed gives the same tours on every machine and in
 * every release.
 */
void seedTour(unsigned int seed);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DESTRIER_CLASSIC_H */
