/* What the line and table stages both give to the layout stage. */
#ifndef INPUT_TOKEN_H
#define INPUT_TOKEN_H

#include "text.h"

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
} Token;

#endif
