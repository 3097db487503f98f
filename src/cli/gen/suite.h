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
