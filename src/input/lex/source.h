/* An input as lines of UTF-8: a window on it, and a cursor that knows its place.
 *
 * Callers ask for a line, and so never see where a read ended. No line is waited for before it is
 * asked for. A call that may read may also move the text, which ends all slices of it; a Span
 * outlasts that. Of the text before the cursor, only the last VECTOR bytes are kept. */
#pragma once

#include "output/error.h"

enum {
    FIELD_REACH = 2048,     /* more than a field and its prefix may have */
    LONGEST_LINE = 1 << 20, /* the most bytes in a title or a row */
    READ_SIZE = 1 << 17
};

/* Stores up to `size` bytes and returns how many: 0 at the end. */
typedef size_t Fetch(void *context, char *buffer, size_t size);

typedef enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *at;     /* the cursor */
    const char *end;    /* of the text so far */
    const char *anchor; /* on the cursor's line, at `place` */
    Place place;
    const char *seen; /* No line ends between the cursor and this. */
    uint64_t length;  /* of all the text up to `end` */
    bool has_ended;
    bool after_cr; /* The LF of a CRLF may come with the next read. */

    /* The rest concerns a source that is fetched. Its text ends in a NUL, and wide loads may reach
     * two blocks past either end. */
    bool is_fetched;
    Fetch *fetch;
    void *context;
    char *window;
    size_t capacity;
    uint64_t reads; /* While this stays the same, the text has not moved. */
    Encoding encoding;
    char *utf16;         /* what was fetched, before it is decoded */
    size_t undecoded;    /* how many bytes wait there */
    const char *problem; /* why the text stops short, if it does */
    bool had_control_z;
} Source;

/* A piece of the text, by its offset from the start of the input. */
typedef struct {
    uint64_t start;
    size_t length;
} Span;

/* Starts on an input, and finds its encoding. `name` must be safe to show. */
Source source_open(Fetch *fetch, void *context, const char *name);

/* Frees the window. */
void source_close(Source *source);

/* Returns a source over a text that is whole already, and starts at `place`. */
Source source_of_text(Slice text, Place place);

/* Returns the rest of the line, up to FIELD_REACH bytes. It may read. */
Slice source_ahead(Source *source);

/* Returns the rest of the line, up to one byte more than LONGEST_LINE. It may read. */
Slice source_line(Source *source);

/* Returns the window from the cursor on. That has all that source_ahead would return, but the
 * line's end is seldom looked for. It may read. */
static inline Slice source_reach(Source *source) {
    if (source->end - source->at < FIELD_REACH)
        source_ahead(source);
    return slice_between(source->at, source->end);
}

/* Returns whether the cursor is at the end of the input. It may read. */
bool source_is_done(Source *source);

/* Returns whether a CR and an LF stand at the cursor. It may read. */
bool source_is_at_crlf(Source *source);

/* Returns the span of a slice in the window. */
Span source_span(const Source *source, Slice text);

/* Returns the slice of a span that the cursor has not passed. */
Slice source_text(const Source *source, Span span);

typedef enum { LINE_FOUND, LINE_NONE, LINE_TOO_FAR } LineSearch;

/* Replaces a span by the line below its end. That must start within about LONGEST_LINE bytes of
 * the cursor, which bounds the window. It may read. */
LineSearch source_line_below(Source *source, Span *line);

/* Moves the cursor past the end of the line that `at` is on. It may read. */
void source_pass_line(Source *source, const char *at);

/* Moves the cursor to `at`, which follows the last of so many line ends. */
void source_pass_lines(Source *source, const char *at, uint64_t lines);

/* Passes any byte-order mark, and returns whether there was one. It may read. */
bool source_pass_mark(Source *source);

/* Returns the place of a byte on the cursor's line or below it. */
Place source_place(const Source *source, const char *at);

/* Returns the place of the cursor. */
Place source_here(const Source *source);

/* Fails at a piece of the text. The message starts with that, in quotes. */
__attribute__((cold)) _Noreturn void refuse(const Source *source, Slice text, const char *format,
                                            ...) FORMAT(3);

/* Refuses a title or a row of more than LONGEST_LINE bytes. */
void check_line_fits(const Source *source, Slice line);
