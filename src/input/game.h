/* What leaves the reader: one whole game. */
#pragma once

#include "stonegame/piles.h"

enum { GAME_HEAD = 12 }; /* So many piles are enough to recognise a game by. */

typedef struct {
    uint64_t line;                 /* the line on which it starts */
    uint64_t count;                /* how many numbers it has */
    stonegame_piles_stream stream; /* all its piles, as far as the winner depends on them */
    stonegame_player claim;        /* Only a game that is read with Format.claims has this. */

    /* The reader keeps the numbers in the cheapest of these. Code outside the reader gets them
     * through the functions below. */
    uint64_t head[GAME_HEAD]; /* the first ones */
    uint64_t *held;           /* all of them, with Format.all_piles; or else NULL */
    const char *digits;       /* their text, if they were never converted; or else NULL */
} Game;

/* Returns one of the game's first GAME_HEAD numbers. */
uint64_t game_number(const Game *game, size_t index);

/* Returns a player's budget, in a game that was read with Format.pairs. */
uint64_t game_budget(const Game *game, stonegame_player player);

/* Returns all the piles of a game that was read with Format.all_piles. */
const uint64_t *game_piles(const Game *game);
