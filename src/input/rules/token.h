/* What lines and tables both turn into. */
#pragma once

#include "input/text/text.h"

typedef enum {
    TOKEN_END, /* of the input, or after an error */
    TOKEN_LINE_END,
    TOKEN_NUMBER,
    TOKEN_OPEN, /* of a list */
    TOKEN_CLOSE,
    TOKEN_CLAIM /* the winner that a check file names */
} TokenKind;

typedef struct {
    TokenKind kind;
    Place place;
    Slice text; /* valid until the next token */
    uint64_t value;
    int name;        /* of a budget: 'a', 'b', or 0 for none */
    uint64_t groups; /* how many numbers, up to this one, may be the groups of one: 1,500,000 */
} Token;
