#include "source.h"

#include "output/error.h"
#include "text/vector.h"
#include "utf16.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    CONTROL_Z = 0x1A,
    MARGIN = 2 * BLOCK,            /* on each side of the text, for wide loads */
    MAX_ADDED = READ_SIZE / 2 * 3, /* by one read: UTF-16 may grow by half */
    MIN_WINDOW = MAX_ADDED + 2 * MARGIN + BLOCK
};

/* Returns how many bytes from the cursor on are known to have no line end. */
static size_t count_seen(const Source *source) {
    return source->seen > source->at ? (size_t)(source->seen - source->at) : 0;
}

/* Moves the text that is left to the front of the window, which grows if that is not enough. */
static void move_text(Source *source) {
    const size_t offset = (size_t)(source->at - source->window);
    const size_t left = (size_t)(source->end - source->at);
    const size_t seen = count_seen(source);
    source->place = source_here(source);
    /* With a quarter to spare, the next move is far enough off to pay for this one. */
    if (source->capacity < MIN_WINDOW + left + left / 4) {
        source->capacity = MIN_WINDOW + FIELD_REACH + left + left / 2;
        source->window = resize(source->window, source->capacity);
    }
    char *front = source->window + MARGIN;
    front += BLOCK - (uintptr_t)(front + left) % BLOCK; /* Reads are faster to an aligned end. */
    memmove(front - VECTOR, source->window + offset - VECTOR, VECTOR + left);
    source->at = front;
    source->anchor = front;
    source->seen = front + seen;
    source->end = front + left;
}

/* Returns where one more read fits. */
static char *make_room(Source *source) {
    const size_t used = (size_t)(source->end - source->window);
    const bool is_mostly_passed = source->end - source->at < source->at - source->window - MARGIN;
    if (is_mostly_passed || source->capacity - used < MAX_ADDED + MARGIN)
        move_text(source);
    return source->window + (source->end - source->window);
}

static size_t fetch_bytes(Source *source, char *buffer, size_t size) {
    const size_t count = source->fetch(source->context, buffer, size);
    source->reads++;
    source->has_ended = count == 0;
    return count;
}

/* Decodes the UTF-16 that waits, and returns how many bytes it stored. */
static size_t decode(Source *source, char *out) {
    Slice waiting = {source->utf16, source->undecoded};
    const char *end = utf16_decode(&waiting, source->encoding == UTF16_BIG, out);
    memmove(source->utf16, waiting.bytes, waiting.length);
    source->undecoded = waiting.length;
    /* Less than the four bytes of a character may be completed by the next read. */
    if (waiting.length >= 4 || (waiting.length > 0 && source->has_ended))
        source->problem = "the UTF-16 text is broken or cut off here; save the file as UTF-8";
    return (size_t)(end - out);
}

/* Adds the bytes that were stored at the text's end, up to any NUL. */
static void append(Source *source, char *fresh, size_t count) {
    memset(fresh + count, '\0', MARGIN);
    char *end = fresh + strlen(fresh);
    if (end < fresh + count)
        source->problem = "a NUL byte stands here, so this is not text; it may be an archive, a "
                          "workbook, or UTF-16 with no byte-order mark; save it as UTF-8 text";
    if (source->has_ended && end > source->at && end[-1] == CONTROL_Z) {
        source->had_control_z = true;
        end--;
        *end = '\0';
    }
    source->length += (uint64_t)(end - fresh);
    source->end = end;
    if (source->after_cr)
        source_pass_lines(source, source->at, 0);
}

/* Returns false at the end of the input. */
static bool read_more(Source *source) {
    if (source->problem)
        fail_at(source_place(source, source->end), "%s", source->problem);
    if (source->has_ended)
        return false;
    char *room = make_room(source);
    if (source->utf16) {
        char *waiting = source->utf16 + source->undecoded;
        source->undecoded += fetch_bytes(source, waiting, READ_SIZE - source->undecoded);
        append(source, room, decode(source, room));
    } else {
        append(source, room, fetch_bytes(source, room, READ_SIZE));
    }
    return true;
}

Source source_of_text(Slice text, Place place) {
    return (Source){.at = text.bytes,
                    .end = slice_end(text),
                    .anchor = text.bytes,
                    .place = place,
                    .seen = text.bytes,
                    .length = text.length,
                    .has_ended = true};
}

Source source_open(Fetch *fetch, void *context, const char *name) {
    const size_t capacity = MIN_WINDOW + 2 * FIELD_REACH;
    char *window = memset(resize(NULL, capacity), '\0', MARGIN);
    char *front = window + MARGIN;
    Source source = source_of_text((Slice){front, 0}, (Place){name, 1, 1});
    source.is_fetched = true;
    source.fetch = fetch;
    source.context = context;
    source.window = window;
    source.capacity = capacity;

    Slice start = {front, fetch_bytes(&source, front, READ_SIZE)};
    if (slice_is_among(start, "\xFF \xFE")) /* This may be half of a mark. */
        start.length += fetch_bytes(&source, front + 1, READ_SIZE - 1);
    if (slice_take(&start, "\xFF\xFE") || slice_take(&start, "\xFE\xFF")) {
        source.encoding = front[0] == '\xFF' ? UTF16_LITTLE : UTF16_BIG;
        source.utf16 = memcpy(resize(NULL, READ_SIZE), start.bytes, start.length);
        source.undecoded = start.length;
        start.length = decode(&source, front);
    }
    append(&source, front, start.length);
    if (source.encoding == UTF8 && source_pass_mark(&source))
        source.encoding = UTF8_MARKED;
    return source;
}

void source_close(Source *source) {
    release(source->window);
    release(source->utf16);
}

/* Returns how many bytes of the text come before a line end. */
static size_t find_line_end(Slice text) {
    Slice rest = text;
    for (; rest.length >= VECTOR; cut(&rest, VECTOR)) {
        const Bytes bytes = vector_load(rest.bytes);
        const uint64_t ends = vector_mask((bytes == '\n') | (bytes == '\r'));
        if (ends)
            return text.length - rest.length + lowest_bit(ends);
    }
    cut_until(&rest, LINE_ENDS);
    return text.length - rest.length;
}

/* Returns how far from the cursor the line ends that goes on at `offset`; or `limit`, if that is
 * less. It reads no more than it takes to know. */
static size_t reach_line_end(Source *source, size_t offset, size_t limit) {
    while (offset < limit) {
        const Slice known = slice_head(slice_between(source->at, source->end), limit);
        offset += find_line_end(slice_from(known, offset));
        if (offset < known.length || offset == limit || !read_more(source))
            break;
        /* The read may have shown that the last byte was a closing Ctrl-Z. */
        offset = (size_t)min_of(offset, (uint64_t)(source->end - source->at));
    }
    return (size_t)min_of(offset, limit);
}

static Slice line_at_cursor(Source *source, size_t limit) {
    const size_t seen = count_seen(source);
    const size_t length = reach_line_end(source, seen, limit);
    source->seen = source->at + max_of(length, min_of(seen, (uint64_t)(source->end - source->at)));
    return (Slice){source->at, length};
}

Slice source_ahead(Source *source) {
    return line_at_cursor(source, FIELD_REACH);
}

Slice source_line(Source *source) {
    return line_at_cursor(source, LONGEST_LINE + 1);
}

bool source_is_done(Source *source) {
    if (source->end - source->at < 2) /* A last byte may be Ctrl-Z. */
        line_at_cursor(source, 2);
    return source->at == source->end;
}

/* Returns whether a CRLF stands so far from the cursor. */
static bool is_crlf(Source *source, size_t offset) {
    if (source->at + offset == source->end || source->at[offset] != '\r')
        return false;
    reach_line_end(source, offset + 1, offset + 2);
    return source->at + offset + 1 < source->end && source->at[offset + 1] == '\n';
}

bool source_is_at_crlf(Source *source) {
    return is_crlf(source, 0);
}

Span source_span(const Source *source, Slice text) {
    return (Span){source->length - (uint64_t)(source->end - text.bytes), text.length};
}

Slice source_text(const Source *source, Span span) {
    return (Slice){source->end - (source->length - span.start), span.length};
}

LineSearch source_line_below(Source *source, Span *line) {
    const char *end = slice_end(source_text(source, *line));
    const size_t offset = (size_t)(end - source->at);
    if (line->length > LONGEST_LINE || offset >= LONGEST_LINE + FIELD_REACH)
        return LINE_TOO_FAR;
    if (end == source->end)
        return LINE_NONE;
    const size_t start = offset + (is_crlf(source, offset) ? 2 : 1);
    const size_t length = reach_line_end(source, start, start + LONGEST_LINE + 1) - start;
    if (source->at + start == source->end)
        return LINE_NONE;
    *line = source_span(source, (Slice){source->at + start, length});
    return LINE_FOUND;
}

void source_pass_lines(Source *source, const char *at, uint64_t lines) {
    /* Waiting for the LF of a CRLF could stall a dialogue, so that is passed once it has come. */
    const bool after_cr = at[-1] == '\r';
    source->after_cr = after_cr && at == source->end;
    if (after_cr && at < source->end && *at == '\n')
        at++;
    source->at = at;
    source->anchor = at;
    source->place.line += lines;
    source->place.column = 1;
}

void source_pass_line(Source *source, const char *at) {
    if (at > source->at) { /* A row may cover several lines. */
        source->place = source_place(source, at);
        source->at = at;
        source->anchor = at;
    }
    while (source->at == source->end || !is_in(*source->at, LINE_ENDS)) {
        const Slice rest = source_ahead(source);
        if (source->at == source->end)
            return;
        source->at = slice_end(rest);
    }
    source_pass_lines(source, source->at + 1, 1);
}

bool source_pass_mark(Source *source) {
    const Slice ahead = line_at_cursor(source, strlen("\uFEFF"));
    if (!slice_is_same(ahead, slice_of("\uFEFF")))
        return false;
    source->at = slice_end(ahead);
    source->anchor = source->at;
    return true;
}

Place source_place(const Source *source, const char *at) {
    /* Up to the cursor, and up to what has been seen, there is no line end to look for. */
    const char *known = source->at + count_seen(source);
    if (at < known)
        known = at;
    Place place = source->place;
    place.column += (uint64_t)(known - source->anchor);
    for (const char *byte = known; byte < at; byte++) {
        const bool ends_line = *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

Place source_here(const Source *source) {
    return source_place(source, source->at);
}

void refuse(const Source *source, Slice text, const char *format, ...) {
    char cause[1536];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    fail_at(source_place(source, text.bytes), "'%s' %s", quote(text).text, cause);
}

void check_line_fits(const Source *source, Slice line) {
    if (line.length > LONGEST_LINE)
        refuse(source, line,
               "starts a title or a row of more than 1 MiB; shorten it, or close a quote that it "
               "leaves open");
}
