/* The plain path. It takes plain text that is already in the buffer, and adds to the builder just
 * what the rules would add. It keeps no state and reports no error: all else is for the rules. */
#pragma once

#include "input/rules/layout.h"
#include "plan.h"

/* Between games of alternating, takes at most `most` whole ones, and returns how many. A line is so
 * short that a call for each would cost as much as reading it. It never sets a game's `held` and
 * `digits`, which must be NULL. */
size_t plain_take_pairs(const Plan *plan, Text *text, Builder *builder, Game *games, size_t most);

/* Between games of piles, takes a whole one into the tally. Returns whether it did. */
bool plain_take_piles(const Plan *plan, Text *text, Builder *builder);

/* After a row of a table that is all one game, takes more rows. */
void plain_take_rows(const Plan *plan, Text *text, Builder *builder);
