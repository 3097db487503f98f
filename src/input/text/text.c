#include "text.h"

#include "utf16.h"

#include <errno.h>

enum { CACHE_LINE = 64 };

Place place_after(Place place, Slice passed) {
    char last = '\0';
    for (size_t i = 0; i < passed.length; i++) {
        const char c = passed.bytes[i];
        const bool completes_crlf = last == '\r' && c == '\n';
        if (c != '\r' && c != '\n')
            place.column++;
        else if (!completes_crlf)
            place = (Place){place.line + 1, 1};
        last = c;
    }
    return place;
}

static bool is_utf16(const Text *text) {
    return text->encoding == UTF16_LITTLE || text->encoding == UTF16_BIG;
}

static char *buffer_front(const Text *text) {
    return text->buffers->utf8 + TEXT_MARGIN;
}

/* Reads once, and returns how many bytes came. */
static size_t read_source(Text *text, void *buffer, size_t size) {
    const ptrdiff_t count = text->source.fetch(text->source.context, buffer, size);
    if (count < 0)
        log_fail(text->log, NOWHERE, "cannot read: %s", strerror(errno));
    text->ended = count <= 0;
    return count > 0 ? (size_t)count : 0;
}

/* Writes the UTF-16 that waits to `out`, as far as it is whole, and returns the end. */
static char *decode_waiting(Text *text, char *out) {
    uint8_t *waiting = text->buffers->utf16;
    const bool big_endian = text->encoding == UTF16_BIG;
    const Decoded decoded = utf16_decode(waiting, text->undecoded, big_endian, out);
    if (decoded.broken)
        text->ended = true;
    text->undecoded -= decoded.used;
    memmove(waiting, waiting + decoded.used, text->undecoded);
    return decoded.end;
}

static void set_end(Text *text, char *end) {
    *end = '\0';
    text->end = end;
}

/* Moves what is not consumed yet to the buffer's front, and returns where more can be stored. */
static char *make_room(Text *text) {
    const size_t left = text_buffered(text).length;
    char *front = buffer_front(text);
    if (text->at >= front + CACHE_LINE) {
        /* A read copies fastest to the start of a cache line, so the text is made to end there. */
        const size_t excess = (uintptr_t)(front + left) % CACHE_LINE;
        const size_t padding = (CACHE_LINE - excess) % CACHE_LINE;
        text->at = memmove(front + padding, text->at, left);
    }
    return front + (text->at - front) + left;
}

static void refill(Text *text) {
    char *room = make_room(text);
    if (is_utf16(text)) {
        const size_t kept = text->undecoded;
        text->undecoded += read_source(text, text->buffers->utf16 + kept, TEXT_CHUNK - kept);
        set_end(text, decode_waiting(text, room));
    } else {
        set_end(text, room + read_source(text, room, TEXT_CHUNK));
    }
    if (text->after_cr && text->at < text->end) {
        if (*text->at == '\n')
            text->at++;
        text->after_cr = false;
    }
}

/* Returns the byte at `offset`, whatever it is. */
static int peek_raw(Text *text, size_t offset) {
    while (offset >= text_buffered(text).length) {
        if (text->ended || text->log->failed)
            return TEXT_END;
        refill(text);
    }
    return (unsigned char)text->at[offset];
}

/* Records an error at `offset` past the cursor, and returns TEXT_END. */
static int fail_ahead(Text *text, size_t offset, const char *problem) {
    if (!text->log->failed)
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
    /* DOS programs end a file with Ctrl-Z. Anywhere else, it is a byte like any other. */
    if (c == CONTROL_Z && peek_raw(text, offset + 1) == TEXT_END && text->undecoded == 0)
        return TEXT_END;
    return c;
}

size_t text_span(Text *text, size_t offset, bool (*wanted)(int)) {
    while (offset < TEXT_REACH && wanted(text_peek(text, offset)))
        offset++;
    return offset;
}

size_t text_span_of(Text *text, size_t offset, const char *bytes) {
    for (; offset < TEXT_REACH; offset++) {
        const int c = text_peek(text, offset);
        if (c == TEXT_END || strchr(bytes, c) == NULL)
            break;
    }
    return offset;
}

static bool is_in_line(int c) {
    return !ends_line(c);
}

size_t text_line_end(Text *text, size_t offset) {
    return text_span(text, offset, is_in_line);
}

Slice text_line(Text *text) {
    const size_t end = text_line_end(text, 0);
    return text_slice(text, 0, end);
}

void text_skip_lines(Text *text, size_t count, uint64_t lines) {
    text->at += count;
    text->place = (Place){text->place.line + lines, 1};
    if (text->at[-1] != '\r')
        return;
    /* Waiting to see whether an LF follows would stall a dialogue, so refill looks for it. */
    if (text->at == text->end)
        text->after_cr = true;
    else if (*text->at == '\n')
        text->at++;
}

void text_next_line(Text *text, size_t count) {
    text->place = place_after(text->place, text_slice(text, 0, count));
    text->at += count;
    while (!ends_line(text_peek(text, 0)))
        text_skip(text, 1);
    if (text_peek(text, 0) != TEXT_END)
        text_skip_lines(text, 1, 1);
}

void text_skip_mark(Text *text) {
    if (text_peek(text, 0) == 0xEF && text_peek(text, 1) == 0xBB && text_peek(text, 2) == 0xBF)
        text->at += 3;
}

/* If the source starts with these bytes, consumes them and returns true. */
static bool take_signature(Text *text, const char *signature) {
    size_t length = 0;
    for (; signature[length] != '\0'; length++)
        if (peek_raw(text, length) != (unsigned char)signature[length])
            return false;
    text->at += length;
    return true;
}

static Encoding take_byte_order_mark(Text *text) {
    if (take_signature(text, "\xEF\xBB\xBF"))
        return UTF8_MARKED;
    if (take_signature(text, "\xFF\xFE"))
        return UTF16_LITTLE;
    if (take_signature(text, "\xFE\xFF"))
        return UTF16_BIG;
    return UTF8;
}

/* What was read along with the byte-order mark was stored as if it were UTF-8. */
static void decode_first_read(Text *text) {
    text->undecoded = text_buffered(text).length;
    memcpy(text->buffers->utf16, text->at, text->undecoded);
    text->at = buffer_front(text);
    set_end(text, decode_waiting(text, buffer_front(text)));
}

void text_open(Text *text, Source source, Buffers *buffers, Log *log) {
    *text = (Text){.place = {1, 1}, .log = log, .source = source, .buffers = buffers};
    text->at = buffer_front(text);
    text->end = text->at;
    text->encoding = take_byte_order_mark(text);
    if (is_utf16(text))
        decode_first_read(text);
    else if (take_signature(text, "\x1F\x8B"))
        fail_ahead(text, 0, "this is gzip data; pipe it through gzip -dc");
    else if (take_signature(text, "PK\3\4") || take_signature(text, "\xD0\xCF\x11\xE0"))
        fail_ahead(text, 0, "this is an xlsx, xls or zip file; save the sheet as CSV");
}

Text text_view(Slice bytes, Place place, Log *log) {
    const char *end = bytes.bytes + bytes.length;
    return (Text){.at = bytes.bytes, .end = end, .place = place, .log = log, .ended = true};
}
