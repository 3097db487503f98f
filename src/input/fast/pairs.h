/* The scanner of budgets. It takes lines that are spelled like the first: a number, the separator
 * with or without a blank, a number, and LF or CRLF. */
#ifndef INPUT_FAST_PAIRS_H
#define INPUT_FAST_PAIRS_H

#include "block.h"

/* Stores a pair, unless a number is missing or may not fit in 64 bits. */
INLINE bool read_pair(Digits a, Digits b, Pair *pair) {
    if (((a.count - 1) | (b.count - 1)) < SHORT_DIGITS) {
        *pair = convert(a, b);
        return true;
    }
    if (a.count - 1 >= MOST_DIGITS || b.count - 1 >= MOST_DIGITS)
        return false;
    const Digits a_low = {a.end, smaller(a.count, SHORT_DIGITS)};
    const Digits b_low = {b.end, smaller(b.count, SHORT_DIGITS)};
    const Pair low = convert(a_low, b_low);
    const Pair high = convert((Digits){a.end - SHORT_DIGITS, a.count - a_low.count},
                              (Digits){b.end - SHORT_DIGITS, b.count - b_low.count});
    const uint64_t scale = UINT64_C(10000000000000000);
    *pair = (Pair){high.a * scale + low.a, high.b * scale + low.b};
    return high.a <= UINT64_MAX / scale && high.b <= UINT64_MAX / scale && pair->a >= low.a &&
           pair->b >= low.b;
}

/* Takes the whole lines in the block at `line`, whose non-digits are `stops`. Returns their end. */
INLINE const char *take_block(const char *line, uint64_t stops, char separator, bool spaced,
                              bool crlf, Pair **pair) {
    const char *const block = line;
    for (;; ++*pair) {
        const uint64_t b_stop = drop_lowest(spaced ? drop_lowest(stops) : stops);
        const uint64_t last_stop = crlf ? drop_lowest(b_stop) : b_stop;
        if (last_stop == 0)
            return line;
        const char *a_end = block + lowest(stops);
        const char *b_end = block + lowest(b_stop);
        const Digits a = {a_end, (size_t)(a_end - line)};
        const Digits b = {b_end, (size_t)(b_end - a_end) - 1 - spaced};
        const bool padded = RARELY(a_end[1] == '0') && b.count > 1;
        if (RARELY(*a_end != separator || (spaced ? a_end[1] != ' ' : padded) ||
                   memcmp(b_end, crlf ? "\r\n" : "\n", 1 + crlf) != 0 || !read_pair(a, b, *pair)))
            return line;
        line = b_end + 1 + crlf;
        stops = drop_lowest(last_stop);
    }
}

/* `spaced` and `crlf` are constants where this is inlined. */
INLINE Taken take_pairs(Span span, bool spaced, bool crlf, Pair *pairs, size_t most) {
    enum { LINES_IN_BLOCK = BLOCK / 4 };
    const Pair *const full = pairs + (most < LINES_IN_BLOCK ? 0 : most - LINES_IN_BLOCK + 1);
    const char *const end = span.bytes + span.length;
    const char *line = span.bytes;
    Pair *pair = pairs;
    for (const char *block = NULL; block != line && pair < full;) {
        block = line;
        __builtin_prefetch(block + 2 * BLOCK);
        uint64_t stops = ~digits_from(block, '0');
        if (RARELY(end - block < BLOCK))
            stops &= bits_below((size_t)(end - block));
        line = take_block(block, stops, span.separator, spaced, crlf, &pair);
    }
    return (Taken){(size_t)(line - span.bytes), (size_t)(pair - pairs), (size_t)(pair - pairs)};
}

static TARGET Taken scan_pairs(Span span, uint64_t most, Batch *batch) {
    const size_t room = most < PAIRS_MAX ? (size_t)most : PAIRS_MAX;
    const size_t a_length = slice_digits((Slice){span.bytes, smaller(span.length, MOST_DIGITS)});
    const bool spaced = span.bytes[a_length + 1] == ' ';
    const bool crlf = equal(span.bytes, '\r') != 0;
    if (spaced)
        return crlf ? take_pairs(span, true, true, batch->pairs, room)
                    : take_pairs(span, true, false, batch->pairs, room);
    return crlf ? take_pairs(span, false, true, batch->pairs, room)
                : take_pairs(span, false, false, batch->pairs, room);
}

#endif
