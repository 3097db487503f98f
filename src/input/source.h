/* An input as lines of UTF-8: a window on it, and a cursor that knows its place. Where a read ends
 * never matters, and no line is waited for before it is asked for. */
#pragma once

#include "output/output.h"

enum {
    FIELD_REACH = 2048,     /* more than a field and its prefix may have */
    LONGEST_LINE = 1 << 20, /* of a title or a row */
    READ_SIZE = 1 << 17,
    MARGIN = 128 /* the readable bytes around the text, for wide loads */
};

/* It has room for a header and its first row. */
typedef struct {
    char text[2 * LONGEST_LINE + 5 * READ_SIZE];
    uint8_t utf16[READ_SIZE];
} Window;

/* Stores up to `size` bytes and returns how many: 0 at the end. */
typedef size_t Fetch(void *context, char *buffer, size_t size);

typedef enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *at;     /* the cursor */
    const char *end;    /* In a window, a NUL stands there. */
    const char *anchor; /* on the cursor's line, at `place` */
    Place place;
    const char *seen; /* No line ends between the cursor and this. */

    Window *window;
    Fetch *fetch;
    void *context;
    Encoding encoding;
    size_t undecoded;    /* bytes of UTF-16 */
    const char *problem; /* why the text stops short */
    bool has_ended;
    bool after_cr; /* Its LF may come with the next read. */
    bool had_control_z;
} Source;

Source source_open(Window *window, Fetch *fetch, void *context, const char *name);

/* The text must have margins. */
Source source_of_text(Slice text, Place place);

/* These return the rest of the line: up to FIELD_REACH, or to a byte past LONGEST_LINE. They may
 * move the text in its window. */
Slice source_ahead(Source *source);
Slice source_line(Source *source);

/* Replaces a line by the next, if one is within reach. It moves nothing. */
bool source_line_below(Source *source, Slice *line);

bool source_is_done(Source *source);
bool source_is_crlf(Source *source, const char *at);

/* These pass the line end at `end`; the one that follows `at`; and any byte-order mark. */
void source_pass(Source *source, const char *end);
void source_pass_line(Source *source, const char *at);
bool source_pass_mark(Source *source);

Place source_place(const Source *source, const char *at);
Place source_here(const Source *source);

/* Decodes the UTF-16 that waits, and returns how many bytes that made. */
size_t utf16_decode(Source *source, char *out);
