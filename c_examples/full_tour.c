/* Prints a knight's tour of any board from any square, or says why there is none. */
#include "arguments.h"
#include "shape.h"

static const char USAGE[] =
    "usage: full_tour [--closed] [--svg FILE] ROWS COLS [ROW COL]\n"
    "       full_tour [--closed] [--svg FILE] [--budget N] --shape FILE [ROW COL]\n"
    "Prints a knight's tour, or why there is none. ROW and COL are its start, counted from 1;\n"
    "without them, it starts on any square that has a tour.\n"
    "  --closed      the tour must end a knight's move from its start\n"
    "  --svg FILE    also draw it\n"
    "  --shape FILE  the board as text, . for a free square and # for a blocked one; - is stdin\n"
    "  --budget N    how many steps the search round blocked squares may take\n";

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        fprintf(stderr, "there is not enough memory\n");
        exit(2);
    }
    return memory;
}

/* Returns the exit status. */
static int draw(const char *path, shape board, const int32_t *grid) {
    dsr_error error;
    size_t size;
    if (dsr_knight_walk_around_svg(board.rows, board.cols, grid, board.blocked, NULL, 0, &size,
                                   &error) != DSR_BUFFER_TOO_SMALL)
        return report(&error, 2);

    char *svg = allocate(size, 1);
    int status = 0;
    if (dsr_knight_walk_around_svg(board.rows, board.cols, grid, board.blocked, svg, size, NULL,
                                   &error) != DSR_OK) {
        status = report(&error, 2);
    } else {
        FILE *file = open_file(path, "wb");
        int written = file && fprintf(file, "%s\n", svg) >= 0;
        if ((file && fclose(file) != 0) || !written) {
            const char *cause = strerror(errno);
            print_safely(path, stderr);
            fprintf(stderr, ": %s\n", cause);
            status = 2;
        }
    }
    free(svg);
    return status;
}

/* Returns the exit status. */
static int print(const int32_t *grid, size_t squares, size_t cols) {
    int width = snprintf(NULL, 0, "%zu", squares);
    for (size_t i = 0; i < squares && !ferror(stdout); i++) {
        char after = (i + 1) % cols == 0 ? '\n' : ' ';
        if (grid[i] == 0)
            printf("%*s%c", width, "#", after);
        else
            printf("%*ld%c", width, (long)grid[i], after);
    }
    return finish_output();
}

/* Returns the exit status. */
static int explain(const dsr_error *error) {
    if (error->status != DSR_NO_TOUR && error->status != DSR_UNDECIDED)
        return report(error, 2);
    printf("%s: %s\n", error->status == DSR_NO_TOUR ? "no tour" : "undecided", error->message);
    return error->status == DSR_NO_TOUR ? 1 : 3;
}

int main(int argc, char **argv) {
    const char *numbers[4] = {NULL}, **next = numbers, *svg_path = NULL, *shape_path = NULL;
    dsr_knight_options options = {.flags = DSR_KNIGHT_REASON_FROM_ONE};
    int given = 0;

    start_program(USAGE, argc, argv);
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--closed") == 0) {
            options.flags |= DSR_KNIGHT_CLOSED;
        } else if (strcmp(argv[i], "--svg") == 0) {
            if (!(svg_path = argv[++i]))
                bad_usage(USAGE, "--svg needs a FILE", NULL);
        } else if (strcmp(argv[i], "--shape") == 0) {
            if (!(shape_path = argv[++i]))
                bad_usage(USAGE, "--shape needs a FILE", NULL);
        } else if (strcmp(argv[i], "--budget") == 0) {
            options.budget = number_argument(USAGE, "the budget", argv[++i], 1, UINT64_MAX);
        } else if (strncmp(argv[i], "--", 2) == 0) {
            bad_usage(USAGE, "unknown option", argv[i]);
        } else if (given < 4) {
            numbers[given++] = argv[i];
        } else {
            bad_usage(USAGE, "one argument too many", argv[i]);
        }
    }
    shape board = {0, 0, NULL};
    if (shape_path) {
        if (given != 0 && given != 2)
            bad_usage(USAGE, "with --shape, give just the start's ROW and COL", NULL);
        board = read_shape(shape_path);
    } else {
        board.rows = (int32_t)number_argument(USAGE, "ROWS", *next++, 1, INT32_MAX);
        board.cols = (int32_t)number_argument(USAGE, "COLS", *next++, 1, INT32_MAX);
    }
    dsr_knight_square start;
    if (next[0]) {
        start.row = (int32_t)number_argument(USAGE, "ROW", next[0], 1, (uint64_t)board.rows) - 1;
        start.col = (int32_t)number_argument(USAGE, "COL", next[1], 1, (uint64_t)board.cols) - 1;
        if (board.blocked && board.blocked[start.row * board.cols + start.col])
            bad_usage(USAGE, "the start is a blocked square", NULL);
        options.start = &start;
    }
    options.blocked = board.blocked;

    dsr_error error;
    size_t squares;
    int32_t *grid = NULL;
    dsr_status found =
        dsr_knight_find_tour(board.rows, board.cols, &options, NULL, 0, &squares, &error);
    if (found == DSR_BUFFER_TOO_SMALL) {
        grid = allocate(squares, sizeof *grid);
        found = dsr_knight_find_tour(board.rows, board.cols, &options, grid, squares, NULL, &error);
    }
    int status = found == DSR_OK ? 0 : explain(&error);
    if (status == 0 && svg_path)
        status = draw(svg_path, board, grid);
    if (status == 0)
        status = print(grid, squares, (size_t)board.cols);
    free(grid);
    free(board.blocked);
    return status;
}
