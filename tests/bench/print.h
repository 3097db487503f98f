/* The baseline's writing: buffered, with numbers spelled four digits at a time. */
#ifndef BENCH_PRINT_H
#define BENCH_PRINT_H

#include "cursor.h"

/* "0000" to "9999", and room to read past the last. */
static char digits[4 * 10000 + 4];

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

INLINE void put_text(Cursor *cursor, const char *text) {
    const size_t length = strlen(text);
    memcpy(cursor->out, text, length); /* NOLINT: the buffer is not a string */
    cursor->out += length;
}

/* Must come before put_field. */
static void prepare_digits(void) {
    for (size_t i = 0; i < 10000; i++)
        for (size_t place = 4, rest = i; place-- > 0; rest /= 10)
            digits[4 * i + place] = (char)('0' + rest % 10);
}

INLINE void put_field(Cursor *cursor, const char *key, uint64_t value) {
    put_text(cursor, key);
    uint64_t groups[4];
    size_t count = 0;
    for (; value >= 10000; value /= 10000)
        groups[count++] = value % 10000;
    const size_t zeros = (size_t)(value < 1000) + (value < 100) + (value < 10);
    memcpy(cursor->out, digits + 4 * value + zeros, 4);
    for (cursor->out += 4 - zeros; count > 0; cursor->out += 4)
        memcpy(cursor->out, digits + 4 * groups[--count], 4);
}

#endif
