/* Makes any bytes safe to show in a message. */
#pragma once

#include "slice.h"

typedef struct {
    char text[48];
} Quote;

/* Writes `text` as a string, with \xNN for what is not visible, and "..." if it does not fit. */
void escape(char *out, size_t size, Slice text);

/* Escapes the text, short enough for a message: printf("'%s'", quote(field).text). */
Quote quote(Slice text);

static inline Quote quote_string(const char *text) {
    return quote(slice_of(text));
}
