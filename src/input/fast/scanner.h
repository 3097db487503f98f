/* The scanners. Each takes what it can prove plain at the start of a text, and stops before all
 * else. 128 bytes on both sides of a text are readable, but mean nothing.
 *
 * A run is numbers of digits alone, within 64 bits and not padded after a bare comma, with one
 * Spacing between them. A record is a line or a row that has a Shape. */
#pragma once

#include "input/batch.h"
#include "input/format.h"
#include "input/rules/lesson.h"

enum { LITERAL_MAX = 8, STOPS_SLACK = 80 /* entries that an index may write in vain */ };

typedef struct {
    size_t length;
    size_t lines; /* how many line ends are among those bytes */
    size_t count; /* of games or records; in a run, of numbers */
} Taken;

/* Up to LITERAL_MAX bytes, to compare with one load. */
typedef struct {
    uint64_t bits, mask;
    size_t length;
} Literal;

/* A position in a record: one of its stops, and a distance from there. */
typedef struct {
    ptrdiff_t stop, offset;
} Anchor;

typedef struct {
    FieldKind kind;
    size_t slot;
    Anchor from, to;
    Literal after;
} Field;

/* A record's fields, and the bytes between them. Stops are the bytes at which a field may end. */
typedef struct {
    enum {
        STOPS_RUNS,  /* what ends a run, and line ends */
        STOPS_WORDS, /* the first of some blanks, quotes, line ends or separators */
        STOPS_CELLS  /* a table's separators outside quotes, and control bytes */
    } stops;
    char separator;
    Spacing spacing; /* of FIELD_PILES */
    bool padded;     /* a number may have blanks that the literals lack */
    bool ragged;     /* the last numbers may be missing */
    Literal names[2];
    const Format *format;
    size_t stop_count, number_count, lines, lead_lines; /* in each record */
    size_t count;
    Field fields[LESSON_FIELDS + 1]; /* the first is empty, and stands at the record's start */
} Shape;

typedef struct {
    const char *name;
    /* A run of at most `most` numbers, with the gap after them. It may start with a gap. */
    Taken (*run)(Slice text, Spacing spacing, bool lines, uint64_t most);
    Opening (*opening)(Slice run);
    /* Gives values to the first `count` games, whose piles are runs. */
    void (*convert)(Batch *batch, size_t count);
    /* Up to `most` games, each a run on lines of its own that starts with its count. */
    Taken (*counted)(Slice text, Spacing spacing, size_t most, Batch *batch);
    /* Lists the offsets of stops until there are `most` or more, and returns how many. */
    size_t (*index)(Slice text, const Shape *shape, size_t most, int32_t *stops);
    Taken (*records)(Slice text, const Shape *shape, size_t most, Batch *batch);
} Scanner;

/* Each is NULL where it cannot run. */
const Scanner *scanner_avx2(void);
const Scanner *scanner_neon(void);

const Scanner *scanner_portable(void);

static inline const Scanner *scanner_best(void) {
    return scanner_avx2() ? scanner_avx2() : scanner_neon() ? scanner_neon() : scanner_portable();
}
