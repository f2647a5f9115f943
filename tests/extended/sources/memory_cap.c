/*
 * Usage: memory_cap REQUEST KILOBYTES
 * Makes one large request with only so much more address space to be had, and prints its status.
 * Then, still under the cap, it checks that the library works.
 */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "destrier.h"

enum { SIDE = 2000, SQUARES = SIDE * SIDE, TEXT = 24 << 20, PLIES = 400000 };

static int32_t grid[SQUARES];
static uint8_t blocked[SQUARES];
static char text[TEXT + 1];
static dsr_position start;
static dsr_game *game;
static dsr_pgn_game *record;
static dsr_pgn_reader *reader;

static dsr_status read_text(const char *first, const char *filling, size_t size, const char *last) {
    size_t length = strlen(strcpy(text, first)), step = strlen(filling);
    for (; length + step + strlen(last) < size; length += step) memcpy(text + length, filling, step);
    strcpy(text + length, last);
    return dsr_pgn_reader_new_buffer(text, strlen(text), &reader, NULL);
}

static dsr_status read_and_write(dsr_status status) {
    dsr_pgn_game *copy = NULL;
    if (!status) status = dsr_pgn_read(reader, 0, &record, NULL);
    if (!status) status = dsr_pgn_game_copy(record, &copy, NULL);
    if (!status) status = dsr_pgn_write(copy, 0, text, sizeof text, NULL, NULL);
    dsr_pgn_game_free(copy);
    return status;
}

static dsr_status long_comment(void) {
    return read_and_write(read_text("1. e4 {", "caf\xe9 ", TEXT / 2, "} *"));
}

static dsr_status long_record(void) {
    return read_and_write(read_text("1. ", "Nf3 Nf6 Ng1 Ng8 ", 4 * PLIES, "*"));
}

static dsr_status check_on_threads(void) {
    dsr_pgn_report report;
    dsr_status status = read_text("", "[Event \"?\"]\n\n1. e4 e5 2. Ke3 *\n\n", TEXT / 4, "");
    return status ? status : dsr_pgn_check(reader, 8, NULL, NULL, NULL, &report, NULL);
}

static dsr_status long_game(void) {
    const char *moves[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    dsr_status status = dsr_game_new(NULL, DSR_PLAY_ON, &game, NULL);
    for (int ply = 0; !status && ply < PLIES; ply++)
        status = dsr_game_play_text(game, moves[ply % 4], 0, NULL, NULL);
    return status ? status : dsr_game_pgn(game, text, sizeof text, NULL, NULL);
}

static dsr_status perft_table(void) {
    uint64_t nodes;
    return dsr_perft(&start, 5, 8, 64 << 20, NULL, NULL, &nodes, NULL);
}

static dsr_status many_threads(void) {
    uint64_t nodes = 0, lengths[DSR_KNIGHT_LENGTHS];
    dsr_status status = dsr_perft(&start, 5, 64, 0, NULL, NULL, &nodes, NULL);
    if (!status && nodes != 4865609) abort();
    return status ? status
                  : dsr_knight_walk_lengths(0, 0, 0, 1, 1000000, 64, NULL, NULL, lengths, NULL);
}

static dsr_status knight_search(void) {
    dsr_knight_square path[SIDE];
    return dsr_knight_path(SIDE, SIDE, 0, 0, SIDE - 1, SIDE - 1, blocked, path, SIDE, NULL, NULL);
}

static dsr_status holes(void) {
    blocked[0] = blocked[1] = 1;
    return dsr_knight_tour_around(300, 300, 5, 5, blocked, 0, 0, NULL, NULL, grid, SQUARES, NULL,
                                  NULL);
}

static dsr_status knight_check(void) {
    dsr_knight_verdict verdict;
    dsr_status status = dsr_knight_tour(SIDE, SIDE, 0, 0, 0, grid, SQUARES, NULL, NULL);
    return status ? status : dsr_knight_check(SIDE, SIDE, grid, &verdict, NULL);
}

static dsr_status count_tours(void) {
    dsr_knight_count count;
    return dsr_knight_count_tours(6, 10, NULL, NULL, DSR_KNIGHT_CLOSED, 4, 0, NULL, NULL, &count,
                                  NULL);
}

static int cap_memory(unsigned long kilobytes) {
    unsigned long pages;
    FILE *usage = fopen("/proc/self/statm", "r");
    if (!usage || fscanf(usage, "%lu", &pages) != 1 || fclose(usage)) return -1;
    rlim_t bytes = pages * (rlim_t)sysconf(_SC_PAGESIZE) + (kilobytes << 10);
    return setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
}

#define REQUEST(name) {#name, name}

int main(int count, char **arguments) {
    const struct {
        const char *name;
        dsr_status (*make)(void);
    } requests[] = {REQUEST(long_comment),  REQUEST(long_record), REQUEST(check_on_threads),
                    REQUEST(long_game),     REQUEST(perft_table), REQUEST(many_threads),
                    REQUEST(knight_search), REQUEST(knight_check), REQUEST(count_tours),
                    REQUEST(holes)};
    dsr_move move;
    if (count != 3 || dsr_position_start(&start) || cap_memory(strtoul(arguments[2], NULL, 10)))
        return 2;
    for (size_t n = 0; n < sizeof requests / sizeof *requests; n++)
        if (!strcmp(arguments[1], requests[n].name)) puts(dsr_status_name(requests[n].make()));
    dsr_pgn_reader_free(reader);
    dsr_pgn_game_free(record);
    dsr_game_free(game);
    return dsr_move_parse(&start, "Bc4", &move, NULL) != DSR_PATH_BLOCKED;
}
