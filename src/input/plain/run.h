/* The plain path within one long game: runs of piles, along a line or down a column. */
#pragma once

#include "input/rules/layout.h"
#include "plan.h"
#include "scan.h"

/* Adds a run's piles to the game, as far as the winner depends on them. */
void run_add_unconverted(Game *game, Run run, Gap gap);

/* After a number that the rules have read, takes more piles, if the gap `before` that number comes
 * again. Returns the gap after it, to be passed with the next number. */
Gap run_take(const Plan *plan, Text *text, const Token *number, Gap before, Builder *builder);
