/* Reads a board that is drawn as text: a line for each row, with . for a free square and # for a
 * blocked one. Blanks between the squares, blank lines and a byte-order mark are passed over. */
#ifndef SHAPE_H
#define SHAPE_H

#include "arguments.h"

enum { LONGEST_SHAPE = 16 << 20 }; /* in bytes of text */

typedef struct {
    int32_t rows, cols;
    uint8_t *blocked; /* a byte for each square, as the library takes it; the caller frees it */
} shape;

/* Ends the program with status 2. `line` is 0 if the fault is the whole file's. */
static inline void bad_shape(const char *path, long line, const char *problem) {
    print_safely(strcmp(path, "-") == 0 ? "standard input" : path, stderr);
    if (line)
        fprintf(stderr, ", line %ld", line);
    fprintf(stderr, ": %s\n", problem);
    exit(2);
}

/* All of a file as a string, which the caller frees. */
static inline char *shape_text(const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : open_file(path, "rb");
    char *text = file ? malloc(LONGEST_SHAPE + 1) : NULL;
    size_t size = text ? fread(text, 1, LONGEST_SHAPE + 1, file) : 0;
    if (!text || ferror(file))
        bad_shape(path, 0, strerror(errno));
    if (file != stdin)
        fclose(file);
    if (memchr(text, 0, size))
        bad_shape(path, 0, "this is UTF-16, or not text at all: save the shape as UTF-8");
    if (size > LONGEST_SHAPE)
        bad_shape(path, 0, "a shape may have at most 16 MiB of text");
    text[size] = 0;
    return text;
}

static inline int is_square(char sign) { return sign == '.' || sign == '#'; }

/* Reads the shape in a file, or in standard input for "-". A bad one ends the program. */
static inline shape read_shape(const char *path) {
    char *text = shape_text(path), problem[120];
    const char *row = text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0), *first_row = NULL;
    shape board = {0, 0, malloc(strlen(text) + 1)};
    size_t squares = 0, first_length = 0;
    if (!board.blocked)
        bad_shape(path, 0, "there is not enough memory");

    for (long line = 1; *row; line++) {
        size_t length = strspn(row, ".# \t");
        int32_t cols = 0;
        if (row[length] && row[length] != '\r' && row[length] != '\n') {
            snprintf(problem, sizeof problem,
                     "character %zu is neither . (a free square) nor # (a blocked one)",
                     length + 1);
            bad_shape(path, line, problem);
        }
        for (size_t i = 0; i < length; i++) {
            if (is_square(row[i]))
                board.blocked[squares++] = row[i] == '#', cols++;
        }
        if (cols > 0 && board.rows++ == 0)
            first_row = row, first_length = length, board.cols = cols;
        if (cols > 0 && cols != board.cols) {
            snprintf(problem, sizeof problem,
                     "this row has %ld squares, the first %ld: draw a missing square as #",
                     (long)cols, (long)board.cols);
            bad_shape(path, line, problem);
        }
        /* A blank that shifts a square may have been meant as a hole. */
        for (size_t i = 0; i < length; i++) {
            if (is_square(row[i]) && (i >= first_length || !is_square(first_row[i])))
                bad_shape(path, line,
                          "the squares are not under those above: draw a missing square as #");
        }
        row += length;
        row += strncmp(row, "\r\n", 2) == 0 ? 2 : *row != 0;
    }
    if (squares == 0)
        bad_shape(path, 0, "there is no square: draw a free one as . and a blocked one as #");
    free(text);
    return board;
}

#endif
