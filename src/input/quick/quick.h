/* The quick loop. Once the rules have passed a line, the next ones mostly differ from it only in
 * their digits, and those are taken here. It reports nothing: any other line is left whole to the
 * rules, and so is one that would break a limit. */
#pragma once

#include "batch.h"

typedef struct {
    Shape shape;
    bool has_shape;
    uint64_t tries; /* how many lines the rules have read */
    uint64_t debt;  /* how many more of the last lines went to the rules than to the loop */
    size_t reach;   /* how many lines the next batch tries */
    Batch batch;
} Quick;

/* Returns the loop's state for an input, or NULL if that may not be read quickly. Release it. */
Quick *quick_start(const Format *format, const Source *source);

/* Drops the shape. Call this for each line that the rules read. */
void quick_forget(Quick *quick);

/* Takes the shape of that line, if it has one and that seems worth the cost. `table` is NULL for a
 * plain line. */
void quick_learn(Quick *quick, const Progress *progress, const Table *table, Slice line);

/* Takes the lines at the cursor as long as they have that shape, and are in the window. */
void quick_read(Quick *quick, Source *source, Progress *progress, Table *table);
