#include "stonegame/alternating.h"
#include "suite.h"

static void write_game(Suite *suite, uint64_t a, uint64_t b) {
    if (!suite->wanted)
        return;
    a = suite_clamp(suite, a);
    b = suite_clamp(suite, b);
    suite_print_number(0, a);
    suite_print_number(1, b);
    suite_end_game(suite, stonegame_alternating_sqrt(a, b));
}

/* They go by the larger budget, then the smaller: 1 1, 1 2, 2 1, 2 2, 1 3... */
static void write_smallest(Suite *suite) {
    for (uint64_t larger = suite->bounds.min; suite->wanted; larger++) {
        for (uint64_t smaller = suite->bounds.min; smaller < larger; smaller++) {
            write_game(suite, smaller, larger);
            write_game(suite, larger, smaller);
        }
        write_game(suite, larger, larger);
        if (larger == suite->bounds.max)
            return;
    }
}

/* Every A from root^2 to root^2 + 2 root loses just when B reaches root^2 + root. For each root,
 * this writes both ends of that step in the staircase, from both sides. */
static void write_boundary(Suite *suite) {
    const uint64_t low = max_of(stonegame_alternating_turns(STONEGAME_FIRST, suite->bounds.min), 1);
    const uint64_t high =
        max_of(stonegame_alternating_turns(STONEGAME_SECOND, suite->bounds.max), low);
    const uint64_t roots = min_of((suite->wanted + 3) / 4, high - low + 1);
    for (uint64_t i = 0; i < roots; i++) {
        const uint64_t root = climb(low, high, i, roots);
        const uint64_t square = root * root;
        write_game(suite, square + 2 * root, square + root);
        write_game(suite, square, square + root - 1);
        write_game(suite, square, square + root);
        write_game(suite, square + 2 * root, square + root - 1);
    }
}

/* Gives more to a player that a coin picks, and less to the other, until the first wins. */
static void tip_game(Suite *suite, uint64_t budgets[2]) {
    const uint64_t winner = draw_uniform(suite, 0, 1);
    for (int i = 0; i < TRIES && stonegame_alternating_sqrt(budgets[0], budgets[1]) != winner;
         i++) {
        budgets[winner] = draw_value(suite, budgets[winner], suite->bounds.max);
        budgets[1 - winner] = draw_value(suite, suite->bounds.min, budgets[1 - winner]);
    }
}

static void write_random(Suite *suite) {
    while (suite->wanted) {
        uint64_t budgets[2];
        for (size_t i = 0; i < 2; i++)
            budgets[i] = draw_value(suite, suite->bounds.min, suite->bounds.max);
        if (suite->settings->given[OPTION_RANDOM])
            tip_game(suite, budgets);
        write_game(suite, budgets[0], budgets[1]);
    }
}

Part *const alternating_parts[] = {write_smallest, write_boundary, write_random};
