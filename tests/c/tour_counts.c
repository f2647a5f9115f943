/* dsr_knight_count_tours: each argument reaches the count, and a refusal writes nothing. */
#include "check.h"
#include "destrier.h"

/* Of the boards with three rows, the longest whose open tours fit in 128 bits. */
enum { LONGEST = 73 };

static dsr_error error;
static dsr_knight_count count;

static dsr_status count_tours(int32_t rows, int32_t cols, const dsr_knight_square *start,
                              const uint8_t *blocked, uint32_t flags) {
    return dsr_knight_count_tours(rows, cols, start, blocked, flags, 2, 0, NULL, NULL, &count,
                                  &error);
}

static void tours_are_open_or_closed_from_a_start_or_round_holes(void) {
    const dsr_knight_square middle = {2, 2}, beside_corner = {0, 1};
    const uint8_t ring[9] = {0, 0, 0, 0, 1, 0, 0, 0, 0};
    CHECK(count_tours(5, 6, NULL, NULL, 0) == DSR_OK && count.low == 37568 && count.high == 0);
    CHECK_TEXT(count.text, "37568");
    CHECK(count_tours(5, 6, NULL, NULL, DSR_KNIGHT_CLOSED) == DSR_OK && count.low == 8);
    CHECK(count_tours(5, 5, &middle, NULL, 0) == DSR_OK && count.low == 64);
    CHECK(count_tours(3, 3, NULL, ring, 0) == DSR_OK && count.low == 16);
    CHECK(count_tours(5, 5, &beside_corner, NULL, 0) == DSR_OK);
    CHECK_TEXT(count.text, "0");
}

/* Divides a count by ten in pieces of 32 bits, and returns the remainder. */
static int take_last_digit(dsr_knight_count *number) {
    uint64_t middle = number->high % 10 << 32 | number->low >> 32;
    uint64_t bottom = middle % 10 << 32 | (number->low & UINT32_MAX);
    number->high /= 10;
    number->low = middle / 10 << 32 | bottom / 10;
    return (int)(bottom % 10);
}

static void the_halves_and_the_text_agree_in_all_39_digits(void) {
    CHECK(count_tours(3, LONGEST, NULL, NULL, 0) == DSR_OK && strlen(count.text) == 39);
    for (size_t place = strlen(count.text); place > 0; place--)
        CHECK(count.text[place - 1] == '0' + take_last_digit(&count));
    CHECK(count.high == 0 && count.low == 0);
}

static int32_t cancel(void *context, uint64_t done, uint64_t total) {
    *(uint64_t *)context = total - done;
    return 1;
}

static void a_refusal_has_a_reason_and_writes_nothing(void) {
    const dsr_knight_square outside = {5, 0};
    uint64_t left = 0;
    count.low = 7;
    CHECK(count_tours(5, 6, &outside, NULL, 0) == DSR_INVALID_ARGUMENT);
    CHECK(count_tours(3, LONGEST + 1, NULL, NULL, 0) == DSR_TOO_LARGE);
    CHECK(strstr(error.message, "128 bits"));
    CHECK(dsr_knight_count_tours(8, 8, NULL, NULL, DSR_KNIGHT_CLOSED, 1, 1 << 20, NULL, NULL,
                                 &count, &error) == DSR_TOO_LARGE);
    CHECK(strstr(error.message, "limit of 1 MiB"));
    CHECK(dsr_knight_count_tours(8, 8, NULL, NULL, DSR_KNIGHT_CLOSED, 1, 0, cancel, &left, &count,
                                 &error) == DSR_CANCELLED);
    CHECK(left == 64 && count.low == 7);
}

int main(void) {
    tours_are_open_or_closed_from_a_start_or_round_holes();
    the_halves_and_the_text_agree_in_all_39_digits();
    a_refusal_has_a_reason_and_writes_nothing();
    return finish();
}
