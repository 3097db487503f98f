/* Lists the stops of a text: the bytes at which a Shape's fields may end. */
#pragma once

#include "runs.h"

/* Whether the last block's last byte was of each kind. */
typedef struct {
    uint64_t mark, quoted, closer;
} Border;

/* The bytes inside quotes, with each opening one. `*broken` gets what a table's plain row cannot
 * hold: a quote amid a cell, or a control byte in quotes. */
INLINE uint64_t find_quoted(uint64_t quote, uint64_t separator, uint64_t control, Border *border,
                            uint64_t *broken) {
    uint64_t quoted = quote;
#pragma GCC unroll 6
    for (int shift = 1; shift < BLOCK; shift *= 2)
        quoted ^= quoted << shift;
    quoted ^= -border->quoted;
    border->quoted = quoted >> (BLOCK - 1);
    const uint64_t mark = separator | control;
    const uint64_t after_closer = after(quote & ~quoted, &border->closer);
    *broken = (quote & quoted & ~(mark + mark + border->mark) & ~after_closer) |
              (after_closer & ~(mark | quote)) | (quoted & control & ~separator);
    return quoted;
}

/* `kind` is shape->stops, but a constant where this is inlined. */
INLINE size_t list_stops(Slice text, const Shape *shape, int kind, size_t room, int32_t *stops) {
    const char separator = shape->separator;
    const Spacing spacing = shape->spacing;
    /* One range holds most marks. A stop too many does no harm, if each record has it. */
    const char top = (char)(kind != STOPS_WORDS ? ' ' - 1 : separator == ',' ? ',' : '"');
    Carry carry = {0};
    Border border = {.mark = 1};
    int32_t *end = stops;
    uint64_t broken = 0;
    size_t usual = 0;
    size_t at = 0;
    for (; at < text.length && end < stops + room && broken == 0; at += BLOCK) {
        const char *block = text.bytes + at;
        __builtin_prefetch(block + 8 * BLOCK);
        const uint64_t low = between(block, 0, top);
        uint64_t starts;
        const uint64_t gap = kind == STOPS_RUNS ? find_odd(block, spacing, &carry, &starts)
                             : kind == STOPS_CELLS || separator > top ? equal(block, separator)
                                                                      : 0;
        uint64_t mark = kind == STOPS_RUNS ? gap : gap | low;
        const uint64_t quote = kind == STOPS_CELLS ? equal(block, '"') : 0;
        if (quote | border.quoted | border.closer)
            mark &= ~find_quoted(quote, gap, low, &border, &broken) & (broken - 1) & ~broken;
        const uint64_t first = mark & ~after(mark, &border.mark);
        if (kind == STOPS_RUNS) {
            mark = first | (mark & low);
            usual = 0; /* runs vary too much in length */
        } else if (kind == STOPS_WORDS || separator == ' ') {
            mark = first;
        }
        end = list_bits(mark, at, end, &usual);
    }
    text.length = (size_t)least(at, text.length);
    const size_t length = carry.long_numbers ? find_overflow(text) : text.length;
    while (end > stops && (size_t)end[-1] >= length)
        end--;
    return (size_t)(end - stops);
}

static TARGET size_t scan_stops(Slice text, const Shape *shape, size_t room, int32_t *stops) {
    if (shape->stops == STOPS_RUNS)
        return list_stops(text, shape, STOPS_RUNS, room, stops);
    return shape->stops == STOPS_WORDS ? list_stops(text, shape, STOPS_WORDS, room, stops)
                                       : list_stops(text, shape, STOPS_CELLS, room, stops);
}
