/* What lines and tables both turn into. */
#pragma once

#include "prefix.h"

typedef enum {
    TOKEN_END, /* the end of the input, which an error brings too */
    TOKEN_LINE_END,
    TOKEN_NUMBER,
    TOKEN_OPEN,  /* the start of a list */
    TOKEN_CLOSE, /* the end of a list */
    TOKEN_CLAIM  /* the winner that a check file names */
} TokenKind;

typedef struct {
    TokenKind kind;
    Place place;
    Slice text; /* It is valid until the next token. */

    /* Only a number has these. */
    uint64_t value;
    BudgetName name;
    uint64_t groups; /* as Commas.groups, with this number as the last */
} Token;
