/* Offers text to a scanner, as often and as much as is likely to pay. Each function fills the
 * batch, and says what it took. None consumes or reads anything. */
#pragma once

#include "shape.h"

/* After a miss, less is offered and chances are passed up, so that what a scanner does in vain is
 * never more than a fixed share of the work. */
typedef struct {
    size_t window;
    unsigned misses; /* in a row */
    unsigned rest;   /* chances still to pass up */
} Pace;

/* Start with the first three, and zeros. */
typedef struct {
    const Scanner *scanner; /* NULL turns the fast path off */
    Batch *batch;
    bool converts; /* all piles need their values */
    Pace records, runs;
    Shape shape;
} Fast;

/* Takes the shape of this record, unless the last one still serves. */
void fast_learn(Fast *fast, const Record *record, const Lesson *lesson);

/* From a line's start: at most `most` records of that shape, or games that start with a count. */
Taken fast_records(Fast *fast, Slice text, uint64_t most);
Taken fast_counted(Fast *fast, Slice text, Spacing spacing, uint64_t most);

/* From a number's end: at most `most` more, as the batch's first piles. They end at a line's
 * start, if `lines` are allowed and there are any; else before another gap and number. */
Taken fast_run(Fast *fast, Slice text, Spacing spacing, bool lines, uint64_t most);
