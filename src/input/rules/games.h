/* The last of the rules: tokens into games, by the layout. */
#pragma once

#include "input/batch.h"
#include "input/format.h"
#include "input/text/quote.h"
#include "token.h"

/* The game being read. All zeros at its start. */
typedef struct {
    Place place;
    uint64_t count; /* of numbers */
    Opening opening;
    bool counted; /* it has a count, */
    uint64_t due; /* which is this */
    bool listed, closed;
    bool wide;       /* outside a list, some row has several numbers */
    uint64_t rows;   /* that have a number and are over */
    uint64_t in_row; /* numbers in the current row */
    uint64_t groups; /* of the last number */
    int name;        /* of the first budget */
    bool grouped;    /* the last number has thousands commas, and could be a list */
    Place claimed;   /* line 0 if there is no claim */
    uint8_t claim;
} Draft;

/* Start with the first two, and zeros. */
typedef struct {
    const Format *format;
    Log *log;
    uint64_t header_line; /* or 0 */
    Draft game;
    uint64_t count;   /* of games so far */
    uint64_t sum;     /* of their lengths, if a bound needs it */
    bool has_total;   /* a contest's first number was read, */
    uint64_t total;   /* and is this */
    bool after_empty; /* the last game had a count of 0, so [] may follow, */
    Place empty_list; /* and was opened here */
    Quote claim;      /* as written, if it matters to a message */
    Quote shown;      /* the first number, likewise */
    uint64_t head[PILES_HEAD];
    uint64_t *held; /* all the numbers, with Format.all_piles; the owner frees it */
    size_t capacity;
} Games;

/* Takes the next token. Returns whether that ends a good game. */
bool games_take(Games *games, const Token *token);

/* Hands that game over, and starts the next. */
void games_give(Games *games, Batch *batch);

/* Whether the game has piles enough to be known by, and may go on in the next line. */
bool games_may_grow_down(const Games *games);

/* Takes what stands between two counted games. Returns false if the token is of a game. */
bool counts_take(Games *games, const Token *token);

/* How many more games the counts have room for, and whether they let the input end. */
uint64_t counts_left(const Games *games);
bool counts_check_end(Games *games, Place end);

/* What an input would reach with its next part. */
typedef struct {
    uint64_t games, length, sum;
} Tally;

/* Whether the bounds are such that each pile must be counted and converted. */
bool limits_need_piles(const Format *format);

/* Each returns false, and takes nothing, if a limit forbids it. That is an error only if there is a
 * place. They take more piles of this game, or whole games that were read without tokens. */
bool limits_check(Games *games, Tally tally, Place place);
bool limits_take_piles(Games *games, const Piles *piles, Place place);
bool limits_take_batch(Games *games, const Batch *batch);
