/* UTF-8 and UTF-16, the kinds of character, and how to show any bytes safely. */
#pragma once

#include "slice.h"

/* A byte outside valid UTF-8 decodes to this plus the byte. */
enum { UTF8_STRAY = 0x110000 };

/* Removes the first character of a text that is not empty, and returns its code. */
uint32_t utf8_take(Slice *text);

/* Stores a character in up to four bytes, and returns their end. */
char *utf8_put(char *out, uint32_t code);

/* utf16.c: stores as UTF-8 the whole characters at the start of `input`, and removes them from it.
 * It stops at a broken one. Returns the end of what it stored: three bytes for two, at most. */
char *utf16_decode(Slice *input, bool is_big_endian, char *out);

/* A letter is whatever is not known as a digit, a sign or a symbol. */
bool unicode_is_letter(uint32_t code);

/* Returns false for controls, odd spaces, fillers, marks of direction, and stray bytes. */
bool unicode_is_visible(uint32_t code);

/* Returns whether the character shows nothing by itself, though it may belong in a word: a joiner,
 * a variation selector or the like. */
bool unicode_is_modifier(uint32_t code);

/* Stores the text as a string of at most `size` bytes. What is not visible becomes \xNN, and what
 * does not fit becomes "...". */
void escape(char *out, size_t size, Slice text);

typedef struct {
    char text[48];
} Quote;

/* Returns the start of a user's text, escaped for a message. */
Quote quote(Slice text);
