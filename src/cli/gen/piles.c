#include "suite.h"

#include <inttypes.h>

enum {
    SMALL_LENGTH = 64, /* the most piles in one of the smallest games */
    LONGEST = 1000000  /* and in any but that of --sum, so that the largest --length ends */
};

/* `count` piles: a run of 1s, one that is larger, then any. With `zeros`, the run has a few. */
typedef struct {
    uint64_t count, run, larger;
    bool zeros;
    const uint64_t *dealt; /* or, if this is set, --min and so many more in each */
} Plan;

/* The most piles in a game. Under --sum, each has one, and up to half of the rest is kept for the
 * long game. The others share what remains, and the long game also gets what they leave. */
static uint64_t usual_length(const Bounds *bounds) {
    const uint64_t length = least(bounds->length, LONGEST);
    if (bounds->sum == UINT64_MAX || length == 0)
        return length;
    const uint64_t spare = bounds->sum - bounds->count;
    const uint64_t shared = spare - least(spare / 2, bounds->length - 1);
    return least(length, 1 + shared / most(bounds->count - 1, 1));
}

static uint64_t draw_pile(Suite *suite, const Plan *plan, uint64_t index) {
    uint64_t pile = plan->larger;
    if (plan->dealt)
        pile = suite->bounds.min + plan->dealt[index];
    else if (index < plan->run)
        pile = !plan->zeros || draw_uniform(suite, 0, 3) > 0;
    else if (index > plan->run)
        pile =
            draw_uniform(suite, 0, 1) ? 1 : draw_value(suite, suite->bounds.min, suite->bounds.max);
    return suite_clamp(suite, pile);
}

static void write_game(Suite *suite, Plan plan) {
    if (!suite_wants(suite))
        return;
    if (has_counts(suite->settings->format.layout))
        print(suite->out, "%" PRIu64 "\n", plan.count);
    else if (plan.count == 0)
        print(suite->out, "[]");
    stonegame_piles_stream game = {0};
    for (uint64_t i = 0; i < plan.count && suite_wants(suite); i++) {
        const uint64_t pile = draw_pile(suite, &plan, i);
        print(suite->out, "%s%" PRIu64, i > 0 ? " " : "", pile);
        stonegame_piles_add(&game, pile);
    }
    suite->piles += plan.count;
    suite_end_game(suite, stonegame_piles_winner(&game, suite->settings->play));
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
    const uint64_t room = suite->bounds.max - suite->bounds.min;
    if ((stones + count - 1) / count > room)
        return false;
    uint64_t piles[SMALL_LENGTH];
    pack_right(piles, count, stones, room);
    for (bool more = true; more && suite_wants(suite); more = deal_next(piles, count, room))
        write_game(suite, (Plan){count, .dealt = piles});
    return true;
}

/* By the stones in all, then the piles: 1, 2, 1 1, 3, 1 2, 2 1, 1 1 1... */
static void write_smallest(Suite *suite) {
    const uint64_t longest = least(usual_length(&suite->bounds), SMALL_LENGTH);
    bool found = true;
    for (uint64_t size = 1; found && suite_wants(suite); size++) {
        found = false;
        for (size_t count = 1; count <= least(size, longest); count++)
            found |= write_deals(suite, count, size - count);
    }
}

/* Runs of 1s of both parities, with and without a larger pile. Lengths and piles both climb. */
static void write_boundary(Suite *suite) {
    const uint64_t longest = usual_length(&suite->bounds);
    const uint64_t steps = (suite->wanted + 3) / 4;
    if (longest == 0 || steps == 0)
        return;
    const uint64_t shortest = least(2, longest);
    const uint64_t lengths = least(steps, longest - shortest + 1);
    for (uint64_t i = 0; suite_wants(suite); i++) {
        /* Where the lengths are too few, they climb again. The last step has the longest. */
        const uint64_t count =
            climb(shortest, longest, lengths - 1 - (steps - 1 - i) % lengths, lengths);
        const uint64_t larger =
            climb(most(suite->bounds.min, 2), most(suite->bounds.max, 2), i, steps);
        /* In too narrow an integer, this one turns into 0 or 1. */
        const uint64_t power = (UINT64_C(1) << top_bit(larger)) + i % 2;
        write_game(suite, (Plan){count, count - 1, .larger = larger});
        write_game(suite, (Plan){count, .run = count});
        write_game(suite, (Plan){count, count - shortest, power, .zeros = i % 2});
        write_game(suite, (Plan){most(count - 1, 1), count, .zeros = i % 2});
    }
}

static Plan draw_plan(Suite *suite) {
    const Bounds *bounds = &suite->bounds;
    Plan plan = {0};
    if (suite->wanted == 1 && bounds->sum < UINT64_MAX) {
        plan.count = least(bounds->length, bounds->sum - suite->piles);
        plan.run = plan.count - draw_magnitude(suite, 0, plan.count);
    } else {
        plan.count = draw_magnitude(suite, least(1, bounds->length), usual_length(bounds));
        plan.run = draw_value(suite, 0, plan.count);
    }
    plan.larger = draw_value(suite, suite_clamp(suite, 2), bounds->max);
    plan.zeros = draw_uniform(suite, 0, 1);
    return plan;
}

/* Who would win the game, if it were written now. It draws from a copy of the suite, and looks no
 * further than a million piles, so that the largest --sum starts at once. */
static stonegame_player foresee(Suite suite, const Plan *plan) {
    stonegame_piles_stream game = {0};
    for (uint64_t i = 0; i < least(plan->count, LONGEST) && !game.larger; i++)
        stonegame_piles_add(&game, draw_pile(&suite, plan, i));
    return stonegame_piles_winner(&game, suite.settings->play);
}

static void write_random(Suite *suite) {
    const int tries = suite->settings->only_random ? TRIES : 0;
    while (suite_wants(suite)) {
        const uint64_t winner = tries > 0 ? draw_uniform(suite, 0, 1) : 0;
        Plan plan = draw_plan(suite);
        for (int i = 0; i < tries && foresee(*suite, &plan) != winner; i++)
            plan = draw_plan(suite);
        write_game(suite, plan);
    }
}

const Generator piles_generator = {write_smallest, write_boundary, write_random};
