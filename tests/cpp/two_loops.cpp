// One walk of the game tree, written with the C calls and with destrier.hpp. The argument, "c" or
// "cpp", picks one. test_cpp.py compares the calls and the instructions that they take. Every
// position lists its moves, so a list that was cleared or copied would show.
#include <cstdlib>
#include <iostream>

#include <destrier.hpp>

struct Totals {
    uint64_t leaves = 0, checks = 0, taken = 0, keys = 0;
};

void walk_in_c(const dsr_position *position, int depth, Totals &totals) {
    dsr_view view;
    if (dsr_position_view(position, &view) < 0)
        std::abort();
    totals.keys ^= view.key + (view.sides[0] & view.kinds[DSR_PAWN]);
    const int32_t is_check = dsr_is_check(position);
    if (is_check < 0)
        std::abort();
    totals.checks += is_check != 0;
    dsr_move moves[DSR_MAX_MOVES];
    const int32_t count = dsr_legal_moves(position, moves);
    if (count < 0)
        std::abort();
    if (depth == 0) {
        totals.leaves += static_cast<uint64_t>(count);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        totals.taken += view.squares[DSR_TO(moves[i])] != DSR_EMPTY;
        dsr_position next = *position;
        dsr_error error;
        if (dsr_play_unchecked(&next, moves[i], &error) != DSR_OK)
            std::abort();
        walk_in_c(&next, depth - 1, totals);
    }
}

void walk_in_cpp(const destrier::Position &position, int depth, Totals &totals) {
    const destrier::View view = position.view();
    totals.keys ^= view.key + view.pieces(DSR_WHITE, DSR_PAWN);
    totals.checks += position.is_check();
    const destrier::MoveList moves = position.legal_moves();
    if (depth == 0) {
        totals.leaves += moves.size();
        return;
    }
    for (destrier::Move move : moves) {
        totals.taken += view.piece_at(move.to()) != DSR_EMPTY;
        destrier::Position next = position;
        next.play_unchecked(move);
        walk_in_cpp(next, depth - 1, totals);
    }
}

int main(int argc, char **argv) {
    const auto kiwipete = destrier::Position::from_fen(
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    const int depth = argc;  // 2, but the compiler cannot know that and unroll the walks.
    Totals totals;
    if (argc > 1 && std::string_view(argv[1]) == "c")
        walk_in_c(kiwipete.get(), depth, totals);
    else
        walk_in_cpp(kiwipete, depth, totals);
    std::cout << totals.leaves << " leaves, " << totals.checks << " checks, " << totals.taken
              << " taken, keys " << totals.keys << '\n';
}
