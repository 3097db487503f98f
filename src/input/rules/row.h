/* The cells of a row, by RFC 4180. It looks ahead from the cursor, and consumes nothing. */
#pragma once

#include "input/text/text.h"

/* A way to split a row. A blank stands for any run of blanks. */
typedef struct {
    char separator;
    bool aligned; /* a single blank does not separate; nor does a bar at the row's edge */
} Split;

/* Offsets from the cursor. */
typedef struct {
    size_t from, to;
} Cell;

typedef struct {
    Text *text;
    Split split;
    size_t offset;
    size_t limit; /* an offset at which the row ends, if not before */
    bool done;    /* the last cell was given */
    bool broken;  /* the last cell's quotes are wrong */
} Row;

Row row_start(Text *text, Split split, size_t offset, size_t limit);

/* The next cell, with its quotes. The row is not done. */
Cell row_next(Row *row);

/* The same as text, without quotes and padding. It is valid until a peek that goes further. */
Slice row_next_text(Row *row);

/* Passes the remaining cells, and returns how many they were; 0 if the row is broken. */
size_t row_finish(Row *row);

/* The row at `offset`, under a header of `width` cells. It is aligned if only then it fits. */
Row row_under(Text *text, Split split, size_t width, size_t offset, size_t limit);
