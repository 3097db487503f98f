#include "unicode.h"

#include <stdio.h>

static bool within(uint32_t code, uint32_t low, uint32_t high) {
    return code >= low && code <= high;
}

typedef struct {
    uint32_t low, high;
} Range;

/* The ranges must rise. */
static bool is_among(uint32_t code, const Range *ranges, size_t count) {
    for (size_t i = 0; i < count && code >= ranges[i].low; i++)
        if (code <= ranges[i].high)
            return true;
    return false;
}

#define IS_AMONG(code, ranges) is_among(code, ranges, sizeof(ranges) / sizeof(Range))

static size_t encoded_length(uint32_t code) {
    if (code < 0x800)
        return code < 0x80 ? 1 : 2;
    return code < 0x10000 ? 3 : 4;
}

/* Returns how many bytes a character has that starts with this one. */
static size_t announced_length(uint8_t lead) {
    if (lead < 0xE0)
        return lead < 0xC0 ? 1 : 2;
    return lead < 0xF0 ? 3 : 4;
}

uint32_t utf8_take(Slice *text) {
    const uint8_t lead = (uint8_t)text->bytes[0];
    const size_t length = announced_length(lead);
    uint32_t code = lead & (0xFFU >> length);
    bool is_valid = !within(lead, 0x80, 0xBF);
    for (size_t i = 1; i < length; i++) {
        const uint8_t next = (uint8_t)slice_at(*text, i);
        is_valid &= within(next, 0x80, 0xBF);
        code = code << 6 | (next & 0x3FU);
    }
    const bool is_overlong = encoded_length(code) != length;
    const bool is_surrogate = within(code, 0xD800, 0xDFFF);
    is_valid &= !is_overlong && !is_surrogate && code < UTF8_STRAY;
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

static bool unicode_is_digit(uint32_t code) {
    const bool arabic = within(code, 0x660, 0x669) || within(code, 0x6F0, 0x6F9);
    /* Each script of India has a block of 0x80 codes, with its digits at the same place. */
    const bool indic = within(code, 0x900, 0xDFF) && within(code % 0x80, 0x66, 0x6F);
    const bool thai_or_wide = within(code, 0xE50, 0xE59) || within(code, 0xFF10, 0xFF19);
    return within(code, '0', '9') || arabic || indic || thai_or_wide;
}

bool unicode_is_letter(uint32_t code) {
    if (code >= UTF8_STRAY) /* It is taken as Latin-1. */
        return code >= UTF8_STRAY + 0xC0;
    if (code < 0xC0)
        return is_in((char)code, LETTERS);
    static const Range symbols[] = {
        {0xD7, 0xD7},     /* the sign for times */
        {0xF7, 0xF7},     /* the sign for division */
        {0x2000, 0x2BFF}, /* punctuation, currencies, arrows, mathematics and boxes */
        {0x3000, 0x303F}, /* the punctuation of East Asia */
        {0xFE00, 0xFF20}, /* variation selectors, and small and wide forms */
        {0xFFE0, 0x1FFFF} /* wide signs, and the plane that has emoji */
    };
    return !IS_AMONG(code, symbols) && !unicode_is_digit(code);
}

bool unicode_is_visible(uint32_t code) {
    static const Range unseen[] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
        {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE0FFF}};
    return code < UTF8_STRAY && !IS_AMONG(code, unseen);
}

bool unicode_is_modifier(uint32_t code) {
    static const Range modifiers[] = {
        {0x17B4, 0x17B5},   /* Khmer's unwritten vowels */
        {0x200C, 0x200D},   /* the joiners, which Persian and emoji need */
        {0x2800, 0x2800},   /* Braille's blank */
        {0xFE00, 0xFE0F},   /* variation selectors */
        {0xFFA0, 0xFFA0},   /* a filler of Hangul */
        {0x1BCA0, 0x1BCA3}, /* the controls of shorthand */
        {0x1D173, 0x1D17A}  /* the controls of music */
    };
    return IS_AMONG(code, modifiers);
}

void escape(char *out, size_t size, Slice text) {
    const char *const limit = out + size - sizeof "...";
    while (text.length) {
        const char *byte = text.bytes;
        const bool is_visible = unicode_is_visible(utf8_take(&text));
        const ptrdiff_t width = is_visible ? 1 : (ptrdiff_t)strlen("\\x00");
        if ((text.bytes - byte) * width > limit - out) {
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
