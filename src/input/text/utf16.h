/* Turns UTF-16 into UTF-8. MinGW has no iconv that would. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t used; /* how many bytes of UTF-16 were decoded */
    char *end;   /* the end of their UTF-8 */
    bool broken; /* The decoding stopped at a surrogate that has no partner. */
} Decoded;

/* Writes the whole characters in `bytes` to `out`, which has room for three bytes in place of two.
 * A character that is cut off is left for the next call. */
Decoded utf16_decode(const uint8_t *bytes, size_t count, bool big_endian, char *out);
