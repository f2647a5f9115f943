/* EPD, as a C program meets it. */
#include "check.h"
#include "destrier.h"

static char text[256];

static void a_line_gives_its_position_and_each_operand(void) {
    const char *line = "4k3/8/8/8/8/8/8/R3K3 w Q - bm O-O-O a1a8; id \"a;b\"; hmvc 7; noop;\r\n";
    dsr_epd *epd = NULL;
    dsr_position position;
    dsr_move moves[2];
    size_t count = 0;
    CHECK(dsr_epd_new_line(line, 0, &epd, NULL) == DSR_OK);
    CHECK(dsr_epd_position(epd, &position, NULL) == DSR_OK);
    CHECK(dsr_position_to_fen(&position, 0, text, NULL) == DSR_OK);
    CHECK_TEXT(text, "4k3/8/8/8/8/8/8/R3K3 w Q - 7 1");
    CHECK(dsr_epd_count(epd) == 4);
    CHECK(dsr_epd_opcode(epd, 1, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "id");
    CHECK(dsr_epd_kind(epd, "bm") == DSR_EPD_MOVES && dsr_epd_kind(epd, "id") == DSR_EPD_TEXT);
    CHECK(dsr_epd_kind(epd, "hmvc") == DSR_EPD_NUMBER && dsr_epd_kind(epd, "noop") == DSR_EPD_EMPTY);
    CHECK(dsr_epd_kind(epd, "am") == DSR_EPD_ABSENT);
    CHECK(dsr_epd_text(epd, "id", text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "a;b");
    CHECK(dsr_epd_text(epd, "bm", text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "O-O-O Ra8+");
    CHECK(dsr_epd_moves(epd, "bm", moves, 2, &count, NULL) == DSR_OK && count == 2);
    CHECK(moves[0] == (4 | 2 << 6) && moves[1] == (0 | 56 << 6));
    CHECK(dsr_epd_moves(epd, "id", moves, 2, NULL, NULL) == DSR_INVALID_ARGUMENT);
    CHECK(dsr_epd_text(epd, "am", text, sizeof text, NULL, NULL) == DSR_INVALID_ARGUMENT);
    dsr_epd_free(epd);
}

static void operations_are_checked_when_set_and_text_stays_text(void) {
    dsr_epd *epd = NULL;
    dsr_position position;
    CHECK(dsr_position_from_fen("4k3/8/8/8/8/8/8/R3K3 w", 0, &position, NULL) == DSR_OK);
    CHECK(dsr_epd_new(&position, &epd, NULL) == DSR_OK);
    CHECK(dsr_epd_set(epd, "pv", "a1a8 e8e7", NULL) == DSR_OK);
    CHECK(dsr_epd_set(epd, "ce", "1", NULL) == DSR_OK && dsr_epd_set(epd, "ce", "5", NULL) == DSR_OK);
    CHECK(dsr_epd_set_text(epd, "c0", "\"; bm Ra2\n", NULL) == DSR_OK);
    CHECK(dsr_epd_set(epd, "bm", "Rh1", NULL) == DSR_PATH_BLOCKED);
    CHECK(dsr_epd_set(epd, "ce", "1; am Ra2", NULL) == DSR_SYNTAX);
    CHECK(dsr_epd_write(epd, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "4k3/8/8/8/8/8/8/R3K3 w - - pv Ra8+ Ke7; ce 5; c0 \"\\\"; bm Ra2\\n\";");
    dsr_epd_free(epd);
}

static void what_fits_no_type_is_text_and_is_written_back(void) {
    const char *line = "4k3/8/8/8/8/8/8/R3K3 w - - bm #12; c1 wins: 52.5%; tcri \"a\" \"b\";";
    dsr_epd *epd = NULL;
    CHECK(dsr_epd_new_line(line, 0, &epd, NULL) == DSR_OK);
    CHECK(dsr_epd_count(epd) == 3 && dsr_epd_kind(epd, "bm") == DSR_EPD_TEXT);
    CHECK(dsr_epd_text(epd, "bm", text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, "#12");
    CHECK(dsr_epd_write(epd, text, sizeof text, NULL, NULL) == DSR_OK);
    CHECK_TEXT(text, line);
    dsr_epd_free(epd);
}

int main(void) {
    what_fits_no_type_is_text_and_is_written_back();
    a_line_gives_its_position_and_each_operand();
    operations_are_checked_when_set_and_text_stays_text();
    return finish();
}
