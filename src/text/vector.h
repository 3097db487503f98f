/* Many bytes at a time. The compiler makes SSE2 or NEON of these types, or else plain code.
 *
 * A mask has a bit for each byte, with the first byte's lowest. */
#pragma once

#include "slice.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int8_t Tests __attribute__((vector_size(16))); /* all ones in each byte that passed */
typedef uint16_t Lanes16 __attribute__((vector_size(16)));
typedef uint32_t Lanes32 __attribute__((vector_size(16)));
typedef uint64_t Lanes64 __attribute__((vector_size(16)));

/* A block is as many bytes as a mask has bits. */
enum { VECTOR = sizeof(Bytes), BLOCK = 4 * VECTOR };

#define LIKELY(condition) __builtin_expect((condition), true)
#define UNLIKELY(condition) __builtin_expect((condition), false)

/* For the steps of the reader's loops, which keep their state in registers only if all are. */
#define INLINED static inline __attribute__((always_inline))

/* For a loop whose steps are in other files too, and for those of its steps that are rare. */
#define FLATTENED __attribute__((flatten))
#define OUT_OF_LINE __attribute__((noinline))

/* Returns sixteen bytes, from any address. */
static inline Bytes vector_load(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Returns a constant that GCC cannot see. It would make a product with one five instructions, and a
 * comparison two. */
static inline Bytes hide(Bytes constant) {
#ifdef __SSE2__
    __asm__("" : "+x"(constant));
#endif
    return constant;
}

/* Returns two words, each with its first byte lowest. */
static inline Lanes64 words_of(Bytes bytes) {
    const Lanes64 words = (Lanes64)bytes;
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return words;
    return (Lanes64){__builtin_bswap64(words[0]), __builtin_bswap64(words[1])};
}

/* Returns the mask of the bytes that passed. */
static inline uint64_t vector_mask(Tests tests) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)tests);
#else
    /* The product gathers the low bits of a word's bytes in its highest byte. */
    const Lanes64 bits = words_of((Bytes)tests & 1) * UINT64_C(0x0102040810204080) >> 56;
    return bits[0] | bits[1] << 8;
#endif
}

/* Returns the mask of all but the digits in `size` bytes. The addition takes '9' to 127, so that
 * one comparison tests both ends of the range. */
static inline uint64_t scan_non_digits(const char *at, size_t size) {
    uint64_t mask = 0;
    const Tests zero = (Tests)hide((Bytes){0} + (127 - 9));
    for (size_t i = 0; i < size; i += VECTOR)
        mask |= vector_mask((Tests)(vector_load(at + i) + (127 - '9')) < zero) << i;
    return mask;
}

/* Returns the mask of one byte in `size` bytes. */
static inline uint64_t scan_for(const char *at, size_t size, char byte) {
    uint64_t mask = 0;
    for (size_t i = 0; i < size; i += VECTOR)
        mask |= vector_mask(vector_load(at + i) == (uint8_t)byte) << i;
    return mask;
}

/* Returns the mask of two bytes in a block. */
static inline uint64_t scan_for_either(const char *at, char one, char other) {
    uint64_t mask = 0;
    for (size_t i = 0; i < BLOCK; i += VECTOR) {
        const Bytes bytes = vector_load(at + i);
        mask |= vector_mask((bytes == (uint8_t)one) | (bytes == (uint8_t)other)) << i;
    }
    return mask;
}

/* Returns whether two blocks have the same bytes. */
static inline bool is_same_block(const char *one, const char *other) {
    Tests same = vector_load(one) == vector_load(other);
    for (size_t i = VECTOR; i < BLOCK; i += VECTOR)
        same &= vector_load(one + i) == vector_load(other + i);
    return vector_mask(same) == UINT16_MAX;
}

/* Returns the position of the lowest bit of a mask that is not 0. */
static inline size_t lowest_bit(uint64_t mask) {
#if defined(__x86_64__) && !defined(__clang__)
    /* GCC would clear a register before this instruction, and widen its result after it. */
    __asm__("rep bsf %1, %0" : "=r"(mask) : "r"(mask) : "cc");
    return mask;
#else
    return (unsigned)__builtin_ctzll(mask);
#endif
}

/* Returns the position of the highest bit of a mask that is not 0. */
static inline size_t highest_bit(uint64_t mask) {
    return 63 - (unsigned)__builtin_clzll(mask);
}

/* Returns all the bits below the lowest of a mask: all 64, if the mask is 0. */
static inline uint64_t bits_before(uint64_t mask) {
    return (mask - 1) & ~mask;
}

/* The same, with that lowest bit. */
static inline uint64_t bits_through(uint64_t mask) {
    return (mask - 1) ^ mask;
}

/* Returns the first byte that is no blank. */
static inline const char *pass_spaces(const char *at) {
    for (;; at += VECTOR) {
        const uint64_t others = scan_for(at, VECTOR, ' ') ^ UINT16_MAX;
        if (LIKELY(others != 0))
            return at + lowest_bit(others);
    }
}

/* Returns how many bits are set. Plain x86-64 has no instruction for that, and the compiler's
 * builtin would be a call. */
static inline uint64_t count_bits(uint64_t mask) {
    const uint64_t in_twos = mask - (mask >> 1 & UINT64_C(0x5555555555555555));
    const uint64_t low_twos = UINT64_C(0x3333333333333333);
    const uint64_t in_fours = (in_twos & low_twos) + (in_twos >> 2 & low_twos);
    const uint64_t in_bytes = (in_fours + (in_fours >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return in_bytes * UINT64_C(0x0101010101010101) >> 56;
}

/* Returns the value of the `count` digits before `end`, which are sixteen at most.
 *
 * Each step joins neighbouring groups of digits. A lane has the earlier group in its low half: the
 * product weighs that and adds it to the later one, and the shift keeps only that sum. */
static inline uint64_t join_digits(const char *end, size_t count) {
    static const int64_t zeros_then_nibbles[] = {0, 0, 0x0F0F0F0F0F0F0F0F, 0x0F0F0F0F0F0F0F0F};
    const Bytes wanted = vector_load((const char *)zeros_then_nibbles + count);
    const Lanes16 weights = (Lanes16)hide((Bytes)((Lanes16){0} + (10 << 8 | 1)));
    const Lanes16 twos = (Lanes16)words_of(vector_load(end - VECTOR) & wanted) * weights >> 8;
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
