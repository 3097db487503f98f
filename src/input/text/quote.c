#include "quote.h"

#include "utf8.h"

#include <stdio.h>

void escape(char *out, size_t size, Slice text) {
    const char *const full = out + size - sizeof "...";
    while (text.length > 0) {
        const char *byte = text.bytes;
        const bool visible = utf8_is_visible(utf8_take(&text));
        if ((text.bytes - byte) * (visible ? 1 : 4) > full - out) {
            memcpy(out, "...", sizeof "...");
            return;
        }
        for (; byte < text.bytes; byte++)
            out += sprintf(out, visible ? "%c" : "\\x%02x", (unsigned char)*byte);
    }
    *out = '\0';
}

Quote quote(Slice text) {
    Quote result;
    escape(result.text, sizeof result.text, text);
    return result;
}
