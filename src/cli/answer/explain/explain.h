/* What --explain prints for one game. */
#pragma once

#include "cli/output.h"
#include "input/game.h"
#include "stonegame/stonegame.h"

typedef struct {
    Output *out;
    const Slice *names;
    stonegame_player winner;
    stonegame_play play;
    const Game *game;
} Report;

/* What follows the line that names the winner. */
void explain_alternating(const Report *report);
void explain_piles(const Report *report);

enum { MOVES_AT_END = 10, MOVE_COLUMNS = 4 };

typedef struct {
    const char *title;
    uint64_t largest; /* no number in the column is wider */
} MoveColumn;

/* Prints a row of the play, whose first column numbers the moves from 1. The first row brings the
 * titles. A long play shows only its two ends, and the last move between them stands for all. */
void print_move(const Report *report, const MoveColumn *columns, const uint64_t *cells);
