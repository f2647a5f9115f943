/* What a server does: shares constant objects between threads, and forks after using the library. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "check.h"
#include "destrier.h"

enum { THREADS = 4, ROUNDS = 20 };

static const char KIWIPETE[] = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
static const char PGN[] = "1. f3 e5 2. g4 Qh4# 0-1\n\n";

static dsr_position position;
static dsr_game *game;
static dsr_pgn_game *pgn_game;

/* Uses each shared object, and each kind of call that starts threads. */
static int answers_are_right(void) {
    dsr_move moves[DSR_MAX_MOVES];
    dsr_outcome outcome;
    dsr_pgn_reader *reader = NULL;
    dsr_pgn_report report;
    uint64_t nodes, lengths[DSR_KNIGHT_LENGTHS], walks = 0;
    char fen[DSR_FEN_SIZE], text[64];

    int right = dsr_legal_moves(&position, moves) == 48 &&
                !dsr_position_to_fen(&position, 0, fen, NULL) && !strcmp(fen, KIWIPETE) &&
                !dsr_perft(&position, 3, 2, 1 << 16, NULL, NULL, &nodes, NULL) && nodes == 97862 &&
                !dsr_game_outcome(game, &outcome, NULL) && outcome.winner == DSR_BLACK &&
                !dsr_pgn_write(pgn_game, DSR_PGN_NO_TAGS, text, sizeof text, NULL, NULL) &&
                !strcmp(text, PGN) && !dsr_pgn_reader_new_buffer(PGN, strlen(PGN), &reader, NULL) &&
                !dsr_pgn_check(reader, 2, NULL, NULL, NULL, &report, NULL) && report.plies == 4 &&
                !dsr_knight_walk_lengths(0, 0, 0, 1, 500, 2, NULL, NULL, lengths, NULL);
    dsr_pgn_reader_free(reader);
    for (int length = 0; right && length < DSR_KNIGHT_LENGTHS; length++) walks += lengths[length];
    return right && walks == 500;
}

static void *count_right_rounds(void *count) {
    for (int round = 0; round < ROUNDS; round++) *(int *)count += answers_are_right();
    return NULL;
}

static void threads_share_a_position_and_games(void) {
    pthread_t threads[THREADS];
    int counts[THREADS] = {0};
    for (int n = 0; n < THREADS; n++)
        CHECK(pthread_create(&threads[n], NULL, count_right_rounds, &counts[n]) == 0);
    for (int n = 0; n < THREADS; n++)
        CHECK(pthread_join(threads[n], NULL) == 0 && counts[n] == ROUNDS);
}

static void free_objects(void) {
    dsr_game_free(game);
    dsr_pgn_game_free(pgn_game);
}

#ifndef _WIN32
static void a_child_works_after_its_parent_used_threads(void) {
    int status = -1;
    CHECK(answers_are_right());
    pid_t child = fork();
    if (child == 0) {
        int right = answers_are_right();
        free_objects();
        _exit(!right);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    CHECK(answers_are_right());
}

static uint64_t games_left(dsr_pgn_reader *reader) {
    dsr_pgn_report report;
    uint64_t games = dsr_pgn_check(reader, 1, NULL, NULL, NULL, &report, NULL) ? 0 : report.games;
    dsr_pgn_reader_free(reader);
    return games;
}

static void parent_and_child_each_get_all_the_games_of_an_open_file(void) {
    char path[] = "/tmp/destrier-XXXXXX";
    int file = mkstemp(path), status = -1;
    dsr_pgn_reader *reader = NULL;
    for (int n = 0; n < 3; n++) CHECK(write(file, PGN, strlen(PGN)) == (ssize_t)strlen(PGN));
    CHECK(dsr_pgn_reader_new_path(path, &reader, NULL) == DSR_OK);
    CHECK(close(file) == 0 && unlink(path) == 0);
    pid_t child = fork();
    if (child == 0) {
        free_objects();
        _exit(games_left(reader) != 3);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    CHECK(games_left(reader) == 3);
}
#endif

int main(void) {
    const char *moves[] = {"f3", "e5", "g4", "Qh4"};
    CHECK(dsr_position_from_fen(KIWIPETE, 0, &position, NULL) == DSR_OK);
    CHECK(dsr_game_new(NULL, 0, &game, NULL) == DSR_OK);
    for (int n = 0; n < 4; n++) CHECK(dsr_game_play_text(game, moves[n], 0, NULL, NULL) == DSR_OK);
    CHECK(dsr_pgn_game_new_played(game, &pgn_game, NULL) == DSR_OK);

    threads_share_a_position_and_games();
#ifndef _WIN32
    a_child_works_after_its_parent_used_threads();
    parent_and_child_each_get_all_the_games_of_an_open_file();
#endif
    free_objects();
    return finish();
}
