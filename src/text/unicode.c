/* UTF-8, and how to show any bytes safely. */
#include "text.h"

#include <stdio.h>

static bool within(uint32_t code, uint32_t low, uint32_t high) {
    return code >= low && code <= high;
}

static size_t encoded_length(uint32_t code) {
    return 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

uint32_t utf8_take(Slice *text) {
    const uint8_t lead = (uint8_t)text->bytes[0];
    const size_t length = 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = lead & (0xFFU >> length);
    bool is_valid = !within(lead, 0x80, 0xBF);
    for (size_t i = 1; i < length; i++) {
        const uint8_t next = (uint8_t)slice_at(*text, i);
        is_valid &= within(next, 0x80, 0xBF);
        code = code << 6 | (next & 0x3FU);
    }
    /* Neither an overlong form nor a surrogate is valid. */
    is_valid &=
        encoded_length(code) == length && !within(code, 0xD800, 0xDFFF) && code < UTF8_STRAY;
    cut(text, is_valid ? length : 1);
    return is_valid ? code : UTF8_STRAY + (uint32_t)lead;
}

char *utf8_put(char *out, uint32_t code) {
    static const uint32_t lead_by_length[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = encoded_length(code);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(lead_by_length[length] | code);
    return out + length;
}

bool unicode_is_digit(uint32_t code) {
    const bool arabic = within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9);
    const bool indic = within(code, 0x900, 0xDFF) && within(code % 0x80, 0x66, 0x6F);
    const bool thai_or_wide = within(code, 0xE50, 0xE59) || within(code, 0xFF10, 0xFF19);
    return within(code, '0', '9') || arabic || indic || thai_or_wide;
}

bool unicode_is_letter(uint32_t code) {
    if (code >= UTF8_STRAY) /* It is taken as Latin-1. */
        return code >= UTF8_STRAY + 0xC0;
    if (code < 0xC0)
        return within(code | 0x20, 'a', 'z');
    const bool symbol = code == 0xD7 || code == 0xF7 || within(code, 0x2000, 0x2BFF) ||
                        within(code, 0x3000, 0x303F) || within(code, 0xFE00, 0xFF20) ||
                        within(code, 0xFFE0, 0x1FFFF);
    return !symbol && !unicode_is_digit(code);
}

bool unicode_is_visible(uint32_t code) {
    /* Controls, odd spaces, fillers, and marks of direction and layout. */
    static const uint32_t unseen[][2] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
        {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen && code >= unseen[i][0]; i++)
        if (code <= unseen[i][1])
            return false;
    return code < UTF8_STRAY;
}

void escape(char *out, size_t size, Slice text) {
    const char *const limit = out + size - sizeof "...";
    while (text.length) {
        const char *byte = text.bytes;
        const bool is_visible = unicode_is_visible(utf8_take(&text));
        if ((text.bytes - byte) * (is_visible ? 1 : 4) > limit - out) {
            memcpy(out, "...", sizeof "...");
            return;
        }
        for (; byte < text.bytes; byte++)
            out += sprintf(out, is_visible ? "%c" : "\\x%02x", (unsigned char)*byte);
    }
    *out = '\0';
}

Quote quote(Slice text) {
    Quote result;
    escape(result.text, sizeof result.text, text);
    return result;
}
