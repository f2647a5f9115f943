/* What dsr_knight_options asks for reaches each call that takes it. */
#include "check.h"
#include "destrier.h"

static dsr_error error;

static dsr_knight_square named(int32_t side, const char *name) {
    dsr_knight_square square = {-1, -1};
    CHECK(dsr_knight_square_parse(side, side, name, &square, &error) == DSR_OK);
    return square;
}

static void a1_is_the_bottom_left(void) {
    char name[20];
    dsr_knight_square square = named(8, "b1");
    CHECK(square.row == 7 && square.col == 1);
    CHECK(dsr_knight_square_name(8, 8, 0, 7, name, sizeof name, NULL, NULL) == DSR_OK);
    CHECK_TEXT(name, "h8");
    CHECK(dsr_knight_square_name(INT32_MAX, INT32_MAX, 0, INT32_MAX - 1, name, sizeof name, NULL,
                                 NULL) == DSR_OK);
    CHECK(dsr_knight_square_parse(8, 8, "i1", &square, &error) == DSR_INVALID_ARGUMENT);
}

static void a_tour_ends_where_it_is_told_to_and_a_seed_changes_it(void) {
    dsr_knight_square start = named(8, "a1"), end = named(8, "h1");
    dsr_knight_options options = {.start = &start, .end = &end};
    dsr_knight_verdict verdict;
    int32_t grids[2][64];
    for (uint64_t seed = 0; seed < 2; seed++) {
        options.seed = &seed;
        CHECK(dsr_knight_find_tour(8, 8, &options, grids[seed], 64, NULL, NULL) == DSR_OK);
        CHECK(dsr_knight_check(8, 8, grids[seed], &verdict, NULL) == DSR_OK);
        CHECK(verdict.kind == DSR_KNIGHT_OPEN_TOUR && grids[seed][56] == 1 && grids[seed][63] == 64);
    }
    CHECK(memcmp(grids[0], grids[1], sizeof grids[0]) != 0);

    options.seed = NULL;
    CHECK(dsr_knight_tour_exists(8, 8, &options, NULL) == DSR_OK);
    end = named(8, "h8");
    options.flags = DSR_KNIGHT_REASON_BY_NAME;
    CHECK(dsr_knight_tour_exists(8, 8, &options, &error) == DSR_NO_TOUR);
    CHECK(strstr(error.message, "but h8 has that colour") != NULL);
    options.flags |= DSR_KNIGHT_REASON_FROM_ONE;
    CHECK(dsr_knight_tour_exists(8, 8, &options, NULL) == DSR_INVALID_ARGUMENT);
}

/* Counts down, and ends the listing at 0. */
static int32_t visit(void *context, const int32_t *grid) {
    dsr_knight_verdict verdict;
    CHECK(dsr_knight_check(5, 6, grid, &verdict, NULL) == DSR_OK);
    CHECK(verdict.kind == DSR_KNIGHT_CLOSED_TOUR);
    return --*(int *)context == 0;
}

static void tours_are_listed_until_the_visitor_has_enough(void) {
    int left = 10;
    dsr_knight_options options = {.flags = DSR_KNIGHT_CLOSED, .context = &left};
    dsr_knight_count count;
    CHECK(dsr_knight_tour_count(5, 6, &options, &count, NULL) == DSR_OK && count.low == 8);
    CHECK(dsr_knight_each_tour(5, 6, &options, visit, NULL) == DSR_OK && left == 2);
    CHECK(dsr_knight_each_tour(5, 6, &options, visit, NULL) == DSR_CANCELLED && left == 0);
}

static void paths_need_both_ends_and_go_round_blocked_squares(void) {
    const uint8_t blocked[9] = {[5] = 1};
    dsr_knight_square start = named(3, "a3"), end = named(3, "c1");
    dsr_knight_options options = {.start = &start};
    dsr_knight_count count;
    int32_t moves;
    CHECK(dsr_knight_path_length(3, 3, &options, &moves, NULL) == DSR_NULL_POINTER);
    options.end = &end;
    CHECK(dsr_knight_path_count(3, 3, &options, &count, NULL) == DSR_OK && count.low == 2);
    options.blocked = blocked;
    CHECK(dsr_knight_path_count(3, 3, &options, &count, NULL) == DSR_OK && count.low == 1);
    end = named(3, "a1");
    CHECK(dsr_knight_path_length(3, 3, &options, &moves, NULL) == DSR_OK && moves == 6);
}

int main(void) {
    a1_is_the_bottom_left();
    a_tour_ends_where_it_is_told_to_and_a_seed_changes_it();
    tours_are_listed_until_the_visitor_has_enough();
    paths_need_both_ends_and_go_round_blocked_squares();
    return finish();
}
