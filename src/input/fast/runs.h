/* The scanners of runs. A winner depends only on whether piles are 0, 1 or larger, so they convert
 * none unless asked. */
#pragma once

#include "block.h"
#include "input/text/text.h"

/* What one block hands to the next: whether its last byte was of each kind. */
typedef struct {
    uint64_t digit, comma, zero, cr;
    uint64_t long_numbers; /* not 0 if there may have been one of 20 digits */
} Carry;

/* The bytes that cannot be in a run on one line. `*starts` gets each number's first. */
INLINE uint64_t find_odd(const char *block, Spacing spacing, Carry *carry, uint64_t *starts) {
    const uint64_t digit = between(block, '0', '9');
    const uint64_t after_digit = after(digit, &carry->digit);
    *starts = digit & ~after_digit;
    /* Adding 1 at the start of 10 digits clears their end. These windows start at most 11 apart, so
     * any 20 digits cover one, in this block or another. */
    const uint64_t windows = UINT64_C(0x0040100200400801); /* bits 0, 11, 22, 33, 44 and 54 */
    carry->long_numbers |= digit & ~(digit + windows) & windows << 9;
    if (spacing.separator == ' ')
        return ~(digit | equal(block, ' '));

    const uint64_t separator = spacing.separator ? equal(block, spacing.separator) : 0;
    const uint64_t odd = ~(digit | (separator & after_digit));
    const uint64_t after_comma = spacing.separator == ',' ? after(separator, &carry->comma) : 0;
    if (spacing.separator == ',' && !spacing.spaced)
        return odd | (digit & after(after_comma & equal(block, '0'), &carry->zero));
    return (odd & ~(equal(block, ' ') & ~after_digit)) | (digit & after_comma);
}

/* The offset of the first number that may not fit in 64 bits; else the text's length. */
static TARGET size_t find_overflow(Slice text) {
    for (size_t at = 0; at < text.length; at += BLOCK - MOST_DIGITS + 1) {
        /* Each step lengthens the row of digits that a bit stands for: 2, 4, 8, 16, 20. */
        uint64_t rows = between(text.bytes + at, '0', '9');
        rows &= rows >> 1;
        rows &= rows >> 2;
        rows &= rows >> 4;
        rows &= rows >> 8;
        for (rows &= rows >> 4; rows != 0; rows &= rows - 1) {
            const char *number = text.bytes + at + lowest(rows);
            if (is_digit(number[MOST_DIGITS]) ||
                memcmp(number, "18446744073709551615", MOST_DIGITS) > 0)
                return (size_t)least(at + lowest(rows), text.length);
        }
    }
    return text.length;
}

/* `lines` is a constant where this is inlined, so a row pays nothing for line ends. */
INLINE Taken measure_run(Slice text, Spacing spacing, bool lines, uint64_t most, Carry *carry) {
    for (Taken run = {0, 0, 0};; run.length += BLOCK) {
        const char *block = text.bytes + run.length;
        uint64_t starts;
        uint64_t odd = find_odd(block, spacing, carry, &starts);
        const uint64_t lf = lines ? equal(block, '\n') : 0;
        const uint64_t cr = lines && RARELY(odd != lf) ? equal(block, '\r') : 0;
        const uint64_t breaks = cr | (lf & ~after(cr, &carry->cr));
        odd ^= lf | cr;
        const size_t count = run.count + count_bits(starts);
        if (!RARELY(odd != 0 || count > most || run.length + BLOCK >= text.length)) {
            run = (Taken){run.length, run.lines + count_bits(breaks), count};
            continue;
        }
        uint64_t surplus = count > most ? starts : 0;
        for (size_t kept = run.count; surplus != 0 && kept < most; kept++)
            surplus &= surplus - 1;
        const size_t rest = (size_t)least(lowest(odd | surplus), text.length - run.length);
        return (Taken){run.length + rest, run.lines + count_bits(breaks & first_bits(rest)),
                       run.count + count_bits(starts & first_bits(rest))};
    }
}

INLINE Taken take_run(Slice text, Spacing spacing, bool lines, uint64_t most) {
    for (;;) {
        Carry carry = {.digit = !is_digit(text.bytes[0])};
        const Taken run = measure_run(text, spacing, lines, most, &carry);
        text.length = run.length;
        if (!RARELY(carry.long_numbers) || (text.length = find_overflow(text)) == run.length)
            return run;
    }
}

static TARGET Taken scan_run(Slice text, Spacing spacing, bool lines, uint64_t most) {
    return lines ? take_run(text, spacing, true, most) : take_run(text, spacing, false, most);
}

/* The first larger pile shows as a digit from 2 to 9, or a 1 with a digit after it. So each step
 * covers one byte less than a block. */
INLINE Opening find_opening(Slice run) {
    for (Opening opening = {0, false};; run = slice_from(run, BLOCK - 1)) {
        const uint64_t inside = first_bits((size_t)least(run.length, BLOCK - 1));
        const uint64_t low = between(run.bytes, '0', '1');
        const uint64_t high = between(run.bytes, '1', '9');
        const uint64_t one = low & high & inside;
        const uint64_t larger = high & inside & (~low | (low | high) >> 1);
        opening.ones += count_bits(one & (larger - 1) & ~larger);
        opening.larger = larger != 0;
        if (!RARELY((larger | (run.length < BLOCK)) == 0))
            return opening;
    }
}

static TARGET Opening scan_opening(Slice run) {
    return find_opening(run);
}

/* The numbers that start in a block, and how many start before it. */
typedef struct {
    uint64_t starts;
    size_t earlier;
} Rank;

/* Converts every number in the text. `tight` is a constant where this is inlined: then each number
 * is taken to start a byte after the last one's end, and it returns false if one does not. */
INLINE bool convert_all(Slice text, bool tight, Rank *rank, uint64_t *value) {
    int32_t edges[2 * BATCH_NUMBERS + STOPS_SLACK];
    const size_t step = tight ? 1 : 2;
    int32_t *end = edges + tight;
    edges[0] = is_digit(text.bytes[0]) ? -1 : 0;
    for (uint64_t at = 0, count = 0, carry = 0, gap_carry = 0; at <= text.length; at += BLOCK) {
        const uint64_t digit =
            between(text.bytes + at, '0', '9') & first_bits((size_t)(text.length - at));
        const uint64_t edge = digit ^ after(digit, &carry);
        if (tight &&
            RARELY(digit & edge & ~after(~digit & edge, &gap_carry) & ~(uint64_t)(at == 0 ? 3 : 0)))
            return false;
        *rank++ = (Rank){digit & edge, (size_t)count};
        count += count_bits(digit & edge);
        end = list_bits(tight ? edge & ~digit : edge, (size_t)at, end, &(size_t){12 * step});
    }
    end[0] = end[1] = 0;
    for (const int32_t *at = edges; at + 1 < end; at += 2 * step, value += 2) {
        const size_t lengths[] = {(uint32_t)(at[1] - at[0] - tight),
                                  (uint32_t)(at[step + 1] - at[step] - tight)};
        const Slice a = {text.bytes + at[1] - lengths[0], lengths[0]};
        if (RARELY(((lengths[0] - 1) | (lengths[1] - 1)) >=
                   SHORT_DIGITS)) { /* or there is no second */
            read_one(a, value);
            if (at + step + 1 < end)
                read_one((Slice){text.bytes + at[step + 1] - lengths[1], lengths[1]}, value + 1);
        } else {
            convert(a, (Slice){text.bytes + at[step + 1] - lengths[1], lengths[1]}, value,
                    value + 1);
        }
    }
    return true;
}

/* It converts what lies between the games too, so that nothing depends on a game's length. */
static TARGET void convert_runs(Batch *batch, size_t count) {
    Rank blocks[BATCH_BYTES / BLOCK + 1];
    const Slice last = batch->piles[count - 1].text;
    const char *const base = batch->piles[0].text.bytes;
    const Slice text = {base, (size_t)(last.bytes - base) + last.length};
    if (!convert_all(text, true, blocks, batch->numbers))
        convert_all(text, false, blocks, batch->numbers);
    for (Piles *game = batch->piles; game < batch->piles + count; game++) {
        size_t ranks[2];
        for (size_t i = 0, at = (size_t)(game->text.bytes - base); i < 2;
             i++, at += game->text.length)
            ranks[i] = blocks[at / BLOCK].earlier +
                       count_bits(blocks[at / BLOCK].starts & first_bits(at % BLOCK));
        game->values = batch->numbers + ranks[0];
        game->count = ranks[1] - ranks[0];
    }
}

static TARGET Taken scan_counted(Slice text, Spacing spacing, size_t most, Batch *batch) {
    Taken taken = {0, 0, 0};
    for (; taken.count < most; taken.count++) {
        const Slice rest = slice_from(text, taken.length);
        uint64_t due = 0;
        size_t digits = 0;
        for (; due < BATCH_NUMBERS && digits < rest.length && is_digit(rest.bytes[digits]);
             digits++)
            due = due * 10 + (uint64_t)(rest.bytes[digits] - '0');
        const Taken run = take_run(rest, spacing, true, 1 + due);
        if (digits == 0 || run.count != 1 + due || !ends_line(rest.bytes[run.length - 1] & 0xFF))
            break;
        const Slice piles = {rest.bytes + digits, run.length - digits};
        batch->piles[taken.count] = (Piles){find_opening(piles), NULL, due, piles};
        batch->below[taken.count] = (uint32_t)taken.lines;
        taken.length += run.length;
        taken.lines += run.lines;
    }
    return taken;
}
