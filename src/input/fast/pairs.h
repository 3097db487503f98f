/* The scanner of the shortest records: two short budgets, and perhaps a claim. They do not repay an
 * index, so it goes from one number's end to the next. */
#pragma once

#include "block.h"

/* A tail is all that follows the second budget, so there is one for each claim. `claims` is a
 * constant where this is inlined, as may be the literals' lengths. */
INLINE Taken take_pairs(Slice text, Literal gap, const Literal *tails, bool claims, size_t room,
                        Batch *batch) {
    const char *const last = text.bytes + text.length - BLOCK - LITERAL_MAX;
    /* After a comma, a leading zero may belong to the number before. */
    const char padding = ((const char *)&gap.bits)[gap.length - 1] == ',' ? '0' : '\0';
    const char *line = text.bytes;
    size_t count = 0;
    for (const char *block = NULL; block != line && line <= last && count + BLOCK / 4 <= room;) {
        block = line;
        __builtin_prefetch(block + 4 * BLOCK);
        const uint64_t digit = between(block, '0', '9');
        for (uint64_t ends = digit << 1 & ~digit; (ends & (ends - 1)) != 0; count++) {
            const Slice a = {line, (size_t)(block + lowest(ends) - line)};
            const char *const start = block + lowest(ends) + gap.length;
            ends &= ends - 1;
            const char *const end = block + lowest(ends);
            const Slice b = {start, (size_t)(end - start)};
            ends &= ends - 1;
            const size_t claim = claims && !matches(end, tails[0]);
            if (RARELY(!matches(start - gap.length, gap)) || RARELY(*start == padding) ||
                RARELY(!matches(end, tails[claim])) || RARELY(!are_short(a, b)) ||
                RARELY(!convert(a, b, &batch->numbers[2 * count], &batch->numbers[2 * count + 1])))
                break;
            if (claims)
                batch->claims[count] = (uint8_t)claim;
            line = end + tails[claim].length;
        }
    }
    return (Taken){(size_t)(line - text.bytes), 0, count};
}

/* The two as one; if that is too long, one that matches nothing. */
INLINE Literal join_literals(Literal first, Literal next) {
    if (first.length + next.length > LITERAL_MAX)
        return (Literal){1, 0, LITERAL_MAX};
    memcpy((char *)&first.bits + first.length, &next.bits, next.length);
    memcpy((char *)&first.mask + first.length, &next.mask, next.length);
    first.length += next.length;
    return first;
}

/* Takes nothing unless the shape is such a record's. It leaves the lines uncounted. */
APART Taken scan_pairs(Slice text, const Shape *shape, size_t room, Batch *batch) {
    const Field *const fields = shape->fields;
    const bool claims = shape->format->claims;
    if (!shape->format->pairs || shape->count != 3U + claims || fields[0].after.length > 0 ||
        fields[1].kind != FIELD_NUMBER || fields[2].slot != 1)
        return (Taken){0, 0, 0};
    const Literal gap = fields[1].after;
    Literal tails[] = {fields[2].after, fields[2].after};
    for (size_t i = 0; i < 2 && claims; i++)
        tails[i] = join_literals(join_literals(tails[i], shape->names[i]), fields[3].after);
    const Literal byte = {gap.bits, gap.mask, 1};
    const Literal tail = fields[2].after;
    if (gap.length != 1)
        return take_pairs(text, gap, tails, claims, room, batch);
    if (claims)
        return take_pairs(text, byte, tails, true, room, batch);
    return tail.length == 1
               ? take_pairs(text, byte, &(Literal){tail.bits, tail.mask, 1}, false, room, batch)
               : take_pairs(text, byte, &tail, false, room, batch);
}
