/* A token is a piece of a line, with what it is. The rules read tokens, not bytes. */
#pragma once

#include "number.h"

typedef enum {
    /* A field of a plain line, or a cell of a row, is one of these. */
    TOKEN_EMPTY,   /* nothing, or "" */
    TOKEN_NUMBER,  /* 7, "1,500" or -2.5: the form of a number, if perhaps not a good one */
    TOKEN_NUMBERS, /* 1 5, "1,5" or []: a list, or several numbers */
    TOKEN_NUMERIC, /* 7th or [1, x]: it only starts as those do */
    TOKEN_WORD,    /* any other text */

    /* Only a plain line has these. */
    TOKEN_CLAIM,   /* a player's name, at the end of a line that needs one */
    TOKEN_OPEN,    /* a bracket, without any prefix such as "p = " */
    TOKEN_CLOSE,   /* a bracket */
    TOKEN_QUOTE,   /* one of the two around a whole game */
    TOKEN_COMMENT, /* the # or // that starts one */
    TOKEN_END      /* of the line */
} TokenKind;

typedef struct {
    Slice text; /* with its quotes, if it has any */
    TokenKind kind;
    NumberFault fault;
    uint64_t value; /* if there is no fault */
} Token;

/* Returns the token that a field or a cell is. */
Token token_of(Slice text);

/* Removes the first digits, as many as always fit in 64 bits, and returns them as a number. */
static inline Token take_digits(Slice *text) {
    enum { SAFE_DIGITS = 19 };
    const size_t limit = (size_t)min_of(text->length, SAFE_DIGITS);
    size_t length = 0;
    uint64_t value = 0;
    for (; length < limit && is_digit(text->bytes[length]); length++)
        value = value * 10 + (uint64_t)(text->bytes[length] - '0');
    return (Token){cut(text, length), TOKEN_NUMBER, NUMBER_GOOD, value};
}

/* Returns whether a token is one number, several, or a list. */
static inline bool holds_numbers(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_NUMBERS;
}

/* Returns whether a token at least starts as a number or a list does. */
static inline bool is_numeric(const Token *token) {
    return holds_numbers(token) || token->kind == TOKEN_NUMERIC;
}
