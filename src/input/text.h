/* The first stage: a source's bytes as UTF-8 text, with a cursor, look-ahead and the first error.
 *
 * The general stages see the input through text_peek alone, so where a read ends never matters.
 * Nothing is read before it is peeked at, so a dialogue does not block early. */
#ifndef INPUT_TEXT_H
#define INPUT_TEXT_H

#include "slice.h"

#include <stdint.h>

enum {
    TEXT_END = -1,        /* what text_peek gives at the end; an error ends the reading */
    TEXT_REACH = 1 << 20, /* the longest look-ahead, so the longest heading or table row */
    TEXT_CHUNK = 1 << 16, /* one read; larger ones are no faster */
    TEXT_MARGIN = 128,    /* readable bytes on both sides of the text, for wide loads */
    CONTROL_Z = 0x1A
};

/* As read(2): the bytes stored, 0 at the end, or -1 with errno. */
typedef struct {
    ptrdiff_t (*read)(void *context, char *buffer, size_t size);
    void *context;
} Source;

/* Both count from 1. Line 0 is no place: the file as a whole. */
typedef struct {
    uint64_t line, column;
} Place;

typedef struct {
    Place place;
    char text[400]; /* empty when there is nothing to say */
} Message;

typedef struct {
    Source source;
    char *at, *end; /* the cursor, and the end of what was read */
    Place place;    /* of the cursor */
    Message error;
    bool ended;
    bool after_cr; /* the last byte read was a CR, now consumed: an LF may follow */
    struct {
        enum { UTF16_NONE, UTF16_LITTLE, UTF16_BIG } order;
        size_t length; /* of bytes not yet decoded; any left at the end are broken */
        unsigned char bytes[TEXT_CHUNK];
    } utf16;
    char buffer[TEXT_REACH + 2 * TEXT_CHUNK + 3 * TEXT_MARGIN];
} Text;

/* Starts on `source`, reading its byte-order mark. `text` is all zeros. */
void text_open(Text *text, Source source);

/* Records an error, unless there is one already. Returns false. */
bool text_fail(Text *text, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

static inline bool text_failed(const Text *text) {
    return text->error.text[0] != '\0';
}

int text_peek_slowly(Text *text, size_t offset);

/* The byte at `offset` past the cursor; all before it were peeked at. It may move the text. */
static inline int text_peek(Text *text, size_t offset) {
    if (offset < (size_t)(text->end - text->at) && offset <= TEXT_REACH) {
        const int c = (unsigned char)text->at[offset];
        if (c != '\0' && c != CONTROL_Z)
            return c;
    }
    return text_peek_slowly(text, offset);
}

/* Bytes that were peeked at. They stay valid until the next peek. */
static inline Slice text_slice(const Text *text, size_t from, size_t to) {
    return (Slice){text->at + from, to - from};
}

/* Consumes bytes that were peeked at and hold no line end. */
static inline void text_skip(Text *text, size_t count) {
    text->at += count;
    text->place.column += count;
}

static inline bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == TEXT_END;
}

/* Consumes bytes that were peeked at, whatever they hold. */
void text_skip_lines(Text *text, size_t count);

/* Consumes the rest of the line, of any length, and its line end. */
void text_next_line(Text *text);

/* Where `passed` ends, if it starts at `place`. */
Place place_after(Place place, Slice passed);

#endif
