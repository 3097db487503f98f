/* The primitives of block.h, a word of 8 bytes at a time. */
#define TARGET
#include "records.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (uint8_t)(value))

/* The first byte is the lowest. */
INLINE uint64_t load(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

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

/* The last `count` of the 8 bytes before `end`. `*odd` gets a bit if one is no digit. */
INLINE uint64_t convert_eight(const char *end, size_t count, uint64_t *odd) {
    const uint64_t keep = UINT64_MAX << (32 - 4 * count) << (32 - 4 * count);
    uint64_t sums = (load(end - 8) ^ EACH_BYTE('0')) & keep;
    *odd |= (sums | (sums + EACH_BYTE(0x7F - 9))) & EACH_BYTE(0x80);
    sums = (sums * (10 << 8 | 1)) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
    sums = (sums * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000FFFF0000FFFF);
    return (sums * (UINT64_C(10000) << 32 | 1)) >> 32;
}

INLINE uint64_t convert_one(Slice digits, uint64_t *odd) {
    const char *end = digits.bytes + digits.length;
    if (digits.length <= 8)
        return convert_eight(end, digits.length, odd);
    return convert_eight(end - 8, digits.length - 8, odd) * 100000000 + convert_eight(end, 8, odd);
}

INLINE bool convert(Slice a, Slice b, uint64_t *first, uint64_t *second) {
    uint64_t odd = 0;
    *first = convert_one(a, &odd);
    *second = convert_one(b, &odd);
    return odd == 0;
}

INLINE size_t lowest(uint64_t mask) {
    return mask ? (unsigned)__builtin_ctzll(mask) : BLOCK;
}

const Scanner *scanner_portable(void) {
    static const Scanner scanner = SCANNER("portable");
    return &scanner;
}
