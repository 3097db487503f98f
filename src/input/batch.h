/* What leaves the reader: some whole games. They are valid until it is called again. */
#pragma once

#include "text/slice.h"

enum {
    BATCH_GAMES = 512,       /* few enough to stay in the cache */
    BATCH_BYTES = 1 << 16,   /* the most text that a batch of several games comes from */
    BATCH_NUMBERS = 1 << 15, /* each takes two bytes or more */
    PILES_HEAD = 12          /* enough piles to recognise a game by */
};

/* Some piles in brief: how many 1s precede the first larger one, and whether there is one. */
typedef struct {
    uint64_t ones;
    bool larger;
} Opening;

/* Converting every pile costs more than all the rest, so it is left undone if it can be. With
 * Format.all_piles, `values` has all `count` of them. Otherwise, use piles_head. */
typedef struct {
    Opening opening;
    const uint64_t *values;
    uint64_t count;
    Slice text; /* if `values` is NULL: valid numbers in digits alone, and their gaps */
} Piles;

typedef struct {
    size_t count;
    uint64_t line;               /* each game is on this line, */
    uint32_t below[BATCH_GAMES]; /* plus so many */
    uint8_t claims[BATCH_GAMES]; /* with Format.claims: the index of a name */
    Piles piles[BATCH_GAMES];
    uint64_t numbers[BATCH_NUMBERS + 1]; /* with Format.pairs: A and B of each game in turn */
} Batch;

static inline Opening opening_join(Opening first, Opening next) {
    return first.larger ? first : (Opening){first.ones + next.ones, next.larger};
}

Opening opening_of(const uint64_t *values, size_t count);

/* Stores the first piles of a game, and returns how many it has in all. */
uint64_t piles_head(const Piles *piles, uint64_t head[PILES_HEAD]);
