/* Games from text. What cannot be read in just one way is an error. */
#pragma once

#include "format.h"
#include "lex/source.h"

/* Hands each game to `receive` as soon as it is whole. Returns how many budgets and piles were read
 * quickly, by which the tests know that the quick code takes what it is for. */
uint64_t read_games(Source *source, const Format *format, Receiver *receive, void *context);

/* Stores a game's first numbers, up to GAME_HEAD, and returns how many. It needs KEEP_HEAD or more.
 */
size_t game_head(const Game *game, uint64_t head[GAME_HEAD]);

/* Returns the names in a value of --columns, which is split as a row of CSV is. Release the array.
 */
ColumnNames read_column_names(const char *text);
