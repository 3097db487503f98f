#include "suite.h"

#include <inttypes.h>

enum {
    SMALL_LENGTH = 64, /* the most piles in one of the smallest games */
    LONGEST = 1000000  /* and in any game, so that the largest --length still ends */
};

static void start_game(Suite *suite, uint64_t count) {
    if (suite->contest)
        print(suite->out, "%" PRIu64 "\n", count);
    else if (count == 0)
        print(suite->out, "[]");
}

static void write_pile(Suite *suite, stonegame_piles_stream *game, uint64_t index, uint64_t pile) {
    pile = suite_clamp(suite, pile);
    print(suite->out, "%s%" PRIu64, index > 0 ? " " : "", pile);
    stonegame_piles_add(game, pile);
}

/* Deals `stones` to the piles as far right as they go, `room` at most to each. */
static void pack_right(uint64_t *piles, size_t count, uint64_t stones, uint64_t room) {
    while (count-- > 0) {
        piles[count] = least(stones, room);
        stones -= piles[count];
    }
}

/* The next way to deal the same stones, in dictionary order. Returns false after the last. */
static bool deal_next(uint64_t *piles, size_t count, uint64_t room) {
    uint64_t later = 0;
    for (size_t i = count; i-- > 0; later += piles[i]) {
        if (later > 0 && piles[i] < room) {
            piles[i]++;
            pack_right(piles + i + 1, count - i - 1, later - 1, room);
            return true;
        }
    }
    return false;
}

/* Every game of `count` piles with `stones` above --min. Returns whether there is any. */
static bool write_deals(Suite *suite, size_t count, uint64_t stones) {
    const uint64_t room = suite->max - suite->min;
    if ((stones + count - 1) / count > room)
        return false;
    uint64_t piles[SMALL_LENGTH];
    pack_right(piles, count, stones, room);
    for (bool more = true; more && suite_wants(suite); more = deal_next(piles, count, room)) {
        stonegame_piles_stream game = {0};
        start_game(suite, count);
        for (size_t i = 0; i < count; i++)
            write_pile(suite, &game, i, suite->min + piles[i]);
        suite_end_game(suite, stonegame_piles_winner(&game, suite->play));
    }
    return true;
}

/* By the stones in all, then the piles: 1, 2, 1 1, 3, 1 2, 2 1, 1 1 1... */
static void write_smallest(Suite *suite) {
    bool found = true;
    for (uint64_t size = 1; found && suite_wants(suite); size++) {
        found = false;
        for (size_t count = 1; count <= least(size, least(suite->length, SMALL_LENGTH)); count++)
            found |= write_deals(suite, count, size - count);
    }
}

/* `count` piles: a run of 1s, one that is larger, then any. With `zeros`, the run has a few. */
static void write_game(Suite *suite, uint64_t count, uint64_t run, uint64_t larger, bool zeros) {
    if (!suite_wants(suite))
        return;
    stonegame_piles_stream game = {0};
    start_game(suite, count);
    for (uint64_t i = 0; i < count; i++) {
        uint64_t pile = larger;
        if (i < run)
            pile = !zeros || draw_uniform(suite, 0, 3) > 0;
        else if (i > run)
            pile = draw_uniform(suite, 0, 1) ? 1 : draw_value(suite, suite->min, suite->max);
        write_pile(suite, &game, i, pile);
    }
    suite_end_game(suite, stonegame_piles_winner(&game, suite->play));
}

/* Runs of 1s of both parities, with and without a larger pile. Lengths and piles both climb. */
static void write_boundary(Suite *suite) {
    const uint64_t longest = least(suite->length, LONGEST);
    const uint64_t steps = (suite->wanted + 3) / 4;
    if (longest == 0 || steps == 0)
        return;
    const uint64_t shortest = least(2, longest);
    const uint64_t lengths = least(steps, longest - shortest + 1);
    for (uint64_t i = 0; suite_wants(suite); i++) {
        /* Where the lengths are too few, they climb again. The last step has the longest. */
        const uint64_t count =
            climb(shortest, longest, lengths - 1 - (steps - 1 - i) % lengths, lengths);
        const uint64_t larger = climb(most(suite->min, 2), most(suite->max, 2), i, steps);
        /* In too narrow an integer, this one turns into 0 or 1. */
        const uint64_t power = (UINT64_C(1) << top_bit(larger)) + i % 2;
        write_game(suite, count, count - 1, larger, false);
        write_game(suite, count, count, 0, false);
        write_game(suite, count, count - shortest, power, i % 2);
        write_game(suite, most(count - 1, 1), count, 0, i % 2);
    }
}

static void write_random(Suite *suite) {
    const uint64_t longest = least(suite->length, LONGEST);
    while (suite_wants(suite)) {
        const uint64_t count = draw_magnitude(suite, least(1, longest), longest);
        const uint64_t run = draw_value(suite, 0, count);
        const uint64_t larger = draw_value(suite, suite_clamp(suite, 2), suite->max);
        write_game(suite, count, run, larger, draw_uniform(suite, 0, 1));
    }
}

const Generator piles_generator = {write_smallest, write_boundary, write_random};
