#include "text.h"

#include "utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

bool text_fail(Text *text, Place place, const char *format, ...) {
    if (text_failed(text))
        return false;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text->error.text, sizeof text->error.text, format, arguments);
    va_end(arguments);
    text->error.place = place;
    text->ended = true;
    return false;
}

Place place_after(Place place, Slice passed) {
    for (size_t i = 0; i < passed.length; i++) {
        if (!ends_line((unsigned char)passed.bytes[i]))
            place.column++;
        else if (i == 0 || passed.bytes[i] != '\n' || passed.bytes[i - 1] != '\r')
            place = (Place){place.line + 1, 1};
    }
    return place;
}

static size_t read_source(Text *text, char *buffer, size_t size) {
    const ptrdiff_t count = text->source.read(text->source.context, buffer, size);
    if (count < 0)
        text_fail(text, (Place){0, 0}, "cannot read: %s", strerror(errno));
    text->ended = count <= 0;
    return count > 0 ? (size_t)count : 0;
}

static uint32_t utf16_unit(const Text *text, size_t offset) {
    const uint32_t first = text->utf16.bytes[offset];
    const uint32_t second = text->utf16.bytes[offset + 1];
    return text->utf16.order == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* Appends the whole characters that wait in utf16.bytes, and keeps the rest. */
static void decode_utf16(Text *text) {
    size_t used = 0;
    while (used + 2 <= text->utf16.length) {
        uint32_t code = utf16_unit(text, used);
        const bool surrogate = code >> 11 == 0xD800 >> 11;
        if (surrogate && used + 4 > text->utf16.length)
            break;
        if (surrogate) {
            const uint32_t low = utf16_unit(text, used + 2) - 0xDC00;
            text->ended = code >= 0xDC00 || low > 0x3FF;
            code = 0x10000 + ((code - 0xD800) << 10 | low);
        }
        if (text->ended)
            break;
        text->end = utf8_put(text->end, code);
        used += surrogate ? 4 : 2;
    }
    text->utf16.length -= used;
    memmove(text->utf16.bytes, text->utf16.bytes + used, text->utf16.length);
}

/* Moves what is left to the front, so that it ends on a cache line: reads copy fastest to there. */
static void rewind_buffer(Text *text) {
    const size_t left = (size_t)(text->end - text->at);
    char *front = text->buffer + TEXT_MARGIN;
    if (text->at < front + 64)
        return;
    front += -(uintptr_t)(front + left) % 64;
    text->at = memmove(front, text->at, left);
    text->end = front + left;
}

static void refill(Text *text) {
    rewind_buffer(text);
    if (text->utf16.order == UTF16_NONE) {
        text->end += read_source(text, text->end, TEXT_CHUNK);
    } else {
        const size_t kept = text->utf16.length;
        text->utf16.length +=
            read_source(text, (char *)text->utf16.bytes + kept, TEXT_CHUNK - kept);
        decode_utf16(text);
    }
    *text->end = '\0'; /* stale digits here would look like a long number to the fast path */
    if (text->after_cr && text->at < text->end) {
        text->at += *text->at == '\n';
        text->after_cr = false;
    }
}

static int peek_raw(Text *text, size_t offset) {
    while (offset >= (size_t)(text->end - text->at)) {
        if (text->ended)
            return TEXT_END;
        refill(text);
    }
    return (unsigned char)text->at[offset];
}

static int fail_ahead(Text *text, size_t offset, const char *problem) {
    if (!text_failed(text))
        text_fail(text, place_after(text->place, text_slice(text, 0, offset)), "%s", problem);
    return TEXT_END;
}

int text_peek_slowly(Text *text, size_t offset) {
    if (offset > TEXT_REACH)
        return fail_ahead(text, 0,
                          "too long: a heading or table row may hold 1 MiB; shorten it, or close "
                          "its quote");
    const int c = peek_raw(text, offset);
    if (c == '\0')
        return fail_ahead(
            text, offset,
            "'\\x00' is a NUL byte, so this is binary data, UTF-32, or UTF-16 without a "
            "byte-order mark; save it as UTF-8 text");
    if (c == TEXT_END && text->utf16.length > 0)
        return fail_ahead(text, offset, "broken or cut-off UTF-16; save the file again as UTF-8");
    if (c == CONTROL_Z && peek_raw(text, offset + 1) == TEXT_END && text->utf16.length == 0)
        return TEXT_END;
    return c;
}

void text_skip_lines(Text *text, size_t count) {
    text->place = place_after(text->place, text_slice(text, 0, count));
    text->at += count;
}

void text_next_line(Text *text) {
    int c = text_peek(text, 0);
    for (; !ends_line(c); c = text_peek(text, 0))
        text_skip(text, 1);
    if (c == TEXT_END)
        return;
    text_skip_lines(text, 1);
    /* Waiting to see whether an LF follows would stall a dialogue. */
    if (c == '\r' && text->at == text->end)
        text->after_cr = true;
    else if (c == '\r' && *text->at == '\n')
        text->at++;
}

static bool take_signature(Text *text, const char *signature) {
    size_t length = 0;
    for (; signature[length] != '\0'; length++)
        if (peek_raw(text, length) != (unsigned char)signature[length])
            return false;
    text->at += length;
    return true;
}

static void start_utf16(Text *text, bool big) {
    text->utf16.order = big ? UTF16_BIG : UTF16_LITTLE;
    text->utf16.length = (size_t)(text->end - text->at);
    memcpy(text->utf16.bytes, text->at, text->utf16.length);
    text->end = text->at;
    decode_utf16(text);
}

void text_open(Text *text, Source source) {
    text->source = source;
    text->at = text->end = text->buffer + TEXT_MARGIN;
    text->place = (Place){1, 1};
    if (take_signature(text, "\xEF\xBB\xBF"))
        return;
    if (take_signature(text, "\xFF\xFE"))
        start_utf16(text, false);
    else if (take_signature(text, "\xFE\xFF"))
        start_utf16(text, true);
    else if (take_signature(text, "\x1F\x8B"))
        fail_ahead(text, 0, "this is gzip data; pipe it through gzip -dc");
    else if (take_signature(text, "PK\3\4") || take_signature(text, "\xD0\xCF\x11\xE0"))
        fail_ahead(text, 0, "this is an xlsx, xls or zip file; save the sheet as CSV");
}
