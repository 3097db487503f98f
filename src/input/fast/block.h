/* What an instruction set must supply, and helpers for its masks.
 *
 * A mask has a bit for each byte of a block, the first byte lowest. This header and those built on
 * it are compiled once an instruction set, whose file defines TARGET first and the rest after. */
#pragma once

#include "scanner.h"

#define INLINE static inline __attribute__((always_inline)) TARGET
#define APART static __attribute__((noinline)) TARGET /* so that its loop has all registers */
/* With __builtin_expect's odds, gcc takes a loop that has several exits to be short, and cold. */
#define RARELY(condition) __builtin_expect_with_probability(!!(condition), 0, 0.9999)

enum { BLOCK = 64, SHORT_DIGITS = 16, MOST_DIGITS = 20 };

/* Where the block has `c`. */
INLINE uint64_t equal(const char *block, char c);

/* Where it has a byte from `low` to `high`, both ASCII. */
INLINE uint64_t between(const char *block, char low, char high);

/* Stores two numbers of up to SHORT_DIGITS bytes. Returns whether those were all digits. */
INLINE bool convert(Slice a, Slice b, uint64_t *first, uint64_t *second);

/* The index of a mask's lowest bit, or BLOCK. */
INLINE size_t lowest(uint64_t mask);

INLINE bool are_short(Slice a, Slice b) {
    return ((a.length - 1) | (b.length - 1)) < SHORT_DIGITS;
}

/* As convert, for two that are both short or both long. Returns false if one does not fit. */
INLINE bool read_alike(Slice a, Slice b, uint64_t *first, uint64_t *second) {
    if (are_short(a, b))
        return convert(a, b, first, second);
    const Slice a_top = {a.bytes, a.length - SHORT_DIGITS};
    const Slice b_top = {b.bytes, b.length - SHORT_DIGITS};
    const uint64_t scale = UINT64_C(10000000000000000);
    uint64_t top[2];
    uint64_t low[2];
    return !RARELY(((a_top.length - 1) | (b_top.length - 1)) >= MOST_DIGITS - SHORT_DIGITS) &&
           !RARELY(!convert(a_top, b_top, &top[0], &top[1])) &&
           !RARELY(!convert(slice_from(a, a_top.length), slice_from(b, b_top.length), &low[0],
                            &low[1])) &&
           !RARELY(most(top[0], top[1]) > UINT64_MAX / scale) &&
           !RARELY(__builtin_add_overflow(top[0] * scale, low[0], first)) &&
           !RARELY(__builtin_add_overflow(top[1] * scale, low[1], second));
}

static TARGET bool read_one(Slice number, uint64_t *value) {
    return read_alike(number, number, value, value);
}

INLINE bool matches(const char *bytes, Literal literal) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    if (__builtin_constant_p(literal.length) && literal.length == 1)
        return *bytes == *(const char *)&literal.bits;
    return (word & literal.mask) == literal.bits;
}

INLINE size_t count_bits(uint64_t mask) {
    return (unsigned)__builtin_popcountll(mask);
}

/* The first `count` bytes of a block, or all. */
INLINE uint64_t first_bits(size_t count) {
    return count < BLOCK ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* The bytes that follow those of `mask`. `carry` takes the last over to the next block. */
INLINE uint64_t after(uint64_t mask, uint64_t *carry) {
    const uint64_t shifted = mask + mask + *carry;
    *carry = mask >> (BLOCK - 1);
    return shifted;
}

/* Appends the offsets of a block's bytes, and returns the list's end. It writes `*usual` entries,
 * raising that if need be, for a loop that stopped at the last would be mispredicted. The stores
 * are volatile, or gcc would gather them in a vector, which is slower. */
INLINE int32_t *list_bits(uint64_t mask, size_t block, int32_t *list, size_t *usual) {
    int32_t *const end = list + count_bits(mask);
    *usual = (size_t)most(*usual, count_bits(mask));
    const int32_t *const full = list + *usual;
    do {
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++, mask &= mask - 1)
            ((volatile int32_t *)list)[i] = (int32_t)(block + lowest(mask));
    } while ((list += 4) < full);
    return end;
}
