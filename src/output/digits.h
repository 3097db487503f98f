/* Text and numbers into memory, without printf. Each put function stores at `end`, and returns the
 * new end. */
#pragma once

#include "text/slice.h"

/* put_number stores whole words, and so may touch this many bytes. */
enum { NUMBER_ROOM = 24 };

/* Stores a text. */
static inline char *put_text(char *end, Slice text) {
    memcpy(end, text.bytes, text.length);
    return end + text.length;
}

/* Stores a number in decimal. */
char *put_number(char *end, uint64_t value);

/* Returns how many digits a number has. */
int decimal_width(uint64_t value);
