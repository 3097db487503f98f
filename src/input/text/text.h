/* The first stage: a source's bytes as UTF-8 text, with a cursor and look-ahead.
 *
 * The rules see new input through text_peek alone, so where a read ends never matters. Nothing is
 * read before it is peeked at, so a dialogue does not block early. */
#pragma once

#include "log.h"
#include "slice.h"

enum {
    TEXT_END = -1,        /* what text_peek gives at the end; after an error, no more is read */
    TEXT_REACH = 1 << 20, /* the longest look-ahead, and so the longest heading or table row */
    TEXT_CHUNK = 1 << 17, /* the size of a read; larger ones are no faster */
    TEXT_MARGIN = 128,    /* the readable bytes on both sides of the text, for wide loads */
    CONTROL_Z = 0x1A
};

/* `fetch` works as read(2) does: it returns the bytes stored, 0 at the end, or -1 with errno. */
typedef struct {
    ptrdiff_t (*fetch)(void *context, char *buffer, size_t size);
    void *context;
} Source;

/* A text's memory is about 1.4 MB, so it does not belong on the stack. It needs no clearing, and
 * only as much of it is touched as the input needs. */
typedef struct {
    char utf8[TEXT_REACH + 2 * TEXT_CHUNK + 3 * TEXT_MARGIN];
    uint8_t utf16[TEXT_CHUNK];
} Buffers;

typedef enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const char *at;  /* the cursor */
    const char *end; /* the end of what was read; in Buffers, a NUL stands there */
    Place place;     /* the place of the cursor */
    Log *log;
    Source source;
    Buffers *buffers;
    bool ended;    /* The source has no more to give. */
    bool after_cr; /* The last byte read was a CR, now consumed, and its LF may follow. */
    Encoding encoding;
    size_t undecoded; /* how many bytes of UTF-16 wait; any left at the end are broken */
} Text;

/* Starts on `source`, and reads its byte-order mark. The caller keeps `buffers` and `log` alive. */
void text_open(Text *text, Source source, Buffers *buffers, Log *log);

/* Returns a text of just these bytes, which start at `place`. */
Text text_view(Slice bytes, Place place, Log *log);

/* This is the rare case of text_peek, which alone calls it. */
int text_peek_slowly(Text *text, size_t offset);

/* Returns the byte at `offset` past the cursor. All before it must have been peeked at. A peek may
 * move the text in its buffer, so offsets outlast it, but pointers and slices do not. */
static inline int text_peek(Text *text, size_t offset) {
    if (offset < (size_t)(text->end - text->at) && offset <= TEXT_REACH) {
        const int c = (unsigned char)text->at[offset];
        if (c != '\0' && c != CONTROL_Z)
            return c;
    }
    return text_peek_slowly(text, offset);
}

/* These return the first offset, from `offset` on, of a byte that is not `wanted`, or not one of
 * `bytes`. They go no further than TEXT_REACH. */
size_t text_span(Text *text, size_t offset, bool (*wanted)(int));
size_t text_span_of(Text *text, size_t offset, const char *bytes);

/* Returns the offset at which the line at `offset` ends, or TEXT_REACH if that comes first. */
size_t text_line_end(Text *text, size_t offset);

/* Returns the line from the cursor on, without its end. */
Slice text_line(Text *text);

/* Returns bytes that were peeked at. */
static inline Slice text_slice(const Text *text, size_t from, size_t to) {
    return (Slice){text->at + from, to - from};
}

/* Returns all that was read and not consumed. Unlike text_peek, it vouches for none of it. */
static inline Slice text_buffered(const Text *text) {
    return slice_between(text->at, text->end);
}

static inline bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == TEXT_END;
}

static inline bool is_in_word(int c) {
    return !is_blank(c) && !ends_line(c);
}

/* Consumes bytes that hold no line end. */
static inline void text_skip(Text *text, size_t count) {
    text->at += count;
    text->place.column += count;
}

/* Consumes `count` bytes that make `lines` whole lines. */
void text_skip_lines(Text *text, size_t count, uint64_t lines);

/* Consumes `count` bytes that were peeked at, then the rest of their last line, of any length. */
void text_next_line(Text *text, size_t count);

/* Consumes a UTF-8 byte-order mark, if one is at the cursor. It takes up no column. */
void text_skip_mark(Text *text);

/* Returns where `passed` ends, if it starts at `place`. */
Place place_after(Place place, Slice passed);
