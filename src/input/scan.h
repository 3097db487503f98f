/* Many bytes at a time. The compiler makes SSE2 or NEON of these types, or else plain code. */
#pragma once

#include "text/text.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int8_t Tests __attribute__((vector_size(16))); /* all ones in each byte that passed */
typedef uint16_t Lanes16 __attribute__((vector_size(16)));
typedef uint32_t Lanes32 __attribute__((vector_size(16)));
typedef uint64_t Lanes64 __attribute__((vector_size(16)));

enum { VECTOR = sizeof(Bytes), BLOCK = 4 * VECTOR };

static inline Bytes vector_load(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Returns the `count` bytes before `end`, after as many zeros as make sixteen. */
static inline Bytes vector_before(const char *end, size_t count) {
    static const int64_t zeros_then_ones[] = {0, 0, -1, -1};
    return vector_load(end - VECTOR) & vector_load((const char *)zeros_then_ones + count);
}

/* Returns two words, each with its first byte lowest. */
static inline Lanes64 words_of(Bytes bytes) {
    const Lanes64 words = (Lanes64)bytes;
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return words;
    return (Lanes64){__builtin_bswap64(words[0]), __builtin_bswap64(words[1])};
}

/* Returns a bit for each test, with the first lowest. */
static inline uint64_t vector_mask(Tests tests) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)tests);
#else
    /* The product gathers the low bits of a word's bytes in its highest byte. */
    const Lanes64 bits = words_of((Bytes)tests & 1) * UINT64_C(0x0102040810204080) >> 56;
    return bits[0] | bits[1] << 8;
#endif
}

/* Each step joins neighbouring groups of digits. A lane has the earlier group in its low half: the
 * product weighs that and adds it to the later one, and the shift keeps only that sum. */
static inline uint64_t join_digits(const char *end, size_t count) {
    const Lanes16 twos = (Lanes16)words_of(vector_before(end, count) & 0x0F) * (10 << 8 | 1) >> 8;
#ifdef __SSE2__
    const __m128i fours = _mm_madd_epi16((__m128i)twos, _mm_set1_epi32(1 << 16 | 100));
    const Lanes64 eights =
        (Lanes64)_mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
    return (eights[0] & UINT32_MAX) * 100000000 + (eights[0] >> 32);
#else
    const Lanes64 fours = (Lanes64)((Lanes32)twos * (100 << 16 | 1) >> 16);
    const uint64_t join = UINT64_C(10000) << 32 | 1;
    return (fours[0] * join >> 32) * 100000000 + (fours[1] * join >> 32);
#endif
}

/* Returns whether these digits have no leading zero, and fit in `value`. */
static inline bool scan_number(const char *at, const char *end, uint64_t *value) {
    const size_t length = (size_t)(end - at);
    if (__builtin_expect(at[0] == '0', false) && length > 1)
        return false;
    if (__builtin_expect(length >= 1 && length <= VECTOR, true)) {
        *value = join_digits(end, length);
        return true;
    }
    return length > 0 && length <= 20 &&
           !__builtin_mul_overflow(join_digits(end - VECTOR, length - VECTOR),
                                   UINT64_C(10000000000000000), value) &&
           !__builtin_add_overflow(*value, join_digits(end, VECTOR), value);
}

static inline size_t lowest_bit(uint64_t mask) {
    return (unsigned)__builtin_ctzll(mask);
}

/* The addition takes '0' to -128, so that one comparison tests both ends. */
static inline uint64_t scan_digits(const char *at, size_t size) {
    uint64_t mask = 0;
    for (size_t i = 0; i < size; i += VECTOR)
        mask |= vector_mask((Tests)(vector_load(at + i) + (128 - '0')) < -128 + 10) << i;
    return mask;
}

static inline uint64_t scan_for(const char *at, char c) {
    uint64_t mask = 0;
    for (size_t i = 0; i < BLOCK; i += VECTOR)
        mask |= vector_mask(vector_load(at + i) == (uint8_t)c) << i;
    return mask;
}

/* The ends of a block's fields, found at once so that no field waits for the one before. */
typedef struct {
    const char *block;
    uint64_t bits;
    char mark; /* A cell ends at this, a quote or a control. With 0, any non-digit stops. */
} Stops;

static inline Stops find_stops(const char *block, char mark) {
    if (!mark)
        return (Stops){block, ~scan_digits(block, BLOCK), mark};
    uint64_t bits = 0;
    for (size_t i = 0; i < BLOCK; i += VECTOR) {
        const Bytes bytes = vector_load(block + i);
        bits |= vector_mask((bytes == (uint8_t)mark) | (bytes == '"') | (bytes < ' ')) << i;
    }
    return (Stops){block, bits, mark};
}

static inline const char *next_stop(Stops *stops) {
    while (__builtin_expect(stops->bits == 0, false))
        *stops = find_stops(stops->block + BLOCK, stops->mark);
    const char *stop = stops->block + lowest_bit(stops->bits);
    stops->bits &= stops->bits - 1;
    return stop;
}

static inline void skip_stops(Stops *stops, const char *at) {
    if (at - stops->block >= BLOCK)
        *stops = find_stops(at, stops->mark);
    else
        stops->bits &= UINT64_MAX << (at - stops->block);
}
