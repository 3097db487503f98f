/* The primitives of block.h, a word of 8 bytes at a time. */
#define TARGET
#include "pairs.h"
#include "piles.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (uint8_t)(value))

/* The first byte is the lowest. */
INLINE uint64_t load(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* Where the block has a byte from `low` to `high`, both ASCII. */
INLINE uint64_t between(const char *block, char low, char high) {
    uint64_t mask = 0;
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i += 8) {
        const uint64_t word = load(block + i);
        const uint64_t ascii = word & EACH_BYTE(0x7F);
        const uint64_t inside = (ascii + EACH_BYTE(0x80 - low)) ^ (ascii + EACH_BYTE(0x7F - high));
        /* The product gathers the top bit of each byte in its own top byte. */
        mask |= (inside & ~word & EACH_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56 << i;
    }
    return mask;
}

INLINE uint64_t equal(const char *block, char c) {
    return between(block, c, c);
}

INLINE uint64_t digits_from(const char *block, char least) {
    return between(block, least, '9');
}

/* The last `count` of the 8 digits before `end`. */
INLINE uint64_t convert_eight(const char *end, size_t count) {
    uint64_t sums = load(end - 8) & EACH_BYTE(0x0F) << (32 - 4 * count) << (32 - 4 * count);
    sums = (sums * (10 << 8 | 1)) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
    sums = (sums * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000FFFF0000FFFF);
    return (sums * (UINT64_C(10000) << 32 | 1)) >> 32;
}

INLINE uint64_t convert_one(Digits digits) {
    if (digits.count <= 8)
        return convert_eight(digits.end, digits.count);
    return convert_eight(digits.end - 8, digits.count - 8) * 100000000 +
           convert_eight(digits.end, 8);
}

INLINE Pair convert(Digits a, Digits b) {
    return (Pair){convert_one(a), convert_one(b)};
}

const Scanner *scanner_portable(void) {
    static const Scanner scanner = {"portable", scan_piles, scan_lines, scan_counted, scan_pairs};
    return &scanner;
}
