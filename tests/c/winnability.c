/* Whether a side can still mate, and dead positions, through destrier.h. */
#include "check.h"
#include "destrier.h"

static dsr_position position;
static dsr_winnability_answer answer;

static dsr_status ask(const char *fen, uint64_t nodes, dsr_progress progress) {
    CHECK(dsr_position_from_fen(fen, DSR_LENIENT, &position, NULL) == DSR_OK);
    return dsr_winnability(&position, DSR_WHITE, nodes, progress, NULL, &answer, NULL);
}

static int cancel(void *context, uint64_t done, uint64_t total) {
    return !context && done < total;
}

static void a_mating_line_can_be_played(void) {
    CHECK(ask("4k3/p7/8/8/8/8/8/1N2K3 b", DSR_DEFAULT_NODES, NULL) == DSR_OK);
    CHECK(answer.verdict == DSR_VERDICT_WINNABLE);
    CHECK(dsr_is_unwinnable_quick(&position, DSR_WHITE) == 0);
    for (uint32_t i = 0; i < answer.line_length; i++)
        CHECK(dsr_play(&position, answer.line[i], NULL) == DSR_OK);
    CHECK(dsr_is_check(&position) == 1 && dsr_is_unwinnable_quick(&position, DSR_BLACK) == 1);
}

static void the_quick_test_gives_its_reason(void) {
    CHECK(ask("kR6/8/K7/8/8/8/8/8 b", 0, NULL) == DSR_OK);
    CHECK(answer.verdict == DSR_VERDICT_UNWINNABLE && answer.line_length == 0);
    CHECK_TEXT(answer.reason, "whatever is played, White is left without the material to mate");
}

static void a_spent_budget_is_an_answer_and_a_cancelled_call_is_none(void) {
    const char *hard = "8/4b3/6r1/4q3/ppp5/bkp4Q/qnp5/n1K5 b";
    CHECK(ask(hard, 3000, NULL) == DSR_OK && answer.verdict == DSR_VERDICT_UNKNOWN);
    CHECK(ask(hard, DSR_DEFAULT_NODES, cancel) == DSR_CANCELLED && answer.nodes == 3000);
}

static int32_t termination(const dsr_game *game) {
    dsr_outcome end;
    return dsr_game_outcome(game, &end, NULL) == DSR_OK && !end.winner ? end.termination : -1;
}

static void a_game_ends_in_a_dead_position_while_the_rule_is_on(void) {
    dsr_game *game = NULL;
    CHECK(ask("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w", 0, NULL) == DSR_OK);
    CHECK(dsr_game_new(&position, DSR_DEAD_POSITIONS, &game, NULL) == DSR_OK);
    CHECK(dsr_game_play_text(game, "h4", 0, NULL, NULL) == DSR_OK);
    CHECK_TEXT(dsr_termination_name(termination(game)), "dead_position");
    CHECK(dsr_game_play_text(game, "Kd8", 0, NULL, NULL) == DSR_GAME_OVER);
    CHECK(dsr_game_set_dead_positions(game, 0, NULL) == DSR_OK);
    CHECK(dsr_game_flag_fall(game, DSR_BLACK, NULL) == DSR_OK);
    CHECK(termination(game) == DSR_END_FLAG_FALL && dsr_game_is_unproved(game) == 0);
    dsr_game_free(game);
}

static void a_record_reloads_with_its_flags_and_its_ending(void) {
    dsr_game *game = NULL, *loaded = NULL;
    dsr_pgn_game *saved = NULL;
    dsr_move moves[DSR_MAX_MOVES];
    CHECK(dsr_game_new(NULL, DSR_DEAD_POSITIONS, &game, NULL) == DSR_OK);
    CHECK(dsr_game_agree_draw(game, NULL) == DSR_OK);
    CHECK(dsr_pgn_game_new_played(game, &saved, NULL) == DSR_OK);
    CHECK(dsr_game_new_recorded(saved, &loaded, NULL) == DSR_OK);
    CHECK(dsr_game_flags(loaded) == DSR_DEAD_POSITIONS && termination(loaded) == DSR_END_AGREEMENT);
    CHECK(dsr_game_legal_moves(loaded, moves) == 0);
    CHECK(dsr_game_resume(loaded, NULL) == DSR_OK && dsr_game_legal_moves(loaded, moves) == 20);
    dsr_pgn_game_free(saved);
    dsr_game_free(loaded);
    dsr_game_free(game);
}

int main(void) {
    a_mating_line_can_be_played();
    the_quick_test_gives_its_reason();
    a_spent_budget_is_an_answer_and_a_cancelled_call_is_none();
    a_game_ends_in_a_dead_position_while_the_rule_is_on();
    a_record_reloads_with_its_flags_and_its_ending();
    return finish();
}
