/* Pieces of text, and classes of characters. Nothing here depends on the locale. */
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

static inline uint64_t least(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static inline uint64_t most(uint64_t one, uint64_t other) {
    return one > other ? one : other;
}

#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define LETTERS SMALL_LETTERS CAPITALS

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Outside ASCII, every byte is a small letter. */
static inline bool is_small(char c) {
    return (c >= 'a' && c <= 'z') || (int8_t)c < 0;
}

bool is_in(char c, const char *set);
int fold_case(char c);

/* Borrowed bytes, which need not end in a NUL. */
typedef struct {
    const char *bytes;
    size_t length;
} Slice;

/* The arguments for printf's %.*s. */
#define SLICE(text) (int)(text).length, (text).bytes

Slice slice_of(const char *string);
Slice slice_between(const char *start, const char *end);
Slice slice_from(Slice text, size_t offset);
const char *slice_end(Slice text);

/* These return NUL if there is no such byte. */
char slice_at(Slice text, size_t offset);
char slice_last(Slice text);

bool slice_has(Slice text, char c);
size_t slice_count(Slice text, char c);
bool has_any(Slice text, const char *set);
bool has_only(Slice text, const char *set);
bool starts_in(Slice text, const char *set);
Slice skip_span(Slice text, const char *set);
bool slice_is_same(Slice one, Slice other);

/* These remove and return the first bytes: so many; those in a set; or those before any in it. */
Slice cut(Slice *text, size_t length);
Slice cut_span(Slice *text, const char *set);
Slice cut_until(Slice *text, const char *set);

/* These ignore ASCII case. slice_take removes the start that it finds. Blanks part `words`. */
int slice_compare(Slice one, Slice other);
bool slice_matches(Slice one, Slice other);
bool slice_is(Slice text, const char *word);
bool slice_starts(Slice text, const char *start);
bool slice_take(Slice *text, const char *start);
bool slice_contains(Slice text, const char *part);
bool slice_is_among(Slice text, const char *words);

/* A byte outside valid UTF-8 decodes to this plus the byte. */
enum { UTF8_STRAY = 0x110000 };

uint32_t utf8_take(Slice *text);
char *utf8_put(char *out, uint32_t code);

/* A letter is whatever is not known as a digit, sign or symbol. */
bool unicode_is_digit(uint32_t code);
bool unicode_is_letter(uint32_t code);
bool unicode_is_visible(uint32_t code);

typedef struct {
    char text[48];
} Quote;

/* These spell what is not visible as \xNN, and what does not fit as "...". */
void escape(char *out, size_t size, Slice text);
Quote quote(Slice text);

const char *plural(uint64_t count);
