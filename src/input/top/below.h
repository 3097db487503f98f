/* What stands below a line on top: whether that is a header depends on the first row.
 *
 * All the comments above a row share one look at it, and one split of each kind. So the top takes
 * time in step with its length, however many comments stand over however long a row. */
#pragma once

#include "input/format.h"
#include "input/lex/row.h"

/* A line that may be a row, with what has been found out about it. It starts from zeros. */
typedef struct {
    Slice text;
    Classes classes;        /* of its bytes */
    bool starts_with_digit; /* after any padding */
    size_t index_end;       /* where its first number ends, if a blank follows that; or 0 */
    bool is_split[SPLITS];
    Row splits[SPLITS];
} FirstRow;

/* Makes a text the first row. */
void first_row_set(FirstRow *row, Slice text);

/* Returns the row's cells by a split. */
const Row *first_row_cells(FirstRow *row, Split split);

/* Returns whether the row has several numbers before any list, so that one may be no pile. */
bool has_several_numbers(FirstRow *row);

/* Returns whether names start to the right of the row's first number. So pandas and R print a
 * column of row numbers, which has no name. */
bool is_over_index(Slice names, const FirstRow *row);

/* Frees the row's memory. */
void first_row_free(FirstRow *row);

/* It starts from zeros. Its slices last until the source reads. */
typedef struct {
    LineSearch search;      /* whether a row was found */
    FirstRow row;           /* It is empty if not. */
    bool has_comment;       /* A comment stands between the line and the row. */
    bool has_underline;     /* So does a line of dashes, */
    Span underline;         /* which is this one. */
    bool underline_has_bar; /* It is Markdown's. */
    size_t underlined;      /* It has a dash for so many cells; or 0 if it suits any number. */

    /* How far the look has come. */
    Span last;             /* the last line that it has seen */
    uint64_t last_comment; /* where the last comment starts */
    bool is_for_comment;   /* The row has been cut for a header that is a comment. */
} Below;

/* A line on top, and all that decides what it is. */
typedef struct {
    const Format *format;
    Source source; /* over the line alone, for places */
    Slice line;
    Below *below;
} Candidate;

/* Looks below a line at the cursor, or goes on with the look from a line above. It may read. */
void look_below(Below *below, Source *source, Span line);

/* Returns a line, with any more that its quoted cells cover. It may read. */
Span with_quoted_lines(Source *source, Span line);
