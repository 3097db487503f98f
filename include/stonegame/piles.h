/* A moves first. A move takes one or more stones from the first non-empty pile. Empty piles play
 * no part, and a game may have no piles at all. */
#ifndef STONEGAME_PILES_H
#define STONEGAME_PILES_H

#include "player.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Who takes the last stone wins in normal play, and loses in misere play. */
typedef enum { STONEGAME_NORMAL = 0, STONEGAME_MISERE = 1 } stonegame_play;

typedef struct {
    stonegame_player winner;
    uint64_t nim_value;
    bool has_move; /* false when A loses, or has no stone to take */
    size_t pile;   /* the one winning move, if there is one: an index from 0, */
    uint64_t take; /* and how many stones to take there */
} stonegame_piles_analysis;

/* All that the winner depends on. Start from zeros and add each pile in order, or fill it in. */
typedef struct {
    uint64_t ones; /* piles of one stone before the first larger pile */
    bool larger;   /* whether there is a pile of two or more */
} stonegame_piles_stream;

/* The winner, by the backward scan. `piles` may be NULL when `count` is 0. */
stonegame_player stonegame_piles_scan(const uint64_t *piles, size_t count, stonegame_play play);

/* The same scan, with the nim value and the winning move. */
stonegame_piles_analysis stonegame_piles_analyze(const uint64_t *piles, size_t count,
                                                 stonegame_play play);

/* Appends a pile to the game. */
void stonegame_piles_add(stonegame_piles_stream *stream, uint64_t pile);

/* The winner of the piles added so far. */
stonegame_player stonegame_piles_winner(const stonegame_piles_stream *stream, stonegame_play play);

#ifdef __cplusplus
}
#endif

#endif
