/* UTF-16 into UTF-8. macOS and MinGW have no iconv in their libc. */
#include "source.h"

/* A character above U+FFFF is a high surrogate and a low one, of ten bits each. */
enum { HIGH = 0xD800, LOW = 0xDC00, TEN_BITS = 0x3FF };

static uint32_t unit_at(const Source *source, size_t offset) {
    const uint32_t first = source->window->utf16[offset];
    const uint32_t second = source->window->utf16[offset + 1];
    return source->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

size_t utf16_decode(Source *source, char *out) {
    char *end = out;
    size_t used = 0;
    for (; used + 2 <= source->undecoded; used += 2) {
        uint32_t code = unit_at(source, used);
        if (code >= HIGH && code <= LOW + TEN_BITS) {
            if (used + 4 > source->undecoded || code >= LOW ||
                unit_at(source, used + 2) - LOW > TEN_BITS)
                break;
            used += 2;
            code = 0x10000 + ((code - HIGH) << 10 | (unit_at(source, used) - LOW));
        }
        end = utf8_put(end, code);
    }
    source->undecoded -= used;
    memmove(source->window->utf16, source->window->utf16 + used, source->undecoded);
    /* Less than a whole character may be completed by the next read. */
    if (source->undecoded >= (source->has_ended ? 1 : 4))
        source->problem = "broken or cut-off UTF-16; save it as UTF-8";
    return (size_t)(end - out);
}
