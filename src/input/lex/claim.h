/* Whether a field names a player. */
#pragma once

#include "input/format.h"

/* Returns whether the field is a player's name, and sets `player` if so. Padding, quotes and ASCII
 * case do not matter. */
bool find_player(const Format *format, Slice field, stonegame_player *player);

/* The same, where it does not matter which player. */
bool is_player(const Format *format, Slice field);
