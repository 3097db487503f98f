/* Splits a row into cells, by RFC 4180. It looks ahead from the cursor, and consumes nothing. */
#pragma once

#include "input/text/text.h"

/* One way to split a line. */
typedef struct {
    char separator; /* A blank stands for any run of blanks and tabs. */
    bool wide;      /* With blanks: a single one is part of a cell, as in "Round 2  7  6". */
    bool loose;     /* With blanks: commas, semicolons and bars count as blanks too. */
    bool framed;    /* With bars: one at the line's edge parts no cells, as in "| 7 | 6 |". */
    bool markdown;  /* With bars: a quote is just text, and so is \| */
} Split;

/* These are all the ways in which a header may be split, the likeliest first. */
enum { SPLITS = 7 };
extern const Split splits[SPLITS];

typedef struct {
    size_t from, to; /* its ends, as offsets from the cursor */
    Place place;
} Cell;

typedef struct {
    Text *text;
    Split split;
    Cell *cells;
    size_t capacity, count;
    size_t filled;    /* how many cells there are up to the last one with text */
    size_t wide_gaps; /* how many gaps between cells are more than one blank */
    size_t start;     /* the offset at which the row starts */
    size_t end;       /* the offset at which it ends */
    size_t limit;     /* the latest offset at which it may end */
    bool broken;      /* The quotes of the last cell are wrong. */
} Row;

/* A row may be split many times between these two calls. */
void row_init(Row *row, Text *text);
void row_free(Row *row);

/* Splits the row that starts at the offset `from`. */
void row_split(Row *row, Split split, size_t from, size_t limit);

/* Splits it, but stops at the first cell with text beyond `width` cells. */
void row_split_up_to(Row *row, Split split, size_t from, size_t limit, size_t width);

/* Does the same, but if that gives too many cells, it tries a variant of the split that fits. */
void row_split_to_fit(Row *row, Split split, size_t from, size_t limit, size_t width);

/* Splits it to fit the header's `names`. */
void row_split_under(Row *row, const Row *names, size_t from, size_t limit);

/* Returns all that was split. */
Slice row_line(const Row *row);

/* Returns a cell as it stands. Past the row's end, it is empty. */
Slice row_cell(const Row *row, size_t index);

/* Returns a cell without its quotes and padding. */
Slice row_text(const Row *row, size_t index);

/* Returns whether some cell has so many words, or more. */
bool row_has_phrase(const Row *row, size_t words);

/* Returns the place of a cell, or that of the row's end if there is no such cell. */
Place row_place(const Row *row, size_t index);
