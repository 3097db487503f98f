#include "source.h"

#include "scan.h"

enum { CONTROL_Z = 0x1A };

static size_t fetch_bytes(Source *source, char *buffer, size_t size) {
    const size_t count = source->fetch(source->context, buffer, size);
    source->has_ended = count == 0;
    return count;
}

/* Adds the bytes that were stored at the text's end, up to any NUL. */
static void append(Source *source, char *fresh, size_t count) {
    fresh[count] = '\0';
    char *end = fresh + strlen(fresh);
    if (end < fresh + count)
        source->problem = "a NUL byte: this is not text, but packed, a workbook or UTF-16 with no "
                          "mark; save it as UTF-8";
    if (source->has_ended && end > source->at && end[-1] == CONTROL_Z) {
        source->had_control_z = true;
        *--end = '\0';
    }
    source->end = end;
}

static bool read_more(Source *source) {
    if (source->problem)
        fail_at(source_place(source, source->end), "%s", source->problem);
    if (source->has_ended)
        return false;
    char *room = (char *)source->end;
    if (source->encoding < UTF16_LITTLE) {
        append(source, room, fetch_bytes(source, room, READ_SIZE));
    } else {
        char *waiting = (char *)source->window->utf16 + source->undecoded;
        source->undecoded += fetch_bytes(source, waiting, READ_SIZE - source->undecoded);
        append(source, room, utf16_decode(source, room));
    }
    return true;
}

Source source_of_text(Slice text, Place place) {
    return (Source){text.bytes, slice_end(text), text.bytes, place, text.bytes, .has_ended = true};
}

Source source_open(Window *window, Fetch *fetch, void *context, const char *name) {
    char *front = window->text + MARGIN;
    Source source = {front, front, front, {name, 1, 1}, front, window, fetch, .context = context};
    Slice start = {front, fetch_bytes(&source, front, READ_SIZE)};
    if (slice_is_among(start, "\xFF \xFE"))
        start.length += fetch_bytes(&source, front + 1, READ_SIZE - 1);
    if (slice_take(&start, "\xFF\xFE") || slice_take(&start, "\xFE\xFF")) {
        source.encoding = front[0] == '\xFF' ? UTF16_LITTLE : UTF16_BIG;
        source.undecoded = start.length;
        memcpy(window->utf16, start.bytes, start.length);
        start.length = utf16_decode(&source, front);
    }
    append(&source, front, start.length);
    if (source.encoding == UTF8 && source_pass_mark(&source))
        source.encoding = UTF8_MARKED;
    return source;
}

static Slice line_at(Source *source, const char *start, size_t limit) {
    size_t length =
        start == source->at && source->seen > start ? (size_t)(source->seen - start) : 0;
    while (length < limit && (start + length < source->end || read_more(source))) {
        const uint64_t ends = scan_for(start + length, '\n') | scan_for(start + length, '\r');
        const size_t known = (size_t)(source->end - start);
        length += ends ? lowest_bit(ends) : BLOCK;
        if (ends && length < known)
            break;
        length = (size_t)least(length, known);
    }
    return (Slice){start, (size_t)least(length, limit)};
}

/* The text moves to the window's front once that is cheap, or room runs short. */
static Slice line_at_cursor(Source *source, size_t limit) {
    const size_t left = (size_t)(source->end - source->at);
    char *front = source->has_ended ? NULL : source->window->text + MARGIN;
    if (front && (size_t)(source->at - front) > least(16 * left + BLOCK, 2 * READ_SIZE)) {
        front += BLOCK - (uintptr_t)(front + left) % BLOCK; /* Aligned reads are faster. */
        source->place = source_here(source);
        source->at = source->anchor = source->seen = memmove(front, source->at, left + 1);
        source->end = front + left;
    }
    if (source->after_cr && !line_at(source, source->at, 1).length && *source->at == '\n')
        source->anchor = ++source->at;
    source->after_cr = false;
    const Slice line = line_at(source, source->at, limit);
    source->seen = slice_end(line);
    return line;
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

bool source_is_crlf(Source *source, const char *at) {
    return at[0] == '\r' && !line_at(source, at + 1, 1).length && at[1] == '\n';
}

bool source_line_below(Source *source, Slice *line) {
    const char *end = slice_end(*line);
    if (line->length > LONGEST_LINE || end - source->at >= LONGEST_LINE + FIELD_REACH ||
        !is_in(*end, LINE_ENDS))
        return false;
    const Slice below = line_at(source, end + 1 + source_is_crlf(source, end), LONGEST_LINE + 1);
    if (below.bytes < source->end)
        *line = below;
    return below.bytes < source->end;
}

void source_pass(Source *source, const char *end) {
    if (end[0] == '\r') { /* Waiting for an LF could stall a dialogue. */
        source->after_cr = end + 1 == source->end;
        end += end[1] == '\n';
    }
    source->at = source->anchor = end + 1;
    source->place.line++;
    source->place.column = 1;
}

void source_pass_line(Source *source, const char *at) {
    source->place = source_place(source, at);
    source->at = source->anchor = at;
    for (Slice rest; (rest = source_ahead(source)).length;)
        source->at = slice_end(rest);
    if (source->at < source->end)
        source_pass(source, source->at);
}

bool source_pass_mark(Source *source) {
    const Slice ahead = line_at_cursor(source, strlen("\uFEFF"));
    const bool is_mark = slice_is(ahead, "\uFEFF");
    if (is_mark)
        source->at = source->anchor = slice_end(ahead);
    return is_mark;
}

Place source_place(const Source *source, const char *at) {
    Place place = source->place;
    place.column += (uint64_t)((at < source->at ? at : source->at) - source->anchor);
    for (const char *byte = source->at; byte < at; byte++) {
        const bool ends_line = *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

Place source_here(const Source *source) {
    return source_place(source, source->at);
}
