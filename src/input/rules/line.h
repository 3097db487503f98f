/* Free text as tokens. The rules for separators and brackets live here. */
#pragma once

#include "comma.h"
#include "input/format.h"
#include "token.h"

/* Start with the first three, and zeros. */
typedef struct {
    Text *text;
    const Format *format;
    enum { HINT_NONE, HINT_TITLE, HINT_FILE } hint; /* what a word on the first line may be */

    int closer; /* of the open list, or 0 */
    Place opened;
    bool comma_error; /* the error puts the number before it in doubt */

    /* This is all zeros at the start of a line. */
    struct LineState {
        bool started;
        bool quoted; /* inside a check file's "1 1 2" */
        TokenKind last;
        Commas commas;
    } now;
} Line;

Token line_next(Line *line);
