#include "digits.h"

/* Eight digits fill a word. */
enum { GROUP_DIGITS = 8, GROUP = 100000000 };

/* Returns a number below GROUP as a digit in each byte, with the first lowest. Each step halves all
 * the parts of the word at once. It divides by a multiplication: 10486 is 2^20 / 100, and 103 is
 * 2^10 / 10, both rounded up. */
static uint64_t spread_digits(uint64_t group) {
    const uint64_t fours = group / 10000 | (group % 10000) << 32;
    const uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return tens | (twos - 10 * tens) << 8;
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
