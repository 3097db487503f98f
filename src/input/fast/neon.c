/* The primitives of block.h, 16 bytes at a time. */
#include "scanner.h"

#if defined(__AARCH64EL__) && defined(__ARM_NEON)

#include <arm_neon.h>

#define TARGET
#include "records.h"

/* The load deals the bytes out to four vectors in turn, so each lane gathers four neighbours' bits.
 * They are doubled to fill it, and the last shift takes half of each lane. */
INLINE uint64_t join(uint8x16_t a, uint8x16_t b, uint8x16_t c, uint8x16_t d) {
    const uint8x16_t four = vsriq_n_u8(vsriq_n_u8(d, c, 1), vsriq_n_u8(b, a, 1), 2);
    const uint16x8_t doubled = vreinterpretq_u16_u8(vsriq_n_u8(four, four, 4));
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(doubled, 4)), 0);
}

INLINE uint64_t equal(const char *block, char c) {
    const uint8x16x4_t bytes = vld4q_u8((const uint8_t *)block);
    const uint8x16_t wanted = vdupq_n_u8((uint8_t)c);
    return join(vceqq_u8(bytes.val[0], wanted), vceqq_u8(bytes.val[1], wanted),
                vceqq_u8(bytes.val[2], wanted), vceqq_u8(bytes.val[3], wanted));
}

INLINE uint8x16_t within(uint8x16_t bytes, char low, char high) {
    return vcleq_u8(vsubq_u8(bytes, vdupq_n_u8((uint8_t)low)), vdupq_n_u8((uint8_t)(high - low)));
}

INLINE uint64_t between(const char *block, char low, char high) {
    const uint8x16x4_t bytes = vld4q_u8((const uint8_t *)block);
    return join(within(bytes.val[0], low, high), within(bytes.val[1], low, high),
                within(bytes.val[2], low, high), within(bytes.val[3], low, high));
}

/* The values of a number's bytes, after zeros. */
INLINE uint8x16_t load_digits(Slice number) {
    static const uint64_t keep[4] = {0, 0, UINT64_MAX, UINT64_MAX};
    const uint8x16_t bytes = vld1q_u8((const uint8_t *)number.bytes + number.length - 16);
    return vandq_u8(vsubq_u8(bytes, vdupq_n_u8('0')),
                    vld1q_u8((const uint8_t *)keep + number.length));
}

INLINE bool convert(Slice a, Slice b, uint64_t *first, uint64_t *second) {
    const uint8x16_t x = load_digits(a);
    const uint8x16_t y = load_digits(b);
    /* Join neighbours into groups of 2, 4, 8 and 16 digits. */
    const uint8x16_t twos = vmlaq_u8(vuzp2q_u8(x, y), vuzp1q_u8(x, y), vdupq_n_u8(10));
    const uint16x8_t pairs = vreinterpretq_u16_u8(twos);
    const uint32x4_t fours =
        vreinterpretq_u32_u16(vmlal_u8(vshrq_n_u16(pairs, 8), vmovn_u16(pairs), vdup_n_u8(100)));
    const uint64x2_t eights =
        vreinterpretq_u64_u32(vmlal_n_u16(vshrq_n_u32(fours, 16), vmovn_u32(fours), 10000));
    const uint64x2_t sums = vmlal_n_u32(vshrq_n_u64(eights, 32), vmovn_u64(eights), 100000000);
    *first = vgetq_lane_u64(sums, 0);
    *second = vgetq_lane_u64(sums, 1);
    return vmaxvq_u8(vmaxq_u8(x, y)) <= 9;
}

INLINE size_t lowest(uint64_t mask) {
    return mask ? (unsigned)__builtin_ctzll(mask) : BLOCK;
}

const Scanner *scanner_neon(void) {
    static const Scanner scanner = SCANNER("neon");
    return &scanner;
}

#else

const Scanner *scanner_neon(void) {
    return NULL;
}

#endif
