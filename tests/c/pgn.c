/* PGN from C: each kind of reader, the checker, the tree and the writer. */
#define _POSIX_C_SOURCE 200809L

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "check.h"
#include "destrier.h"

static const char TEXT[] = "[Event \"One\"]\n[Result \"1-0\"]\n\n"
                           "1. e4! {[%clk 0:03:00] [%eval 0.25,20]} ({Or} 1. d4) e5 0-1\n\n"
                           "[Event \"Two\"]\n\n1. e4 e5 2. Bc5 *\n\n"
                           "[Event \"Three\"]\n\n1. d4 *\n";

static dsr_error error;
static char text[512];

static dsr_pgn_reader *open_text(void) {
    dsr_pgn_reader *reader = NULL;
    CHECK(dsr_pgn_reader_new_buffer(TEXT, strlen(TEXT), &reader, &error) == DSR_OK);
    return reader;
}

/* The Event tags of the games that a reader gives, with "!" for a fault. Frees the reader. */
static const char *events(dsr_pgn_reader *reader, uint32_t flags) {
    text[0] = '\0';
    for (int round = 0; round < 10; round++) {
        dsr_pgn_game *game = NULL;
        char event[16] = "!";
        if (dsr_pgn_read(reader, flags, &game, &error) == DSR_OK && !game) break;
        if (game) CHECK(dsr_pgn_tag(game, "Event", event, sizeof event, NULL, NULL) == DSR_OK);
        strcat(text, event);
        dsr_pgn_game_free(game);
    }
    dsr_pgn_reader_free(reader);
    return text;
}

static void a_fault_fails_is_skipped_or_is_kept(void) {
    CHECK_TEXT(events(open_text(), 0), "One!Three");
    CHECK(error.game == 2 && error.line == 8 && error.column == 13);
    CHECK_TEXT(error.token, "Bc5");
    CHECK_TEXT(events(open_text(), DSR_PGN_SKIP_FAULTY | DSR_PGN_MAINLINE_ONLY), "OneThree");
    CHECK_TEXT(events(open_text(), DSR_PGN_KEEP_FAULTY), "OneTwoThree");
    CHECK_TEXT(events(open_text(), DSR_PGN_TAGS_ONLY), "OneTwoThree");
}

static void a_refused_call_leaves_the_reader_in_its_place(void) {
    dsr_pgn_reader *reader = open_text();
    dsr_pgn_game *game = NULL;
    uint64_t games = 9;
    uint32_t both = DSR_PGN_SKIP_FAULTY | DSR_PGN_KEEP_FAULTY;
    CHECK(dsr_pgn_read(reader, both, &game, NULL) == DSR_INVALID_ARGUMENT);
    CHECK(dsr_pgn_read(reader, 0, NULL, NULL) == DSR_NULL_POINTER);
    CHECK(dsr_pgn_peek(reader, &game, NULL) == DSR_OK && dsr_pgn_has_tag(game, "Result") == 1);
    CHECK(dsr_pgn_skip(reader, NULL, NULL) == DSR_OK);
    CHECK(dsr_pgn_tell(reader, &games, NULL, NULL) == DSR_OK && games == 1);
    CHECK_TEXT(events(reader, 0), "!Three");
    dsr_pgn_game_free(game);
}

struct supply {
    const char *rest;
    int64_t at_end;
};

static int64_t byte_by_byte(void *context, void *buffer, size_t capacity) {
    struct supply *supply = context;
    if (!*supply->rest || capacity == 0) return supply->at_end;
    *(char *)buffer = *supply->rest++;
    return 1;
}

static void a_callback_may_trickle_and_may_fail(void) {
    const int64_t endings[] = {0, -1, INT64_MAX};
    for (int i = 0; i < 3; i++) {
        struct supply supply = {TEXT, endings[i]};
        dsr_pgn_reader *reader = NULL;
        CHECK(dsr_pgn_reader_new_callback(byte_by_byte, &supply, &reader, NULL) == DSR_OK);
        CHECK_TEXT(events(reader, DSR_PGN_SKIP_FAULTY), i == 0 ? "OneThree" : "OneThree!");
        CHECK(i == 0 || (error.status == DSR_IO && error.game == 0));
    }
}

static void a_file_is_read_whole_or_in_parts(void) {
    char path[] = "destrier-XXXXXX";
    int file = mkstemp(path);
    CHECK(write(file, TEXT, strlen(TEXT)) == (ssize_t)strlen(TEXT) && close(file) == 0);
    dsr_pgn_reader *reader = NULL;
    dsr_pgn_part parts[8];
    size_t count = 0;
    CHECK(dsr_pgn_reader_new_path(path, &reader, NULL) == DSR_OK);
    CHECK_TEXT(events(reader, 0), "One!Three");
    CHECK(dsr_pgn_split(path, parts, 8, &count, NULL, NULL, NULL) == DSR_OK && count == 3);
    CHECK(dsr_pgn_reader_new_part(path, &parts[1], &reader, NULL) == DSR_OK);
    CHECK_TEXT(events(reader, 0), "!");
    CHECK(error.game == 2 && error.line == 8);
    CHECK(unlink(path) == 0 && dsr_pgn_reader_new_path(path, &reader, NULL) == DSR_IO);
}

static int32_t stop_at_fault(void *heard, const dsr_error *finding, int32_t is_warning) {
    *(uint64_t *)heard = *(uint64_t *)heard * 10 + finding->game;
    return !is_warning;
}

static void a_check_counts_and_can_be_stopped(void) {
    dsr_pgn_reader *reader = open_text(), *again = open_text();
    dsr_pgn_report report;
    uint64_t heard = 0;
    CHECK(dsr_pgn_check(reader, 2, NULL, NULL, NULL, &report, NULL) == DSR_OK);
    CHECK(report.games == 3 && report.plies == 5 && report.faults == 1 && report.warnings == 1);
    CHECK(dsr_pgn_check(again, 1, stop_at_fault, NULL, &heard, &report, NULL) == DSR_CANCELLED);
    CHECK(heard == 12);
    dsr_pgn_reader_free(reader);
    dsr_pgn_reader_free(again);
}

static void a_tree_is_walked_edited_and_written(void) {
    dsr_pgn_reader *reader = open_text();
    dsr_pgn_game *game = NULL;
    CHECK(dsr_pgn_read(reader, 0, &game, NULL) == DSR_OK);
    dsr_pgn_reader_free(reader);

    dsr_pgn_game_info info;
    CHECK(dsr_pgn_info(game, &info, NULL) == DSR_OK && dsr_pgn_fault(game, NULL) == DSR_OK);
    CHECK(info.result == DSR_PGN_WHITE_WINS && info.tag_count == 2 && info.warning_count == 1);
    CHECK(dsr_pgn_warning(game, 0, &error, NULL) == DSR_OK && error.line == 4);
    CHECK(dsr_pgn_tags(game, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "Event\nOne\nResult\n1-0\n");

    dsr_pgn_values values[2];
    dsr_pgn_node nodes[2], added;
    dsr_pgn_node_info e4;
    size_t needed = 0;
    CHECK(dsr_pgn_mainline(game, DSR_PGN_ROOT, NULL, 0, &needed, NULL) == DSR_BUFFER_TOO_SMALL);
    CHECK(needed == 2 && dsr_pgn_mainline_nodes(game, DSR_PGN_ROOT, nodes, 2, NULL, NULL) == DSR_OK);
    CHECK(dsr_pgn_mainline_values(game, DSR_PGN_ROOT, values, 2, NULL, NULL) == DSR_OK);
    CHECK(values[0].clock == 180 && values[0].eval == 25 && values[0].depth == 20);
    CHECK(isnan(values[1].clock) && values[1].eval_kind == DSR_PGN_NO_EVAL);
    CHECK(dsr_pgn_describe(game, nodes[0], &e4, NULL) == DSR_OK);
    CHECK(e4.played == (12 | 28 << 6) && e4.next == nodes[1] && e4.parent == DSR_PGN_ROOT);

    CHECK(dsr_pgn_add_variation(game, nodes[0], e4.played, NULL, NULL) == DSR_EMPTY_SQUARE);
    CHECK(dsr_pgn_add_variation(game, e4.next_sibling, 51 | 35 << 6, &added, NULL) == DSR_OK);
    CHECK(dsr_pgn_set_comment(game, added, "\xff", NULL) == DSR_INVALID_ARGUMENT);
    CHECK(dsr_pgn_set_comment(game, added, "a } b", NULL) == DSR_OK);
    CHECK(dsr_pgn_remove_variation(game, nodes[0], NULL) == DSR_OK);
    CHECK(dsr_pgn_promote(game, nodes[1], NULL) == DSR_INVALID_ARGUMENT);
    CHECK(dsr_pgn_write(game, DSR_PGN_NO_TAGS, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "{ Or } 1. d4 d5 { a &#125; b } 1-0\n\n");

    dsr_game *played = NULL;
    CHECK(dsr_pgn_replay(game, added, &played, NULL) == DSR_OK);
    CHECK(dsr_game_pgn(played, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK(strstr(text, "[Result \"*\"]\n[RefereeOptions \"play_on\"]\n\n1. d4 d5 *\n") != NULL);
    dsr_game_free(played);
    dsr_pgn_game_free(game);
}

static void an_encoding_and_a_language_can_be_named(void) {
    static const char saved[] = "[White \"Dvo\xf8\xe1k\"] 1. Jf3 *";
    for (int is_named = 0; is_named <= 1; is_named++) {
        dsr_pgn_reader *reader = NULL;
        dsr_pgn_game *game = NULL;
        char text[64];
        CHECK(dsr_pgn_reader_new_buffer(saved, strlen(saved), &reader, NULL) == DSR_OK);
        CHECK(dsr_pgn_reader_set_encoding(reader, "czech", NULL) == DSR_INVALID_ARGUMENT);
        CHECK(dsr_pgn_reader_set_language(reader, "czech", NULL) == DSR_INVALID_ARGUMENT);
        CHECK(dsr_pgn_reader_set_language(reader, "cs", NULL) == DSR_OK);
        CHECK(!is_named || dsr_pgn_reader_set_encoding(reader, "windows-1250", NULL) == DSR_OK);
        CHECK(dsr_pgn_read(reader, 0, &game, NULL) == DSR_OK);
        CHECK(dsr_pgn_reader_guessed_encoding(reader) == !is_named);
        CHECK(dsr_pgn_reader_set_encoding(reader, "utf-8", NULL) == DSR_INVALID_ARGUMENT);
        CHECK(dsr_pgn_tag(game, "White", text, sizeof text, NULL, NULL) == DSR_OK);
        CHECK(!is_named || strcmp(text, "Dvo\xc5\x99\xc3\xa1k") == 0);
        CHECK(dsr_pgn_write_in(game, DSR_PGN_NO_TAGS, "fr", text, 64, NULL, NULL) == DSR_OK);
        CHECK_TEXT(text, "1. Cf3 *\n\n");

        dsr_position start;
        dsr_move move;
        CHECK(dsr_pgn_position(game, DSR_PGN_ROOT, &start, NULL) == DSR_OK);
        CHECK(dsr_move_parse(&start, "Pf3", &move, NULL) == DSR_AMBIGUOUS);
        CHECK(dsr_move_parse_in(&start, "Pf3", "nl", &move, NULL) == DSR_OK);
        CHECK(dsr_move_to_san_in(&start, move, "de", text, NULL) == DSR_OK);
        CHECK_TEXT(text, "Sf3");
        dsr_pgn_game_free(game);
        dsr_pgn_reader_free(reader);
    }
}

int main(void) {
    an_encoding_and_a_language_can_be_named();
    a_fault_fails_is_skipped_or_is_kept();
    a_refused_call_leaves_the_reader_in_its_place();
    a_callback_may_trickle_and_may_fail();
    a_file_is_read_whole_or_in_parts();
    a_check_counts_and_can_be_stopped();
    a_tree_is_walked_edited_and_written();
    return finish();
}
