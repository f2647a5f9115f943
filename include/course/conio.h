/*
 * A stand-in for the conio.h of Turbo C, with the two functions that course programs use.
 * MIT licence. Compile with -Iinclude/course; no other program sees it.
 *
 * Both act only on a terminal, so that a transcript or a grader is not disturbed.
 */

#ifndef DESTRIER_COURSE_CONIO_H
#define DESTRIER_COURSE_CONIO_H

#include <stdio.h>

#ifdef _WIN32

#include <io.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C"
#endif
    int _getch(void);

static inline void clrscr(void) {
    fflush(stdout);
    if (_isatty(1)) system("cls");
}

static inline int getch(void) {
    fflush(stdout);
    return _isatty(0) ? _getch() : getchar();
}

#else

#include <termios.h>
#include <unistd.h>

/* Clears the screen. */
static inline void clrscr(void) {
    if (isatty(STDOUT_FILENO)) fputs("\033[2J\033[H", stdout);
}

/* Waits for one key, and does not show it. From a file or a pipe it is getchar. */
static inline int getch(void) {
    struct termios usual, raw;
    unsigned char key;
    int result;

    fflush(stdout);
    if (tcgetattr(STDIN_FILENO, &usual) != 0) return getchar();
    raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    /* Not getchar, which would return the line end that scanf has left. */
    result = read(STDIN_FILENO, &key, 1) == 1 ? key : EOF;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return result;
}

#endif

#endif
