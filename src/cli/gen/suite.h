/* A test suite in the making. All is integer arithmetic, and no expression draws twice, since C
 * leaves the order open: so the bytes are the same on every platform. */
#pragma once

#include "cli/cli.h"

typedef struct {
    const Settings *settings;
    Bounds bounds;
    uint64_t piles;  /* how many were written */
    uint64_t random; /* the generator's state */
    uint64_t wanted; /* how many games the current part has yet to write */
} Suite;

/* Each part writes while games are wanted; the first two may run out. */
enum { SMALLEST, BOUNDARY, RANDOM, PARTS };
typedef void Part(Suite *suite);
extern Part *const alternating_parts[PARTS], *const piles_parts[PARTS];

/* Under --random a coin picks each winner. The bounds may leave that player no game. */
enum { TRIES = 100 };

void suite_end_game(Suite *suite, stonegame_player winner);

uint64_t suite_clamp(const Suite *suite, uint64_t value);

/* draw_uniform favours no number, draw_magnitude no magnitude; draw_value calls either. */
uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high);
uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high);

/* Returns step `index` of `count` from `low`, which is not 0, evenly over the magnitudes. */
uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count);

static inline unsigned top_bit(uint64_t value) {
    return 63 - (unsigned)__builtin_clzll(value);
}
