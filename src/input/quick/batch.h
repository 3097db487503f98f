/* Holds a batch of lines against a shape.
 *
 * It goes slot by slot, and for each slot through all the lines. So each inner loop does one thing
 * with its literal in registers, and no line waits for the loads of the one before. */
#pragma once

#include "input/table/table.h"
#include "shape.h"

/* The most numbers in a batch, where games are held whole. */
enum { BATCH_NUMBERS = BATCH * 64 };

/* The starts of lines are found so many at a time, so a few more than are wanted. */
enum { SPARE_STARTS = BLOCK + 4 };

typedef struct {
    const Shape *shape;
    const Format *format;
    const Table *table; /* or NULL for plain lines */
    uint64_t most;      /* numbers on a line */

    const char *starts[2 * BATCH + SPARE_STARTS]; /* of each line, and of what follows the last */
    const char *at[BATCH];                        /* how far each has been read */
    uint64_t counts[BATCH];                       /* for SLOT_COUNT */
    Slice texts[BATCH];                           /* for SLOT_WORDS */
    Game games[BATCH];                            /* what each line holds */
    uint64_t numbers[BATCH_NUMBERS];              /* those of the games */
} Batch;

/* Reads up to `count` lines from the cursor on, but passes none. Returns how many are in the window
 * and have the shape. A count's own line is part of the line below it here. */
size_t batch_read(Batch *batch, const Source *source, size_t count);

/* Returns how many budgets or piles the first `count` of those lines have. */
uint64_t batch_count_numbers(const Batch *batch, size_t count);

/* Returns a game for each of them. The first starts on `line`. */
const Game *batch_games(Batch *batch, uint64_t line, size_t count);

/* Adds their piles to one game instead, which stores its first `kept`. */
void batch_append(const Batch *batch, size_t count, Game *game, size_t kept);

/* Returns where the line after so many starts. */
const char *batch_end(const Batch *batch, size_t count);
