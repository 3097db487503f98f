/* The line that says which columns to read. */
#pragma once

#include "columns.h"

/* So many lines may stand above the first game, other than blank ones and comments. */
enum { MOST_TITLES = 100 };

typedef enum {
    ROLE_LABEL, /* It is not read, and holds ids or names. */
    ROLE_OTHER, /* It is not read, so a number in it may call for a remark. */
    ROLE_CLAIM,
    ROLE_NUMBER
} Role;

/* What becomes of the cells in a column. */
typedef struct {
    Role role;
    uint32_t slot; /* With ROLE_NUMBER, this is the index of the number in its game. */
} Use;

/* Returns whether a column is read, in a row that gives so many numbers. */
static inline bool use_is_read(Use use, size_t number_count) {
    return use.role == ROLE_CLAIM || (use.role == ROLE_NUMBER && use.slot < number_count);
}

typedef struct {
    Text *text;
    const Format *format;
    uint64_t first_line; /* the first that is not blank, which --header would drop */
    char *underline; /* the last underline at the top of the table, which may come again; or NULL */
    bool has_bars;   /* The games stand between bars, so borders may stand among them. */
    uint64_t bare_row; /* the line of the first row, if no header or title is above it; or 0 */
    uint64_t line;     /* It is 0 until a header is found, and so is all below. */

    bool is_comment;  /* Comments are then skipped among the rows too. */
    bool splits_rows; /* The rows are read by cells. If not, they are free text. */
    char *bytes;      /* a copy of the line, which outlasts the text's buffer */
    Text copy;        /* the text of that copy, in which the names stand */
    Row names;
    Columns columns;
    Use *uses;         /* one for each name */
    char reading[220]; /* which columns are read, in words for a message */
} Header;

void header_init(Header *header, Text *text, const Format *format);
void header_free(Header *header);

static inline bool header_is_found(const Header *header) {
    return header->line != 0;
}

/* If the line at the cursor is the header, consumes it with its underline, and returns true. The
 * last two arguments are those of candidate_of_line. */
bool header_take_line(Header *header, size_t limit, bool may_be_lone);

/* Does the same for a line that is a comment. */
bool header_take_comment(Header *header);

/* Consumes a header of `length` bytes at the cursor, and any underline below it. */
void header_skip(Header *header, size_t length);

/* Remembers the underline at the cursor, as one that may come again. */
void header_keep_underline(Header *header);
