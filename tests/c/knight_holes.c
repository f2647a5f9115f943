/* Tours round blocked squares reach C, and a refusal writes nothing. */
#include "check.h"
#include "destrier.h"

enum { SIDE = 20, SQUARES = SIDE * SIDE };

static const uint8_t RING[9] = {0, 0, 0, 0, 1, 0, 0, 0, 0}, NO_CORNER[9] = {1};
static dsr_error error;
static int32_t grid[SQUARES];

static dsr_status tour(int32_t rows, int32_t cols, int32_t row, const uint8_t *blocked,
                       uint32_t flags, uint64_t budget, dsr_progress progress) {
    grid[0] = -7;
    dsr_status status = dsr_knight_tour_around(rows, cols, row, 1, blocked, flags, budget, progress,
                                               NULL, grid, SQUARES, NULL, &error);
    CHECK((status == DSR_OK) == (grid[0] != -7));
    return status;
}

static void a_tour_passes_the_checker_that_knows_its_blocked_squares(void) {
    dsr_knight_verdict verdict;
    CHECK(tour(3, 3, 0, RING, DSR_KNIGHT_CLOSED, 0, NULL) == DSR_OK);
    CHECK(grid[1] == 1 && grid[4] == 0);
    CHECK(dsr_knight_check_around(3, 3, grid, RING, &verdict, NULL) == DSR_OK);
    CHECK_TEXT(verdict.message, "a closed tour of the 3 × 3 board, round 1 blocked square");
    CHECK(dsr_knight_check_around(3, 3, grid, NULL, &verdict, NULL) == DSR_OK);
    CHECK(verdict.kind == DSR_KNIGHT_STUCK && verdict.length == 8);
    CHECK(dsr_knight_check_around(3, 3, grid, NO_CORNER, &verdict, NULL) == DSR_OK);
    CHECK(verdict.kind == DSR_KNIGHT_BLOCKED_SQUARE && verdict.length == grid[0] - 1);

    char svg[8000];
    CHECK(dsr_knight_walk_around_svg(3, 3, grid, RING, svg, sizeof svg, NULL, NULL) == DSR_OK);
    CHECK(strstr(svg, "round 1 blocked square") != NULL);
}

static void no_mask_means_the_whole_board(void) {
    int32_t whole[30];
    CHECK(dsr_knight_tour(5, 6, 2, 1, 0, whole, 30, NULL, NULL) == DSR_OK);
    CHECK(tour(5, 6, 2, NULL, 0, 0, NULL) == DSR_OK && memcmp(grid, whole, sizeof whole) == 0);
}

static void a_reason_counts_from_0_or_from_1(void) {
    CHECK(tour(3, 3, 0, NO_CORNER, 0, 0, NULL) == DSR_NO_TOUR);
    CHECK_TEXT(error.message, "no move leads to or from (1, 1)");
    CHECK(tour(3, 3, 0, NO_CORNER, DSR_KNIGHT_REASON_FROM_ONE, 0, NULL) == DSR_NO_TOUR);
    CHECK_TEXT(error.message, "no move leads to or from (2, 2)");
}

static void a_long_reason_is_cut_between_squares(void) {
    uint8_t blocked[3 * 128] = {0};
    for (int col = 0; col < 128; col++)
        blocked[128 + col] = 1, blocked[256 + col] = col % 4 == 0 || col % 4 == 3;
    CHECK(tour(3, 128, 0, blocked, DSR_KNIGHT_CLOSED, 0, NULL) == DSR_NO_TOUR);
    CHECK_TEXT(error.message + strlen(error.message) - 10, ") and more");
}

static int32_t cancel(void *context, uint64_t done, uint64_t total) {
    return !context && done < total && total == 900000;
}

static void a_search_ends_with_its_budget_or_when_told(void) {
    const uint8_t blocked[SQUARES] = {[0] = 1, [SIDE - 1] = 1};
    CHECK(tour(SIDE, SIDE, 5, blocked, 0, 100, NULL) == DSR_UNDECIDED);
    CHECK(tour(SIDE, SIDE, 5, blocked, 0, 900000, cancel) == DSR_CANCELLED);
    CHECK(tour(SIDE, SIDE, 5, blocked, 0, 900000, NULL) == DSR_OK);
}

static void bad_arguments_come_before_the_size_and_the_search_after(void) {
    size_t needed = 0;
    CHECK(tour(3, 3, 1, RING, 0, 0, NULL) == DSR_INVALID_ARGUMENT);
    CHECK(tour(3, 3, 0, RING, DSR_KNIGHT_WARNSDORFF, 0, NULL) == DSR_INVALID_ARGUMENT);
    CHECK(dsr_knight_tour_around(3, 3, 1, 1, RING, 0, 0, NULL, NULL, NULL, 0, &needed, NULL) ==
          DSR_INVALID_ARGUMENT);
    CHECK(dsr_knight_tour_around(3, 3, 0, 1, NO_CORNER, 0, 0, NULL, NULL, NULL, 0, &needed, NULL) ==
          DSR_BUFFER_TOO_SMALL);
    CHECK(needed == 9);
}

static void without_a_start_any_square_that_has_a_tour_will_do(void) {
    const uint8_t blocked[36] = {[2 * 6 + 2] = 1};
    dsr_knight_options options = {0};
    dsr_knight_verdict verdict;
    options.blocked = blocked;
    CHECK(dsr_knight_find_tour(6, 6, &options, grid, SQUARES, NULL, &error) == DSR_OK);
    CHECK(dsr_knight_check_around(6, 6, grid, blocked, &verdict, NULL) == DSR_OK);
    CHECK(verdict.kind == DSR_KNIGHT_OPEN_TOUR);
    options.start = &(dsr_knight_square){0, 0};
    CHECK(dsr_knight_find_tour(6, 6, &options, grid, SQUARES, NULL, &error) == DSR_NO_TOUR);
    options.reserved[7] = 1;
    CHECK(dsr_knight_find_tour(6, 6, &options, grid, SQUARES, NULL, NULL) == DSR_INVALID_ARGUMENT);
}

int main(void) {
    without_a_start_any_square_that_has_a_tour_will_do();
    a_tour_passes_the_checker_that_knows_its_blocked_squares();
    no_mask_means_the_whole_board();
    a_reason_counts_from_0_or_from_1();
    a_long_reason_is_cut_between_squares();
    a_search_ends_with_its_budget_or_when_told();
    bad_arguments_come_before_the_size_and_the_search_after();
    return finish();
}
