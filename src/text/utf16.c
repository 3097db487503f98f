#include "unicode.h"

/* A character above U+FFFF is a high surrogate and a low one, which carry ten bits each. */
enum { HIGH = 0xD800, LOW = 0xDC00, TEN_BITS = 0x3FF };

/* Returns the code of two bytes; or 0, which is no surrogate, if the input lacks them. */
static uint32_t unit_at(Slice input, size_t offset, bool is_big_endian) {
    if (offset + 2 > input.length)
        return 0;
    const uint32_t first = (uint8_t)input.bytes[offset];
    const uint32_t second = (uint8_t)input.bytes[offset + 1];
    return is_big_endian ? first << 8 | second : second << 8 | first;
}

static bool is_surrogate(uint32_t unit, uint32_t kind) {
    return unit >= kind && unit <= kind + TEN_BITS;
}

char *utf16_decode(Slice *input, bool is_big_endian, char *out) {
    while (input->length >= 2) {
        uint32_t code = unit_at(*input, 0, is_big_endian);
        if (is_surrogate(code, LOW))
            break;
        if (is_surrogate(code, HIGH)) {
            const uint32_t low = unit_at(*input, 2, is_big_endian);
            if (!is_surrogate(low, LOW))
                break;
            code = 0x10000 + ((code - HIGH) << 10 | (low - LOW));
            cut(input, 2);
        }
        cut(input, 2);
        out = utf8_put(out, code);
    }
    return out;
}
