/* Collects the numbers of each game, within the user's bounds and the memory that there is. */
#pragma once

#include "input/format.h"
#include "input/game.h"
#include "input/text/log.h"

typedef struct {
    const Format *format;
    Log *log;
    Game game;       /* the one that is being read */
    uint64_t games;  /* how many games came before it */
    uint64_t piles;  /* how many numbers those had */
    size_t capacity; /* how many numbers game.held has room for */
} Tally;

void tally_init(Tally *tally, const Format *format, Log *log);
void tally_free(Tally *tally);

/* Returns whether the file may have so many games, the last of this length. If not, that is an
 * error. */
bool tally_check(const Tally *tally, uint64_t games, uint64_t length, Place place);

/* Appends all the numbers to the game, or returns false and appends none. */
bool tally_try(Tally *tally, const uint64_t *numbers, size_t count);

/* Appends one number. If it cannot, that is an error. */
bool tally_add(Tally *tally, uint64_t number, Place place);

/* Exchanges the game's two budgets. */
void tally_swap_budgets(Tally *tally);

/* Counts games of alternating that the caller has read and checked by itself. */
void tally_count_pairs(Tally *tally, size_t count);

/* Empties the game. */
void tally_start_game(Tally *tally);

/* Counts the game, and leaves it as it is for the reader's caller. */
void tally_end_game(Tally *tally, uint64_t line);
