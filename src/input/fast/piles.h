/* The scanners of piles. A pile is only 0, 1 or larger, so none is converted. */
#ifndef INPUT_FAST_PILES_H
#define INPUT_FAST_PILES_H

#include "index.h"

/* In plain text, the first larger pile shows as a digit from 2 to 9, or a 1 with a digit after it.
 * So each step covers one byte less than a block. */
INLINE Opening find_opening(const char *bytes, size_t length) {
    Opening opening = {0, false};
    for (;; bytes += BLOCK - 1, length -= BLOCK - 1) {
        const uint64_t inside = bits_below(smaller(length, BLOCK - 1));
        const uint64_t one = equal(bytes, '1') & inside;
        const uint64_t larger =
            (digits_from(bytes, '2') & inside) | (one & digits_from(bytes, '0') >> 1);
        opening.ones += count_bits(one & (larger - 1) & ~larger);
        opening.larger = larger != 0;
        if (opening.larger || length < BLOCK)
            return opening;
    }
}

/* A long run of 1s is this game's worst case, and its text repeats: " 1 1 1" or ", 1, 1, 1". */
INLINE Taken scan_ones(Span span) {
    const size_t period = span.bytes[1] == ' ' ? 3 : 2;
    const size_t count = (span.length - 1) / period;
    const bool repeats = count > 0 && span.bytes[period - 1] == '1' &&
                         memcmp(span.bytes, span.bytes + period, (count - 1) * period + 1) == 0;
    return repeats ? (Taken){count * period, 0, count} : (Taken){0, 0, 0};
}

static TARGET Taken scan_piles(Span span, uint64_t most, Opening *opening) {
    const Taken ones = span.separator != '\n' ? scan_ones(span) : (Taken){0, 0, 0};
    *opening = (Opening){(uint32_t)ones.count, false};
    if (ones.count > 0 && ones.count <= most)
        return ones;

    Index index;
    if (span.one_row)
        index_span(span, false, &index);
    else
        index_lines(span, &index);
    if (index.length > 0 && count_ends(&index, index.length - 1) > most)
        index.length = find_end(&index, 0, (size_t)most);

    const size_t lines = span.one_row ? 0 : count_lines(&index, index.length);
    const size_t past = past_last(lines > 0 ? index.newlines : index.ends, index.length);
    if (past == 0)
        return (Taken){0, 0, 0};
    *opening = find_opening(span.bytes, past);
    return (Taken){past - (lines == 0), lines, count_ends(&index, past - 1)};
}

/* It writes three at a time, and then overwrites the surplus, because a loop that stopped at each
 * block's last would be mispredicted once a line. */
INLINE void list_newlines(const Index *index, size_t length, uint16_t *list) {
    for (size_t at = 0; at < length; at += BLOCK) {
        uint64_t mask = index->newlines[at / BLOCK];
        uint16_t *next = list;
        list += count_bits(mask);
        do {
            for (int i = 0; i < 3; i++, mask = drop_lowest(mask))
                *next++ = (uint16_t)(at + lowest(mask | UINT64_C(1) << (BLOCK - 1)));
        } while (next < list);
    }
}

static TARGET Taken scan_lines(Span span, uint64_t most, Batch *batch) {
    (void)most;
    Index index;
    index_lines(span, &index);
    const size_t length = past_last(index.newlines, index.length);
    Opening *game = batch->openings;
    size_t blanks = 0;
    uint16_t newlines[SPAN_MAX + BLOCK];
    list_newlines(&index, length, newlines);
    const uint16_t *newline = newlines;
    for (size_t start = 0; start < length;) {
        const size_t end = *newline++;
        *game = find_opening(span.bytes + start, end - start);
        /* A line of empty piles is a game, and a blank line is none. */
        if (RARELY(!game->larger && game->ones == 0) &&
            count_ends(&index, end) == count_ends(&index, start))
            blanks++;
        else
            game++;
        start = end + 1;
    }
    const size_t count = (size_t)(game - batch->openings);
    return (Taken){length, count + blanks, count};
}

/* Takes games that start and end on the edges of lines, where the general reader can go on. */
static TARGET Taken scan_counted(Span span, uint64_t most, Batch *batch) {
    Index index;
    index_lines(span, &index);
    index.length = past_last(index.newlines, index.length);
    const size_t numbers = index.length > 0 ? count_ends(&index, index.length - 1) : 0;
    Taken taken = {0, 0, 0};
    size_t at = 0;
    for (size_t games = 0, passed = 0; games < most && passed < numbers;) {
        while (!is_digit(span.bytes[at]))
            at++;
        uint64_t count = 0;
        while (is_digit(span.bytes[at]))
            count = count * 10 + (uint64_t)(span.bytes[at++] - '0');
        if (count >= numbers - passed)
            break;
        passed += 1 + (size_t)count;
        const size_t end = find_end(&index, at, passed - 1);
        batch->openings[games++] = find_opening(span.bytes + at, end - at);
        for (at = end; !is_digit(span.bytes[at]) && span.bytes[at] != '\n';)
            at++;
        if (span.bytes[at] == '\n' && count > 0) /* an empty list may follow a 0 */
            taken = (Taken){at + 1, 0, games};
    }
    taken.lines = count_lines(&index, taken.length);
    return taken;
}

#endif
