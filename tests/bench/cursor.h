/* The baseline's input and output: 64 KiB buffers, a sentinel, and no validation. */
#ifndef BENCH_CURSOR_H
#define BENCH_CURSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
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

INLINE void flush(Cursor *cursor) {
    fwrite(output, 1, (size_t)(cursor->out - output), stdout);
    cursor->out = output;
}

/* A line of output has at most SLACK bytes. */
INLINE void end_line(Cursor *cursor) {
    *cursor->out++ = '\n';
    if (cursor->out >= output + CHUNK)
        flush(cursor);
}

INLINE void answer(Cursor *cursor, char winner) {
    *cursor->out++ = winner;
    end_line(cursor);
}

#endif
