/* The rules for the lines under a header. Each number in a row is read, or stands in a column that
 * is known to hold no game. */
#pragma once

#include "header.h"
#include "input/game/progress.h"
#include "labels.h"

/* What the rows so far leave for the next. */
typedef struct {
    const Header *header;
    Row row;            /* the one that was read last */
    Row scratch;        /* for a line that is only tried as a row */
    size_t least_cells; /* Between blanks, a row must have so many. */
    uint64_t rows;      /* how many held numbers of a game */

    Label *labels;     /* with no layout, the last row's, by column; or else NULL */
    size_t labels_end; /* The last row has no label from this column on. */
    size_t game_label; /* the first column that labels games, or NO_COLUMN */

    bool has_totals;   /* The last row was one of totals, */
    Place totals;      /* by the cell here, */
    Quote totals_cell; /* which said this. */
} Table;

/* Returns whether each label is held against the one above it, as it is with no layout. */
static inline bool compares_labels(const Table *table) {
    return table->labels != NULL;
}

/* Returns the table under a header, before its first row. */
Table table_start(const Header *header, const Format *format);

typedef enum { ROW_OF_GAME, ROW_OF_NAMES, ROW_OF_TOTALS } RowKind;

/* Reads the row at the cursor, and passes it. Returns what it was. */
RowKind read_row(Table *table, Source *source, Progress *progress);

/* Takes note of rows that the quick loop has read. `last` is the last one's line. */
void table_pass_rows(Table *table, size_t count, Slice last);

/* Refuses a comment that would pass as a row. */
void check_comment_is_no_row(Table *table, const Source *source, Slice line);

/* Frees the table's memory. */
void table_free(Table *table);
