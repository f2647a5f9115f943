/* Counts the knight's tours of a rectangle, or of a shape drawn as text. */
#define _POSIX_C_SOURCE 200809L

#include <inttypes.h>

#include "shape.h"

static const char USAGE[] =
    "usage: count_tours [OPTIONS] ROWS COLS\n"
    "       count_tours [OPTIONS] --shape FILE\n"
    "Counts the knight's tours of a board. A path and its reverse are two tours.\n"
    "  --shape FILE    a drawn board: . is a free square, # a blocked one (- is standard input)\n"
    "  --closed        count closed tours: each cycle once, whatever its start and direction\n"
    "  --from ROW COL  count only the tours that start there, counted from 1\n"
    "  --threads N     use N threads, or every core if N is 0 (default 0)\n"
    "  --memory MIB    give up rather than use more memory than this (default 4096)\n"
    "  --progress      show the progress even if standard error is no terminal\n";

static int32_t show_progress(void *context, uint64_t done, uint64_t total) {
    uint64_t *shown = context;
    if (*shown != done + 1)
        fprintf(stderr, "square %" PRIu64 " of %" PRIu64 "\r", done + 1, total);
    *shown = done + 1;
    return 0;
}

static int32_t from_1_to(const char *name, const char *text, int32_t most) {
    return (int32_t)number_argument(USAGE, name, text, 1, (uint64_t)most);
}

int main(int argc, char **argv) {
    const char *sides[2] = {NULL, NULL}, *path = NULL;
    char **from = NULL;
    uint32_t flags = 0, threads = 0;
    uint64_t memory = 0, shown = 0;
    dsr_progress progress = is_terminal_for_errors() ? show_progress : NULL;

    start_program(USAGE, argc, argv);
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--shape") == 0) {
            if (!(path = argv[++i]))
                bad_usage(USAGE, "--shape needs a file", NULL);
        } else if (strcmp(argv[i], "--closed") == 0) {
            flags = DSR_KNIGHT_CLOSED;
        } else if (strcmp(argv[i], "--from") == 0) {
            from = &argv[i + 1];
            if ((i += 2) >= argc)
                bad_usage(USAGE, "--from needs a row and a column", NULL);
        } else if (strcmp(argv[i], "--threads") == 0) {
            threads = (uint32_t)number_argument(USAGE, "N", argv[++i], 0, 1024);
        } else if (strcmp(argv[i], "--memory") == 0) {
            memory = number_argument(USAGE, "MIB", argv[++i], 1, UINT64_MAX >> 20) << 20;
        } else if (strcmp(argv[i], "--progress") == 0) {
            progress = show_progress;
        } else if (strncmp(argv[i], "--", 2) == 0) {
            bad_usage(USAGE, "unknown option", argv[i]);
        } else if (!sides[1]) {
            sides[sides[0] != NULL] = argv[i];
        } else {
            bad_usage(USAGE, "one argument too many", argv[i]);
        }
    }
    if (path && sides[0])
        bad_usage(USAGE, "a shape has its own size, so this is one argument too many", sides[0]);

    shape board = {0, 0, NULL};
    if (path) {
        board = read_shape(path);
    } else {
        board.rows = from_1_to("ROWS", sides[0], INT32_MAX);
        board.cols = from_1_to("COLS", sides[1], INT32_MAX);
    }
    dsr_knight_square start = {0, 0};
    if (from) {
        start.row = from_1_to("ROW", from[0], board.rows) - 1;
        start.col = from_1_to("COL", from[1], board.cols) - 1;
        if (path && board.blocked[start.row * board.cols + start.col])
            bad_usage(USAGE, "the knight cannot start on a blocked square", NULL);
    }

    dsr_knight_count count;
    dsr_error error;
    dsr_status status =
        dsr_knight_count_tours(board.rows, board.cols, from ? &start : NULL, board.blocked, flags,
                               threads, memory, progress, &shown, &count, &error);
    free(board.blocked);
    if (shown)
        fprintf(stderr, "%24s\r", "");
    if (status != DSR_OK)
        return report(&error, 2);
    puts(count.text);
    return finish_output();
}
