/* Sixteen bytes at a time. The compiler makes SSE2 or NEON of these types, or else plain code. The
 * functions are here, and not in a .c file, because a call would cost more than their work. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int8_t Tests __attribute__((vector_size(16))); /* all ones in each byte that passed */
typedef uint16_t Lanes16 __attribute__((vector_size(16)));
typedef uint32_t Lanes32 __attribute__((vector_size(16)));
typedef uint64_t Lanes64 __attribute__((vector_size(16)));

static inline Bytes vector_load(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Two functions have a body for SSE2, and one for any other processor:
 * - vector_mask returns a bit for each test, with the first one lowest.
 * - vector_join_digits returns the number that sixteen values from 0 to 9 spell. */
#ifdef __SSE2__

#include <emmintrin.h>

static inline uint64_t vector_mask(Tests tests) {
    return (uint32_t)_mm_movemask_epi8((__m128i)tests);
}

/* Returns the sums of neighbouring 16-bit lanes, with these weights for the first and second. */
static inline Lanes32 weigh(Lanes16 lanes, int first, int second) {
    return (Lanes32)_mm_madd_epi16((__m128i)lanes, _mm_set1_epi32(second << 16 | first));
}

static inline uint64_t vector_join_digits(Bytes digits) {
    const Lanes16 tens = (Lanes16)digits & 0xFF;
    const Lanes16 units = (Lanes16)digits >> 8;
    const __m128i fours = (__m128i)(weigh(tens, 1000, 10) + weigh(units, 100, 1));
    const Lanes64 eights = (Lanes64)weigh((Lanes16)_mm_packs_epi32(fours, fours), 10000, 1);
    return (eights[0] & UINT32_MAX) * 100000000 + (eights[0] >> 32);
}

#else

/* Returns two words of eight bytes, each with its first byte lowest. */
static inline Lanes64 words_of(Bytes bytes) {
    const Lanes64 words = (Lanes64)bytes;
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return words;
    return (Lanes64){__builtin_bswap64(words[0]), __builtin_bswap64(words[1])};
}

static inline uint64_t vector_mask(Tests tests) {
    /* The product gathers the low bits of a word's bytes in its highest byte. */
    const Lanes64 words = words_of((Bytes)tests & 1);
    const uint64_t gather = UINT64_C(0x0102040810204080);
    const uint64_t first = words[0] * gather >> 56;
    const uint64_t second = words[1] * gather >> 56;
    return first | second << 8;
}

/* Each step joins neighbouring groups of digits. A lane has the earlier group in its low half: the
 * product weighs that and adds it to the later one, and the shift keeps only that sum. */
static inline uint64_t vector_join_digits(Bytes digits) {
    const Lanes16 twos = (Lanes16)words_of(digits) * (10 << 8 | 1) >> 8;
    const Lanes64 fours = (Lanes64)((Lanes32)twos * (100 << 16 | 1) >> 16);
    const uint64_t join = UINT64_C(10000) << 32 | 1;
    const uint64_t first = fours[0] * join >> 32;
    const uint64_t second = fours[1] * join >> 32;
    return first * 100000000 + second;
}

#endif
