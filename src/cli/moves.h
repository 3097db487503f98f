/* A game's play, move by move, in aligned columns. A long one shows only its two ends. */
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "report.h"

enum { MOVES_AT_END = 10, MOVES_SHOWN = 2 * MOVES_AT_END, MOVE_COLUMNS = 3 };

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

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
