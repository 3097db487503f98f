#include "text.h"

#include "utf8.h"

#include <errno.h>

Place place_after(Place place, Slice passed) {
    for (size_t i = 0; i < passed.length; i++) {
        if (!ends_line((unsigned char)passed.bytes[i]))
            place.column++;
        else if (i == 0 || passed.bytes[i] != '\n' || passed.bytes[i - 1] != '\r')
            place = (Place){place.line + 1, 1};
    }
    return place;
}

static size_t read_source(Text *text, void *buffer, size_t size) {
    const ptrdiff_t count = text->source.fetch(text->source.context, buffer, size);
    if (count < 0)
        log_fail(text->log, NOWHERE, "cannot read: %s", strerror(errno));
    text->ended = count <= 0;
    return count > 0 ? (size_t)count : 0;
}

static uint32_t utf16_unit(const Text *text, size_t offset) {
    const uint32_t first = text->buffers->utf16[offset];
    const uint32_t second = text->buffers->utf16[offset + 1];
    return text->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* Writes the whole characters that wait to `out`, and returns their end. */
static char *decode_utf16(Text *text, char *out) {
    size_t used = 0;
    while (used + 2 <= text->undecoded) {
        uint32_t code = utf16_unit(text, used);
        const bool surrogate = code >> 11 == 0xD800 >> 11;
        if (surrogate && used + 4 > text->undecoded)
            break;
        if (surrogate) {
            const uint32_t low = utf16_unit(text, used + 2) - 0xDC00;
            text->ended = code >= 0xDC00 || low > 0x3FF;
            code = 0x10000 + ((code - 0xD800) << 10 | low);
        }
        if (text->ended)
            break;
        out = utf8_put(out, code);
        used += surrogate ? 4 : 2;
    }
    *out = '\0';
    text->undecoded -= used;
    memmove(text->buffers->utf16, text->buffers->utf16 + used, text->undecoded);
    return out;
}

static void refill(Text *text) {
    const size_t left = text_buffered(text).length;
    char *front = text->buffers->utf8 + TEXT_MARGIN;
    if (text->at >= front + 64) /* it then ends on a cache line, to which reads copy fastest */
        text->at = memmove(front + -(uintptr_t)(front + left) % 64, text->at, left);
    char *end = front + (text->at - front) + left;
    if (text->encoding < UTF16_LITTLE) {
        end += read_source(text, end, TEXT_CHUNK);
    } else {
        const size_t kept = text->undecoded;
        text->undecoded += read_source(text, text->buffers->utf16 + kept, TEXT_CHUNK - kept);
        end = decode_utf16(text, end);
    }
    *end = '\0';
    text->end = end;
    if (text->after_cr && text->at < text->end) {
        text->at += *text->at == '\n';
        text->after_cr = false;
    }
}

static int peek_raw(Text *text, size_t offset) {
    while (offset >= text_buffered(text).length) {
        if (text->ended || log_failed(text->log))
            return TEXT_END;
        refill(text);
    }
    return (unsigned char)text->at[offset];
}

static int fail_ahead(Text *text, size_t offset, const char *problem) {
    if (!log_failed(text->log))
        log_fail(text->log, place_after(text->place, text_slice(text, 0, offset)), "%s", problem);
    return TEXT_END;
}

int text_peek_slowly(Text *text, size_t offset) {
    if (offset > TEXT_REACH)
        return fail_ahead(
            text, 0,
            "a heading, a table's row or an open quote is longer than 1 MiB; end it sooner");
    const int c = peek_raw(text, offset);
    if (c == '\0')
        return fail_ahead(
            text, offset,
            "'\\x00' is a NUL byte, so this is binary data, UTF-32, or UTF-16 without a "
            "byte-order mark; save it as UTF-8 text");
    if (c == TEXT_END && text->undecoded > 0)
        return fail_ahead(text, offset, "broken or cut-off UTF-16; save the file again as UTF-8");
    if (c == CONTROL_Z && peek_raw(text, offset + 1) == TEXT_END && text->undecoded == 0)
        return TEXT_END;
    return c;
}

size_t text_span(Text *text, size_t offset, bool (*wanted)(int)) {
    while (offset < TEXT_REACH && wanted(text_peek(text, offset)))
        offset++;
    return offset;
}

void text_skip_lines(Text *text, size_t count, uint64_t lines) {
    text->at += count;
    text->place = (Place){text->place.line + lines, 1};
    /* Waiting to see whether an LF follows would stall a dialogue. */
    if (text->at[-1] == '\r' && text->at == text->end)
        text->after_cr = true;
    else if (text->at[-1] == '\r' && *text->at == '\n')
        text->at++;
}

void text_next_line(Text *text, size_t count) {
    text->place = place_after(text->place, text_slice(text, 0, count));
    text->at += count;
    int c = text_peek(text, 0);
    for (; !ends_line(c); c = text_peek(text, 0))
        text_skip(text, 1);
    if (c != TEXT_END)
        text_skip_lines(text, 1, 1);
}

static bool take_signature(Text *text, const char *signature) {
    size_t length = 0;
    for (; signature[length] != '\0'; length++)
        if (peek_raw(text, length) != (unsigned char)signature[length])
            return false;
    text->at += length;
    return true;
}

void text_open(Text *text, Source source, Buffers *buffers, Log *log) {
    char *front = buffers->utf8 + TEXT_MARGIN;
    *text = (Text){front, front, {1, 1}, log, source, .buffers = buffers};
    text->encoding = take_signature(text, "\xEF\xBB\xBF") ? UTF8_MARKED
                     : take_signature(text, "\xFF\xFE")   ? UTF16_LITTLE
                     : take_signature(text, "\xFE\xFF")   ? UTF16_BIG
                                                          : UTF8;
    if (text->encoding >= UTF16_LITTLE) { /* what was read so far has yet to be decoded */
        text->undecoded = text_buffered(text).length;
        memcpy(buffers->utf16, text->at, text->undecoded);
        text->at = front;
        text->end = decode_utf16(text, front);
    } else if (take_signature(text, "\x1F\x8B"))
        fail_ahead(text, 0, "this is gzip data; pipe it through gzip -dc");
    else if (take_signature(text, "PK\3\4") || take_signature(text, "\xD0\xCF\x11\xE0"))
        fail_ahead(text, 0, "this is an xlsx, xls or zip file; save the sheet as CSV");
}
