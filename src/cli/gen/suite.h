/* A test suite in the making: its bounds, its numbers, and how a game is written.
 *
 * Everything is integer arithmetic, and no expression draws twice, since C leaves the order open:
 * so the bytes are the same on every platform. */
#pragma once

#include "cli/settings.h"

typedef struct {
    const Settings *settings;
    Output *out;
    Bounds bounds;
    uint64_t piles;  /* written so far */
    uint64_t random; /* the generator's state */
    uint64_t wanted; /* games still due from the current part */
} Suite;

/* The three parts of a suite. Each writes while games are wanted; the first two may run out. */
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
    return suite->wanted > 0 && suite->out->error == 0;
}

/* Ends a game's line. */
void suite_end_game(Suite *suite, stonegame_player winner);

/* The nearest value within --min and --max. */
static inline uint64_t suite_clamp(const Suite *suite, uint64_t value) {
    return least(most(value, suite->bounds.min), suite->bounds.max);
}

/* Random numbers from `low` to `high`: each as likely; each magnitude as likely; or either way. */
uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high);

/* Step `index` of `count` that climb from `low` to `high`, evenly over the magnitudes. They differ
 * as long as there are values enough, and the last is `high`. `low` is not 0. */
uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count);

/* The position of the highest bit of `value`, which is not 0. */
static inline unsigned top_bit(uint64_t value) {
    return 63 - (unsigned)__builtin_clzll(value);
}
