/* An input as whole lines of UTF-8: a window on it, and a cursor that knows its place.
 *
 * Every line has a line end, even the last, and wide loads may reach MARGIN bytes past it. Only a
 * line of more than LONGEST_LINE bytes comes in pieces, each of which ends in a NUL. No line is
 * waited for before it is asked for. */
#pragma once

#include "output/error.h"
#include "text/vector.h"

enum {
    FIELD_REACH = 2048,     /* more than a field and the code before it may have */
    LONGEST_LINE = 1 << 20, /* the most bytes in a title or a row */
    READ_SIZE = 1 << 17,
    MARGIN = 2 * BLOCK
};

/* Stores up to `size` bytes and returns how many: 0 at the end. */
typedef size_t Fetch(void *context, char *buffer, size_t size);

typedef enum { UTF8, UTF8_WITH_BOM, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *at;        /* the cursor */
    const char *lines_end; /* after the last line end in the window */
    const char *end;       /* of all its text */

    Place place;      /* of the cursor */
    bool spans_lines; /* The row at the cursor has line ends inside quotes. */

    Fetch *fetch;
    void *context;
    char *window;
    size_t capacity;
    Encoding encoding;
    char *utf16;         /* what was fetched, before it is decoded */
    size_t undecoded;    /* how many bytes wait there */
    const char *problem; /* why the text stops short, if it does */

    /* These are known once the input has ended. */
    bool has_ended;
    bool had_control_z;
    bool lacked_line_end;
    Place last_place; /* of the end of the input, if its line end was added */
} Source;

/* Starts on an input, and finds its encoding. `name` must be safe to show. */
Source source_open(Fetch *fetch, void *context, const char *name);

void source_close(Source *source);

/* Adds one more read to the window, or returns false at the end of the input. The text may move,
 * which ends all slices of it. Of the text before the cursor, only VECTOR bytes are kept. */
bool source_read(Source *source);

/* Reads until the window has the rest of the cursor's line, or more than `length` bytes of it.
 * Returns false at the end of the input. */
static inline bool source_fill(Source *source, size_t length) {
    while (source->at >= source->lines_end && (size_t)(source->end - source->at) <= length)
        if (!source_read(source))
            break;
    return source->at < source->end;
}

/* The same, at the start of a line. */
static inline bool source_has_line(Source *source) {
    return source_fill(source, LONGEST_LINE);
}

/* Returns the next line end, or the NUL that ends the window. */
static inline const char *find_line_end(const char *at) {
    for (;; at += VECTOR) {
        const Bytes bytes = vector_load(at);
        const uint64_t ends = vector_mask((bytes == '\n') | (bytes == '\r') | (bytes == '\0'));
        if (ends)
            return at + lowest_bit(ends);
    }
}

/* Returns the rest of the cursor's line, up to one byte more than LONGEST_LINE. */
static inline Slice source_line(const Source *source) {
    return slice_head(slice_between(source->at, find_line_end(source->at)), LONGEST_LINE + 1);
}

/* Returns whether the window has a whole line at the cursor whose first byte, after any separators
 * and quotes, is in these classes. With LINE_ENDS, it may be empty. */
static inline bool starts_line_in(const Source *source, Classes classes) {
    const char *at = source->at;
    if (at >= source->lines_end)
        return false;
    if (LIKELY(is_in(*at, classes)))
        return true;
    for (at = *at == ' ' ? pass_spaces(at) : at; is_in(*at, SEPARATORS | QUOTE);)
        at++;
    return is_in(*at, classes & ~(Classes)LINE_ENDS);
}

/* Moves the cursor along its line. */
static inline void source_move(Source *source, const char *at) {
    source->place.column += (uint64_t)(at - source->at);
    source->at = at;
}

/* Puts the cursor at the start of the line that is so many further down. */
static inline void source_skip_lines(Source *source, const char *at, uint64_t lines) {
    source->at = at;
    source->place.line += lines;
    source->place.column = 1;
}

/* Moves the cursor past a line end. */
static inline void source_next_line(Source *source, const char *line_end) {
    const char *next = line_end + 1;
    if (UNLIKELY(*line_end == '\r') && *next == '\n')
        next++;
    source_skip_lines(source, next, 1);
}

/* Moves the cursor past the line or the row that goes on at `at`, however long that is. */
void source_pass_line(Source *source, const char *at);

/* Passes a byte-order mark at the start of a line, and returns whether there was one. */
bool source_pass_bom(Source *source);

/* Returns the place of a byte in the line or the row at the cursor. */
Place source_place(const Source *source, const char *at);

/* Returns the place at which the input has ended. */
Place source_last_place(const Source *source);

/* Fails at a text in the window, with a message that starts by quoting it. */
FAILS void refuse(const Source *source, Slice text, const char *format, ...) FORMAT(3);

/* Refuses a title or a row that is too long. */
void check_line_fits(const Source *source, Slice line);

/* A line that outlasts the window. It has a line end and margins, as if it were still there. */
Slice copy_line(Slice line);

void release_line(Slice copy);
