/* What the plain path can take of an input. It follows from the format and the header alone, so it
 * is worked out once, and never changes. */
#pragma once

#include "input/table/header.h"
#include "vector.h"

enum { MOST_VALUES = 512 }; /* So many numbers are converted at once. */

typedef enum {
    SHAPE_NONE,     /* The rules must read every line. */
    SHAPE_PAIR,     /* 7 6 */
    SHAPE_PILES,    /* 1 1 5 */
    SHAPE_PAIR_ROW, /* 3,edge case,7,6 */
    SHAPE_PILES_ROW /* 3,edge case,1,1,5 */
} Shape;

/* A player's name, ready to be compared with the text in one step. */
typedef struct {
    Bytes bytes;   /* the name, and zeros after it */
    uint64_t mask; /* a bit for each byte of the name */
    size_t length;
} Name;

typedef struct {
    const Header *header;
    Shape shape;
    bool game_a_line;  /* The layout is LAYOUT_LINES. */
    bool claims;       /* Each game ends with a claim. */
    bool bounded;      /* There is a --min or a --max. */
    bool needs_values; /* The answer or a bound needs the value of each pile. */
    Name names[2];     /* Only with claims are these set. */
} Plan;

Plan plan_make(const Format *format, const Header *header);
