/* What an instruction set must supply, and helpers for its masks.
 *
 * A mask has a bit for each byte of a block, the first byte lowest. This header and those built on
 * it are compiled once an instruction set, whose file defines TARGET first and the rest after. */
#ifndef INPUT_FAST_BLOCK_H
#define INPUT_FAST_BLOCK_H

#include "../slice.h"
#include "scanner.h"

#define INLINE static inline __attribute__((always_inline)) TARGET
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { BLOCK = 64, SHORT_DIGITS = 16, MOST_DIGITS = 20 };

typedef struct {
    const char *end;
    size_t count;
} Digits;

/* Where the block has `c`. */
INLINE uint64_t equal(const char *block, char c);

/* Where it has a digit of `least` or more. */
INLINE uint64_t digits_from(const char *block, char least);

/* Two numbers of up to SHORT_DIGITS digits. */
INLINE Pair convert(Digits a, Digits b);

/* The mask is not 0. */
INLINE size_t lowest(uint64_t mask) {
    return (unsigned)__builtin_ctzll(mask);
}

INLINE uint64_t drop_lowest(uint64_t mask) {
    return mask & (mask - 1);
}

INLINE uint32_t count_bits(uint64_t mask) {
    return (uint32_t)__builtin_popcountll(mask);
}

/* The bytes of its own block that precede `offset`. */
INLINE uint64_t bits_below(size_t offset) {
    return (UINT64_C(1) << offset % BLOCK) - 1;
}

INLINE size_t smaller(size_t first, size_t second) {
    return first < second ? first : second;
}

#endif
