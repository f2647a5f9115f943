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
