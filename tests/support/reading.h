/* What the reader's property tests share. */
#pragma once

#include "transcript.h"
#undef fail /* cmocka has its own. */
#include "test.h"

#include <stdio.h>
#include <stdlib.h>

#define PILES ((Format){.layout = LAYOUT_UNSTATED})
#define ONE ((Format){.layout = LAYOUT_ONE})
#define LINES ((Format){.layout = LAYOUT_LINES})
#define CONTEST ((Format){.layout = LAYOUT_CONTEST})
#define PAIRS ((Format){.layout = LAYOUT_LINES, .pairs = true})
#define CHECK ((Format){.layout = LAYOUT_LINES, .claims = true, .names = {{"A", 1}, {"B", 1}}})
#define CHECK_PAIRS                                                                                \
    ((Format){.layout = LAYOUT_LINES, .pairs = true, .claims = true, .names = {{"X", 1}, {"Y", 1}}})

static inline Format with_columns(Format format, const char *columns) {
    format.columns.text = columns;
    return format;
}

static inline Memory whole(const char *text) {
    return (Memory){slice_of(text), READ_SIZE};
}

/* Returns where a transcript's error starts, or NULL if it has none. */
static inline const char *error_in(const char *seen) {
    const char *after_game = strstr(seen, ") ");
    if (seen[0] == ' ')
        return seen;
    return after_game ? after_game + 1 : NULL;
}

/* Saves ASCII text in one of the encodings. */
static inline Slice encode(char *out, const char *ascii, uint64_t *seed) {
    const char *mark = PICK(seed, "", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF");
    char *end = stpcpy(out, mark);
    for (; *ascii; ascii++) {
        if (*mark == '\xFE')
            *end++ = '\0';
        *end++ = *ascii;
        if (*mark == '\xFF')
            *end++ = '\0';
    }
    return (Slice){out, (size_t)(end - out)};
}
