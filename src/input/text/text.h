/* The first stage: a source's bytes as UTF-8 text, with a cursor and look-ahead.
 *
 * The rules see new input through text_peek alone, so where a read ends never matters. Nothing is
 * read before it is peeked at, so a dialogue does not block early. */
#pragma once

#include "log.h"
#include "slice.h"

enum {
    TEXT_END = -1,        /* what text_peek gives at the end; an error ends the reading */
    TEXT_REACH = 1 << 20, /* the longest look-ahead, so the longest heading or table row */
    TEXT_CHUNK = 1 << 17, /* one read; larger ones are no faster */
    TEXT_MARGIN = 128,    /* readable bytes on both sides of the text, for wide loads */
    CONTROL_Z = 0x1A
};

/* As read(2): the bytes stored, 0 at the end, or -1 with errno. */
typedef struct {
    ptrdiff_t (*fetch)(void *context, char *buffer, size_t size);
    void *context;
} Source;

/* A text's memory. It needs no clearing, so only what the input needs of it is ever touched. */
typedef struct {
    char utf8[TEXT_REACH + 2 * TEXT_CHUNK + 3 * TEXT_MARGIN];
    unsigned char utf16[TEXT_CHUNK];
} Buffers;

typedef struct {
    const char *at, *end; /* the cursor, and the end of what was read; in Buffers, a NUL is there */
    Place place;          /* of the cursor */
    Log *log;
    Source source;
    Buffers *buffers;
    bool ended;
    bool after_cr; /* the last byte read was a CR, now consumed: an LF may follow */
    enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } encoding;
    size_t undecoded; /* bytes of UTF-16; any left at the end are broken */
} Text;

/* Starts on `source`, reading its byte-order mark. */
void text_open(Text *text, Source source, Buffers *buffers, Log *log);

/* A text of just these bytes, which start at `place`. */
static inline Text text_view(Slice bytes, Place place, Log *log) {
    return (Text){bytes.bytes, bytes.bytes + bytes.length, place, log, .ended = true};
}

/* A text of the first `length` bytes at the cursor, which it copies to `copy`. */
static inline Text text_copy(const Text *text, size_t length, char *copy) {
    return text_view((Slice){memcpy(copy, text->at, length), length}, text->place, text->log);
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

/* The first offset, from `offset` on, of a byte that is not `wanted`; at most TEXT_REACH. */
size_t text_span(Text *text, size_t offset, bool (*wanted)(int));

/* Bytes that were peeked at. They stay valid until the next peek. */
static inline Slice text_slice(const Text *text, size_t from, size_t to) {
    return (Slice){text->at + from, to - from};
}

/* All that was read and not consumed. Unlike text_peek, this vouches for none of it. */
static inline Slice text_buffered(const Text *text) {
    return (Slice){text->at, (size_t)(text->end - text->at)};
}

/* Consumes bytes that hold no line end. */
static inline void text_skip(Text *text, size_t count) {
    text->at += count;
    text->place.column += count;
}

static inline bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == TEXT_END;
}

static inline bool is_in_word(int c) {
    return !is_blank(c) && !ends_line(c);
}

/* Consumes `count` bytes that make `lines` whole lines. */
void text_skip_lines(Text *text, size_t count, uint64_t lines);

/* Consumes `count` bytes that were peeked at, then the rest of their last line, of any length. */
void text_next_line(Text *text, size_t count);

/* Where `passed` ends, if it starts at `place`. */
Place place_after(Place place, Slice passed);
