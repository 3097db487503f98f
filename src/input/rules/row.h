/* The cells of the row at the cursor, by RFC 4180. It looks ahead, and consumes nothing. */
#pragma once

#include "input/text/text.h"

/* Offsets from the cursor, which stays at the row's start. */
typedef struct {
    size_t from, to;
} Cell;

/* Start with the first three, and zeros. */
typedef struct {
    Text *text;
    char separator; /* a blank stands for any run of blanks */
    size_t limit;   /* an offset at which the row ends, if not before */
    size_t offset;
    bool done;   /* the last cell was given */
    bool broken; /* the last cell's quotes are wrong */
} Row;

/* The next cell, with its quotes. The row is not done. */
Cell row_next(Row *row);
