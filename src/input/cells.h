/* A row as its cells. Quotes are those of RFC 4180, but in Markdown's frame they are only text. */
#pragma once

#include "field.h"
#include "source.h"

/* The ways to split a line, in the order in which a header is tried. */
typedef enum {
    SPLIT_TABS,
    SPLIT_BARS,
    SPLIT_SEMICOLONS,
    SPLIT_COMMAS,
    SPLIT_BLANKS,
    SPLIT_WIDE_GAPS, /* at a tab, or at two blanks or more */
    SPLIT_FRAME      /* at bars, with one more on each side */
} Split;

/* Returns the byte at which a split parts cells, or 0 if it parts them at blanks. */
static inline char delimiter_of(Split split) {
    return "\t|;,\0\0|"[split];
}

/* It starts from zeros, and keeps its memory from one row to the next. */
typedef struct {
    Slice text;         /* up to where the row ends */
    const char **edges; /* Cell i stands between the bytes at edges i and i + 1. */
    size_t count;
    size_t capacity;
    bool spans_lines; /* A cell has a line end inside its quotes. */
    bool is_broken;   /* A quote is not closed, or the frame lacks a bar. */
} Cells;

/* Returns a cell with its padding. Past the end of the row, that is an empty one. */
INLINED Slice padded_cell(const Cells *row, size_t column) {
    if (UNLIKELY(column >= row->count))
        return (Slice){slice_end(row->text), 0};
    return slice_between(row->edges[column] + 1, row->edges[column + 1]);
}

/* The same without its padding, but still with any quotes. */
INLINED Slice cell_at(const Cells *row, size_t column) {
    return trim(padded_cell(row, column));
}

/* Splits a line that a line end follows. It may have more of those, inside quotes. */
void split_line(Cells *row, Split split, Slice line);

/* Splits a line, and returns how: between bars, that is as a frame if it has one. */
Split split_header(Cells *names, Split split, Slice line);

/* Splits the row at the cursor at a delimiter, with all the lines that its quotes cover. Its first
 * line must be whole. It may read. */
void read_cells(Cells *row, Split split, Source *source);

/* Returns the line at the cursor, and any more that its quotes cover, whichever delimiter it has.
 * It may read. */
Slice read_quoted_lines(Source *source);
