/* Stretches of bytes that are owned elsewhere. All comparisons but one ignore ASCII case. */
#pragma once

#include "ascii.h"
#include "minmax.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

/* These two arguments print a Slice as "%.*s". */
#define SLICE(slice) (int)(slice).length, (slice).bytes

static inline Slice slice_of(const char *string) {
    return (Slice){string, strlen(string)};
}

static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}

static inline Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.bytes + offset, text.length - offset};
}

static inline bool slice_has(Slice text, char c) {
    return memchr(text.bytes, c, text.length) != NULL;
}

/* Returns whether `part` stands anywhere in the text. */
bool slice_contains(Slice text, const char *part);

/* Returns how often `c` stands in the text. */
size_t slice_count(Slice text, char c);

/* Returns how many digits the text starts with. */
size_t slice_digits(Slice text);

/* If the text starts with `prefix`, removes that and returns true. */
bool slice_take(Slice *text, const char *prefix);

static inline bool slice_starts(Slice text, const char *prefix) {
    return slice_take(&text, prefix);
}

/* Returns whether the text's last byte is one of `bytes`. */
bool slice_ends_in(Slice text, const char *bytes);

/* Orders as strcmp does, except that the shorter text always comes first. */
int slice_compare(Slice first, Slice second);

static inline bool slice_equals(Slice first, Slice second) {
    return slice_compare(first, second) == 0;
}

/* This alone heeds the case. */
static inline bool slice_is_same(Slice first, Slice second) {
    return first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0;
}

/* Returns whether the text equals one of the words, which end at a NULL. */
bool slice_is_among(Slice text, const char *const *words);
