/* What the rules saw in the record that they last accepted, for the fast path to learn from. */
#pragma once

#include "input/text/slice.h"

enum { LESSON_FIELDS = 256 };

typedef enum {
    FIELD_NUMBER,
    FIELD_PILES, /* any number of them */
    FIELD_CLAIM,
    FIELD_LABEL, /* a table's first text, which may have its row skipped */
    FIELD_TEXT   /* any other text of a table */
} FieldKind;

typedef struct {
    FieldKind kind;
    size_t slot; /* of a number, in its game */
    Slice text;
} Sample;

/* What stands between two numbers of a line. */
typedef struct {
    char separator; /* or 0 for nothing: then a line has one number at most */
    bool spaced;    /* it is a comma with a blank beside it */
} Spacing;

typedef struct {
    Spacing spacing;
    size_t numbers; /* how many there were, */
    Slice all;      /* from the first to the last */
    Slice claim;
    bool closed;  /* it has all its fields: any more numbers are within one of them */
    size_t count; /* of fields; if it passes the limit, some are missing */
    Sample fields[LESSON_FIELDS];
} Lesson;

static inline void lesson_start(Lesson *lesson) {
    lesson->numbers = lesson->count = 0;
    lesson->closed = false;
}

/* The record has more in it than its fields show. */
static inline void lesson_spoil(Lesson *lesson) {
    lesson->count = LESSON_FIELDS + 1;
}

/* Fields are added from left to right. */
static inline void lesson_add(Lesson *lesson, FieldKind kind, size_t slot, Slice text) {
    if (lesson->closed)
        return;
    if (lesson->count++ < LESSON_FIELDS)
        lesson->fields[lesson->count - 1] = (Sample){kind, slot, text};
    if (kind == FIELD_CLAIM)
        lesson->claim = text;
    if (kind != FIELD_NUMBER)
        return;
    if (lesson->numbers++ == 0)
        lesson->all = text;
    lesson->all.length = (size_t)(text.bytes + text.length - lesson->all.bytes);
}
