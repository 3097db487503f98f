/* What an instruction set must supply, and helpers for its masks.
 *
 * A mask has a bit for each byte of a block, the first byte lowest. This header and those built on
 * it are compiled once an instruction set, whose file defines TARGET first and the rest after. */
#pragma once

#include "scanner.h"

#define INLINE static inline __attribute__((always_inline)) TARGET
#define APART static __attribute__((noinline)) TARGET /* so that its loop has all registers */
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { BLOCK = 64, SHORT_DIGITS = 16, MOST_DIGITS = 20 };

/* Where the block has `c`. */
INLINE uint64_t equal(const char *block, char c);

/* Where it has a byte from `low` to `high`, both ASCII. */
INLINE uint64_t between(const char *block, char low, char high);

/* Stores two numbers of up to SHORT_DIGITS bytes. Returns whether those were all digits. */
INLINE bool convert(Slice a, Slice b, uint64_t *first, uint64_t *second);

/* The same for numbers of any length. Returns false unless both have digits, and fit. */
INLINE bool read_two(Slice a, Slice b, uint64_t *first, uint64_t *second) {
    if (!RARELY(((a.length - 1) | (b.length - 1)) >= SHORT_DIGITS))
        return convert(a, b, first, second);
    if (a.length - 1 >= MOST_DIGITS || b.length - 1 >= MOST_DIGITS)
        return false;
    const Slice a_top = {a.bytes, a.length - (size_t)least(a.length, SHORT_DIGITS)};
    const Slice b_top = {b.bytes, b.length - (size_t)least(b.length, SHORT_DIGITS)};
    const uint64_t scale = UINT64_C(10000000000000000);
    uint64_t top[2];
    uint64_t low[2];
    return convert(a_top, b_top, &top[0], &top[1]) &&
           convert(slice_from(a, a_top.length), slice_from(b, b_top.length), &low[0], &low[1]) &&
           most(top[0], top[1]) <= UINT64_MAX / scale &&
           !__builtin_add_overflow(top[0] * scale, low[0], first) &&
           !__builtin_add_overflow(top[1] * scale, low[1], second);
}

/* An instruction set may have one instruction for this, which compilers do not always find. */
#ifndef LOWEST
#define LOWEST(mask) ((mask) ? (unsigned)__builtin_ctzll(mask) : BLOCK)
#endif

INLINE size_t lowest(uint64_t mask) {
    return (size_t)LOWEST(mask);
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

/* Appends the offsets of a block's bytes, and returns the list's end. It writes four at a time, and
 * later overwrites the surplus, because a loop that stopped at the last would be mispredicted. */
INLINE int32_t *list_bits(uint64_t mask, size_t block, int32_t *list) {
    int32_t *const end = list + count_bits(mask);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++, mask &= mask - 1)
            *list++ = (int32_t)(block + lowest(mask));
    } while (list < end);
    return end;
}
