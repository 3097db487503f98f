/* The primitives of block.h, 32 bytes at a time. */
#include "scanner.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "records.h"

INLINE __m256i load(const char *bytes) {
    return _mm256_loadu_si256((const __m256i *)bytes);
}

INLINE uint64_t join(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

INLINE uint64_t equal(const char *block, char c) {
    const __m256i wanted = _mm256_set1_epi8(c);
    return join(_mm256_cmpeq_epi8(load(block), wanted),
                _mm256_cmpeq_epi8(load(block + 32), wanted));
}

INLINE uint64_t between(const char *block, char low, char high) {
    /* Adding moves `high` to the top of the signed range, so one comparison tests both ends. */
    const __m256i shift = _mm256_set1_epi8((char)(INT8_MAX - high));
    const __m256i below = _mm256_set1_epi8((char)(INT8_MAX - high + low - 1));
    return join(_mm256_cmpgt_epi8(_mm256_add_epi8(load(block), shift), below),
                _mm256_cmpgt_epi8(_mm256_add_epi8(load(block + 32), shift), below));
}

INLINE __m256i load_two(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}

INLINE bool convert(Slice a, Slice b, uint64_t *first, uint64_t *second) {
    static const uint64_t keep[4] = {0, 0, UINT64_MAX, UINT64_MAX};
    const __m256i bytes = load_two(a.bytes + a.length - 16, b.bytes + b.length - 16);
    __m256i sums =
        _mm256_and_si256(_mm256_xor_si256(bytes, _mm256_set1_epi8('0')),
                         load_two((const char *)keep + a.length, (const char *)keep + b.length));
    const int odd = _mm256_movemask_epi8(_mm256_adds_epu8(sums, _mm256_set1_epi8(INT8_MAX - 9)));
    /* Join neighbours into groups of 2, 4, 8 and 16 digits. */
    sums = _mm256_maddubs_epi16(sums, _mm256_set1_epi16(1 << 8 | 10));
    sums = _mm256_madd_epi16(sums, _mm256_set1_epi32(1 << 16 | 100));
    sums = _mm256_madd_epi16(_mm256_packus_epi32(sums, sums), _mm256_set1_epi32(1 << 16 | 10000));
    sums = _mm256_add_epi64(_mm256_mul_epu32(sums, _mm256_set1_epi64x(100000000)),
                            _mm256_srli_epi64(sums, 32));
    *first = (uint64_t)_mm256_extract_epi64(sums, 0);
    *second = (uint64_t)_mm256_extract_epi64(sums, 2);
    return odd == 0;
}

/* From C, gcc makes a branch of this, or puts another instruction before it. */
INLINE size_t lowest(uint64_t mask) {
    size_t index;
    __asm__("tzcnt %1, %0" : "=r"(index) : "r"(mask) : "cc");
    return index;
}

const Scanner *scanner_avx2(void) {
    static const Scanner scanner = SCANNER("avx2");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                   __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")
               ? &scanner
               : NULL;
}

#else

const Scanner *scanner_avx2(void) {
    return NULL;
}

#endif
