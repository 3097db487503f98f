/* X takes 1 stone, Y takes 2, X takes 3, and so on. X has a budget of `a` stones in all, and Y of
 * `b`. The first who cannot afford a move loses. */
#ifndef STONEGAME_ALTERNATING_H
#define STONEGAME_ALTERNATING_H

#include "player.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    stonegame_player winner;
    uint64_t moves;         /* completed moves, of both players together */
    uint64_t taken[2];      /* each player's total, by stonegame_player */
    bool has_budget_to_win; /* false when the loser would need more than UINT64_MAX */
    uint64_t budget_to_win; /* the least budget with which the loser would win, if there is one */
} stonegame_alternating_analysis;

/* The winner, by playing the game out: up to 2^33 moves. */
stonegame_player stonegame_alternating_loop(uint64_t a, uint64_t b);

/* The winner, by the closed form, in constant time. */
stonegame_player stonegame_alternating_sqrt(uint64_t a, uint64_t b);

/* How the game ends, in constant time. */
stonegame_alternating_analysis stonegame_alternating_analyze(uint64_t a, uint64_t b);

/* How many moves `player` can afford with `budget`, if the opponent never runs out. */
uint64_t stonegame_alternating_turns(stonegame_player player, uint64_t budget);

#ifdef __cplusplus
}
#endif

#endif
