/* The baseline's buffers, and its reading: 64 KiB at a time, a sentinel, and no validation. */
#ifndef BENCH_CURSOR_H
#define BENCH_CURSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum { CHUNK = 1 << 16, SLACK = 256 };

/* Passed by address to inlined code only, so it lives in registers. */
typedef struct {
    const char *at, *safe; /* before `safe`, SLACK bytes or all that remain are in the buffer */
    char *out;
} Cursor;

static char input[CHUNK + 2 * SLACK];
static char output[CHUNK + SLACK];

INLINE Cursor begin(void) {
    return (Cursor){input, input, output};
}

static Cursor refill(Cursor cursor) {
    const size_t left = strlen(cursor.at);
    memmove(input + SLACK - left, cursor.at, left);
    const size_t count = fread(input + SLACK, 1, CHUNK, stdin);
    input[SLACK + count] = '\0';
    return (Cursor){input + SLACK - left, input + count + (count < CHUNK ? SLACK : 0), cursor.out};
}

INLINE void look_ahead(Cursor *cursor) {
    if (__builtin_expect(cursor->at >= cursor->safe, 0))
        *cursor = refill(*cursor);
}

/* Reads a number and the byte after it. Returns false at the end of the input. */
INLINE bool next(Cursor *cursor, uint64_t *value) {
    look_ahead(cursor);
    const char *at = cursor->at;
    uint64_t digit = (uint64_t)(unsigned char)*at++ - '0';
    while (__builtin_expect(digit > 9, 0)) {
        if (at[-1] == '\0')
            return false;
        digit = (uint64_t)(unsigned char)*at++ - '0';
    }
    uint64_t sum = digit;
    while ((digit = (uint64_t)(unsigned char)*at++ - '0') <= 9)
        sum = sum * 10 + digit;
    cursor->at = at;
    *value = sum;
    return true;
}

INLINE bool next_float(Cursor *cursor, uint64_t *value) {
    look_ahead(cursor);
    char *end = NULL;
    *value = (uint64_t)strtod(cursor->at, &end);
    const bool found = end != cursor->at;
    cursor->at = end;
    return found;
}

/* Reads the letter and the line end that follow a game's last number. */
INLINE char next_claim(Cursor *cursor) {
    cursor->at += 2;
    return cursor->at[-2];
}

/* The byte must come within SLACK bytes. Returns false if the input ends first. */
INLINE bool skip_past(Cursor *cursor, char byte) {
    look_ahead(cursor);
    const char *const found = strchr(cursor->at, byte);
    if (found)
        cursor->at = found + 1;
    return found != NULL;
}

/* Skips to the cell after the next quoted one, in which a quote may be doubled. */
INLINE bool skip_quoted(Cursor *cursor) {
    bool found = skip_past(cursor, '"');
    do
        found = found && skip_past(cursor, '"');
    while (found && *cursor->at++ == '"');
    return found;
}

#endif
