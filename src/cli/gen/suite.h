/* A test suite in the making: its bounds, its numbers, and how a game is written.
 *
 * Everything is integer arithmetic, and no expression draws twice, since C leaves the order open:
 * so the bytes are the same on every platform. */
#pragma once

#include "cli/cli.h"

typedef struct {
    const Settings *settings;
    Bounds bounds;
    uint64_t piles;  /* how many were written so far */
    uint64_t random; /* the generator's state */
    uint64_t wanted; /* how many games the current part has yet to write */
} Suite;

/* A suite has three parts. Each writes while games are wanted; the first two may run out. */
typedef struct {
    void (*smallest)(Suite *suite);
    void (*boundary)(Suite *suite);
    void (*random)(Suite *suite);
} Generator;

extern const Generator alternating_generator;
extern const Generator piles_generator;

/* Under --random a coin picks each game's winner. The bounds may leave that player no game, so the
 * search for one gives up after so many tries. */
enum { TRIES = 100 };

static inline bool suite_wants(const Suite *suite) {
    return suite->wanted > 0;
}

/* Ends a game's line. */
void suite_end_game(Suite *suite, stonegame_player winner);

/* Returns the nearest value within --min and --max. */
static inline uint64_t suite_clamp(const Suite *suite, uint64_t value) {
    return least(most(value, suite->bounds.min), suite->bounds.max);
}

/* These draw from `low` to `high`. With the first, each number is as likely; with the second, each
 * magnitude; and the third tosses a coin between them. */
uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high);

/* Returns step `index` of `count` that climb from `low` to `high`, evenly over the magnitudes. They
 * differ as long as there are values enough, and the last is `high`. `low` is not 0. */
uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count);

/* Returns the position of the highest bit of `value`, which is not 0. */
static inline unsigned top_bit(uint64_t value) {
    return 63 - (unsigned)__builtin_clzll(value);
}
