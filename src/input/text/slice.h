/* Stretches of bytes that are owned elsewhere, and the padding and quotes around a field. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

/* The arguments that print a Slice as "%.*s". */
#define SLICE(slice) (int)(slice).length, (slice).bytes

static inline uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static inline uint64_t most(uint64_t first, uint64_t second) {
    return first > second ? first : second;
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_blank(int c) {
    return c == ' ' || c == '\t';
}

static inline bool is_lower(int c) {
    return c >= 'a' && c <= 'z';
}

/* As tolower, in any locale. */
static inline int fold_case(int c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool is_letter(int c) {
    return is_lower(c | 0x20);
}

static inline Slice slice_of(const char *string) {
    return (Slice){string, strlen(string)};
}

static inline Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.bytes + offset, text.length - offset};
}

static inline bool slice_has(Slice text, char c) {
    return memchr(text.bytes, c, text.length) != NULL;
}

/* How many digits `text` starts with. */
static inline size_t slice_digits(Slice text) {
    size_t count = 0;
    while (count < text.length && is_digit(text.bytes[count]))
        count++;
    return count;
}

/* Removes `prefix`, if `text` starts with it, ignoring ASCII case. */
static inline bool slice_take(Slice *text, const char *prefix) {
    size_t length = 0;
    for (; prefix[length] != '\0'; length++)
        if (length == text->length || fold_case(text->bytes[length]) != fold_case(prefix[length]))
            return false;
    *text = slice_from(*text, length);
    return true;
}

static inline bool slice_starts(Slice text, const char *prefix) {
    return slice_take(&text, prefix);
}

/* Whether its last byte is one of these. */
static inline bool slice_ends(Slice text, const char *bytes) {
    return text.length > 0 && strchr(bytes, text.bytes[text.length - 1]);
}

/* As strcmp, but it ignores ASCII case, and the shorter comes first. */
int slice_compare(Slice first, Slice second);

static inline bool slice_equals(Slice first, Slice second) {
    return slice_compare(first, second) == 0;
}

/* How often `c` stands in the text. */
size_t slice_count(Slice text, char c);

/* Whether it equals one of the words before a NULL. */
bool slice_is_among(Slice text, const char *const *words);

/* Removes a no-break space, if `text` starts with one. */
bool slice_take_no_break(Slice *text);

/* A field without its padding; and also without double quotes, and any padding inside them. */
Slice slice_trim(Slice text);
Slice slice_unquote(Slice field);

/* Whether a field spells `name`, ignoring the field's padding and quoting, and ASCII case. */
bool slice_spells(Slice field, Slice name);
