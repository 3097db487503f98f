/* An input as lines of UTF-8: a window on it, and a cursor that knows its place.
 *
 * A parser gets a line up to a limit of its choice, so where a read ends never matters. No line is
 * waited for before it is asked for, so a dialogue does not stall. */
#pragma once

#include "output/output.h"

enum {
    FIELD_REACH = 2048,     /* more than a field and its prefix may have */
    LONGEST_LINE = 1 << 20, /* the most bytes in a title or a row */
    READ_SIZE = 1 << 17,
    MARGIN = 128 /* the readable bytes on both sides of the text, for wide loads */
};

/* It has room for a header and its first row. Only what the input needs is touched. */
typedef struct {
    char text[2 * LONGEST_LINE + 5 * READ_SIZE];
    uint8_t utf16[READ_SIZE];
} Window;

/* Stores up to `size` bytes and returns how many, which is 0 at the end. */
typedef size_t Fetch(void *context, char *buffer, size_t size);

typedef enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *at;     /* the cursor */
    const char *end;    /* In a window, a NUL stands there. */
    const char *anchor; /* on the cursor's line, at `place` */
    Place place;

    Window *window;
    Fetch *fetch;
    void *context;
    Encoding encoding;
    size_t undecoded;    /* bytes of UTF-16 */
    const char *problem; /* why the text stops short, or NULL */
    bool has_ended;
    bool after_cr;      /* Its LF may come with the next read. */
    bool had_control_z; /* DOS ends a file with one. */
} Source;

Source source_open(Window *window, Fetch *fetch, void *context, const char *name);

/* The text must have margins. */
Source source_of_text(Slice text, Place place);

/* These return the rest of the cursor's line, without its end: up to FIELD_REACH, or up to a byte
 * past LONGEST_LINE. They may move the text in its window. */
Slice source_ahead(Source *source);
Slice source_line(Source *source);

bool source_is_done(Source *source);

/* Replaces a line by the next, and moves nothing. Returns false if none is within reach. */
bool source_line_below(Source *source, Slice *line);

/* Returns whether the line end at `at` is CRLF. */
bool source_is_crlf(Source *source, const char *at);

/* These move the cursor past the line end at `end`, or past the one that follows `at`. */
void source_pass(Source *source, const char *end);
void source_pass_line(Source *source, const char *at);

/* Passes any byte-order mark of UTF-8, which takes up no column. */
bool source_pass_mark(Source *source);

Place source_place(const Source *source, const char *at);
Place source_here(const Source *source);

/* Decodes the UTF-16 that waits to `out`, and returns how many bytes that made. */
size_t utf16_decode(Source *source, char *out);
