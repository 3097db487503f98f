/* Judges whether the line at the cursor is the header. It only looks ahead, and consumes nothing.
 */
#pragma once

#include "columns.h"

typedef struct {
    enum { NOT_HEADER, MAYBE_HEADER, IS_HEADER } verdict; /* only a comment is left in doubt */
    Choice rank; /* the choice of its columns, or less if the first row does not bear that out */
    bool comment;
    Row names, first; /* the line itself, and the row below it */
    bool fits;        /* that row has as many cells, and is no header itself */
    Columns columns;
    bool in_order; /* they are just what plain lines would give */
} Candidate;

/* The best reading of the line up to `limit`, which needs several names unless it may be `lone`; or
 * of the comment that the line is. Free the result. */
Candidate candidate_of_line(Text *text, const Format *format, size_t limit, bool lone);
Candidate candidate_of_comment(Text *text, const Format *format);
void candidate_free(Candidate *candidate);
