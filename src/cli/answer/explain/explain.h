/* What --explain prints for one game. */
#pragma once

#include "cli/output.h"
#include "stonegame/stonegame.h"

typedef struct {
    Output *out;
    const Slice *names;
    stonegame_player winner;
    const uint64_t *budgets; /* for alternating */
    const uint64_t *piles;   /* for piles, with the rest */
    size_t count;
    stonegame_play play;
} Report;

/* What follows the line that names the winner. */
void explain_alternating(const Report *report);
void explain_piles(const Report *report);

enum { MOVES_AT_END = 10, MOVES_SHOWN = 2 * MOVES_AT_END, MOVE_COLUMNS = 3 };

/* A game's play, move by move, in aligned columns. A long one shows only its two ends. */
typedef struct {
    const char *titles[MOVE_COLUMNS]; /* after Move and Player */
    uint64_t count;
    uint64_t cells[MOVES_SHOWN][MOVE_COLUMNS];
} Moves;

/* Where to store move `index`, from 0. Later moves overwrite those that are left out. */
uint64_t *moves_cells(Moves *moves, uint64_t index);

/* The index of the next move that is shown. */
uint64_t moves_next(const Moves *moves, uint64_t index);

/* Prints a blank line and the moves, if there are any. */
void moves_print(const Moves *moves, const Report *report);
