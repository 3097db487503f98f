/* Finds how much of a span is plain, and marks where its numbers and lines end. */
#ifndef INPUT_FAST_INDEX_H
#define INPUT_FAST_INDEX_H

#include "block.h"

enum { BLOCKS = SPAN_MAX / BLOCK + 1 };

typedef struct {
    size_t length;             /* of the plain text; marks past it mean nothing */
    uint64_t ends[BLOCKS];     /* the byte after each number */
    uint32_t before[BLOCKS];   /* how many ends the earlier blocks have */
    uint64_t newlines[BLOCKS]; /* unless the span is one row */
} Index;

/* The bytes that follow those of `mask`. `carry` takes the last over to the next block. */
INLINE uint64_t after(uint64_t mask, uint64_t *carry) {
    const uint64_t shifted = mask + mask + *carry;
    *carry = mask >> (BLOCK - 1);
    return shifted;
}

/* Not 0 if one of six windows of 10 bytes is all digits: adding 1 at its start clears its end.
 * They start at most 11 apart, so any 20 digits cover one, in this block or another. */
INLINE uint64_t full_windows(uint64_t digit) {
    const uint64_t starts = UINT64_C(0x0040100200400801); /* bits 0, 11, 22, 33, 44 and 54 */
    return digit & ~(digit + starts) & starts << 9;
}

/* The offset, from `from` on, of the first number that may not fit in 64 bits; else `length`. */
INLINE size_t find_overflow(const char *bytes, size_t from, size_t length) {
    for (size_t at = from; at < length; at += BLOCK - MOST_DIGITS + 1) {
        /* Each step lengthens the run of digits that a bit stands for: 2, 4, 8, 16, 20. */
        uint64_t runs = digits_from(bytes + at, '0');
        runs &= runs >> 1;
        runs &= runs >> 2;
        runs &= runs >> 4;
        runs &= runs >> 8;
        for (runs &= runs >> 4; runs != 0; runs = drop_lowest(runs)) {
            const char *number = bytes + at + lowest(runs);
            if (is_digit(number[MOST_DIGITS]) ||
                memcmp(number, "18446744073709551615", MOST_DIGITS) > 0)
                return smaller(at + lowest(runs), length);
        }
    }
    return length;
}

/* What one block hands to the next. */
typedef struct {
    uint64_t digit, cr, comma, zero; /* whether its last byte is one; the zero follows a comma */
    uint64_t careful;                /* not 0 if the next block needs the rarer rules */
    uint64_t long_numbers;           /* not 0 if there may have been one of 20 digits */
    uint32_t count;                  /* of numbers */
} Carry;

/* Indexes block `i`, and returns its bytes that are not plain. `lines` is a constant where this is
 * inlined, so a row pays nothing for line ends. */
INLINE uint64_t index_block(Span span, bool lines, size_t i, Carry *carry, Index *index) {
    const char *block = span.bytes + i * BLOCK;
    const uint64_t digit = digits_from(block, '0');
    const uint64_t separator = equal(block, span.separator);
    const uint64_t newline = lines ? equal(block, '\n') : 0;
    const uint64_t after_digit = after(digit, &carry->digit);
    index->ends[i] = after_digit & ~digit;
    index->before[i] = carry->count;
    carry->count += count_bits(index->ends[i]);
    if (lines)
        index->newlines[i] = newline;
    carry->long_numbers |= full_windows(digit);

    uint64_t odd = ~(digit | newline | (separator & after_digit));
    if (!RARELY(odd | carry->careful))
        return 0;
    if (odd != 0)
        odd &= ~equal(block, ' ') | after_digit;
    const uint64_t cr = lines && odd != 0 ? equal(block, '\r') : 0;
    odd = (odd & ~cr) | (after(cr, &carry->cr) & ~newline);
    carry->careful = (span.separator == ',') | carry->cr;
    if (span.separator != ',')
        return odd;
    const uint64_t after_comma = after(separator, &carry->comma);
    if (span.spaced)
        return odd | (digit & after_comma);
    return odd | (digit & after(after_comma & equal(block, '0'), &carry->zero));
}

INLINE void index_span(Span span, bool lines, Index *index) {
    /* A span that starts with a gap follows a number, which is not its own to count. */
    const uint64_t follows_number = span.follows_number;
    Carry carry = {.digit = follows_number, .careful = 1, .count = -(uint32_t)follows_number};
    /* Overflow is looked for in growing stretches, so that little past it is indexed in vain. */
    size_t plain = 0;
    for (size_t end = 0; plain == end && end < span.length;) {
        const size_t start = end;
        plain = end = smaller(8 * (start + BLOCK), span.length);
        for (size_t i = start / BLOCK; i * BLOCK < end; i++) {
            const uint64_t odd = index_block(span, lines, i, &carry, index);
            if (odd != 0) {
                plain = smaller(i * BLOCK + lowest(odd), end);
                break;
            }
        }
        if (carry.long_numbers != 0)
            plain = find_overflow(span.bytes, start - smaller(start, MOST_DIGITS), plain);
    }
    index->length = plain;
    index->ends[0] &= ~follows_number;
    index->before[0] = 0;
}

static TARGET void index_lines(Span span, Index *index) {
    index_span(span, true, index);
}

/* How many numbers end at `offset` or before. It is within the plain text. */
INLINE size_t count_ends(const Index *index, size_t offset) {
    return index->before[offset / BLOCK] +
           count_bits(index->ends[offset / BLOCK] << (BLOCK - 1 - offset % BLOCK));
}

/* Where number `wanted` ends, counting from 0, searching from `from`. There is such a number. */
INLINE size_t find_end(const Index *index, size_t from, size_t wanted) {
    const size_t last = (index->length - 1) / BLOCK;
    size_t i = from / BLOCK;
    while (i < last && index->before[i + 1] <= wanted)
        i++;
    uint64_t ends = index->ends[i];
    for (size_t passed = index->before[i]; passed < wanted; passed++)
        ends = drop_lowest(ends);
    return i * BLOCK + lowest(ends);
}

/* The offset after the last of `marks` that precedes `to`, or 0. */
INLINE size_t past_last(const uint64_t *marks, size_t to) {
    for (; to > 0; to = (to - 1) / BLOCK * BLOCK) {
        const uint64_t mask = marks[(to - 1) / BLOCK] << (BLOCK - 1 - (to - 1) % BLOCK);
        if (mask != 0)
            return to - (size_t)__builtin_clzll(mask);
    }
    return 0;
}

INLINE size_t count_lines(const Index *index, size_t to) {
    size_t count = to % BLOCK ? count_bits(index->newlines[to / BLOCK] & bits_below(to)) : 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < to / BLOCK; i++)
        count += count_bits(index->newlines[i]);
    return count;
}

#endif
