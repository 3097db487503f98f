/* Free text as tokens. The rules for separators, commas and brackets live here. */
#ifndef INPUT_LINE_H
#define INPUT_LINE_H

#include "token.h"

/* What stands between two numbers. A line may not have both of the last two. */
typedef enum { GAP_SPACED_COMMA, GAP_BARE_COMMA, GAP_NO_COMMA, GAP_KINDS } GapKind;

typedef struct {
    Text *text;
    bool operands;         /* there are no comments or fences */
    bool claims;           /* a line's last field is a claim */
    bool lists_span_lines; /* else a list closes on its own line */
    uint64_t heading_line; /* where text might have been meant as a heading */

    int closer; /* of the open list, or 0 */
    Place opened;
    bool grouped;     /* all the numbers so far could be the groups of one: 1,500,000 */
    bool any_number;  /* in the input so far */
    bool comma_error; /* the error puts the number before it in doubt */

    /* This is all zeros at the start of a line. */
    struct LineState {
        bool started;
        bool quoted; /* inside a check file's "1 1 2" */
        bool padded; /* the last number */
        TokenKind last;
        bool gaps[GAP_KINDS]; /* the kinds seen */
    } now;
} Line;

Token line_next(Line *line);

/* Whether the current line may have a gap of this kind. */
bool line_allows(const Line *line, GapKind kind);

/* The error for a comma before a number_is_zero_group, in a line or in a table. */
void refuse_split(Text *text, Place comma, Slice group);

#endif
