#include "utf8.h"

static bool within(uint32_t code, uint32_t low, uint32_t high) {
    return code >= low && code <= high;
}

static size_t encoded_length(uint32_t code) {
    return 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

uint32_t utf8_take(Slice *text) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    const size_t length = 1U + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & (0xFFU >> length);
    size_t used = 1;
    while (used < length && used < text->length && within(bytes[used], 0x80, 0xBF))
        code = code << 6 | (bytes[used++] & 0x3FU);
    const bool valid = used == length && length == encoded_length(code) && code < UTF8_STRAY &&
                       !within(code, 0xD800, 0xDFFF);
    *text = slice_from(*text, valid ? length : 1);
    return valid ? code : UTF8_STRAY + (uint32_t)bytes[0];
}

char *utf8_put(char *out, uint32_t code) {
    static const uint32_t lead[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = encoded_length(code);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead[length] | code);
    return out + length;
}

bool utf8_is_digit(uint32_t code) {
    const bool arabic = within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9);
    const bool indic = within(code, 0x900, 0xDFF) && within(code % 0x80, 0x66, 0x6F);
    const bool thai = within(code, 0xE50, 0xE59);
    return within(code, '0', '9') || within(code, 0xFF10, 0xFF19) || arabic || indic || thai;
}

bool utf8_is_letter(uint32_t code) {
    if (code >= UTF8_STRAY)
        return code >= UTF8_STRAY + 0xC0;
    if (code < 0xC0)
        return within(code | 0x20, 'a', 'z');
    const bool symbol = code == 0xD7 || code == 0xF7 || within(code, 0x2000, 0x2BFF) ||
                        within(code, 0x3000, 0x303F) || within(code, 0xFE00, 0xFF20) ||
                        within(code, 0xFFE0, 0x1FFFF);
    return !symbol && !utf8_is_digit(code);
}

bool utf8_is_visible(uint32_t code) {
    /* Controls, odd spaces, fillers, and marks of direction and layout. */
    static const uint32_t unseen[][2] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
        {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen; i++)
        if (within(code, unseen[i][0], unseen[i][1]))
            return false;
    return code < UTF8_STRAY;
}
