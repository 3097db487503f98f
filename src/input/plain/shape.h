/* Reads one plain line of each shape. Each function returns where the next line starts, or NULL if
 * the text is not plain. Any claim goes to the game. */
#pragma once

#include "input/game.h"
#include "plan.h"
#include "scan.h"

/* Reads "7 6" or "7,6,Y" into the game's head. `stops` are those of numbers, from this line or an
 * earlier one on, since one look serves about three such lines. */
const char *shape_read_pair(const Plan *plan, const char *at, Stops *stops, Game *game);

/* Reads "3,edge case,7,6,Y": a cell for each column, with no quotes or padding. Each number goes to
 * its slot in `values`. */
const char *shape_read_row(const Plan *plan, const char *at, Game *game, uint64_t *values);

/* Reads a line that holds only a count. */
const char *shape_read_count(const char *at, uint64_t *count);

/* Reads what follows a line's last number: the claim if there are claims, and perhaps a blank. */
const char *shape_read_tail(const Plan *plan, const char *at, Game *game);
