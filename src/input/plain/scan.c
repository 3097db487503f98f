#include "scan.h"

/* The compiler makes SSE2 or NEON of these, or else plain code. */
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int8_t Tests __attribute__((vector_size(16))); /* all ones in each byte that passed */
typedef uint16_t Lanes16 __attribute__((vector_size(16)));
typedef uint32_t Lanes32 __attribute__((vector_size(16)));
typedef uint64_t Lanes64 __attribute__((vector_size(16)));

enum { BLOCK = 64 }; /* bytes, one for each bit of a mask */

static Bytes load(const char *at) {
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Two words of eight bytes, each with its first byte lowest. */
static Lanes64 words_of(Bytes bytes) {
    const Lanes64 words = (Lanes64)bytes;
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return words;
    return (Lanes64){__builtin_bswap64(words[0]), __builtin_bswap64(words[1])};
}

/* A bit for each test, with the first one lowest. */
static uint64_t mask_of(Tests tests) {
#ifdef __SSE2__
    return (uint32_t)__builtin_ia32_pmovmskb128((char __attribute__((vector_size(16))))tests);
#else
    /* The product gathers the low bits of a word's bytes in its highest byte. */
    const Lanes64 words = words_of((Bytes)tests & 1);
    const uint64_t gather = UINT64_C(0x0102040810204080);
    return words[0] * gather >> 56 | words[1] * gather >> 56 << 8;
#endif
}

/* The addition takes '0' to -128, so that one comparison tests both ends of the range. */
static uint64_t digit_mask(Bytes bytes) {
    return mask_of((Tests)(bytes + (128 - '0')) < -128 + 10);
}

/* The number that 16 digits' values spell. Each step joins neighbouring groups of digits. */
static uint64_t join_digits(Bytes digits) {
    const uint64_t weights = UINT64_C(0x0001006400010064); /* 100, 1, 100, 1 */
    const uint64_t join = UINT64_C(10000) << 32 | 1;
    const Lanes16 twos = (Lanes16)words_of(digits) * (10 << 8 | 1) >> 8;
    const Lanes32 weighted = (Lanes32)(twos * (Lanes16)(Lanes64){weights, weights});
    const Lanes64 fours = (Lanes64)((weighted + (weighted << 16)) >> 16);
    return (fours[0] * join >> 32) * 100000000 + (fours[1] * join >> 32);
}

Gap scan_separator(const char *at) {
    if (at[0] == ',' && at[1] == ' ')
        return (Gap){',', ' ', 2};
    return is_blank(*at) || *at == ',' || *at == ';' ? (Gap){*at, *at, 1} : (Gap){0};
}

Gap scan_line_end(const char *at) {
    if (at[0] == '\n')
        return (Gap){'\n', '\n', 1};
    return at[0] == '\r' && at[1] == '\n' ? (Gap){'\r', '\n', 2} : (Gap){0};
}

const char *scan_digits(const char *at) {
    while (digit_mask(load(at)) == 0xFFFF)
        at += sizeof(Bytes);
    return at + __builtin_ctzll(~digit_mask(load(at)));
}

const char *scan_number(const char *at, uint64_t *value) {
    /* Loaded from offset n, this keeps the values of the last n digits of 16. */
    static const char keep[] =
        "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\17\17\17\17\17\17\17\17\17\17\17\17\17\17\17\17";
    const size_t length = (size_t)__builtin_ctzll(~digit_mask(load(at)));
    if (length == 0 || __builtin_expect(*at == '0' && length > 1, 0))
        return NULL;
    uint64_t sum = join_digits(load(at + length - sizeof(Bytes)) & load(keep + length));
    for (at += length; __builtin_expect(length == sizeof(Bytes), 0) && is_digit(*at); at++)
        if (__builtin_mul_overflow(sum, 10, &sum) || __builtin_add_overflow(sum, *at - '0', &sum))
            return NULL;
    *value = sum;
    return at;
}

/* The first digit of each number of 20 digits or more that does not fit in 64 bits. */
static uint64_t find_overflows(const char *block, uint64_t digits, uint64_t starts) {
    uint64_t rows = digits & digits >> 1; /* each step lengthens the row that a bit stands for */
    rows &= rows >> 2;
    rows &= rows >> 4;
    rows &= rows >> 8;
    for (starts &= rows & rows >> 4; starts != 0; starts &= starts - 1)
        if (!scan_number(block + __builtin_ctzll(starts), &(uint64_t){0}))
            break;
    return starts;
}

/* Each block starts at a number, so nothing is carried over from the last. */
static Run measure_run(const char *start, Gap gap, uint64_t most) {
    Run run = {start, start, 0};
    for (const char *block = start; run.count + BLOCK / 2 <= most; block = run.end + gap.length) {
        uint64_t digits = 0;
        uint64_t marks = 0; /* zeros among the digits, and gaps among the rest */
        for (size_t i = 0; i < BLOCK; i += sizeof(Bytes)) {
            const Bytes bytes = load(block + i);
            const Bytes lasts = load(block + i + gap.length - 1);
            const Tests at_gap = (bytes == (uint8_t)gap.first) & (lasts == (uint8_t)gap.last);
            digits |= digit_mask(bytes) << i;
            marks |= mask_of(at_gap | (bytes == '0')) << i;
        }
        const uint64_t starts = digits & ~(digits << 1);
        uint64_t ends = ~digits & digits << 1;
        const uint64_t gaps = (ends & marks) | (ends & marks) << (gap.length - 1);
        const uint64_t leading_zeros = starts & marks & digits >> 1;
        const uint64_t overflows = find_overflows(block, digits, starts);
        const uint64_t others = ~(digits | gaps) | leading_zeros | overflows;
        if (others != 0)
            ends &= others ^ (others - 1); /* up to the first of them */
        if (ends != 0)
            run = (Run){start, block + (63 ^ __builtin_clzll(ends)),
                        run.count + (unsigned)__builtin_popcountll(ends)};
        if (others != 0)
            break;
    }
    return run;
}

__attribute__((flatten)) Run scan_run(const char *start, Gap gap, uint64_t most) {
    if (gap.length == 1) /* known to be so, it compiles to a shorter loop */
        return measure_run(start, (Gap){gap.first, gap.first, 1}, most);
    return measure_run(start, gap, most);
}

Run scan_values(const char *start, Gap gap, uint64_t most, uint64_t *values) {
    Run run = {start, start, 0};
    for (const char *at = start; run.count < most && (at = scan_number(at, values++));) {
        run = (Run){start, at, run.count + 1};
        if (*at++ != gap.first || (gap.length == 2 && *at++ != gap.last))
            break;
    }
    return run;
}

const char *scan_text(const char *at, char separator) {
    for (;; at += sizeof(Bytes)) {
        const Bytes bytes = load(at);
        const Tests stops = (bytes == (uint8_t)separator) | (bytes == '"') | (bytes < ' ');
        if (mask_of(stops) != 0)
            return at + __builtin_ctzll(mask_of(stops));
    }
}
