/* The tokens of a table's row: one for each cell. Quotes are those of RFC 4180, but in Markdown
 * they are only text. */
#pragma once

#include "source.h"
#include "token.h"

/* The ways to split a row, the likeliest first. */
typedef enum {
    SPLIT_TAB,
    SPLIT_MARKDOWN,
    SPLIT_BAR,
    SPLIT_SEMICOLON,
    SPLIT_COMMA,
    SPLIT_WIDE,  /* at a tab, or at two blanks or more */
    SPLIT_BLANK, /* at any blanks */
    SPLIT_ANY,   /* at any separators, for a line whose split is not known */
    SPLITS
} Split;

/* Starts from zeros, and keeps its memory from one split to the next. */
typedef struct {
    Slice text;   /* up to where the row ends */
    Token *cells; /* without their padding */
    size_t count; /* MAX_COLUMNS + 1 stands for any more. */
    size_t capacity;
    size_t filled;   /* the count, without the empty cells at the end */
    bool has_number; /* Some cell is numeric. */
    bool is_broken;  /* The last cell's quote does not close where the cell ends. */
    bool is_open;    /* It does not close at all, unless on a line below. */
} Row;

/* Returns the byte at which a split parts cells, or 0 if it parts them at blanks. */
char mark_of(Split split);

/* Splits the text as far as the first line end that is outside quotes. */
void row_split(Row *row, Split split, Slice text);

/* Adds a cell at a column, unless the row has too many. */
void row_insert(Row *row, size_t column, Slice text);

/* `text` is the span of a row that is open. This adds the lines below it up to where its quotes
 * are closed, and returns whether there were any. It may read. */
bool extend_open_row(Source *source, const Row *row, Span *text);

/* Returns the cell in a column. Past the end of the row, that is an empty one. */
Token cell_at(const Row *row, size_t column);

/* Frees the row's memory. */
void row_free(Row *row);
