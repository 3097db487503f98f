/* Judges whether the line at the cursor is the header. It only looks ahead, and consumes nothing.
 *
 * The line is split in each possible way. Each split that yields a choice of columns is held
 * against the row below, and the best of them is the candidate. */
#pragma once

#include "columns.h"

/* How far the row below bears the names out. */
typedef enum { SUPPORT_NONE, SUPPORT_WEAK, SUPPORT_FULL } Support;

typedef struct {
    bool is_comment;
    Row names; /* the line itself */
    Row first; /* the row below it */
    Columns columns;
    bool fits;     /* That row has a cell for each name, and is no header itself. */
    bool in_order; /* The columns are just what free text would give: all, from the left. */
    Support support;
} Candidate;

/* Only a comment is left in doubt. */
typedef enum { NOT_HEADER, MAYBE_HEADER, IS_HEADER } Verdict;

/* Judges the line up to the offset `limit`. It needs two names or more, unless it `may_be_lone`.
 * Whatever the verdict, the caller frees `best`. */
Verdict candidate_of_line(Candidate *best, Text *text, const Format *format, size_t limit,
                          bool may_be_lone);

/* Judges a line that is a comment, in the same way. */
Verdict candidate_of_comment(Candidate *best, Text *text, const Format *format);

void candidate_free(Candidate *candidate);
