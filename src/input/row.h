/* The rules for the rows below a header. */
#pragma once

#include "header.h"
#include "layout.h"
#include "number.h"

/* Labels rise by their whole part, which a double would round, and then by the rest. */
typedef struct {
    uint64_t whole;
    double rest; /* 0 for a good number; any other number's value; or one of these: */
} Label;

enum { WORD_LABEL = -1, EMPTY_LABEL = -2 };

/* What the rows need of their header is worked out once, so that a short row takes little time
 * under a long header. */
typedef struct {
    Header header;
    Cells row;
    size_t *reach;     /* for each column, how many numbers a game has if that cell is not empty */
    size_t *unread;    /* the columns that are neither of the game nor notes, and then NO_COLUMN */
    size_t numbers_to; /* Before this column, a number under an unknown name may be of the game. */
    bool may_lose;     /* Such a number, or a player's name there, is an error. */
    size_t label;      /* the column of the first label, if there is a rule for it; or NO_COLUMN */
    size_t game_label; /* that of one whose name has the word game, case or test; or NO_COLUMN */

    bool has_had_row;
    Label label_above;
    Place totals; /* of a row of totals that was skipped; or line 0 */
    Quote totals_name;
} Table;

/* Prepares for the rows below the table's header. */
void table_start(Table *table, const Format *format);

/* Reads the row at the cursor, and goes on while the next line in the window starts as a row must.
 * Returns false if it stops before the header again, whose text is then that of `table->row`. */
bool read_rows(Table *table, Progress *progress);

void table_free(Table *table);

/* unread.c has the rules for the cells that are not read. */

/* Sorts the columns for those rules. */
void sort_unread_columns(Table *table, const Format *format);

/* Returns whether one of them marks the row of totals. Any other summary is an error. */
bool is_row_of_totals(Table *table, const Progress *progress);

/* Refuses a row if those cells show that it is not the next game or pile, or not all of that. */
void check_unread_cells(Table *table, const Progress *progress);

/* Refuses the row of totals that was skipped. */
FAILS void refuse_totals(const Table *table);

/* Returns whether a cell is such a number as programs save, and sets `value` if so. */
INLINED bool read_plain_cell(Slice cell, uint64_t *value) {
    const char *end = slice_end(cell);
    const char *after =
        read_saved_number(*cell.bytes == ' ' ? pass_spaces(cell.bytes) : cell.bytes, value);
    return LIKELY(after == end) ||
           (after && *after == ' ' && (after + 1 == end || pass_spaces(after) == end));
}
