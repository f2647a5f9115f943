/* Keeping games in a PGN file. Saving adds a game to the file, so it never destroys one, and
 * loading takes the last. */
#ifndef SAVED_GAMES_H
#define SAVED_GAMES_H

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "destrier.h"
#include "system.h"

static inline dsr_status failure(dsr_status status, const char *message, dsr_error *error) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return status;
}

static inline dsr_status write_game(const dsr_game *game, FILE *file, dsr_error *error) {
    size_t size = 0;
    dsr_status status = dsr_game_pgn(game, NULL, 0, &size, error);
    if (status != DSR_BUFFER_TOO_SMALL)
        return status;
    char *pgn = malloc(size);
    if (!pgn)
        return failure(DSR_OUT_OF_MEMORY, "there is not enough memory", error);
    status = dsr_game_pgn(game, pgn, size, NULL, error);
    if (status == DSR_OK && fputs(pgn, file) == EOF)
        status = failure(DSR_IO, strerror(errno), error);
    free(pgn);
    return status;
}

static inline dsr_status save_game(const dsr_game *game, const char *path, dsr_error *error) {
    FILE *file = open_file(path, "ab");
    if (!file)
        return failure(DSR_IO, strerror(errno), error);
    if (fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0)
        fputc('\n', file); /* its last line may be open */
    dsr_status status = write_game(game, file, error);
    return fclose(file) == 0 ? status : failure(DSR_IO, strerror(errno), error);
}

/* PGN has the result but not its cause: if the moves do not end the game, the players did. */
static inline dsr_status declare(dsr_game *game, int32_t result, dsr_error *error) {
    dsr_outcome end;
    dsr_status status = dsr_game_outcome(game, &end, error);
    if (status != DSR_OK || end.termination != DSR_END_NONE || result == DSR_PGN_NO_RESULT)
        return status;
    if (result != DSR_PGN_DRAW)
        return dsr_game_resign(game, result == DSR_PGN_WHITE_WINS ? DSR_BLACK : DSR_WHITE, error);
    return dsr_game_claim_draw(game, 0, NULL) == DSR_OK ? DSR_OK : dsr_game_agree_draw(game, error);
}

/* Not dsr_pgn_replay, whose game would let the players pass, and go on after an automatic draw. */
static inline dsr_status replay(const dsr_pgn_game *record, dsr_game **game, dsr_error *error) {
    dsr_pgn_game_info info;
    dsr_pgn_node_info node;
    dsr_position start;
    dsr_status status;
    if ((status = dsr_pgn_fault(record, error)) || (status = dsr_pgn_info(record, &info, error)) ||
        (status = dsr_pgn_position(record, DSR_PGN_ROOT, &start, error)) ||
        (status = dsr_pgn_describe(record, DSR_PGN_ROOT, &node, error)) ||
        (status = dsr_game_new(&start, 0, game, error)))
        return status;
    while (node.next != DSR_PGN_NO_NODE) {
        if ((status = dsr_pgn_describe(record, node.next, &node, error)) ||
            (status = dsr_game_play(*game, node.played, error)))
            return status;
    }
    /* Only now: the players may have gone on in a dead position. */
    if ((status = dsr_game_set_dead_positions(*game, DSR_DEAD_POSITIONS, error)))
        return status;
    return declare(*game, info.result, error);
}

/* Replaces `*game`, or fails and leaves it as it is. */
static inline dsr_status load_game(const char *path, dsr_game **game, dsr_error *error) {
    const uint32_t flags = DSR_PGN_MAINLINE_ONLY | DSR_PGN_KEEP_FAULTY;
    dsr_pgn_reader *reader = NULL;
    dsr_pgn_game *last = NULL, *next;
    dsr_game *loaded = NULL;
    dsr_status status = dsr_pgn_reader_new_path(path, &reader, error);
    while (!status && !(status = dsr_pgn_read(reader, flags, &next, error)) && next) {
        dsr_pgn_game_free(last);
        last = next;
    }
    if (status == DSR_OK)
        status = last ? replay(last, &loaded, error) : failure(DSR_IO, "no game is there", error);
    dsr_pgn_game_free(last);
    dsr_pgn_reader_free(reader);
    dsr_game_free(status == DSR_OK ? *game : loaded);
    if (status == DSR_OK)
        *game = loaded;
    return status;
}

#endif
