/* The line that says which columns to read, once it is found; and what may repeat it below. */
#pragma once

#include "candidate.h"

/* What becomes of the cells in a column. */
typedef struct {
    enum { ROLE_LABEL, ROLE_OTHER, ROLE_CLAIM, ROLE_NUMBER } role;
    uint32_t slot; /* of a number, in its game */
} Use;

/* Start with the first two, and zeros. The owner frees the uses, and the cells of the names. */
typedef struct {
    Text *text;
    const Format *format;
    uint64_t line;  /* 0 until it is found */
    bool has_table; /* if not, the rows are plain lines */
    bool commented; /* it is a comment, so any other is one too */
    Slice rule;
    Text copy; /* of the line, for the names to stand in */
    Row names;
    Use *uses; /* one for each name */
    Columns columns;
    char reading[220]; /* which columns are read, in words */
} Header;

/* Frees the candidate. If it is the header, consumes it with its rule, and returns true. */
bool header_take(Header *header, Candidate candidate);

/* Remembers the rule at the cursor, as one that may come again. */
void header_keep_rule(Header *header);

/* At a line's start: consumes it, if it is a comment, or only repeats the header or its rule. If
 * not, and there is a table, it leaves the line split in `row`. */
bool header_skip_line(Header *header, Row *row);
