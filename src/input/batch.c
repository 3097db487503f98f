#include "batch.h"

#include "rules/number.h"

Opening opening_of(const uint64_t *values, size_t count) {
    Opening opening = {0, false};
    for (size_t i = 0; i < count && !opening.larger; i++)
        opening = (Opening){opening.ones + (values[i] == 1), values[i] > 1};
    return opening;
}

uint64_t piles_head(const Piles *piles, uint64_t head[PILES_HEAD]) {
    if (piles->values) {
        memcpy(head, piles->values, (size_t)least(piles->count, PILES_HEAD) * sizeof *head);
        return piles->count;
    }
    uint64_t count = 0;
    for (size_t at = 0; at < piles->text.length; at++) {
        const Slice digits = {piles->text.bytes + at, slice_digits(slice_from(piles->text, at))};
        if (digits.length > 0 && count++ < PILES_HEAD)
            number_read(digits, &head[count - 1]);
        at += digits.length;
    }
    return count;
}
