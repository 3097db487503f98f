/* Games from text. What cannot be read in just one way is an error. */
#pragma once

#include "format.h"
#include "source.h"

/* Hands each game to `receive` as soon as it is whole. Returns how many piles were taken in runs,
 * by which the tests know that runs are taken. */
uint64_t read_games(Source *source, const Format *format, Receiver *receive, void *context);

/* Stores a game's first numbers, up to GAME_HEAD, and returns how many. It needs KEEP_HEAD. */
size_t game_head(const Game *game, uint64_t head[GAME_HEAD]);
