/* The shape of a line that the rules have passed: its fields, and the text around them.
 *
 *     | 17 | Ann |   250 |   9 |     "| " DIGITS " |" WORDS "| " NUMBER " | " NUMBER " |\n"
 *     [1, 5, 2] B                    "[" RUN "] " CLAIM "\n"
 *
 * A line has a shape only if the rules would pass every line of that shape, and read it alike.
 * line_shape.c and row_shape.c decide that, and build the shape with the functions here. */
#pragma once

#include "input/game/run.h"

typedef enum {
    SLOT_NUMBER,  /* a budget or a pile: a plain number */
    SLOT_DECIMAL, /* the same, or one such as 7.0 */
    SLOT_RUN,     /* one pile or more */
    SLOT_COUNT,   /* how many piles follow */
    SLOT_CLAIM,   /* a player's name, in its own case */
    SLOT_DIGITS,  /* digits that are not read */
    SLOT_LABEL,   /* a plain number that is held against the label above */
    SLOT_WORDS,   /* any other cell that is not read, which the rules for such cells judge */
    SLOT_NOTE     /* a note or a comment, which may say anything */
} SlotKind;

typedef struct {
    SlotKind kind;
    size_t index;  /* a number's place in its game, or the column of a cell that is not read */
    char stop;     /* Words and notes end at this byte, at a quote or at a control. */
    Slice field;   /* what stood here; it lasts only while the shape is built */
    Literal after; /* The last slot's has the line end. */
} Slot;

enum { MAX_SLOTS = 256 };

typedef struct {
    Literal lead; /* before the first slot */
    size_t slot_count;
    size_t numbers;   /* how many slots are NUMBER or DECIMAL; 0 beside a RUN */
    size_t lines;     /* 1; or 2, if a count has its own line before the piles */
    char last_byte;   /* of a line: LF, or else CR */
    bool has_run;     /* One slot is a RUN, */
    Run run;          /* which is this. */
    Literal names[2]; /* for a CLAIM */

    /* If each line is one pile of a longer game, the lines make a run too. Its gap is the end of
     * one line, and the lead of the next. */
    bool is_column;
    Run column;
    size_t column_lead; /* how long that lead is */

    /* Once a line has shown padding on one side of a text, the file's later shapes allow it. */
    bool has_seen_padding_before, has_seen_padding_after;
    Slot slots[MAX_SLOTS];
} Shape;

/* How many blanks must stay where padding varies: one, so that "7, 6" is never "7,6"; two between
 * the cells of an aligned table; or all of them. */
typedef enum { ONE_BLANK = 1, TWO_BLANKS = 2, EVERY_BLANK = LONGEST_LINE } KeptBlanks;

/* Empties a shape, but for what it knows of padding. */
void shape_start(Shape *shape);

/* Adds a slot after the others. This and the functions below return false if the shape cannot hold
 * what they are given. */
bool shape_add(Shape *shape, SlotKind kind, Slice field, size_t index);

/* Adds the slot for a budget or a pile, which is number `index` of its game. */
bool shape_add_number(Shape *shape, Slice number, size_t index);

/* Adds the slot for a claim. */
bool shape_add_claim(Shape *shape, const Format *format, Slice claim);

/* Adds the slot for a run of piles with this gap. */
bool shape_add_run(Shape *shape, const Progress *progress, Slice piles, Slice gap);

/* Makes the rest of the line, with its line end, the literals around the slots. */
bool shape_finish(Shape *shape, Slice line, KeptBlanks blanks);
