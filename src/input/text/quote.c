#include "quote.h"

#include "utf8.h"

#include <stdio.h>

static const char ellipsis[] = "...";
enum { ESCAPE_LENGTH = sizeof "\\x1b" - 1 };

/* Writes the bytes of one character, and returns their end. */
static char *put_character(char *out, Slice character, bool visible) {
    for (size_t i = 0; i < character.length; i++) {
        if (visible)
            *out++ = character.bytes[i];
        else
            out += sprintf(out, "\\x%02x", (unsigned char)character.bytes[i]);
    }
    return out;
}

void escape(char *out, size_t size, Slice text) {
    const char *const limit = out + size - sizeof ellipsis;
    while (text.length > 0) {
        const char *start = text.bytes;
        const bool visible = utf8_is_visible(utf8_take(&text));
        const Slice character = slice_between(start, text.bytes);
        const size_t width = visible ? character.length : character.length * ESCAPE_LENGTH;
        if (width > (size_t)(limit - out)) {
            memcpy(out, ellipsis, sizeof ellipsis);
            return;
        }
        out = put_character(out, character, visible);
    }
    *out = '\0';
}

Quote quote(Slice text) {
    Quote result;
    escape(result.text, sizeof result.text, text);
    return result;
}
