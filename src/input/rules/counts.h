/* The counts of games and of piles, in the layouts that have them. */
#pragma once

#include "tally.h"
#include "token.h"

/* It starts as zeros. */
typedef struct {
    uint64_t games;     /* a contest's first number */
    Place games_place;  /* its place, or NOWHERE until it is read */
    bool in_game;       /* A game has begun, and is not whole yet. */
    uint64_t length;    /* how many numbers that game must have, or the last one had */
    Place length_place; /* the place of that count, if it is written */
    Place empty_list;   /* the place of the bracket in "0 []", until that is closed */
} Counts;

/* Returns whether a contest's count of games has room for one more. */
bool counts_allow_game(const Counts *counts, const Tally *tally);

/* Takes what stands between two games. Returns false if the token is a game's own. */
bool counts_take(Counts *counts, const Tally *tally, const Token *token);

/* Returns whether the input may end here. If not, that is an error. */
bool counts_check_end(const Counts *counts, const Tally *tally, Place end);
