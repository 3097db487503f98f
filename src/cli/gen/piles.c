#include "output/output.h"
#include "suite.h"
#include "text/vector.h"

enum {
    SMALL_LENGTH = 64, /* None of the smallest games has more piles. */
    LONGEST = 1000000  /* No game but that of --sum has more, so that the largest --length ends. */
};

/* A game is a run of 1s, then one larger pile, then any piles, as far as its count goes. */
typedef struct {
    uint64_t count, run, larger;
    bool zeros;            /* About a quarter of the run are 0s. */
    const uint64_t *dealt; /* If set, each pile is --min plus so many. */
} Outline;

/* Returns the most piles in a game. Under --sum, each has one, and up to half of the rest is kept
 * for the long game. The others share what remains, and the long game also gets what they leave. */
static uint64_t usual_length(const Bounds *bounds) {
    const uint64_t length = min_of(bounds->length, LONGEST);
    if (bounds->sum == UINT64_MAX || length == 0)
        return length;
    const uint64_t spare = bounds->sum - bounds->count;
    const uint64_t shared = spare - min_of(spare / 2, bounds->length - 1);
    return min_of(length, 1 + shared / max_of(bounds->count - 1, 1));
}

/* Returns a game's pile, before the bounds are applied. */
static uint64_t draw_unclamped(Suite *suite, const Outline *outline, uint64_t index) {
    if (outline->dealt)
        return suite->bounds.min + outline->dealt[index];
    if (index < outline->run)
        return outline->zeros && draw_uniform(suite, 0, 3) == 0 ? 0 : 1;
    if (index == outline->run)
        return outline->larger;
    if (draw_uniform(suite, 0, 1) == 1)
        return 1;
    return draw_value(suite, suite->bounds.min, suite->bounds.max);
}

static void write_game(Suite *suite, Outline outline) {
    if (!suite->wanted)
        return;
    if (has_counts(suite->settings->format.layout)) {
        print_number(outline.count);
        print_text(slice_of("\n"));
    } else if (outline.count == 0) {
        print_text(slice_of("[]"));
    }
    stonegame_piles_stream game = {0};
    for (uint64_t i = 0; i < outline.count; i++) {
        const uint64_t pile = suite_clamp(suite, draw_unclamped(suite, &outline, i));
        suite_print_number(i, pile);
        stonegame_piles_add(&game, pile);
    }
    suite->piles += outline.count;
    suite_end_game(suite, stonegame_piles_winner(&game, suite->settings->play));
}

/* Deals `stones` to the piles as far right as they go, `room` at most to each. */
static void pack_right(uint64_t *piles, size_t count, uint64_t stones, uint64_t room) {
    while (count-- > 0) {
        piles[count] = min_of(stones, room);
        stones -= piles[count];
    }
}

/* Goes on to the next way to deal the same stones, in dictionary order, if there is one. */
static bool deal_next(uint64_t *piles, size_t count, uint64_t room) {
    uint64_t later = 0; /* the stones to the right of i */
    for (size_t i = count; i-- > 0;) {
        if (later > 0 && piles[i] < room) {
            piles[i]++;
            pack_right(piles + i + 1, count - i - 1, later - 1, room);
            return true;
        }
        later += piles[i];
    }
    return false;
}

/* Writes every game of `count` piles with `stones` above --min. Returns whether there is any. */
static bool write_deals(Suite *suite, size_t count, uint64_t stones) {
    const uint64_t room = suite->bounds.max - suite->bounds.min;
    if ((stones + count - 1) / count > room)
        return false;
    uint64_t piles[SMALL_LENGTH];
    pack_right(piles, count, stones, room);
    do
        write_game(suite, (Outline){count, .dealt = piles});
    while (suite->wanted && deal_next(piles, count, room));
    return true;
}

/* They go by the stones in all, then the piles: 1, 2, 1 1, 3, 1 2, 2 1, 1 1 1... */
static void write_smallest(Suite *suite) {
    const uint64_t longest = min_of(usual_length(&suite->bounds), SMALL_LENGTH);
    bool has_game = true;
    for (uint64_t size = 1; suite->wanted && has_game; size++) {
        has_game = false;
        for (size_t count = 1; count <= min_of(size, longest); count++)
            has_game |= write_deals(suite, count, size - count);
    }
}

/* Writes runs of 1s of both parities, with and without a larger pile, four games to a step. The
 * lengths and the larger piles both climb. */
static void write_boundary(Suite *suite) {
    const Bounds *bounds = &suite->bounds;
    const uint64_t longest = usual_length(bounds);
    const uint64_t steps = (suite->wanted + 3) / 4;
    const uint64_t shortest = min_of(2, longest);
    const uint64_t lengths = min_of(steps - 1, longest - shortest) + 1;
    for (uint64_t step = 0; suite->wanted && longest > 0; step++) {
        /* Where the lengths are too few, they climb again. The last step has the longest. */
        const uint64_t rung = lengths - 1 - (steps - 1 - step) % lengths;
        const uint64_t count = climb(shortest, longest, rung, lengths);
        const uint64_t larger = climb(max_of(bounds->min, 2), max_of(bounds->max, 2), step, steps);
        /* In too narrow an integer, this one turns into 0 or 1. */
        const uint64_t power = (UINT64_C(1) << highest_bit(larger)) + step % 2;
        const bool zeros = step % 2;
        write_game(suite, (Outline){count, count - 1, .larger = larger});
        write_game(suite, (Outline){count, .run = count});
        write_game(suite, (Outline){count, count - shortest, power, .zeros = zeros});
        write_game(suite, (Outline){max_of(count - 1, 1), count, .zeros = zeros});
    }
}

static Outline draw_outline(Suite *suite) {
    const Bounds *bounds = &suite->bounds;
    Outline outline = {0};
    if (suite->wanted == 1 && bounds->sum < UINT64_MAX) { /* the long game */
        outline.count = min_of(bounds->length, bounds->sum - suite->piles);
        outline.run = outline.count - draw_magnitude(suite, 0, outline.count);
    } else {
        outline.count = draw_magnitude(suite, min_of(1, bounds->length), usual_length(bounds));
        outline.run = draw_value(suite, 0, outline.count);
    }
    outline.larger = draw_value(suite, suite_clamp(suite, 2), bounds->max);
    outline.zeros = draw_uniform(suite, 0, 1);
    return outline;
}

/* Returns who would win the game, if it were written now. It draws from a copy of the suite, and
 * looks no further than a million piles, so that the largest --sum starts at once. */
static stonegame_player foresee(Suite suite, const Outline *outline) {
    stonegame_piles_stream game = {0};
    for (uint64_t i = 0; i < min_of(outline->count, LONGEST) && !game.larger; i++)
        stonegame_piles_add(&game, suite_clamp(&suite, draw_unclamped(&suite, outline, i)));
    return stonegame_piles_winner(&game, suite.settings->play);
}

/* Draws outlines until one is won by a player that a coin has picked. */
static Outline draw_fair_outline(Suite *suite) {
    const uint64_t winner = draw_uniform(suite, 0, 1);
    Outline outline = draw_outline(suite);
    for (int i = 0; i < TRIES && foresee(*suite, &outline) != winner; i++)
        outline = draw_outline(suite);
    return outline;
}

static void write_random(Suite *suite) {
    const bool is_fair = suite->settings->given[OPTION_RANDOM] != NULL;
    while (suite->wanted)
        write_game(suite, is_fair ? draw_fair_outline(suite) : draw_outline(suite));
}

Part *const piles_parts[] = {write_smallest, write_boundary, write_random};
