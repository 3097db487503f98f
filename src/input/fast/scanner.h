/* The fast paths. Each takes the plain text at the start of a span, and stops before all else, so
 * it owns no rule and no error.
 *
 * Plain text is numbers of digits alone, within 64 bits and not padded after a bare comma; LF or
 * CRLF; blanks before a number; and one kind of separator, directly after a number. */
#ifndef INPUT_FAST_SCANNER_H
#define INPUT_FAST_SCANNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SPAN_MAX = 1 << 16,
    OPENINGS_MAX = SPAN_MAX / 2, /* a game takes two bytes or more */
    PAIRS_MAX = 1024             /* few enough to stay in the cache */
};

/* It is not empty, and does not start inside a number. 128 bytes on both sides are readable, but
 * mean nothing. */
typedef struct {
    const char *bytes;
    size_t length;
    char separator;      /* LF for none: then a line has one number at most */
    bool spaced;         /* no digit directly follows the separator */
    bool follows_number; /* it starts with the gap after a number, not with a line */
    bool one_row;        /* line ends are not plain */
} Span;

typedef struct {
    size_t length;
    size_t lines; /* if there are any, the text taken ends with one; else with a number */
    size_t count; /* of games, or of numbers within one game */
} Taken;

/* Some piles in brief: how many 1s precede the first larger one, and whether there is one. */
typedef struct {
    uint32_t ones;
    bool larger;
} Opening;

typedef struct {
    uint64_t a, b;
} Pair;

typedef union {
    Opening openings[OPENINGS_MAX + 1];
    Pair pairs[PAIRS_MAX];
} Batch;

/* `most` is how many numbers or games a contest still has; `lines` never serves one. */
typedef Taken ScanGames(Span span, uint64_t most, Batch *batch);

typedef struct {
    const char *name;
    Taken (*piles)(Span span, uint64_t most, Opening *opening); /* part of one game */
    ScanGames *lines;                                           /* games of piles, one a line */
    ScanGames *counted;                                         /* the same, each after its count */
    ScanGames *pairs;                                           /* two budgets a line */
} Scanner;

/* NULL where it cannot run. */
const Scanner *scanner_avx2(void);

const Scanner *scanner_portable(void);

#endif
