/* What leaves the reader: one whole game. */
#pragma once

#include "stonegame/piles.h"
#include "text/slice.h"

#include <stdlib.h>

enum { GAME_HEAD = 12 }; /* enough piles to recognise a game by */

typedef struct {
    uint64_t line;
    uint64_t count;                /* of its numbers */
    stonegame_piles_stream stream; /* of all its piles */
    unsigned claim;                /* with Format.claims: the index of a name */
    uint64_t head[GAME_HEAD];      /* its first numbers, such as A and B */
    uint64_t *piles;               /* with Format.all_piles, all of them stand here instead */
    const char *digits;            /* if this is set, they were left as text, which starts here */
} Game;

/* One of its first GAME_HEAD numbers, wherever that stands. */
static inline uint64_t game_number(const Game *game, size_t index) {
    const char *at = game->digits;
    for (; at && index > 0; at++)
        index -= !is_digit(at[0]) && is_digit(at[1]);
    return at ? strtoull(at, NULL, 10) : game->piles ? game->piles[index] : game->head[index];
}
