/* Splits a row into cells, by RFC 4180. It looks ahead from the cursor, and consumes nothing. */
#pragma once

#include "input/text/text.h"

typedef struct {
    char separator; /* a blank stands for any run of blanks */
    bool aligned;   /* for blanks: only two or more separate; for bars: none at an edge does */
    bool markdown;  /* a quote is just text, and so is \| */
    bool loose;     /* commas, semicolons and bars count as blanks */
} Split;

typedef struct {
    size_t from, to; /* offsets from the cursor */
    Place place;
} Cell;

/* Start with the text, and zeros. The owner frees the cells. */
typedef struct {
    Text *text;
    Cell *cells;
    size_t capacity, count;
    size_t filled;     /* the count up to the last cell with text */
    size_t wide_gaps;  /* how many gaps between cells are more than one blank */
    size_t end, limit; /* the offset at which it ends, and the latest at which it may */
    Split split;
    bool broken; /* the last cell's quotes are wrong */
} Row;

/* Each splits the row at the offset `from`. The second splits it to fit the header's `names` if it
 * can, and stops at any text beyond their last. */
void row_split(Row *row, Split split, size_t from, size_t limit);
void row_split_under(Row *row, const Row *names, size_t from, size_t limit);

/* A cell as it stands, and without quotes and padding. Past the row's end, it is empty. */
Slice row_cell(const Row *row, size_t index);
Slice row_text(const Row *row, size_t index);
Place row_place(const Row *row, size_t index);
