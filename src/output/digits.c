#include "digits.h"

/* Eight digits fill a word. */
enum { GROUP_DIGITS = 8, GROUP = 100000000 };

/* Each of these puts the ten digits before those so far, as bytes in hexadecimal. */
/* clang-format off */
#define FOURTH(bytes) 0x00##bytes, 0x01##bytes, 0x02##bytes, 0x03##bytes, 0x04##bytes, \
                      0x05##bytes, 0x06##bytes, 0x07##bytes, 0x08##bytes, 0x09##bytes
#define THIRD(bytes) FOURTH(00##bytes), FOURTH(01##bytes), FOURTH(02##bytes), FOURTH(03##bytes), \
                     FOURTH(04##bytes), FOURTH(05##bytes), FOURTH(06##bytes), FOURTH(07##bytes), \
                     FOURTH(08##bytes), FOURTH(09##bytes)
#define SECOND(byte) THIRD(00##byte), THIRD(01##byte), THIRD(02##byte), THIRD(03##byte), \
                     THIRD(04##byte), THIRD(05##byte), THIRD(06##byte), THIRD(07##byte), \
                     THIRD(08##byte), THIRD(09##byte)
/* clang-format on */

/* Returns a number below GROUP as a digit in each byte, with the first lowest. */
static uint64_t spread_digits(uint64_t group) {
    static const uint32_t fours[10000] = {SECOND(00), SECOND(01), SECOND(02), SECOND(03),
                                          SECOND(04), SECOND(05), SECOND(06), SECOND(07),
                                          SECOND(08), SECOND(09)};
    return fours[(uint32_t)group / 10000] | (uint64_t)fours[(uint32_t)group % 10000] << 32;
}

/* Stores a number below GROUP. It keeps its leading zeros if other digits stand before it. */
static char *put_group(char *end, uint64_t group, bool keeps_zeros) {
    const uint64_t digits = spread_digits(group);
    const uint64_t last_digit = UINT64_C(1) << 56; /* It stays, even if it is 0. */
    const int zeros = keeps_zeros ? 0 : __builtin_ctzll(digits | last_digit) / 8;
    uint64_t text = (digits | UINT64_C(0x3030303030303030)) >> 8 * zeros;
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        text = __builtin_bswap64(text);
    memcpy(end, &text, sizeof text);
    return end + GROUP_DIGITS - zeros;
}

char *put_number(char *end, uint64_t value) {
    const uint64_t high = value / GROUP;
    if (high >= GROUP)
        end = put_group(end, high / GROUP, false);
    if (high >= 10) {
        end = put_group(end, high % GROUP, high >= GROUP);
    } else { /* Numbers up to 1e9 are usual, so the ninth digit costs no branch. */
        *end = (char)('0' + high);
        end += high > 0;
    }
    return put_group(end, value % GROUP, high > 0);
}

int decimal_width(uint64_t value) {
    char digits[NUMBER_ROOM];
    return (int)(put_number(digits, value) - digits);
}
