/* The table of moves that --explain prints. A long play shows only its two ends. */
#pragma once

#include "output/output.h"

enum { PLAY_COLUMNS = 3 }; /* They stand between a move's number and its player. */

typedef struct {
    const Slice *names; /* the two players' */
    uint64_t moves;     /* how many there are in all */
    const char *titles[PLAY_COLUMNS];
    uint64_t largest[PLAY_COLUMNS]; /* No number in the column is wider. */
} Play;

/* Moves count from 1, and the first player makes the odd ones. */
static inline unsigned player_of(uint64_t move) {
    return move % 2 == 1 ? 0 : 1;
}

/* Prints a move, unless it is left out. The first brings the titles. */
void play_print_move(const Play *play, uint64_t move, const uint64_t cells[PLAY_COLUMNS]);

/* Returns the next move after this one for which anything is printed. */
uint64_t play_next_shown(const Play *play, uint64_t move);
