/* The last of the rules: it builds games from tokens, by the layout. */
#pragma once

#include "counts.h"
#include "input/text/quote.h"

/* How the game being read is written. All zeros before its first token. */
typedef struct {
    Place place;
    bool opened, closed; /* its list */
    bool in_row;         /* the current line has a number of it, */
    bool has_rows;       /* and so has an earlier one */
    bool wide;           /* outside a list, some line has several */
    uint64_t groups;     /* of the last number, as in Token */
    int name;            /* of the first budget, as in Token */
    Quote grouped;       /* the first number, if it has thousands commas */
    bool has_claim;
} Draft;

/* Start with the first two, and zeros. */
typedef struct {
    Tally tally;
    bool has_header;
    Counts counts;
    Draft draft;
} Builder;

/* Takes the next token. Returns whether that ends a good game, which is then in the tally. */
bool layout_take(Builder *builder, const Token *token);
