/* Between the reader and a scanner: when a fast path may run, and what the reader learns of it. */
#ifndef INPUT_SKIM_H
#define INPUT_SKIM_H

#include "reader.h"

/* After a number: takes the plain piles of the same game that follow it. */
void skim_piles(Reader *reader);

/* Between games: takes the whole plain games that follow, and returns how many. They skip the
 * sink, and go to batch->pairs or batch->openings, by the format. It never reads. */
size_t skim_games(Reader *reader, Batch *batch);

#endif
