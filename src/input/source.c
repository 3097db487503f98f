#include "source.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    CONTROL_Z = 0x1A,
    MAX_ADDED = READ_SIZE / 2 * 3, /* by one read: UTF-16 may grow by half */
    MIN_WINDOW = MAX_ADDED + 2 * MARGIN + BLOCK
};

/* Returns the place of a byte that may be some lines below the cursor. */
OUT_OF_LINE static Place find_place(const Source *source, const char *at) {
    Place place = source->place;
    for (const char *byte = source->at; byte < at; byte++) {
        const bool ends_line = *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

Place source_place(const Source *source, const char *at) {
    if (UNLIKELY(source->spans_lines))
        return find_place(source, at);
    Place place = source->place;
    place.column += (uint64_t)(at - source->at);
    return place;
}

Place source_last_place(const Source *source) {
    return source->lacked_line_end ? source->last_place : source->place;
}

/* Moves the text that is left to the front of the window, which grows if that is not enough. */
static void move_text(Source *source) {
    const size_t offset = (size_t)(source->at - source->window);
    const size_t left = (size_t)(source->end - source->at);
    const ptrdiff_t whole = source->lines_end > source->at ? source->lines_end - source->at : 0;
    /* With a quarter to spare, the next move is far enough off to pay for this one. */
    if (source->capacity < MIN_WINDOW + left + left / 4) {
        source->capacity = MIN_WINDOW + FIELD_REACH + left + left / 2;
        source->window = resize(source->window, source->capacity);
    }
    char *front = source->window + MARGIN;
    front += BLOCK - (uintptr_t)(front + left) % BLOCK; /* Reads are faster to an aligned end. */
    memmove(front - VECTOR, source->window + offset - VECTOR, VECTOR + left);
    source->at = front;
    source->lines_end = front + whole;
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

/* Drops a last Ctrl-Z, and gives the last line a line end. Returns the new end of the text. */
static char *finish_text(Source *source, char *end) {
    if (end > source->at && end[-1] == CONTROL_Z) {
        source->had_control_z = true;
        *--end = '\0';
    }
    if (!is_in(end[-1], LINE_ENDS)) {
        source->lacked_line_end = true;
        source->last_place = find_place(source, end);
        *end++ = '\n';
    }
    return end;
}

/* Looks for the last line end from `start` on. */
static void find_lines_end(Source *source, const char *start) {
    for (const char *end = source->end; end > start; end -= BLOCK) {
        const uint64_t ends = scan_for_either(end - BLOCK, '\n', '\r');
        const char *after = ends ? end - BLOCK + highest_bit(ends) + 1 : start;
        if (after > start) {
            source->lines_end = after;
            return;
        }
    }
}

/* Adds the bytes that were stored at the text's end, up to any NUL. */
static void append(Source *source, char *fresh, size_t count) {
    memset(fresh + count, '\0', MARGIN);
    char *end = fresh + strlen(fresh);
    if (end < fresh + count)
        source->problem = "a NUL byte stands here, so this is not text; it may be an archive, a "
                          "workbook, or UTF-16 with no byte-order mark; save it as UTF-8 text";
    source->end = source->has_ended && !source->problem ? finish_text(source, end) : end;
    find_lines_end(source, source->has_ended ? source->at : fresh);
    /* Waiting for the LF of a CRLF could stall a dialogue, so that is passed once it has come. */
    if (source->at == fresh && fresh[-1] == '\r' && *fresh == '\n')
        source_skip_lines(source, fresh + 1, 0);
}

OUT_OF_LINE bool source_read(Source *source) {
    if (source->problem)
        fail_at(find_place(source, source->end), "%s", source->problem);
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

Source source_open(Fetch *fetch, void *context, const char *name) {
    const size_t capacity = MIN_WINDOW + 2 * FIELD_REACH;
    char *window = memset(resize(NULL, capacity), '\n', MARGIN + BLOCK);
    char *front = window + MARGIN;
    Source source = {front,
                     front,
                     front,
                     {name, 1, 1},
                     .fetch = fetch,
                     .context = context,
                     .window = window,
                     .capacity = capacity};

    Slice start = {front, fetch_bytes(&source, front, READ_SIZE)};
    if (slice_is_among(start, "\xFF \xFE")) /* This may be half of a BOM. */
        start.length += fetch_bytes(&source, front + 1, READ_SIZE - 1);
    if (slice_take(&start, "\xFF\xFE") || slice_take(&start, "\xFE\xFF")) {
        source.encoding = front[0] == '\xFF' ? UTF16_LITTLE : UTF16_BIG;
        source.utf16 = memcpy(resize(NULL, READ_SIZE), start.bytes, start.length);
        source.undecoded = start.length;
        start.length = decode(&source, front);
    }
    append(&source, front, start.length);
    if (source.encoding == UTF8 && source_has_line(&source) && source_pass_bom(&source))
        source.encoding = UTF8_WITH_BOM;
    return source;
}

void source_close(Source *source) {
    release(source->window);
    release(source->utf16);
}

OUT_OF_LINE void source_pass_line(Source *source, const char *at) {
    if (source->spans_lines)
        source->place.line = find_place(source, at).line;
    source->spans_lines = false;
    at = find_line_end(at);
    while (at == source->end) {
        source_move(source, at - 1); /* The last byte may turn out to be a closing Ctrl-Z. */
        source_read(source);
        at = find_line_end(source->at);
    }
    source_next_line(source, at);
}

bool source_pass_bom(Source *source) {
    Slice text = slice_between(source->at, source->end);
    if (!slice_take(&text, "\uFEFF"))
        return false;
    source_skip_lines(source, text.bytes, 0);
    source_has_line(source);
    return true;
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

Slice copy_line(Slice line) {
    const size_t size = line.length + 2 * MARGIN;
    char *block = memset(resize(NULL, size), '\n', size);
    return (Slice){memcpy(block + MARGIN, line.bytes, line.length), line.length};
}

void release_line(Slice copy) {
    if (copy.bytes)
        release((char *)copy.bytes - MARGIN);
}
