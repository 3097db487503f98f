/* Collects the numbers of each game, within the user's bounds and the memory that there is. */
#pragma once

#include "input/format.h"
#include "input/game.h"
#include "input/text/log.h"

/* Start with the first two, and zeros. The owner frees game.piles. */
typedef struct {
    const Format *format;
    Log *log;
    Game game;       /* the one being read */
    uint64_t games;  /* how many came before it, */
    uint64_t piles;  /* and how many numbers they had */
    size_t capacity; /* of game.piles */
} Tally;

/* Whether the file may have so many games, the last of this length. If not, that is an error. */
bool tally_check(const Tally *tally, uint64_t games, uint64_t length, Place place);

/* Appends all the numbers to the game, or returns false and appends none. */
bool tally_try(Tally *tally, const uint64_t *numbers, size_t count);

/* Appends one, or says why not. */
bool tally_add(Tally *tally, uint64_t number, Place place);

/* The first empties the game. The second counts it, and leaves it as it is for the caller. */
void tally_start_game(Tally *tally);
void tally_end_game(Tally *tally, uint64_t line);
