/* The three parts of a suite, for each game. */
#pragma once

#include "suite.h"

/* Each part writes while games are wanted; the first two may run out. */
enum { SMALLEST, BOUNDARY, RANDOM, PARTS };
typedef void Part(Suite *suite);

/* In alternating.c. */
extern Part *const alternating_parts[PARTS];

/* In piles.c. */
extern Part *const piles_parts[PARTS];

/* Under --random a coin picks each winner. The bounds may leave that player no game, so the search
 * for one ends after so many tries. */
enum { TRIES = 100 };
