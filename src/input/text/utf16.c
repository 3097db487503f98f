#include "utf16.h"

#include "utf8.h"

/* A character above U+FFFF is a high surrogate and then a low one, with ten of its bits each. */
enum { FIRST_HIGH = 0xD800, FIRST_LOW = 0xDC00, LAST_LOW = 0xDFFF };

static uint32_t read_unit(const uint8_t *bytes, bool big_endian) {
    const uint32_t first = bytes[0];
    const uint32_t second = bytes[1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static bool is_low(uint32_t unit) {
    return unit >= FIRST_LOW && unit <= LAST_LOW;
}

Decoded utf16_decode(const uint8_t *bytes, size_t count, bool big_endian, char *out) {
    size_t used = 0;
    while (used + 2 <= count) {
        const uint32_t unit = read_unit(bytes + used, big_endian);
        if (unit < FIRST_HIGH || unit > LAST_LOW) {
            out = utf8_put(out, unit);
            used += 2;
            continue;
        }
        if (used + 4 > count)
            break;
        const uint32_t partner = read_unit(bytes + used + 2, big_endian);
        if (is_low(unit) || !is_low(partner))
            return (Decoded){.used = used, .end = out, .broken = true};
        out = utf8_put(out, 0x10000 + ((unit - FIRST_HIGH) << 10 | (partner - FIRST_LOW)));
        used += 4;
    }
    return (Decoded){.used = used, .end = out, .broken = false};
}
