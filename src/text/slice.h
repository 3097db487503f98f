/* Pieces of text that are borrowed from elsewhere, and so need not end in a NUL. */
#pragma once

#include "ascii.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

/* The arguments for printf's %.*s. */
#define SLICE(text) (int)(text).length, (text).bytes

static inline uint64_t min_of(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static inline uint64_t max_of(uint64_t one, uint64_t other) {
    return one > other ? one : other;
}

/* Returns a string, without its NUL. */
static inline Slice slice_of(const char *string) {
    return (Slice){string, strlen(string)};
}

/* Returns the bytes from `start` to just before `end`. */
static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}

/* Returns the text without its first `offset` bytes. */
static inline Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.bytes + offset, text.length - offset};
}

/* Returns the first `length` bytes, or all if there are fewer. */
static inline Slice slice_head(Slice text, size_t length) {
    return (Slice){text.bytes, (size_t)min_of(text.length, length)};
}

/* Returns the address after the last byte. */
static inline const char *slice_end(Slice text) {
    return text.bytes + text.length;
}

/* Returns a byte, or NUL past the end. */
static inline char slice_at(Slice text, size_t offset) {
    return (char)(offset < text.length ? text.bytes[offset] : '\0');
}

/* Returns the last byte, or NUL if the text is empty. */
static inline char slice_last(Slice text) {
    return slice_at(text, text.length - 1);
}

/* Returns whether the text has this byte. */
static inline bool slice_has(Slice text, char byte) {
    return memchr(text.bytes, byte, text.length) != NULL;
}

/* Returns whether the first byte is in the classes. */
static inline bool starts_in(Slice text, Classes classes) {
    return is_in(slice_at(text, 0), classes);
}

/* Removes the first `length` bytes, and returns them. */
static inline Slice cut(Slice *text, size_t length) {
    const Slice start = {text->bytes, length};
    *text = slice_from(*text, length);
    return start;
}

/* Removes the first bytes as far as they are in the classes, and returns them. */
static inline Slice cut_span(Slice *text, Classes classes) {
    size_t length = 0;
    while (length < text->length && is_in(text->bytes[length], classes))
        length++;
    return cut(text, length);
}

/* Removes the bytes before the first that is in the classes, and returns them. */
static inline Slice cut_until(Slice *text, Classes classes) {
    size_t length = 0;
    while (length < text->length && !is_in(text->bytes[length], classes))
        length++;
    return cut(text, length);
}

/* Returns what cut_span would leave. */
static inline Slice skip_span(Slice text, Classes classes) {
    cut_span(&text, classes);
    return text;
}

/* Returns whether some byte is in the classes. */
static inline bool has_any(Slice text, Classes classes) {
    cut_until(&text, classes);
    return text.length > 0;
}

/* Returns whether every byte is in the classes, as holds of an empty text. */
static inline bool has_only(Slice text, Classes classes) {
    return skip_span(text, classes).length == 0;
}

/* Returns whether the text starts so, in any ASCII case. */
static inline bool slice_starts(Slice text, const char *start) {
    for (size_t i = 0; start[i]; i++)
        if (fold_case(slice_at(text, i)) != fold_case(start[i]))
            return false;
    return true;
}

/* If the text starts so, in any ASCII case, this removes that start and returns true. */
static inline bool slice_take(Slice *text, const char *start) {
    if (!slice_starts(*text, start))
        return false;
    cut(text, strlen(start));
    return true;
}

/* Returns whether the texts differ in ASCII case at most. */
static inline bool slice_matches(Slice one, Slice other) {
    if (one.length != other.length)
        return false;
    for (size_t i = 0; i < one.length; i++)
        if (one.bytes[i] != other.bytes[i] && fold_case(one.bytes[i]) != fold_case(other.bytes[i]))
            return false;
    return true;
}

/* Returns how often the text has this byte. */
size_t slice_count(Slice text, char byte);

/* Returns whether the texts have exactly the same bytes. */
bool slice_is_same(Slice one, Slice other);

/* Orders texts without regard to ASCII case. The shorter comes first, so digits sort by value. */
int slice_compare(Slice one, Slice other);

/* Returns whether the text is this word, in any ASCII case. */
bool slice_is(Slice text, const char *word);

/* Returns whether the text is one of the words, which blanks part, in any ASCII case. */
bool slice_is_among(Slice text, const char *words);

/* Returns whether the text has this part, in any ASCII case. */
bool slice_contains(Slice text, const char *part);

/* Returns the ending of a noun after this count: "s", or nothing. */
const char *plural(uint64_t count);
