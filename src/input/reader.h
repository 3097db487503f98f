/* Games from text. It knows no solver and prints nothing: errors and notes are data. */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "fast/scanner.h"
#include "format.h"
#include "line.h"
#include "number.h"
#include "table.h"

enum { GAME_HEAD = 12 }; /* enough numbers to recognise a game by */

typedef struct {
    Place place;
    uint64_t count;           /* of numbers */
    uint64_t head[GAME_HEAD]; /* the first of them */
    Slice claim;              /* as written */
    Place claim_place;
} Game;

/* Takes a game's numbers in order. `take` returns NULL, or why it cannot. */
typedef struct {
    const char *(*take)(void *context, uint64_t value);
    void *context;
    /* For a caller that needs only winners, so not with claims. With a scanner, runs of plain piles
     * come to `take_opening` instead, and a Game's head is incomplete. */
    const Scanner *scanner;
    void (*take_opening)(void *context, Opening opening);
} Sink;

/* What the layout has seen of the current game. All zeros at its start. */
typedef struct {
    bool listed, closed;
    bool wide;        /* outside a list, some row has several numbers */
    uint64_t rows;    /* that have a number and are over */
    uint64_t in_row;  /* numbers in the current row */
    uint64_t counted; /* how many numbers a contest's game must have */
} Shape;

typedef struct {
    Format format;
    Sink sink;
    Game game;
    Shape shape;
    Message note;      /* for the caller to show and clear; the error is text.error */
    uint64_t games;    /* read so far */
    uint64_t promised; /* by a contest's first number */
    bool after_empty;  /* the contest's last game had a count of 0 */
    Token ahead;       /* read, but not used yet, unless it is TOKEN_END */
    unsigned rest;     /* chances that the fast path is to pass up */
    char claim[NUMBER_MAX_LENGTH];
    Line line;
    Text text;
    Table table;
} Reader;

/* Starts on `source`, and reads up to the first game. `reader` is all zeros. It is large, but
 * only what the input needs of it is ever touched. */
void reader_open(Reader *reader, Source source, Format format, Sink sink);

/* Reads a whole game into reader->game and the sink. Returns false at the end or on an error;
 * what the sink got in that call is then no game. */
bool reader_next(Reader *reader);

#endif
