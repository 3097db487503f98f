/* The counts of games and of piles, in the layouts that have them. */
#pragma once

#include "tally.h"
#include "token.h"

/* Start with zeros. */
typedef struct {
    bool has_total;    /* a contest's first number was read, */
    uint64_t total;    /* and is this */
    bool in_game;      /* a game has begun, */
    uint64_t expected; /* and must have so many numbers; afterwards, how many it had */
    Place place;       /* of that count */
    Place empty_list;  /* of the bracket in 0 [], until that is closed */
} Counts;

/* Whether a contest's total has room for one more game. */
bool counts_allow_game(const Counts *counts, const Tally *tally);

/* Takes what stands between two games. Returns false if the token is a game's own. */
bool counts_take(Counts *counts, const Tally *tally, const Token *token);

/* Whether the input may end here. If not, that is an error. */
bool counts_check_end(const Counts *counts, const Tally *tally, Place end);
