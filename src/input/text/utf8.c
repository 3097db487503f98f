#include "utf8.h"

static bool within(uint32_t code, uint32_t low, uint32_t high) {
    return code >= low && code <= high;
}

static size_t encoded_length(uint32_t code) {
    if (code < 0x80)
        return 1;
    if (code < 0x800)
        return 2;
    return code < 0x10000 ? 3 : 4;
}

/* Returns how many bytes a character has, by its first. */
static size_t announced_length(uint8_t lead) {
    if (lead < 0xC0)
        return 1;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

/* Returns the character in these two to four bytes, or UTF8_STRAY if they are not valid. */
static uint32_t decode(const uint8_t *bytes, size_t length) {
    uint32_t code = bytes[0] & (0xFFU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!within(bytes[i], 0x80, 0xBF))
            return UTF8_STRAY;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_overlong = encoded_length(code) != length;
    const bool is_surrogate = within(code, 0xD800, 0xDFFF);
    return is_overlong || is_surrogate ? UTF8_STRAY : code;
}

uint32_t utf8_take(Slice *text) {
    const uint8_t *bytes = (const uint8_t *)text->bytes;
    const size_t length = announced_length(bytes[0]);
    if (length > 1 && length <= text->length) {
        const uint32_t code = decode(bytes, length);
        if (code < UTF8_STRAY) {
            *text = slice_from(*text, length);
            return code;
        }
    }
    *text = slice_from(*text, 1);
    return bytes[0] < 0x80 ? bytes[0] : UTF8_STRAY + (uint32_t)bytes[0];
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

bool utf8_is_digit(uint32_t code) {
    const bool arabic = within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9);
    const bool indic = within(code, 0x900, 0xDFF) && within(code % 0x80, 0x66, 0x6F);
    const bool thai = within(code, 0xE50, 0xE59);
    const bool full_width = within(code, 0xFF10, 0xFF19);
    return within(code, '0', '9') || full_width || arabic || indic || thai;
}

bool utf8_is_letter(uint32_t code) {
    if (code >= UTF8_STRAY)
        return code >= UTF8_STRAY + 0xC0;
    if (code < 0xC0)
        return is_letter((int)code);
    const bool symbol = code == 0xD7 || code == 0xF7 || within(code, 0x2000, 0x2BFF) ||
                        within(code, 0x3000, 0x303F) || within(code, 0xFE00, 0xFF20) ||
                        within(code, 0xFFE0, 0x1FFFF);
    return !symbol && !utf8_is_digit(code);
}

bool utf8_is_visible(uint32_t code) {
    /* These are the controls, odd spaces, fillers, and marks of direction and layout. */
    static const uint32_t unseen[][2] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
        {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen; i++)
        if (within(code, unseen[i][0], unseen[i][1]))
            return false;
    return code < UTF8_STRAY;
}
