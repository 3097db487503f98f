/* What the reader must know about Unicode, with no help from the locale. */
#pragma once

#include "slice.h"

/* A byte that is not part of valid UTF-8 decodes to this plus the byte. */
enum { UTF8_STRAY = 0x110000 };

/* Removes the first character of `text`, which is not empty, and returns it. */
uint32_t utf8_take(Slice *text);

/* Writes one to four bytes and returns their end. */
char *utf8_put(char *out, uint32_t code);

/* A digit is a decimal one of any common script, full-width ones included. */
bool utf8_is_digit(uint32_t code);

/* Outside ASCII, a letter is whatever is not known as a digit, sign or symbol. A stray byte is one
 * if it would be in Latin-1. */
bool utf8_is_letter(uint32_t code);

/* A character is visible if a terminal would show it as it is, and do nothing else. */
bool utf8_is_visible(uint32_t code);
