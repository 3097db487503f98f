#include "stonegame/alternating.h"

#include <math.h>

/* Returns the floor of the square root. A double lands within one of it, and integers settle the
 * rest. */
static uint64_t integer_root(uint64_t n) {
    const uint64_t guess = (uint64_t)sqrt((double)n);
    uint64_t root = guess < UINT32_MAX ? guess : UINT32_MAX;
    if (root * root > n)
        root--;
    /* The next square is 2 * root + 1 further on, and may not fit in 64 bits. */
    if (n - root * root > 2 * root)
        root++;
    return root;
}

stonegame_player stonegame_alternating_loop(uint64_t a, uint64_t b) {
    /* Budgets count down, so there is no sum to overflow. */
    for (uint64_t take = 1;; take += 2) {
        if (a < take)
            return STONEGAME_SECOND;
        if (b < take + 1)
            return STONEGAME_FIRST;
        a -= take;
        b -= take + 1;
    }
}

stonegame_player stonegame_alternating_sqrt(uint64_t a, uint64_t b) {
    /* root * (root + 1) is within the root of a, so any further off, the larger budget wins.
     * Wrapping can only make `gap` look closer than it is, and the root decides those. */
    const uint64_t gap = b - a;
    const bool is_beyond_32_bits = gap + UINT32_MAX > 2 * (uint64_t)UINT32_MAX;
    if (is_beyond_32_bits || gap * gap > a)
        return b > a ? STONEGAME_SECOND : STONEGAME_FIRST;
    const uint64_t root = integer_root(a);
    return b >= root * (root + 1) ? STONEGAME_SECOND : STONEGAME_FIRST;
}

uint64_t stonegame_alternating_turns(stonegame_player player, uint64_t budget) {
    const uint64_t root = integer_root(budget);
    return player == STONEGAME_SECOND && root * (root + 1) > budget ? root - 1 : root;
}

stonegame_alternating_analysis stonegame_alternating_analyze(uint64_t a, uint64_t b) {
    const uint64_t x = stonegame_alternating_turns(STONEGAME_FIRST, a);
    const uint64_t y = stonegame_alternating_turns(STONEGAME_SECOND, b);
    /* Y wins by affording as many turns as X, and X by affording one more than Y. */
    if (x > y)
        return (stonegame_alternating_analysis){
            .winner = STONEGAME_FIRST,
            .moves = 2 * y + 1,
            .taken = {(y + 1) * (y + 1), y * (y + 1)},
            .has_budget_to_win = true,
            .budget_to_win = x * (x + 1),
        };
    return (stonegame_alternating_analysis){
        .winner = STONEGAME_SECOND,
        .moves = 2 * x,
        .taken = {x * x, x * (x + 1)},
        .has_budget_to_win = y < UINT32_MAX,
        .budget_to_win = y < UINT32_MAX ? (y + 1) * (y + 1) : 0,
    };
}
