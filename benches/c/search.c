/* The example's search, unchanged, for the race to call. */
#define main search_main
#include "../../c_examples/search.c"

int bench_search(const dsr_position *position, int depth, uint64_t *nodes) {
    search_state state = {{0}, 0, DSR_PASS};
    int score = search(&state, position, 0, depth, -MATE - 1, MATE + 1);
    *nodes += state.nodes;
    return score;
}
