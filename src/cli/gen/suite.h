/* A test suite in the making. All is integer arithmetic, and no expression draws twice, since C
 * leaves the order open: so the bytes are the same on every platform. */
#pragma once

#include "cli/options.h"

typedef struct {
    const Settings *settings;
    Bounds bounds;
    uint64_t piles;  /* how many were written */
    uint64_t random; /* the generator's state */
    uint64_t wanted; /* how many games the current part has yet to write */
} Suite;

/* Returns the nearest value that --min and --max allow. */
uint64_t suite_clamp(const Suite *suite, uint64_t value);

/* Prints a game's number, after a blank unless it is the first. */
void suite_print_number(uint64_t index, uint64_t value);

/* Ends a game's line, with its winner if --answers asks for that. */
void suite_end_game(Suite *suite, stonegame_player winner);

/* draw.c has the numbers of a suite: random ones, and ones that climb. Each range includes both
 * its ends. */

/* Draws so that each number is as likely as any other. */
uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high);

/* Draws so that each magnitude is as likely as any other. */
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high);

/* Tosses a coin between those two ways. */
uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high);

/* Returns step `index` of `count` from `low`, which is not 0, evenly over the magnitudes. */
uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count);

/* alternating.c and piles.c have the three parts of a suite. Each part writes while games are
 * wanted; the first two may run out. */
enum { SMALLEST, BOUNDARY, RANDOM, PARTS };
typedef void Part(Suite *suite);
extern Part *const alternating_parts[PARTS];
extern Part *const piles_parts[PARTS];

/* Under --random a coin picks each winner. The bounds may leave that player no game, so the search
 * for one ends after so many tries. */
enum { TRIES = 100 };
